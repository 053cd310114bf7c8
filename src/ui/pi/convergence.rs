//! Each digit's share as the count grows.

use super::scale::{count_at, step_of};
use super::stretch::{Stretch, percentages};
use crate::pi::{Histogram, chance_limits};
use crate::ui::memo::Memo;
use crate::ui::visit::use_note;
use crate::ui::widgets::{DataTable, Fold, Select};
use crate::ui::words::{number, percent, t};
use leptos::prelude::*;

const WIDTH: usize = 1000;
/// The chart runs from 0% at the bottom to 20% at the top.
const HEIGHT: f64 = 560.0;
const FIRST_COUNT: usize = 10;

/// How far across a step of the slider is, on an axis that ends at the step `last`.
fn x(step: usize, last: usize) -> usize {
    let first = step_of(FIRST_COUNT);
    (step - first) * WIDTH / (last - first)
}

/// A share of over 20% is out of sight.
fn y(share: f64) -> i32 {
    (HEIGHT * (1.0 - share / 0.2)).max(-100.0) as i32
}

#[component]
pub fn Convergence(
    /// The digits on show.
    shown: Memo<Stretch>,
    /// 0, or 1 for the number that the first is compared with.
    side: usize,
) -> impl IntoView {
    let followed = use_note(["followed", "followed-versus"][side], || 0usize);
    // The axis ends at a power of ten, so it stands still while Play runs through a decade.
    let last_power = Memo::new(move |_| (shown.get().count.max(1000) - 1).ilog10() + 1);
    let samples = Memo::new(move |_| {
        let (shown, last) = (shown.get(), step_of(10usize.pow(last_power.get())));
        let steps = (step_of(FIRST_COUNT)..=step_of(shown.count)).rev().step_by(4);
        steps.map(|step| (x(step, last), Stretch { count: count_at(step), ..shown }.histogram())).collect::<Vec<_>>()
    });
    let curve = move |digit: usize| {
        let point = |(x, histogram): &(usize, Histogram)| format!("{x},{} ", y(histogram.fractions()[digit]));
        samples.read().iter().map(point).collect::<String>()
    };
    let table = move || {
        let shown = shown.get();
        let counts = (1..8).map(|power| 10usize.pow(power)).take_while(|&count| count <= shown.count);
        let row =
            |count| [number(count)].into_iter().chain(percentages(Stretch { count, ..shown }.histogram(), 2)).collect();
        let headings = [t!("digits")].into_iter().chain((0..10).map(number)).collect();
        view! { <DataTable caption=t!("convergence-caption") headings rows=counts.map(row).collect() /> }
    };
    view! {
        <svg
            class="convergence"
            data-figure=t!("convergence-title")
            viewBox="-115 -25 1160 665"
            role="img"
            aria-label=t!("convergence-chart")
        >
            {move || view! { <Axes last_power=last_power.get() /> }}
            {(0..10).map(|digit| view! { <polyline class="other" points=move || curve(digit) /> }).collect_view()}
            <polyline class="followed" points=move || curve(followed.get()) />
        </svg>
        <Select
            label=t!("convergence-follow")
            options=(0..10).map(|digit| (digit, number(digit))).collect()
            chosen=followed
            on_choose=move |digit: usize| followed.set(digit)
        />
        <Fold summary=t!("convergence-table")>{table}</Fold>
    }
}

/// The rules and labels, and the band that chance keeps to.
#[component]
fn Axes(
    /// The count at the right-hand end is ten to this power.
    last_power: u32,
) -> impl IntoView {
    let last = step_of(10usize.pow(last_power));
    let edge = |side: usize| {
        let point = move |step| format!("{},{} ", x(step, last), y(chance_limits(count_at(step))[side]));
        (step_of(FIRST_COUNT)..=last).map(point)
    };
    let rule = |share: f64| {
        view! {
            <path class="rule" d=format!("M0 {}H{WIDTH}", y(share)) />
            <text class="share-label" x="-14" y=y(share) + 14>
                {percent(share, 0)}
            </text>
        }
    };
    let power_of_ten = |power: u32| {
        view! {
            <text x=x(step_of(10usize.pow(power)), last) y="620">
                "10"
                <tspan dy="-16" font-size="30">
                    {power}
                </tspan>
            </text>
        }
    };
    view! {
        <polygon class="band" points=String::from_iter(edge(1).chain(edge(0).rev())) />
        {[0.0, 0.1, 0.2].map(rule)}
        {(1..=last_power).map(power_of_ten).collect_view()}
    }
}
