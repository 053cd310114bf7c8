//! The thirteen ranks on a clock, with the count from the key.

use crate::ui::words::{Worded, t};
use crate::{cards::Rank, esme::Reasoning};
use leptos::prelude::*;

/// The point `radius` from the centre at `hour`, with the king at the top.
fn point(hour: f32, radius: f32) -> (i32, i32) {
    let (sin, cos) = (hour / 13.0 * std::f32::consts::TAU).sin_cos();
    ((radius * sin) as i32, (-radius * cos) as i32)
}

#[component]
pub fn Clock(
    /// The count to draw.
    reasoning: Reasoning,
) -> impl IntoView {
    let (key, result, steps) = (reasoning.key.rank, reasoning.result.rank, reasoning.steps);
    let hop = move |step: u8| {
        let hour = f32::from(key.number() + step);
        let [(x1, y1), (x2, y2), (x3, y3)] =
            [point(hour - 0.94, 326.0), point(hour - 0.5, 235.0), point(hour - 0.06, 326.0)];
        let (x, y) = point(hour - 0.5, 225.0);
        view! {
            <path class="hop" d=format!("M{x1} {y1}Q{x2} {y2} {x3} {y3}") />
            <text class="count" x=x y=y dy="0.35em">
                {step}
            </text>
        }
    };
    let hour = move |rank: Rank| {
        let (x, y) = point(rank.number().into(), 400.0);
        view! {
            <g class="hour" class:key=rank == key class:result=rank == result>
                <circle cx=x cy=y r="70" />
                <text x=x y=y dy="0.35em">
                    {rank.index()}
                </text>
            </g>
        }
    };
    view! {
        <div class="clock" data-figure=t!("figure-clock")>
            <svg
                viewBox="-480 -480 960 960"
                role="img"
                aria-label=t!("clock", steps = steps, from = key.words(), to = result.words())
            >
                <circle r="400" class="dial" />
                {(1..=steps).map(hop).collect_view()}
                {Rank::all().map(hour).collect_view()}
                <text dy="0.35em">{format!("{}+{steps}={}", key.index(), result.index())}</text>
            </svg>
        </div>
    }
}
