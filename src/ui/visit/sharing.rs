//! The link to the page as it stands, for another person or another tab.

use crate::ui::parameters::Scope;
use crate::ui::query::{Address, Query};
use crate::ui::settings::Param;
use crate::ui::settings::common::{Big, Embed, Kept};
use leptos::prelude::*;

/// Mail programs and learning platforms cut longer links.
pub const LONGEST_LINK: usize = 8000;

#[derive(Clone, Copy)]
pub struct Sharing {
    address: ReadSignal<Address>,
    /// State that a shared link carries but the address bar does not.
    attached: RwSignal<Query>,
    /// Parameters that a shared link must leave out.
    withheld: RwSignal<Vec<&'static str>>,
    /// What whoever opens the link will miss.
    warning: RwSignal<Option<String>>,
}

impl Sharing {
    pub(super) fn new(address: ReadSignal<Address>) -> Sharing {
        Sharing { address, attached: RwSignal::default(), withheld: RwSignal::default(), warning: RwSignal::default() }
    }

    /// Has a shared link carry `query` too.
    pub fn attach(self, query: Query) {
        self.attached.write().merge(&query);
    }

    /// Keeps these parameters, and no others, out of a shared link.
    pub fn withhold(self, names: Vec<&'static str>) {
        self.withheld.set(names);
    }

    pub fn warn(self, warning: Option<String>) {
        self.warning.set(warning);
    }

    pub fn warning(self) -> Option<String> {
        self.warning.get()
    }

    /// The link for another person, and whether pasted text was too long to go with it.
    pub fn link(self) -> (Address, bool) {
        let mut address = self.address.get();
        address.query.merge(&self.attached.read());
        if address.query.get(Kept::NAME).is_some() {
            address.query.set(Kept::NAME, &Kept::ELSEWHERE.encode());
        }
        address.query.remove_all([Embed::NAME, Big::NAME].into_iter().chain(self.private()));
        let left_out = address.query.shorten_to(LONGEST_LINK);
        (address, left_out)
    }

    /// The link for another tab, which has the user's own work too.
    pub fn own_link(self) -> Address {
        let (mut address, _) = self.link();
        address.query.copy(&self.address.read().query, self.private());
        address
    }

    fn private(self) -> impl Iterator<Item = &'static str> {
        Scope::Device.names().chain(self.withheld.get())
    }
}
