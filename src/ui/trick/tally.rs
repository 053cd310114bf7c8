//! The charts of a script's tallies.

use crate::jobs::TallyScript;
use crate::trick::{Tally, Value};
use crate::ui::parts::Group;
use crate::ui::settings::common::Seed;
use crate::ui::visit::use_visit;
use crate::ui::widgets::{Among, Bar, BarChart, Work, WorkStatus};
use crate::ui::words::{Worded, percent, t};
use leptos::prelude::*;
use std::{cmp::Reverse, sync::Arc};

/// Enough for every count of a pack's cards.
const MOST_BARS: usize = 53;

#[component]
pub fn Tallies(
    /// A script that has a `tally`.
    #[prop(into)]
    text: Signal<Arc<String>>,
) -> impl IntoView {
    let (work, seed) = (Work::new(), use_visit().params.read().map_or(1, |Seed(seed)| seed));
    let found = work.follow(move || TallyScript(text.get(), seed));
    let charts = move || {
        let (_, tallies) = found.get().filter(|(job, _)| job.0 == text.get())?;
        Some(tallies.into_iter().map(|tally| view! { <TallyChart tally /> }).collect_view())
    };
    view! {
        <Among group=Group::Answers>
            <div class="stack" aria-busy=move || work.is_busy().to_string()>
                <WorkStatus work label=t!("tally-working") />
                {charts}
            </div>
        </Among>
    }
}

#[component]
fn TallyChart(tally: Tally) -> impl IntoView {
    if tally.runs == 0 {
        return view! { <p class="caution">{t!("tally-unreached", line = tally.line)}</p> }.into_any();
    }
    let (total, margin, values) = (tally.total(), tally.margin(), tally.counts.len());
    let Tally { line, source, counts, runs } = tally;
    let mut shown = Vec::from_iter(counts.into_iter().enumerate());
    shown.sort_by_key(|&(_, (_, count))| Reverse(count));
    shown.truncate(MOST_BARS);
    shown.sort_by_key(|&(index, _)| index);
    let bar = |(_, (value, count)): (usize, (Value, usize))| Bar {
        label: value.words(),
        count,
        share: Some((value.to_string(), count as f64 / total as f64)),
    };
    let bars = shown.into_iter().map(bar).collect();
    view! {
        <div class="panel stack" data-testid="tally">
            <BarChart title=t!("tally-title", line = line, runs = runs) across=source up=t!("tally-times") bars />
            <p>
                {t!("tally-margin", margin = percent(margin, if margin < 0.001 { 2 } else { 1 }))} " "
                {(values > MOST_BARS).then(|| t!("tally-commonest", shown = MOST_BARS, count = values))}
            </p>
        </div>
    }
    .into_any()
}
