//! The χ² test, and the counts in words and as a table.

use super::stretch::{Stretch, percent_places, percentages};
use crate::pi::Histogram;
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::platform::{dom::announce, timer::Timer};
use crate::ui::widgets::{DataTable, Fold, Panel, Part, Stat};
use crate::ui::words::{decimal, number, series, t};
use leptos::prelude::*;

/// Below five of each digit expected, the χ² test is not to be trusted.
pub const FEWEST_FOR_A_TEST: usize = 50;
/// The counts are spoken once they have held still for this long.
const SPEAK_AFTER_MS: u32 = 700;

/// `about 3 times in 100`
pub fn in_a_hundred(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 => t!("often-hardly"),
        100.0 => t!("often-nearly-always"),
        times => t!("often", times = times),
    }
}

/// What the χ² test makes of some counts.
pub fn chance_reading(histogram: Histogram) -> String {
    match histogram.total() {
        ..FEWEST_FOR_A_TEST => t!("chance-too-few", count = FEWEST_FOR_A_TEST),
        _ if histogram.p_value() > 0.995 => t!("chance-too-even"),
        _ => t!("chance-reading", often = in_a_hundred(histogram.p_value())),
    }
}

/// Has a screen reader say the counts on show.
pub fn speak_counts(sides: Memo<Vec<Stretch>>) {
    let timer = Timer::new();
    let spoken = |shown: Stretch| {
        t!("chance-spoken", digits = shown.described(), counts = series(shown.histogram().counts().map(number)))
    };
    Effect::new(move || {
        let sides = sides.get();
        timer.after(SPEAK_AFTER_MS, move || announce(&Vec::from_iter(sides.into_iter().map(spoken)).join(" ")));
    });
}

#[component]
pub fn Chance(
    /// The digits on show.
    shown: Memo<Stretch>,
) -> impl IntoView {
    let histogram = Memo::new(move |_| shown.get().histogram());
    let table = move || {
        let counts = histogram.get().counts();
        let shares = percentages(histogram.get(), percent_places(histogram.get())).into_iter().enumerate();
        let rows = shares.map(|(digit, share)| vec![number(digit), number(counts[digit]), share]).collect();
        let headings = vec![t!("digit"), t!("function-count"), t!("per-cent")];
        view! { <DataTable caption=t!("chance-among", digits = shown.get().described()) headings rows /> }
    };
    view! {
        <div class="stats">
            <Stat label=t!("chance-chi-squared") value=move || decimal(histogram.get().chi_squared(), 2) />
            <Stat label=t!("chance-p-value") value=move || decimal(histogram.get().p_value(), 3) />
        </div>
        <p>{move || chance_reading(histogram.get())}</p>
        <Fold summary=t!("chance-table")>{table}</Fold>
    }
}

/// What tests of digits cannot show.
#[component]
pub fn Caveats() -> impl IntoView {
    view! {
        <Part name=PartName::Caveats>
            <Panel title=t!("caveats-title")>
                {t!("caveats").lines().map(|paragraph| view! { <p>{paragraph.to_owned()}</p> }).collect_view()}
            </Panel>
        </Part>
    }
}
