//! The order of digits: which follows which, and the longest runs, each beside what chance would give.

use super::chance::{FEWEST_FOR_A_TEST, in_a_hundred};
use super::{store, stretch::Stretch};
use crate::pi::{Patterns, chance_of_a_run, expected_runs, usual_longest_run};
use crate::ui::memo::Memo;
use crate::ui::parts::Group;
use crate::ui::platform::timer::Timer;
use crate::ui::widgets::{Among, DataTable, Stat};
use crate::ui::words::{decimal, number, t};
use leptos::prelude::*;

/// A cell has room for four characters.
const MOST_WRITTEN: usize = 999;
/// A cell that is this many standard deviations from chance has the deepest colour.
const DEEPEST: f64 = 4.0;
const RUNS_LISTED: usize = 3;
const LONGEST_SPELT: usize = 9;

/// The patterns of the digits on show. Those of a long stretch follow a little later.
pub fn use_patterns(shown: Memo<Stretch>) -> Memo<Patterns> {
    let (timer, found) = (Timer::new(), Trigger::new());
    Memo::new(move |before: Option<&Patterns>| {
        found.track();
        store::patterns(shown.get().source, shown.get().positions()).unwrap_or_else(|| {
            timer.after(0, move || found.notify());
            before.cloned().unwrap_or_default()
        })
    })
}

/// An average, to no more places than matter.
fn about(average: f64) -> String {
    decimal(average, [10.0, 0.1].into_iter().filter(|&bound| average > 0.0 && average < bound).count())
}

#[component]
pub fn Followers(
    /// What it shows.
    patterns: Memo<Patterns>,
    /// Whether it says what the test makes of them.
    #[prop(into, default = true.into())]
    is_judged: Signal<bool>,
) -> impl IntoView {
    let pairs = move || patterns.read().count().saturating_sub(1) as f64;
    let is_in_percent =
        Memo::new(move |_| patterns.read().followers().as_flattened().iter().any(|&count| count > MOST_WRITTEN));
    let rows = move || {
        let (pairs, is_in_percent) = (pairs(), is_in_percent.get());
        let cell = |first: usize, next: usize, count: usize| {
            let surprise = Patterns::surprise(count, pairs as usize);
            let hue = if surprise > 0.0 { "more" } else { "fewer" };
            let share = 100.0 * count as f64 / pairs;
            view! {
                <td
                    class=hue
                    class:repeat=first == next
                    style=format!("--depth: {:.0}%", 100.0 * (surprise.abs() / DEEPEST).min(1.0))
                    data-pair=format!("{first}{next}")
                    data-count=count
                >
                    {if is_in_percent && count > 0 { decimal(share, if share < 10.0 { 2 } else { 0 }) } else { number(count) }}
                </td>
            }
        };
        let row = |(first, counts): (usize, [usize; 10])| {
            let cells = counts.into_iter().enumerate().map(|(next, count)| cell(first, next, count));
            view! { <tr><th scope="row">{first}</th>{cells.collect_view()}</tr> }
        };
        patterns.read().followers().into_iter().enumerate().map(row).collect_view()
    };
    let caption = move || match is_in_percent.get() {
        true => t!("followers-in-percent"),
        false => t!("followers-in-counts", count = about(pairs() / 100.0)),
    };
    let p_value = move || patterns.read().steps().p_value();
    let reading = move || match patterns.read().count() {
        few if few < FEWEST_FOR_A_TEST => t!("chance-too-few", count = FEWEST_FOR_A_TEST),
        _ => t!("followers-reading", often = in_a_hundred(p_value())),
    };
    view! {
        <table class="followers" class:in-percent=move || is_in_percent.get() data-testid="followers" data-figure=t!("followers-title") data-digits=move || patterns.read().count()>
            <caption>{caption}</caption>
            <thead>
                <tr>
                    <td aria-hidden="true">"↱"</td>
                    {(0..10).map(|next| view! { <th scope="col">{next}</th> }).collect_view()}
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
        <div class="stats">
            <Stat label=t!("followers-repeats") value=move || number(patterns.read().repeats()) />
            <Stat label=t!("by-chance") value=move || about(pairs() / 10.0) />
        </div>
        <Among group=Group::Answers>{move || is_judged.get().then(|| view! { <p>{reading}</p> })}</Among>
    }
}

#[component]
pub fn Runs(
    /// What it shows.
    patterns: Memo<Patterns>,
    /// The position of the first of those digits.
    #[prop(into, default = 0.into())]
    start: Signal<usize>,
    /// Whether it says what chance makes of the longest.
    #[prop(into, default = true.into())]
    is_judged: Signal<bool>,
) -> impl IntoView {
    let runs = Memo::new(move |_| patterns.read().longest_runs());
    let longest = move || runs.read().first().map_or(0, |run| run.length);
    let listed = move || {
        let item = |run: &crate::pi::DigitRun| {
            let spelt = run.digit.to_string().repeat(run.length.min(LONGEST_SPELT));
            view! {
                <li>
                    <code><mark>{spelt}</mark>{(run.length > LONGEST_SPELT).then_some("…")}</code>
                    " "
                    {t!("run-at", length = run.length, position = start.get() + run.start)}
                </li>
            }
        };
        let items = runs.read().iter().filter(|run| run.length > 1).take(RUNS_LISTED).map(item).collect::<Vec<_>>();
        if items.is_empty() {
            view! { <p>{t!("runs-none")}</p> }.into_any()
        } else {
            view! { <ul class="runs">{items}</ul> }.into_any()
        }
    };
    let table = move || {
        let (patterns, headings) = (patterns.read(), vec![t!("runs-length"), t!("runs-found"), t!("by-chance")]);
        let [_, high] = usual_longest_run(patterns.count());
        let row = |length: usize| {
            let found = number(patterns.runs_of_at_least(length));
            vec![t!("runs-or-more", length = length), found, about(expected_runs(patterns.count(), length))]
        };
        view! { <DataTable caption=t!("runs-caption") headings rows=(2..=high.max(3)).map(row).collect() /> }
    };
    let reading = move || {
        let count = patterns.read().count();
        let [low, high] = usual_longest_run(count);
        let usual = t!("runs-usual", low = low, high = high);
        let rare = match longest() {
            _ if count < FEWEST_FOR_A_TEST => return t!("chance-too-few", count = FEWEST_FOR_A_TEST),
            short if short < low => t!("runs-too-short", often = in_a_hundred(1.0 - chance_of_a_run(count, short + 1))),
            long if long > high => t!("runs-too-long", often = in_a_hundred(chance_of_a_run(count, long))),
            _ => return usual,
        };
        format!("{usual} {rare}")
    };
    view! {
        <div class="stack" data-testid="runs" data-longest=longest>
            {listed}
            {table}
        </div>
        <Among group=Group::Answers>{move || is_judged.get().then(|| view! { <p>{reading}</p> })}</Among>
    }
}
