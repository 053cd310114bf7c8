//! Parameters that overrule how decks, tables and word lists are read.

use super::Choice;
use super::declare::overruling;
use crate::ui::parameters::Parameter;
use crate::ui::words::t;

/// How many lines at the top are not data.
#[derive(Clone, Copy, PartialEq)]
pub struct SkipLines(pub Option<usize>);

impl Choice for SkipLines {
    const PARAMETER: Parameter = Parameter::Skip;
    const VALUES: &[(Self, &str)] = &[
        (Self(None), "auto"),
        (Self(Some(0)), "0"),
        (Self(Some(1)), "1"),
        (Self(Some(2)), "2"),
        (Self(Some(3)), "3"),
        (Self(Some(4)), "4"),
        (Self(Some(5)), "5"),
        (Self(Some(6)), "6"),
        (Self(Some(7)), "7"),
        (Self(Some(8)), "8"),
        (Self(Some(9)), "9"),
    ];

    fn label() -> String {
        t!("skip-lines")
    }

    fn caption(self) -> String {
        self.0.map_or_else(|| t!("work-it-out"), |lines| lines.to_string())
    }
}

overruling! {
    /// Whether `A` and `a` are different.
    MatchCase { name: Case, yes: "match", no: "ignore", label: t!("match-case") }
}

overruling! {
    /// Whether the first row names the columns.
    Header { name: Header, yes: "1", no: "0", label: t!("header") }
}
