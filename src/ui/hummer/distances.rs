//! Exact counts of patterns, and the chart of how many moves they need.

use crate::ui::prelude::*;
use crate::ui::widgets::bar_chart::bar_chart;
use num_bigint::BigUint;
use parlour::hummer::{Census, pattern_counts};
use parlour::text::grouped;

/// Few enough that a slow phone can still answer a tap between slices.
const CIRCLES_A_SLICE: usize = 4000;

pub fn counts() -> AnyView {
    let size = RwSignal::new(10usize);
    let counts = move || pattern_counts(size.get() as u8);
    let rule = move || match size.get() {
        even if even % 2 == 0 => format!("An even deck reaches 2 × {even}! patterns."),
        _ => "An odd deck reaches exactly half of all patterns.".into(),
    };
    let figures = [
        stat("Cards", move || size.get().to_string()),
        stat("Reachable", move || in_thousands(counts().0)),
        stat("All patterns", move || in_thousands(counts().1)),
    ];
    let sizes =
        slider("Cards", (2, 52), move || size.get(), move || size.get().to_string(), move |cards| size.set(cards));
    block("panel stack", [sizes, block("stats", figures), status("note", rule)])
}

/// `BigUint`'s own `Display` would add long multiplication and division to the download.
fn in_thousands(number: BigUint) -> String {
    let (above, last) = (&number / 1000u32, (number % 1000u32).iter_u32_digits().next().unwrap_or(0));
    if above.bits() == 0 { last.to_string() } else { format!("{},{last:03}", in_thousands(above)) }
}

pub fn chart() -> AnyView {
    let chosen = RwSignal::new(index_of(&Census::SIZES, &6));
    let sizes =
        segmented("Cards", &Census::SIZES.map(|size| size.to_string()), move || chosen.get(), move |at| chosen.set(at));
    block(
        "panel stack",
        [sizes, trailing(move || Census::new(Census::SIZES[chosen.get()]).map_or_else(nothing, search))],
    )
}

fn search(mut census: Census) -> AnyView {
    let (found, finished) = (RwSignal::new(vec![1usize]), RwSignal::new(false));
    Timer::new().work(move || {
        let over = census.advance(CIRCLES_A_SLICE);
        if census.patterns_by_moves() != found.get_untracked() {
            found.set(census.patterns_by_moves());
        }
        finished.set(over);
        !over
    });
    let bars = move || {
        found.get().into_iter().enumerate().map(|(moves, count)| (moves.to_string(), count)).collect::<Vec<_>>()
    };
    let summary = move || match (finished.get(), found.get()) {
        (false, _) => "Searching…".into(),
        (true, found) => {
            format!("All {} patterns are within {} moves.", grouped(found.iter().sum::<usize>()), found.len() - 1)
        }
    };
    let chart = move || bar_chart("Patterns at each distance from the start", ["Fewest moves", "Patterns"], &bars());
    together([status("verdict", summary), live_drawing("chart", chart)])
}
