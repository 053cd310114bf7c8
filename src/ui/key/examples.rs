//! The article's three examples.

use parlour::key::Function;
use parlour::pi::small_digits;

pub struct Example {
    pub name: &'static str,
    pub text: fn() -> String,
    pub function: Function,
    /// The keys that are given first, if any are.
    pub keys: &'static str,
}

pub const EXAMPLES: [Example; 3] = [
    Example {
        name: "Letters",
        text: || "1 a\n2 b\n3 c\n1 d\n3 e\n2 f\n1 g\n".into(),
        function: Function::Collect,
        keys: "",
    },
    Example { name: "Accounts", text: accounts, function: Function::Sum, keys: "" },
    Example { name: "Digits of π", text: digits, function: Function::Count, keys: "0 1 2 3 4 5 6 7 8 9" },
];

/// The one with the default settings.
pub const USUAL: usize = 1;

fn accounts() -> String {
    "account amount\n1001 51\n1003 83\n1002 3\n1002 5\n1001 52\n1001 67\n1003 0\n1003 38\n1003 6\n1002 41\n".into()
}

fn digits() -> String {
    small_digits(10).into_iter().fold("digit\n".into(), |text: String, digit| format!("{text}{}\n", char::from(digit)))
}
