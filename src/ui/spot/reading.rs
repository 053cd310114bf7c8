//! How a deck's text is read: what is said about that, and how the user overrules it.

use crate::spot::{Layout, ReadOptions, Reading};
use crate::ui::settings::reading::{MatchCase, SkipLines};
use crate::ui::settings::spot::Labels;
use crate::ui::visit::{Linked, use_setting};
use crate::ui::widgets::{Fold, SettingMenu};
use crate::ui::words::{Worded, lines, t};
use leptos::prelude::*;

/// How to read an exported deck, in place of however the link's own was read.
pub const AS_EXPORTED: &str = "layout=commas&labels=0&skip=0&case=match";

#[derive(Clone, Copy)]
pub struct ReadingSettings {
    layout: Linked<Option<Layout>>,
    labels: Linked<Labels>,
    skip: Linked<SkipLines>,
    case: Linked<MatchCase>,
}

impl ReadingSettings {
    pub fn new() -> ReadingSettings {
        ReadingSettings { layout: use_setting(), labels: use_setting(), skip: use_setting(), case: use_setting() }
    }

    pub fn options(self) -> ReadOptions {
        ReadOptions {
            layout: self.layout.get(),
            labels: self.labels.get().0,
            skip_lines: self.skip.get().0,
            match_case: self.case.get().0,
        }
    }

    pub fn insist_on(self, layout: Layout) {
        self.layout.set(Some(layout));
    }

    /// Goes back to guessing the text's shape.
    pub fn forget_shape(self) {
        self.layout.reset();
        self.labels.reset();
        self.skip.reset();
    }
}

#[component]
pub fn ReadingControls(
    /// The choices that the link carries.
    settings: ReadingSettings,
) -> impl IntoView {
    view! {
        <Fold summary=t!("read-another-way")>
            <div class="row">
                <SettingMenu setting=settings.layout />
                <SettingMenu setting=settings.labels />
                <SettingMenu setting=settings.skip />
                <SettingMenu setting=settings.case />
            </div>
        </Fold>
    }
}

pub fn described(reading: &Reading) -> String {
    let sentences = [
        Some(t!("read-as", layout = reading.layout.words())),
        reading.labels.then(|| t!("read-labels")),
        (!reading.skipped_lines.is_empty()).then(|| t!("read-skipped", lines = lines(&reading.skipped_lines))),
        Some(if reading.match_case { t!("read-case-matters") } else { t!("read-case-ignored") }),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
