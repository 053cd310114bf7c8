//! The page's address, and the browser's address bar, which follows a little behind it.

use super::{last_seen, memory::Memory, refusals::Refusals};
use crate::ui::platform::{history, timer::Timer};
use crate::ui::query::{Address, Query};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct AddressBar {
    address: ReadSignal<Address>,
    set_address: WriteSignal<Address>,
    refusals: Refusals,
    pub(super) memory: Memory,
    timer: Timer,
    is_behind: StoredValue<bool>,
}

impl AddressBar {
    pub(super) fn new(address: Address, refusals: Refusals, memory: Memory) -> AddressBar {
        let (address, set_address) = signal(address);
        AddressBar { address, set_address, refusals, memory, timer: Timer::new(), is_behind: StoredValue::new(false) }
    }

    pub fn address(self) -> ReadSignal<Address> {
        self.address
    }

    /// Later changes do not put the bar off, or steady typing would never reach it.
    pub(super) fn change(self, change: impl FnOnce(&mut Query)) {
        change(&mut self.set_address.write().query);
        if !self.is_behind.get_value() {
            self.is_behind.set_value(true);
            self.timer.after(history::delay_ms(), move || self.flush());
        }
    }

    /// Brings it up to date.
    pub fn flush(self) {
        self.timer.cancel();
        self.is_behind.set_value(false);
        history::rewrite(&self.address.read_untracked().to_string());
        self.remember();
        self.note_as_seen();
    }

    /// Saves the page's notes and its steps for Undo.
    pub fn remember(self) {
        self.memory.save(&self.address.read_untracked());
    }

    /// Has links to the page lead to it as it is now.
    pub fn note_as_seen(self) {
        let mut address = self.address.get_untracked();
        address.query.remove_all(self.refusals.names());
        last_seen::note(address);
    }

    /// For when the page is going, and it is too late to change the address that a reload will use.
    pub fn leave(self) {
        if self.is_behind.get_value() {
            self.remember();
            history::leave_for_reload(&self.address.read_untracked().to_string());
        }
    }
}
