//! The parameters of a deck that the user has written out.

use crate::spot::Layout;
use crate::text::Separator;
use crate::ui::parameters::Parameter;
use crate::ui::settings::Choice;
use crate::ui::settings::declare::{number, overruling, text};
use crate::ui::words::{Worded, t};

text! {
    /// A deck as the user wrote it.
    DeckText { name: Cards }
}

impl Choice for Option<Layout> {
    const PARAMETER: Parameter = Parameter::Layout;
    const VALUES: &[(Self, &str)] = &[
        (None, "auto"),
        (Some(Layout::Lines(Separator::Tab)), "tabs"),
        (Some(Layout::Lines(Separator::Semicolon)), "semicolons"),
        (Some(Layout::Lines(Separator::Comma)), "commas"),
        (Some(Layout::Lines(Separator::Bar)), "bars"),
        (Some(Layout::Lines(Separator::Spaces)), "spaces"),
        (Some(Layout::Stanzas), "stanzas"),
        (Some(Layout::Json), "json"),
        (Some(Layout::Outline), "yaml"),
        (Some(Layout::Columns), "columns"),
        (Some(Layout::Pairs), "pairs"),
        (Some(Layout::Matrix), "matrix"),
        (Some(Layout::Characters), "characters"),
    ];

    fn label() -> String {
        t!("layout")
    }

    fn caption(self) -> String {
        self.map_or_else(|| t!("work-it-out"), |layout| layout.words())
    }
}

overruling! {
    /// Whether each card starts with a label.
    Labels { name: Labels, yes: "1", no: "0", label: t!("labels") }
}

number! {
    /// How many symbols each card must have, where no symbol may be on them all.
    Rule { name: Rule, range: 2..=12 }
}
