//! Where a plane's points and lines are drawn. The drawing is 1000 units wide.

use crate::spot::{Plane, Point, chart::Cell};
use crate::ui::memo::Memo;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// The points of order 2, placed so that the line at infinity is the circle.
const FANO: [Spot; 7] = [(500, 585), (500, 110), (89, 822), (911, 822), (706, 466), (294, 466), (500, 822)];
const FANO_CIRCLE: &str = "M500 822a237 237 0 1 1 1 0";

type Spot = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Touched {
    Card(usize),
    Cards(usize, usize),
    Symbol(usize),
}

#[derive(Clone, PartialEq)]
pub struct Diagram {
    pub touched: Touched,
    /// The cards whose lines are drawn in colour.
    pub lit: Vec<usize>,
    pub points: Vec<Spot>,
    pub is_on_a_lit_line: Vec<bool>,
    /// From one point to the next.
    pub step: usize,
    lit_paths: Vec<String>,
    faint_paths: Vec<String>,
    ringed: Vec<usize>,
    /// Whether the top row is the usual line at infinity.
    has_horizon: bool,
}

impl Diagram {
    /// If it `is_straightened`, the points move so that the lit lines are straight.
    pub fn of(plane: &Plane, touched: Touched, is_straightened: bool) -> Diagram {
        let (q, lines, is_fano) = (plane.order(), plane.lines(), plane.order() == 2);
        let step = if is_fano { 175 } else { 1000 / (q + 1) };
        let (lit, ringed) = match touched {
            Touched::Card(card) => (vec![card], lines[card].clone()),
            Touched::Cards(one, other) => (vec![one, other], vec![plane.meeting(one, other)]),
            Touched::Symbol(symbol) => (plane.lines_through(symbol).collect(), vec![symbol]),
        };
        let points = match is_straightened {
            _ if is_fano => FANO.to_vec(),
            true => straightened(plane, touched, step),
            false => (0..lines.len()).map(|point| usual_place(plane, point, step)).collect(),
        };
        let path = |card: usize| {
            let mut corners: Vec<Spot> = lines[card].iter().map(|&point| points[point]).collect();
            if is_straightened {
                corners.sort_by_key(|&(x, y)| (y, x));
            }
            let corners: Vec<String> = corners.iter().map(|(x, y)| format!("{x} {y}")).collect();
            if is_fano && card == 6 { FANO_CIRCLE.into() } else { format!("M{}", corners.join("L")) }
        };
        let unlit = (0..lines.len()).filter(|card| is_fano && !lit.contains(card));
        Diagram {
            lit_paths: lit.iter().copied().map(path).collect(),
            faint_paths: unlit.map(path).collect(),
            is_on_a_lit_line: (0..lines.len())
                .map(|point| is_fano || lit.iter().any(|&card| lines[card].contains(&point)))
                .collect(),
            has_horizon: !is_fano && !is_straightened,
            touched,
            lit,
            points,
            step,
            ringed,
        }
    }
}

fn usual_place(plane: &Plane, point: usize, step: usize) -> Spot {
    match plane.point(point) {
        Point::Grid(x, y) => (step * (x + 1), 1000 - step * y - step / 2),
        Point::Slope(slope) => (step * slope + step / 2, step / 2),
        Point::Upright => (step * plane.order() + step / 2, step / 2),
    }
}

fn straightened(plane: &Plane, touched: Touched, step: usize) -> Vec<Spot> {
    let upright = plane.order() * plane.order() + plane.order() / 2;
    let cells = match touched {
        Touched::Card(card) => plane.squared(card, upright + usize::from(card == upright)),
        Touched::Cards(one, other) => plane.squared(one, other),
        Touched::Symbol(symbol) => plane.fanned(symbol),
    };
    let mut points: Vec<Spot> = cells.iter().map(|&[x, y]: &Cell| (step * x + step / 2, step * y + step / 2)).collect();
    if let Touched::Symbol(hub) = touched {
        points[hub].0 = 500;
    }
    points
}

/// What lies under the points: the lines, and a ring round each point that matters.
#[component]
pub fn Lines(
    /// What to draw.
    diagram: Memo<Diagram>,
) -> impl IntoView {
    let contents = move || {
        let Diagram { points, step, lit_paths, faint_paths, ringed, has_horizon, .. } = diagram.get();
        let count = lit_paths.len();
        let lit = |(rank, path): (usize, String)| {
            view! { <path class="lit" stroke=format!("hsl({} 85% 68%)", 45 + 300 * rank / count) d=path /> }
        };
        let ring = |point: usize| view! { <circle cx=points[point].0 cy=points[point].1 r=step * 51 / 100 /> };
        view! {
            {has_horizon.then(|| view! { <rect class="infinity" width="1000" height=step rx=step / 2 /> })}
            {faint_paths.into_iter().map(|path| view! { <path d=path /> }).collect_view()}
            {lit_paths.into_iter().enumerate().map(lit).collect_view()}
            {ringed.into_iter().map(ring).collect_view()}
        }
    };
    view! {
        <svg class="lines" viewBox="0 0 1000 1000" aria-hidden="true">
            {contents}
        </svg>
    }
}

#[test]
fn two_straightened_cards_are_a_row_and_a_column_with_one_ring_where_they_cross() {
    let plane = Plane::new(10).unwrap();
    let Diagram { points, ringed, .. } = Diagram::of(&plane, Touched::Cards(17, 90), true);
    let (x, y) = points[ringed[0]];
    assert!(plane.lines()[17].iter().all(|&point| points[point].1 == y));
    assert!(plane.lines()[90].iter().all(|&point| points[point].0 == x) && ringed.len() == 1);
}
