//! What a page knows of the link that opened it. Each navigation starts a new visit and builds the page afresh.

mod bar;
mod chance;
mod checkpoints;
mod last_seen;
mod links;
mod params;
mod parts;
mod refusals;
mod setting;
mod sharing;

pub use setting::Linked;
pub use sharing::LONGEST_LINK;

use super::language::Language;
use super::platform::storage;
use super::query::Address;
use super::routes::Page;
use super::settings::common::{Embed, OnStage, Theme};
use super::settings::{Param, Setting};
use leptos::prelude::*;
use {bar::AddressBar, chance::Chance, checkpoints::Checkpoints, links::Links};
use {params::Params, parts::Parts, refusals::Refusals, sharing::Sharing};

#[derive(Clone, Copy)]
pub struct Visit {
    /// Nothing if the address names none.
    pub page: Option<Page>,
    pub is_embedded: bool,
    /// Whether only what an audience may see is shown.
    pub is_staged: bool,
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
    pub fn new(address: Address) -> Visit {
        let (page, is_embedded) = (address.page(), Embed::of(&address.query) == Ok(Some(Embed(true))));
        storage::use_device(!is_embedded);
        let (parts, refusals) = (Parts::new(&address), Refusals::new());
        let bar = AddressBar::new(address, refusals);
        let params = Params::new(bar, refusals);
        params.read::<Embed>();
        params.read::<Language>();
        params.read::<Theme>();
        Visit {
            page,
            is_embedded,
            is_staged: page.is_some_and(Page::is_a_show) && params.read() == Some(OnStage(true)),
            bar,
            params,
            refusals,
            parts,
            chance: Chance::new(params),
            checkpoints: Checkpoints::new(params),
            links: Links::new(bar.address(), parts, is_embedded),
            sharing: Sharing::new(bar.address()),
        }
    }

    /// What to tell the user about the link, if anything.
    pub fn complaint(self) -> Option<String> {
        let sentences = Vec::from_iter(self.refusals.sentences().into_iter().chain(self.parts.complaint()));
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}
