//! Each digit's share as the count grows.

use super::scale::{count_at, step_of};
use super::{digit_headings, engine::DIGITS, page::Shown, percentages};
use crate::ui::markup::{picture, table};
use crate::ui::prelude::*;
use parlour::pi::{Histogram, chance_limits};
use parlour::text::grouped;

const WIDTH: usize = 1000;
/// The chart runs from 0% at the bottom to 20% at the top.
const HEIGHT: f64 = 560.0;
const VIEW_BOX: &str = "-115 -25 1160 665";
const FIRST_COUNT: usize = 10;

pub fn view(shown: Shown) -> AnyView {
    let chosen = RwSignal::new(0);
    let digits: Vec<String> = (0..10).map(|digit: usize| digit.to_string()).collect();
    // The axis ends at a power of ten, so it stands still while Play runs through a decade.
    let last_step = settled(move || step_of(10usize.pow((shown.positions().len().max(1000) - 1).ilog10() + 1)));
    panel(
        "Settling towards 10%",
        [
            block(
                "convergence",
                [
                    trailing(move || drawing("", axes(last_step.get()))),
                    trailing(move || drawing("", curves(shown, last_step.get(), chosen.get()))),
                ],
            ),
            select("Digit to follow", digits, move || chosen.get(), move |digit| chosen.set(digit)),
            fold("The shares as a table", trailing(move || drawing("", as_table(shown)))),
        ],
    )
}

fn histogram_at(shown: Shown, count: usize) -> Histogram {
    let first = shown.positions().start;
    DIGITS.with_borrow(|digits| digits.histogram(first..first + count))
}

fn x(step: usize, last: usize) -> usize {
    let first = step_of(FIRST_COUNT);
    (step - first) * WIDTH / (last - first)
}

fn y(share: f64) -> usize {
    (HEIGHT * (1.0 - share / 0.2)).max(0.0) as usize
}

fn axes(last: usize) -> String {
    let edge = |side: usize| {
        (step_of(FIRST_COUNT)..=last)
            .step_by(2)
            .chain([last])
            .map(move |step| format!("{} {} ", x(step, last), y(chance_limits(count_at(step))[side])))
    };
    let mut svg = format!(
        "<path class='band' d='M{}'/>",
        edge(1).chain(edge(0).collect::<Vec<_>>().into_iter().rev()).collect::<String>()
    );
    for percent in [0, 10, 20] {
        let height = y(f64::from(percent) / 100.0);
        svg += &format!(
            "<path class='rule' d='M0 {height}H{WIDTH}'/><text x='-14' y='{}' text-anchor='end'>{percent}%</text>",
            height + 14
        );
    }
    for power in (1..).take_while(|&power| step_of(10usize.pow(power)) <= last) {
        svg += &format!(
            "<text x='{}' y='620'>10<tspan dy='-16' font-size='30'>{power}</tspan></text>",
            x(step_of(10usize.pow(power)), last)
        );
    }
    format!("<svg viewBox='{VIEW_BOX}' aria-hidden='true'>{svg}</svg>")
}

fn curves(shown: Shown, last: usize, chosen: usize) -> String {
    let steps = (step_of(FIRST_COUNT)..=step_of(shown.positions().len())).rev().step_by(4);
    let samples: Vec<(usize, Histogram)> =
        steps.map(|step| (x(step, last), histogram_at(shown, count_at(step)))).collect();
    let mut svg = String::new();
    for digit in (0..10).filter(|&digit| digit != chosen).chain([chosen]).filter(|_| !samples.is_empty()) {
        let points: String =
            samples.iter().map(|(x, histogram)| format!("{x} {} ", y(histogram.fractions()[digit]))).collect();
        svg += &format!("<path class='{}' d='M{points}'/>", if digit == chosen { "followed" } else { "other" });
    }
    picture(VIEW_BOX, "Each digit’s share against how many are counted. A table is below.", &svg)
}

fn as_table(shown: Shown) -> String {
    let counts = (1..8).map(|power| 10usize.pow(power)).take_while(|&count| count <= shown.positions().len());
    let mut rows = vec![digit_headings("Digits")];
    rows.extend(
        counts.map(|count| [grouped(count)].into_iter().chain(percentages(histogram_at(shown, count), 2)).collect()),
    );
    format!("<div class='scrolls' tabindex='0'>{}</div>", table("Per cent of each digit", &rows))
}
