//! The key page's parameters.

use super::param::{Choice, Param, Setting, whole_number};
use super::reading::yes_or_no;
use crate::key::{Function, MAX_COLUMNS, Notation};
use crate::text::Separator;
use crate::ui::words::{Worded, t};

/// A table as the user wrote it.
pub struct TableText(pub String);

impl Param for TableText {
    const NAME: &str = "table";

    fn parse(text: &str) -> Result<Self, String> {
        Ok(Self(text.into()))
    }

    fn encode(&self) -> String {
        self.0.clone()
    }
}

impl Choice for Option<Separator> {
    const NAME: &str = "separator";
    const VALUES: &[(Self, &str)] = &[
        (None, "auto"),
        (Some(Separator::Tab), "tabs"),
        (Some(Separator::Semicolon), "semicolons"),
        (Some(Separator::Comma), "commas"),
        (Some(Separator::Bar), "bars"),
        (Some(Separator::Spaces), "spaces"),
    ];

    fn label() -> String {
        t!("separator")
    }

    fn caption(self) -> String {
        self.map_or_else(|| t!("work-it-out"), |separator| separator.words())
    }
}

/// Whether the first row names the columns.
#[derive(Clone, Copy, PartialEq)]
pub struct Header(pub Option<bool>);

impl Choice for Header {
    const NAME: &str = "header";
    const VALUES: &[(Self, &str)] = &[(Self(None), "auto"), (Self(Some(true)), "1"), (Self(Some(false)), "0")];

    fn label() -> String {
        t!("header")
    }

    fn caption(self) -> String {
        yes_or_no(self.0)
    }
}

impl Choice for Option<Notation> {
    const NAME: &str = "decimal";
    const VALUES: &[(Self, &str)] =
        &[(None, "auto"), (Some(Notation::Point), "point"), (Some(Notation::Comma), "comma")];

    fn label() -> String {
        t!("notation")
    }

    fn caption(self) -> String {
        match self {
            None => t!("work-it-out"),
            Some(Notation::Point) => t!("notation-point"),
            Some(Notation::Comma) => t!("notation-comma"),
        }
    }
}

/// A link counts columns from 1.
fn parse_column(text: &str) -> Result<Option<usize>, String> {
    whole_number(text, 1..=MAX_COLUMNS).map(|number| Some(number - 1))
}

fn encode_column(column: Option<usize>) -> String {
    column.map(|column| (column + 1).to_string()).unwrap_or_default()
}

/// The index of the column of keys, unless it is left to the table.
#[derive(Clone, Copy, PartialEq)]
pub struct KeyColumn(pub Option<usize>);

impl Param for KeyColumn {
    const NAME: &str = "by";

    fn parse(text: &str) -> Result<Self, String> {
        parse_column(text).map(Self)
    }

    fn encode(&self) -> String {
        encode_column(self.0)
    }
}

impl Setting for KeyColumn {
    fn usual() -> Self {
        Self(None)
    }

    fn label() -> String {
        t!("key")
    }
}

/// The index of the column of items, unless it is left to the table.
#[derive(Clone, Copy, PartialEq)]
pub struct ItemColumn(pub Option<usize>);

impl Param for ItemColumn {
    const NAME: &str = "of";

    fn parse(text: &str) -> Result<Self, String> {
        parse_column(text).map(Self)
    }

    fn encode(&self) -> String {
        encode_column(self.0)
    }
}

impl Setting for ItemColumn {
    fn usual() -> Self {
        Self(None)
    }

    fn label() -> String {
        t!("item-column")
    }
}

/// `None` sums a column of numbers, and counts if there is none.
impl Choice for Option<Function> {
    const NAME: &str = "apply";
    const VALUES: &[(Self, &str)] = &[
        (None, "auto"),
        (Some(Function::Sum), "sum"),
        (Some(Function::Mean), "mean"),
        (Some(Function::Least), "least"),
        (Some(Function::Greatest), "greatest"),
        (Some(Function::Collect), "collect"),
        (Some(Function::Count), "count"),
    ];

    fn label() -> String {
        t!("function")
    }

    fn caption(self) -> String {
        self.map_or_else(|| t!("work-it-out"), |function| function.words())
    }
}

/// The order of the groups.
#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    FirstAppearance,
    Sorted,
    Given,
}

impl Choice for Sort {
    const NAME: &str = "sort";
    const VALUES: &[(Self, &str)] =
        &[(Self::FirstAppearance, "first"), (Self::Sorted, "sorted"), (Self::Given, "given")];

    fn label() -> String {
        t!("sort")
    }

    fn caption(self) -> String {
        match self {
            Self::FirstAppearance => t!("sort-first"),
            Self::Sorted => t!("sort-sorted"),
            Self::Given => t!("sort-given"),
        }
    }
}

/// The keys that come first under [`Sort::Given`], as typed.
#[derive(Clone, PartialEq)]
pub struct GivenKeys(pub String);

impl Param for GivenKeys {
    const NAME: &str = "keys";

    fn parse(text: &str) -> Result<Self, String> {
        Ok(Self(text.into()))
    }

    fn encode(&self) -> String {
        self.0.clone()
    }
}

impl Setting for GivenKeys {
    fn usual() -> Self {
        Self(String::new())
    }

    fn label() -> String {
        t!("given-keys")
    }
}

/// Whether to go on without the rows that cannot be used.
#[derive(Clone, Copy, PartialEq)]
pub struct SkipProblems(pub bool);

impl Choice for SkipProblems {
    const NAME: &str = "problems";
    const VALUES: &[(Self, &str)] = &[(Self(false), "stop"), (Self(true), "skip")];

    fn label() -> String {
        t!("skip-problems")
    }
}
