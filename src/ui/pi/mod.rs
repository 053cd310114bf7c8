//! The π page.

mod bars;
mod convergence;
mod engine;
pub mod page;
mod scale;
mod scrubber;
mod search;
mod viewer;

use crate::ui::markup::fixed;

/// Percentages get more decimals as they crowd round ten.
fn percent_places(total: usize) -> usize {
    match total {
        ..=3000 => 0,
        3001..=30_000 => 1,
        _ => 2,
    }
}

fn percentages(histogram: parlour::pi::Histogram, places: usize) -> [String; 10] {
    histogram.shares(100 * 10u64.pow(places as u32)).map(|share| fixed(share, places))
}

/// A table's first row: `first`, then the ten digits.
fn digit_headings(first: &str) -> Vec<String> {
    [first.into()].into_iter().chain((0..10).map(|digit: usize| digit.to_string())).collect()
}
