//! `/spot/plane`: symbols as points and cards as lines. The drawing is 1000 units wide.

use super::art::IllustratedDeck;
use super::card::{Pictures, SymbolTile};
use super::gallery::Gallery;
use super::size::{SizeMenu, WithPlane};
use crate::spot::{Plane, Point};
use crate::ui::parts::PartName;
use crate::ui::settings::common::Seed;
use crate::ui::settings::spot::{Pick, SymbolsPerCard};
use crate::ui::visit::{use_setting, use_visit};
use crate::ui::widgets::{Intro, Part, Stepper};
use crate::ui::words::{list, number, t};
use leptos::prelude::*;

const FANO_SIZE: SymbolsPerCard = SymbolsPerCard(3);
/// The points of order 2, placed so that the line at infinity is the circle.
const FANO: [(usize, usize); 7] = [(500, 585), (500, 110), (89, 822), (911, 822), (706, 466), (294, 466), (500, 822)];
const FANO_CIRCLE: &str = "M500 822a237 237 0 1 1 1 0";

#[derive(Clone, Copy, PartialEq)]
enum Touched {
    Card(usize),
    Symbol(usize),
}

#[component]
pub fn PlanePage() -> impl IntoView {
    let (size, seed) = (use_setting::<SymbolsPerCard>(), use_visit().read().map_or(0, |Seed(seed)| seed));
    view! {
        <Intro text=t!("plane-lead") />
        <Part name=PartName::Size class="row">
            <SizeMenu setting=size />
            <button aria-pressed=move || (size.get() == FANO_SIZE).to_string() on:click=move |_| size.set(FANO_SIZE)>
                {t!("plane-fano")}
            </button>
        </Part>
        <Pictures />
        <WithPlane setting=size let:plane>
            <Explorer plane seed />
        </WithPlane>
    }
}

#[component]
fn Explorer(
    plane: Plane,
    /// Fixes which picture is at which point.
    seed: u64,
) -> impl IntoView {
    let art = IllustratedDeck::of_plane(&plane, seed);
    let stored = StoredValue::new(art.clone());
    let touched = RwSignal::new(Touched::Card(plane.order()));
    let lit_cards = Memo::new(move |_| match touched.get() {
        Touched::Card(card) => vec![card],
        Touched::Symbol(symbol) => stored.read_value().deck.holding(&[symbol]),
    });
    let caption = move || match (touched.get(), stored.read_value()) {
        (Touched::Card(card), art) => {
            t!("plane-line", card = card + 1, symbols = list(art.names(&art.deck.cards()[card])))
        }
        (Touched::Symbol(symbol), art) => {
            let cards = list(lit_cards.read().iter().map(|card| number(card + 1)));
            t!("plane-point", count = lit_cards.read().len(), symbol = art.name(symbol), cards = cards)
        }
    };
    let cards = plane.lines().len();
    let point = |symbol: usize| {
        let ((x, y), size) = (position(&plane, symbol), spacing(&plane));
        view! {
            <button
                style=format!("left: {x}e-1%; top: {y}e-1%; width: {size}e-1%")
                on:click=move |_| touched.set(Touched::Symbol(symbol))
            >
                <SymbolTile art=stored.get_value() symbol />
            </button>
        }
    };
    let (points, explanation) = ((0..cards).map(point).collect_view(), explanation(&plane));
    view! {
        <div class="beside">
            <Part name=PartName::Plane class="felt stack pinned">
                <div class="plane" data-figure=t!("plane-tab")>
                    {move || view! { <Lines plane=plane.clone() lit=lit_cards.get() touched=touched.get() /> }}
                    {points}
                </div>
                <p class="note script" role="status">
                    {caption}
                </p>
                <Stepper
                    at=move || lit_cards.read()[0]
                    count=cards
                    first=1
                    on_step=move |card: usize| touched.set(Touched::Card(card))
                    class:projector-only=true
                />
            </Part>
            <Part name=PartName::Gallery>
                <Gallery art of=Pick::Cards lit=lit_cards on_pick=move |card: usize| touched.set(Touched::Card(card)) />
            </Part>
        </div>
        <Part name=PartName::Why>
            <p>{explanation}</p>
        </Part>
    }
}

fn explanation(plane: &Plane) -> String {
    let order = plane.order();
    let arithmetic = match order {
        2 => return t!("plane-about-fano"),
        _ if plane.is_modular() => t!("plane-modular", order = order),
        _ => t!("plane-field", order = order),
    };
    t!("plane-about", order = order, arithmetic = arithmetic, directions = order + 1)
}

fn spacing(plane: &Plane) -> usize {
    if plane.order() == 2 { 175 } else { 1000 / (plane.order() + 1) }
}

fn position(plane: &Plane, point: usize) -> (usize, usize) {
    let (order, step) = (plane.order(), spacing(plane));
    match plane.point(point) {
        _ if order == 2 => FANO[point],
        Point::Grid(x, y) => (step * (x + 1), 1000 - step * y - step / 2),
        Point::Slope(slope) => (step * slope + step / 2, step / 2),
        Point::Upright => (step * order + step / 2, step / 2),
    }
}

/// What lies under the points: the lit lines, and a ring round each point that was touched.
#[component]
fn Lines(
    plane: Plane,
    /// The cards whose lines are drawn in colour. The Fano plane shows the others too.
    lit: Vec<usize>,
    touched: Touched,
) -> impl IntoView {
    let (is_fano, step) = (plane.order() == 2, spacing(&plane));
    let line = |card: usize| {
        let corners = plane.lines()[card].iter().map(|&point| position(&plane, point)).map(|(x, y)| format!("{x} {y}"));
        let path = if is_fano && card == 6 {
            FANO_CIRCLE.into()
        } else {
            format!("M{}", corners.collect::<Vec<_>>().join("L"))
        };
        let hue = lit.iter().position(|&each| each == card).map(|rank| 45 + 360 * rank / lit.len());
        view! { <path class:lit=hue.is_some() stroke=hue.map(|hue| format!("hsl({hue} 85% 68%)")) d=path /> }
    };
    let ring = |point: usize| {
        let (x, y) = position(&plane, point);
        view! { <circle cx=x cy=y r=step * 51 / 100 /> }
    };
    let ringed = match touched {
        Touched::Card(card) => plane.lines()[card].clone(),
        Touched::Symbol(symbol) => vec![symbol],
    };
    view! {
        <svg class="lines" viewBox="0 0 1000 1000" aria-hidden="true">
            {(!is_fano).then(|| view! { <rect class="infinity" width="1000" height=step rx=step / 2 /> })}
            {(0..plane.lines().len()).filter(|card| is_fano || lit.contains(card)).map(line).collect_view()}
            {ringed.into_iter().map(ring).collect_view()}
        </svg>
    }
}
