//! The thirteen ranks on a clock, with the count from the key.

use crate::ui::markup::picture;
use parlour::{cards::Rank, esme::Reasoning};

/// The point `radius` from the centre at `hour`, with the king at the top.
fn point(hour: f32, radius: f32) -> (i32, i32) {
    // The browser's own trigonometry saves kilobytes of wasm.
    let angle = f64::from(hour) / 13.0 * std::f64::consts::TAU;
    let (sin, cos) = (js_sys::Math::sin(angle) as f32, js_sys::Math::cos(angle) as f32);
    ((radius * sin) as i32, (-radius * cos) as i32)
}

pub fn clock(reasoning: &Reasoning) -> String {
    let (key, result) = (reasoning.key.rank, reasoning.result.rank);
    let mut body = String::from("<circle r='400' class='dial'/>");
    for step in 1..=reasoning.steps {
        let hour = f32::from(key.number() + step);
        let [(x1, y1), (x2, y2), (x3, y3), (x, y)] =
            [point(hour - 0.94, 326.0), point(hour - 0.5, 235.0), point(hour - 0.06, 326.0), point(hour - 0.5, 225.0)];
        body += &format!(
            "<path class='hop' d='M{x1} {y1}Q{x2} {y2} {x3} {y3}'/><text class='count' x='{x}' y='{y}'>{step}</text>"
        );
    }
    for rank in Rank::all() {
        let (x, y) = point(rank.number().into(), 400.0);
        let class = if rank == key {
            "key"
        } else if rank == result {
            "result"
        } else {
            ""
        };
        body += &format!(
            "<g class='hour {class}'><circle cx='{x}' cy='{y}' r='70'/><text x='{x}' y='{y}'>{}</text></g>",
            rank.label()
        );
    }
    body += &format!("<text>{}+{}={}</text>", key.label(), reasoning.steps, result.label());
    let label =
        format!("A clock of thirteen ranks: {} steps lead from {} to {}", reasoning.steps, key.name(), result.name());
    picture("-480 -480 960 960", &label, &body)
}
