//! The three examples in McDonnell's "To Summarise".

use crate::key::Function;
use crate::pi::small_digits;
use crate::ui::keeping::attachments;
use crate::ui::query::Query;
use crate::ui::settings::Param;
use crate::ui::settings::key::{GivenKeys, Sort, TableText};
use crate::ui::words::t;
use serde::{Deserialize, Serialize};

const EVERY_DIGIT: &str = "0 1 2 3 4 5 6 7 8 9";

fn column_of(digits: &str) -> String {
    t!("example-digits-header").chars().chain(digits.chars().flat_map(|digit| ['\n', digit])).chain(['\n']).collect()
}

/// The key page's query for a histogram: each digit is a row, counted by itself, with 0 to 9 given first.
pub fn digits_as_a_table(digits: &str) -> Query {
    attachments::carrying(TableText::PARAMETER, &column_of(digits))
        .with(<Option<Function>>::NAME, &Some(Function::Count).encode())
        .with(Sort::NAME, &Sort::Given.encode())
        .with(GivenKeys::NAME, EVERY_DIGIT)
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum ExampleTable {
    Letters,
    /// The one with the default settings.
    Accounts,
    Digits,
}

impl ExampleTable {
    pub const ALL: [ExampleTable; 3] = [ExampleTable::Letters, ExampleTable::Accounts, ExampleTable::Digits];

    pub fn name(self) -> String {
        match self {
            ExampleTable::Letters => t!("example-letters"),
            ExampleTable::Accounts => t!("example-accounts"),
            ExampleTable::Digits => t!("example-digits"),
        }
    }

    pub fn text(self) -> String {
        match self {
            ExampleTable::Letters => "1 a\n2 b\n3 c\n1 d\n3 e\n2 f\n1 g\n".into(),
            ExampleTable::Accounts => {
                let rows = "1001 51\n1003 83\n1002 3\n1002 5\n1001 52\n1001 67\n1003 0\n1003 38\n1003 6\n1002 41\n";
                format!("{}\n{rows}", t!("example-accounts-header"))
            }
            ExampleTable::Digits => column_of(&String::from_utf8_lossy(&small_digits(10))),
        }
    }

    /// The function, where it is not the usual one.
    pub fn function(self) -> Option<Function> {
        match self {
            ExampleTable::Letters => Some(Function::Collect),
            ExampleTable::Accounts => None,
            ExampleTable::Digits => Some(Function::Count),
        }
    }

    /// The keys that are given first, if any are.
    pub fn keys(self) -> Option<&'static str> {
        (self == ExampleTable::Digits).then_some(EVERY_DIGIT)
    }
}
