//! The key page's parameters.

use super::declare::{choice, setting, text};
use super::{Choice, Param, whole_number};
use crate::key::{DateOrder, Function, MAX_COLUMNS, Notation};
use crate::text::Separator;
use crate::ui::parameters::Parameter;
use crate::ui::words::{Worded, t};

text! {
    /// A table as the user wrote it.
    TableText { name: Table }
}

impl Choice for Option<Separator> {
    const PARAMETER: Parameter = Parameter::Separator;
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

choice! {
    Option<DateOrder> { name: Dates, label: t!("date-order") }
    "auto" => [None], t!("work-it-out");
    "dmy" => [Some(DateOrder::DayFirst)], t!("date-day-first");
    "mdy" => [Some(DateOrder::MonthFirst)], t!("date-month-first");
}

choice! {
    /// What becomes of totals, full marks and notes at the foot.
    enum Asides { name: Asides, label: t!("asides") }
    "out" => LeftOut, t!("yes");
    "in" => Counted, t!("no");
}

choice! {
    Option<Notation> { name: Decimal, label: t!("notation") }
    "auto" => [None], t!("work-it-out");
    "point" => [Some(Notation::Point)], t!("notation-point");
    "comma" => [Some(Notation::Comma)], t!("notation-comma");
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
    const PARAMETER: Parameter = Parameter::By;

    fn parse(text: &str) -> Result<Self, String> {
        parse_column(text).map(Self)
    }

    fn encode(&self) -> String {
        encode_column(self.0)
    }
}

setting! { KeyColumn { usual: Self(None), label: t!("key") } }

/// The index of the column of items, unless it is left to the table.
#[derive(Clone, Copy, PartialEq)]
pub struct ItemColumn(pub Option<usize>);

impl Param for ItemColumn {
    const PARAMETER: Parameter = Parameter::Of;

    fn parse(text: &str) -> Result<Self, String> {
        parse_column(text).map(Self)
    }

    fn encode(&self) -> String {
        encode_column(self.0)
    }
}

setting! { ItemColumn { usual: Self(None), label: t!("item-column") } }

/// `None` sums a column of numbers, and counts if there is none.
impl Choice for Option<Function> {
    const PARAMETER: Parameter = Parameter::Apply;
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

choice! {
    /// The order of the groups.
    enum Sort { name: Sort, label: t!("sort") }
    "first" => FirstAppearance, t!("sort-first");
    "sorted" => Sorted, t!("sort-sorted");
    "given" => Given, t!("sort-given");
}

text! {
    /// The keys that come first under [`Sort::Given`], as typed.
    GivenKeys { name: Keys }
}

setting! { GivenKeys { usual: Self(String::new()), label: t!("given-keys") } }

/// Whether to go on without the rows that cannot be used.
#[derive(Clone, Copy, PartialEq)]
pub struct SkipProblems(pub bool);

impl Choice for SkipProblems {
    const PARAMETER: Parameter = Parameter::Problems;
    const VALUES: &[(Self, &str)] = &[(Self(false), "stop"), (Self(true), "skip")];

    fn label() -> String {
        t!("skip-problems")
    }
}
