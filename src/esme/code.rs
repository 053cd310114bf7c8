//! Which order of three cards means which number.

use crate::order;
use crate::text::{list_words, quoted};
use std::{fmt, str::FromStr};

/// The orders of a small, a medium and a large card that usually stand for 1 to 6 steps.
pub const STEP_ORDERS: [&str; 6] = ["SML", "SLM", "MSL", "MLS", "LSM", "LMS"];

/// The six orders, as they stand for 1 to 6 steps. It reads and displays as `SML,SLM,MSL,MLS,LSM,LMS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(pub(super) [u8; 6]);

impl Code {
    /// The orders as a dictionary would list them, with small first.
    pub const USUAL: Code = Code([0, 1, 2, 3, 4, 5]);

    /// All 720 tables.
    pub fn all() -> impl Iterator<Item = Code> {
        (0..720).map(|rank| {
            let mut code = Code::USUAL;
            order::arrange(&mut code.0, rank);
            code
        })
    }

    /// The orders for 1 to 6 steps.
    pub fn orders(self) -> [&'static str; 6] {
        self.0.map(|order| STEP_ORDERS[usize::from(order)])
    }

    /// The table with its row `from` carried to `to`. Rows count from 0, and one past the end means the last.
    #[must_use]
    pub fn with_row_moved(mut self, from: usize, to: usize) -> Code {
        let (from, to) = (from.min(5), to.min(5));
        if from < to {
            self.0[from..=to].rotate_left(1)
        } else {
            self.0[to..=from].rotate_right(1)
        }
        self
    }

    /// The index in [`STEP_ORDERS`] of the order for 1 to 6 `steps`.
    pub(super) fn order_for(self, steps: u8) -> usize {
        self.0[usize::from(steps) - 1].into()
    }

    pub(super) fn steps_for(self, order: usize) -> u8 {
        1 + self.0.iter().take_while(|&&own| usize::from(own) != order).count() as u8
    }
}

impl Default for Code {
    fn default() -> Code {
        Code::USUAL
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.orders().join(","))
    }
}

/// Why text is not a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeError {
    /// A word that is not S, M and L in some order.
    NotAnOrder(String),
    /// The same order twice.
    Repeated(&'static str),
    /// There are only this many.
    TooFew(usize),
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAnOrder(word) => write!(f, "{} is not S, M and L in some order.", quoted(word)),
            Self::Repeated(order) => write!(f, "{order} is there twice."),
            Self::TooFew(found) => write!(f, "It takes all six orders, not {found}."),
        }
    }
}

impl std::error::Error for CodeError {}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Code, CodeError> {
        let mut orders = Vec::new();
        for word in list_words(text) {
            let Some(order) = STEP_ORDERS.iter().position(|order| order.eq_ignore_ascii_case(&word)) else {
                return Err(CodeError::NotAnOrder(word));
            };
            if orders.contains(&(order as u8)) {
                return Err(CodeError::Repeated(STEP_ORDERS[order]));
            }
            orders.push(order as u8);
        }
        orders.try_into().map(Code).map_err(|orders: Vec<u8>| CodeError::TooFew(orders.len()))
    }
}
