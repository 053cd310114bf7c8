//! Parameters that overrule how decks, tables and word lists are read.

use super::param::Choice;
use crate::ui::words::t;

/// The words for a guess, or for overruling it with yes or no.
pub fn yes_or_no(answer: Option<bool>) -> String {
    match answer {
        None => t!("work-it-out"),
        Some(true) => t!("yes"),
        Some(false) => t!("no"),
    }
}

/// How many lines at the top are not data.
#[derive(Clone, Copy, PartialEq)]
pub struct SkipLines(pub Option<usize>);

impl Choice for SkipLines {
    const NAME: &str = "skip";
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

/// Whether `A` and `a` are different.
#[derive(Clone, Copy, PartialEq)]
pub struct MatchCase(pub Option<bool>);

impl Choice for MatchCase {
    const NAME: &str = "case";
    const VALUES: &[(Self, &str)] = &[(Self(None), "auto"), (Self(Some(true)), "match"), (Self(Some(false)), "ignore")];

    fn label() -> String {
        t!("match-case")
    }

    fn caption(self) -> String {
        yes_or_no(self.0)
    }
}
