//! A setting that lives in the address.

use super::params::Params;
use crate::ui::memo::Memo;
use crate::ui::settings::Setting;
use leptos::prelude::*;
use std::marker::PhantomData;

/// Read it as a signal; setting it rewrites the link.
pub struct Linked<T> {
    params: Params,
    text: Memo<Option<String>>,
    value: PhantomData<T>,
}

fn follow(params: Params, name: &'static str) -> Memo<Option<String>> {
    Memo::new(move |_| params.follow(name))
}

impl<T: Setting> Linked<T> {
    pub(super) fn new(params: Params) -> Linked<T> {
        params.read::<T>();
        Linked { params, text: follow(params, T::NAME), value: PhantomData }
    }

    pub fn get(self) -> T {
        self.text.read().as_deref().and_then(|text| T::parse(text).ok()).unwrap_or_else(T::usual)
    }

    pub fn get_untracked(self) -> T {
        untrack(|| self.get())
    }

    pub fn set(self, value: T) {
        self.params.set(value);
    }

    pub fn reset(self) {
        self.params.erase::<T>();
    }
}

impl<T> Clone for Linked<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Linked<T> {}
