//! A summary as bars. They lie on their sides, since a key can be any words.

use super::controls::{column_name, result_name, written_result};
use crate::jobs::{Grouped, ShownGroup};
use crate::key::Function;
use crate::ui::words::t;
use leptos::prelude::*;
use std::sync::Arc;

const MOST_BARS: usize = 40;

/// Where each value's bar starts and ends, as shares of the width. Zero is always on the scale.
fn spans(values: &[f64]) -> Vec<[f64; 2]> {
    let [low, high] = [f64::min, f64::max].map(|extreme| values.iter().copied().fold(0.0, extreme));
    let place = |value: f64| if high > low { (value - low) / (high - low) } else { 0.0 };
    values.iter().map(|&value| [value.min(0.0), value.max(0.0)].map(place)).collect()
}

#[component]
pub fn SummaryChart(
    /// What was found. Collected items are not numbers, so they have no chart.
    grouped: Arc<Grouped>,
) -> impl IntoView {
    let (columns, count) = (&grouped.columns, grouped.groups.count());
    if count == 0 || columns.function == Function::Collect {
        return None;
    }
    let groups = grouped.groups.get(0..count.min(MOST_BARS));
    // A sum may have more digits than a float can hold.
    let length = |group: &ShownGroup| Some(js_sys::parse_float(&group.value)).filter(|value| !value.is_nan());
    let values = Vec::from_iter(groups.iter().map(|group| length(group).unwrap_or(0.0).clamp(-1e300, 1e300)));
    let bar = |(ShownGroup { key, value }, [from, to]): (ShownGroup, [f64; 2])| {
        view! {
            <span class="name">{if key.is_empty() { t!("blank") } else { key }}</span>
            <span class="track">
                <i style=format!("left: {:.1}%; width: {:.1}%", 100.0 * from, 100.0 * (to - from))></i>
            </span>
            <b>{if value.is_empty() { t!("none") } else { written_result(&value, &grouped) }}</b>
        }
    };
    let title = t!("key-chart", result = result_name(columns), key = column_name(&columns.headings, columns.key));
    Some(view! {
        <div class="felt stack">
            <div class="stack" data-figure=t!("figure-summary") data-testid="chart">
                <p class="verdict">{title.clone()}</p>
                <div class="summary-bars" role="img" aria-label=t!("chart-spoken", title = title.as_str())>
                    {groups.into_iter().zip(spans(&values)).map(bar).collect_view()}
                </div>
            </div>
            {(count > MOST_BARS).then(|| view! { <p class="note">{t!("key-chart-first", shown = MOST_BARS, count = count)}</p> })}
        </div>
    })
}

#[test]
fn bars_start_at_zero_and_go_either_way() {
    assert_eq!(spans(&[2.0, 4.0]), [[0.0, 0.5], [0.0, 1.0]]);
    assert_eq!(spans(&[-1.0, 3.0, 0.0]), [[0.0, 0.25], [0.25, 1.0], [0.25, 0.25]]);
    assert_eq!(spans(&[0.0]), [[0.0, 0.0]]);
}
