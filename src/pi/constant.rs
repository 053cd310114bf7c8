//! The numbers that take long multiplication, which both engines compute.

#[derive(Clone, Copy, PartialEq)]
pub enum Constant {
    Pi,
    E,
    RootTwo,
}

/// How many terms of 1/0! + 1/1! + … leave a remainder past so many digits.
pub fn terms_of_e(digits: usize) -> u64 {
    // n! is more than (n/e)ⁿ.
    let is_enough = |terms: u64| terms as f64 * (terms as f64 / std::f64::consts::E).log10() > digits as f64;
    (4..).step_by(4).find(|&terms| is_enough(terms)).unwrap_or(0)
}
