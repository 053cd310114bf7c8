//! How the checker reads its text: what it says about that, and how the user overrules it.

use crate::ui::markup::lines;
use crate::ui::prelude::*;
use crate::ui::widgets::source::{OVERRULINGS, overruled, skip_menu};
use parlour::spot::{Deck, Layout, ReadOptions, Reading};
use parlour::text::Separator;
use std::cell::RefCell;

thread_local! {
    /// The deck last read, for the pair checker.
    pub static CHECKED: RefCell<Option<Deck>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy)]
pub struct Settings {
    layout: RwSignal<usize>,
    labels: RwSignal<usize>,
    skip: RwSignal<usize>,
    case: RwSignal<usize>,
}

/// In the order of [`params::LAYOUT`], after "auto".
fn layouts() -> Vec<Layout> {
    Separator::ALL
        .map(Layout::Lines)
        .into_iter()
        .chain([Layout::Stanzas, Layout::Json, Layout::Matrix, Layout::Characters])
        .collect()
}

impl Settings {
    pub fn new(visit: Visit) -> Settings {
        let [layout, labels, skip, case] =
            [&params::LAYOUT, &params::LABELS, &params::SKIP, &params::CASE].map(|choice| visit.choice(choice));
        Settings { layout, labels, skip, case }
    }

    pub fn options(self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.layout = self.layout.get().checked_sub(1).map(|at| layouts()[at]);
        options.skip_lines = self.skip.get().checked_sub(1);
        (options.labels, options.match_case) = (overruled(self.labels), overruled(self.case));
        options
    }

    /// Goes back to guessing the text's shape.
    pub fn forget_shape(self) {
        [self.layout, self.labels, self.skip].iter().for_each(|setting| setting.set(0));
    }

    pub fn view(self) -> AnyView {
        let names: Vec<String> = layouts().iter().map(Layout::to_string).collect();
        let layouts: Vec<&str> = ["Work it out"].into_iter().chain(names.iter().map(String::as_str)).collect();
        fold(
            "Read it another way",
            row([
                menu("Read as", &layouts, self.layout),
                menu("Each card starts with a label", &OVERRULINGS, self.labels),
                skip_menu(self.skip),
                menu("Letter case", &["Work it out", "Matters", "Is ignored"], self.case),
            ]),
        )
    }
}

pub fn described(reading: &Reading) -> String {
    let mut words = format!("Read as {}.", reading.layout);
    if reading.labels {
        words += " The first entry of each card was taken for a label.";
    }
    if !reading.skipped_lines.is_empty() {
        words += &format!(" Skipped as a title or header: {}.", lines(&reading.skipped_lines));
    }
    words + if reading.match_case { " Letter case matters." } else { " Letter case is ignored." }
}
