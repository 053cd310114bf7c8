//! What a page knows of the link that opened it. Each navigation starts a new visit and builds the page afresh.

mod bar;
mod chance;
mod checkpoints;
mod last_seen;
mod links;
mod memory;
mod notes;
mod params;
mod parts;
mod refusals;
mod setting;
mod sharing;
mod timeline;

pub use notes::{keep_note, take_note, use_note};
pub use setting::Linked;
pub use sharing::LONGEST_LINK;

use super::language::Language;
use super::parameters::Scope;
use super::platform::storage;
use super::query::Address;
use super::routes::Page;
use super::settings::common::{Embed, OnStage, Theme};
use super::settings::{Param, Setting, esme::RoundNumber};
use leptos::prelude::*;
use {bar::AddressBar, chance::Chance, checkpoints::Checkpoints, links::Links};
use {last_seen::LastSeen, memory::Memory, params::Params, parts::Parts, refusals::Refusals, sharing::Sharing};

/// How the user came to a page.
#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    /// From another site, a bookmark or a typed address.
    Outside,
    /// From another of Parlour's pages.
    Link,
    /// By Back, Forward or a reload.
    Return,
}

#[derive(Clone, Copy)]
pub struct Visit {
    /// Nothing if the address names none.
    pub page: Option<Page>,
    pub is_embedded: bool,
    /// Whether only what an audience may see is shown.
    pub is_staged: bool,
    /// Whether the page is as this tab left it.
    pub is_resumed: bool,
    /// The headings of the folds that are open, which stay so when Undo builds the page again.
    pub open_folds: StoredValue<Vec<String>>,
    pub bar: AddressBar,
    pub params: Params,
    pub refusals: Refusals,
    pub parts: Parts,
    pub chance: Chance,
    pub checkpoints: Checkpoints,
    pub links: Links,
    pub sharing: Sharing,
}

/// The visit that the shell provides to the page.
pub fn use_visit() -> Visit {
    expect_context()
}

/// A setting of the page. A bad value in the link is reported.
pub fn use_setting<T: Setting>() -> Linked<T> {
    Linked::new(use_visit().params)
}

impl Visit {
    pub fn new(address: Address, route: Route) -> Visit {
        let (page, is_embedded) = (address.page(), Embed::of(&address.query) == Ok(Some(Embed(true))));
        storage::use_device(!is_embedded);
        let (parts, refusals) = (Parts::new(&address), Refusals::new());
        let memory = if route == Route::Outside { Memory::blank() } else { Memory::recall(&address) };
        let bar = AddressBar::new(address, refusals, memory);
        let params = Params::new(bar, refusals);
        // The magician has counted the tricks since this address was left, so Back must not take the round back.
        if let Some(show) = page.filter(|page| page.is_a_show() && route == Route::Return) {
            let latest = LastSeen::load().of(show);
            if latest.only(Scope::Convention.names()) == params.query().only(Scope::Convention.names()) {
                params.edit(RoundNumber::NAME, latest.get(RoundNumber::NAME).map(String::from));
            }
        }
        params.read::<Embed>();
        params.read::<Language>();
        params.read::<Theme>();
        Visit {
            page,
            is_embedded,
            is_staged: page.is_some_and(Page::is_a_show) && params.read() == Some(OnStage(true)),
            is_resumed: memory.is_resumed,
            open_folds: StoredValue::default(),
            bar,
            params,
            refusals,
            parts,
            chance: Chance::new(params),
            checkpoints: Checkpoints::new(params),
            links: Links::new(bar.address(), parts),
            sharing: Sharing::new(bar.address()),
        }
    }

    /// What to tell the user about the link, if anything.
    pub fn complaint(self) -> Option<String> {
        let sentences = Vec::from_iter(self.refusals.sentences().into_iter().chain(self.parts.complaint()));
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}
