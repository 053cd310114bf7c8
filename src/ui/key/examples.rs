//! The three examples in McDonnell's "To Summarise".

use crate::key::Function;
use crate::pi::small_digits;
use crate::ui::words::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Example {
    Letters,
    /// The one with the default settings.
    Accounts,
    Digits,
}

impl Example {
    pub const ALL: [Example; 3] = [Example::Letters, Example::Accounts, Example::Digits];

    pub fn name(self) -> String {
        match self {
            Example::Letters => t!("example-letters"),
            Example::Accounts => t!("example-accounts"),
            Example::Digits => t!("example-digits"),
        }
    }

    pub fn text(self) -> String {
        match self {
            Example::Letters => "1 a\n2 b\n3 c\n1 d\n3 e\n2 f\n1 g\n".into(),
            Example::Accounts => {
                let rows = "1001 51\n1003 83\n1002 3\n1002 5\n1001 52\n1001 67\n1003 0\n1003 38\n1003 6\n1002 41\n";
                format!("{}\n{rows}", t!("example-accounts-header"))
            }
            Example::Digits => {
                let rows: String = small_digits(10).into_iter().flat_map(|digit| [char::from(digit), '\n']).collect();
                format!("{}\n{rows}", t!("example-digits-header"))
            }
        }
    }

    /// The function, where it is not the usual one.
    pub fn function(self) -> Option<Function> {
        match self {
            Example::Letters => Some(Function::Collect),
            Example::Accounts => None,
            Example::Digits => Some(Function::Count),
        }
    }

    /// The keys that are given first, if any are.
    pub fn keys(self) -> Option<&'static str> {
        (self == Example::Digits).then_some("0 1 2 3 4 5 6 7 8 9")
    }
}
