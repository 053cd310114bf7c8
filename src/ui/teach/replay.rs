//! Replays a link to a demo that has hand-ins.

use crate::ui::hand_in::Marked;
use crate::ui::query::Address;
use crate::ui::routes::{EsmePage, HummerPage, Page, SpotPage};
use crate::ui::words::t;
use crate::ui::{built_deck, esme, hummer};

pub fn mark(address: &Address) -> Result<Marked, String> {
    match address.page() {
        Some(Page::Hummer(HummerPage::Game)) => hummer::mark(&address.query),
        Some(Page::Esme(EsmePage::Practice)) => esme::mark_practice(&address.query),
        Some(Page::Esme(EsmePage::Crack)) => esme::mark_cracking(&address.query),
        Some(Page::Spot(SpotPage::Check)) => built_deck::mark(&address.query),
        _ => Err(t!("marking-not-a-hand-in")),
    }
}
