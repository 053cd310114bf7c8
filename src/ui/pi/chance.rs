//! The χ² test, and the counts in words and as a table.

use super::shown::Shown;
use crate::ui::parts::Group;
use crate::ui::platform::{dom::announce, timer::Timer};
use crate::ui::widgets::{Among, DataTable, Fold, Panel, Stat};
use crate::ui::words::{decimal, number, series, t};
use leptos::prelude::*;

/// Below five of each digit expected, the χ² test is not to be trusted.
const FEWEST_FOR_A_TEST: usize = 50;
/// The counts are spoken once they have held still for this long.
const SPEAK_AFTER_MS: u32 = 700;

#[component]
pub fn ChancePanel(
    /// The digits on show.
    shown: Memo<Shown>,
) -> impl IntoView {
    let histogram = Memo::new(move |_| shown.get().histogram());
    let reading = move || match histogram.get() {
        few if few.total() < FEWEST_FOR_A_TEST => t!("chance-too-few", count = FEWEST_FOR_A_TEST),
        enough => t!("chance-reading", times = (enough.p_value() * 100.0).round()),
    };
    let timer = Timer::new();
    Effect::new(move || {
        let (shown, counts) = (shown.get(), histogram.get().counts());
        timer.after(SPEAK_AFTER_MS, move || {
            announce(&t!("chance-spoken", digits = shown.described(), counts = series(counts.map(number))))
        });
    });
    let table = move || {
        let (shown, counts) = (shown.get(), histogram.get().counts());
        let shares = shown.percentages(shown.percent_places()).into_iter().enumerate();
        let rows = shares.map(|(digit, share)| vec![number(digit), number(counts[digit]), share]).collect();
        let headings = vec![t!("digit"), t!("function-count"), t!("per-cent")];
        view! { <DataTable caption=t!("chance-among", digits = shown.described()) headings rows /> }
    };
    view! {
        <Panel title=t!("chance-title")>
            <div class="stats">
                <Stat label=t!("chance-chi-squared") value=move || decimal(histogram.get().chi_squared(), 2) />
                <Stat label=t!("chance-p-value") value=move || decimal(histogram.get().p_value(), 3) />
            </div>
            <p>{reading}</p>
            <Among group=Group::Text>
                <p>{t!("chance-caution")}</p>
                <p class="note">{t!("chance-three")}</p>
            </Among>
            <Fold summary=t!("chance-table")>{table}</Fold>
        </Panel>
    }
}
