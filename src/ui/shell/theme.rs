//! Light or dark: the link's choice, else the saved one.

use super::current::Current;
use crate::ui::memo::Memo;
use crate::ui::platform::{host, storage};
use crate::ui::query::Query;
use crate::ui::settings::{Param, common::Theme};
use leptos::prelude::*;

/// `public/page/theme.js` reads this record too, before the first paint.
const RECORD: &str = "theme";

#[derive(Clone, Copy)]
pub struct SiteTheme {
    current: Current,
    in_force: Memo<Theme>,
    saved: Trigger,
}

/// Has the page follow the theme.
pub fn use_theme(current: Current) -> SiteTheme {
    let saved = Trigger::new();
    let linked = Memo::new(move |_| Theme::parse(&current.visit().params.follow(Theme::NAME)?).ok());
    let in_force = Memo::new(move |_| {
        // An embed reads nothing from the device, so each visit looks again.
        current.visit();
        saved.track();
        linked.get().or_else(|| Theme::parse(storage::load(RECORD).get(Theme::NAME)?).ok()).unwrap_or(Theme::Auto)
    });
    Effect::new(move || host::set_theme(&in_force.get().encode()));
    SiteTheme { current, in_force, saved }
}

impl SiteTheme {
    pub fn get(self) -> Theme {
        self.in_force.get()
    }

    /// Saves it, in place of the link's.
    pub fn choose(self, theme: Theme) {
        storage::save(RECORD, &Query::default().with(Theme::NAME, &theme.encode()));
        self.saved.notify();
        self.current.visit().params.erase::<Theme>();
        self.current.visit().bar.flush();
    }
}
