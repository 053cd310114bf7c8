//! A setting that lives in the address.

use super::{Visit, use_visit};
use crate::ui::settings::Setting;
use leptos::prelude::*;
use std::marker::PhantomData;

/// Read it as a signal; setting it rewrites the link.
pub struct Linked<T> {
    visit: Visit,
    text: Memo<Option<String>>,
    value: PhantomData<T>,
}

pub fn use_setting<T: Setting>() -> Linked<T> {
    let visit = use_visit();
    visit.read::<T>();
    Linked { visit, text: follow(visit, T::NAME), value: PhantomData }
}

fn follow(visit: Visit, name: &'static str) -> Memo<Option<String>> {
    Memo::new(move |_| visit.address.read().query.get(name).map(String::from))
}

impl<T: Setting> Linked<T> {
    pub fn get(self) -> T {
        self.text.read().as_deref().and_then(|text| T::parse(text).ok()).unwrap_or_else(T::usual)
    }

    pub fn get_untracked(self) -> T {
        untrack(|| self.get())
    }

    pub fn set(self, value: T) {
        if value == T::usual() { self.reset() } else { self.visit.write(&value) }
    }

    pub fn reset(self) {
        self.visit.erase::<T>();
    }
}

impl<T> Clone for Linked<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Linked<T> {}
