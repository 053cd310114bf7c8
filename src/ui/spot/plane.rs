//! `/spot/plane`: symbols as points and cards as lines.

use super::art::IllustratedDeck;
use super::card::{Pictures, SymbolTile};
use super::diagram::{Diagram, Lines, Touched};
use super::gallery::Gallery;
use super::size::{SizeMenu, WithPlane};
use crate::spot::Plane;
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::settings::common::Seed;
use crate::ui::settings::spot::{Pick, Straighten, SymbolsPerCard};
use crate::ui::visit::{Linked, use_note, use_setting, use_visit};
use crate::ui::widgets::{Intro, Keyed, Part, SettingSwitch, Stepper};
use crate::ui::words::{list, number, t};
use leptos::prelude::*;

const FANO_SIZE: SymbolsPerCard = SymbolsPerCard(3);

#[component]
pub fn PlanePage() -> impl IntoView {
    let (size, seed) = (use_setting::<SymbolsPerCard>(), use_visit().params.read().map_or(0, |Seed(seed)| seed));
    let straighten = use_setting::<Straighten>();
    view! {
        <Intro text=t!("plane-lead") />
        <Part name=PartName::Size class="row">
            <SizeMenu setting=size />
            <button aria-pressed=move || (size.get() == FANO_SIZE).to_string() on:click=move |_| size.set(FANO_SIZE)>
                {t!("plane-fano")}
            </button>
            <Show when=move || size.get() != FANO_SIZE>
                <SettingSwitch setting=straighten on=Straighten(true) />
            </Show>
        </Part>
        <Pictures />
        <WithPlane setting=size let:plane>
            <Explorer plane seed straighten />
        </WithPlane>
    }
}

#[component]
fn Explorer(
    plane: Plane,
    /// Fixes which picture is at which point.
    seed: u64,
    straighten: Linked<Straighten>,
) -> impl IntoView {
    let art = IllustratedDeck::of_plane(&plane, seed);
    let stored = StoredValue::new(art.clone());
    let (cards, explanation, plane) = (plane.lines().len(), explanation(&plane), StoredValue::new(plane));
    // Until something is touched, the grid is the one that the explanation speaks of, with its diagonal lit.
    let touched = use_note("touched", || None::<Touched>);
    let diagram = Memo::new(move |_| {
        let plane = plane.read_value();
        let is_straightened = straighten.get().0 && touched.get().is_some();
        Diagram::of(&plane, touched.get().unwrap_or(Touched::Card(plane.order())), is_straightened)
    });
    let lit_cards = Memo::new(move |_| diagram.read().lit.clone());
    let caption = move || match (diagram.read().touched, stored.read_value()) {
        (Touched::Card(card), art) => {
            let line = t!("plane-line", card = card + 1, symbols = list(art.names(&art.deck.cards()[card])));
            [line, if touched.get().is_some() { t!("plane-tap-another") } else { t!("plane-tap-two") }].join(" ")
        }
        (Touched::Cards(one, other), art) => {
            t!(
                "plane-meeting",
                one = one + 1,
                other = other + 1,
                symbol = list(art.names(&art.deck.shared(one, other)))
            )
        }
        (Touched::Symbol(symbol), art) => {
            let cards = list(lit_cards.read().iter().map(|card| number(card + 1)));
            t!("plane-point", count = lit_cards.read().len(), symbol = art.name(symbol), cards = cards)
        }
    };
    let point = move |symbol: usize| {
        let style = move || {
            diagram.with(|Diagram { points, step, .. }| {
                format!("left: {}e-1%; top: {}e-1%; width: {step}e-1%", points[symbol].0, points[symbol].1)
            })
        };
        view! {
            <button
                style=style
                class:aside=move || !diagram.read().is_on_a_lit_line[symbol]
                on:click=move |_| touched.set(Some(Touched::Symbol(symbol)))
            >
                <SymbolTile art=stored.get_value() symbol />
            </button>
        }
    };
    let pick = move |card: usize| {
        touched.set(Some(match touched.get() {
            Some(Touched::Card(first)) if first != card => Touched::Cards(first, card),
            _ => Touched::Card(card),
        }));
    };
    view! {
        <div class="beside">
            <Part name=PartName::Plane class="felt stack pinned">
                <div class="plane" data-figure=t!("part-plane")>
                    <Keyed value=move || Some(diagram.read().points.clone()) let:_placed>
                        <Lines diagram />
                    </Keyed>
                    {(0..cards).map(point).collect_view()}
                </div>
                <p class="note script" role="status">
                    {caption}
                </p>
                <Stepper
                    at=move || lit_cards.read()[0]
                    count=cards
                    first=1
                    on_step=move |card: usize| touched.set(Some(Touched::Card(card)))
                    class:projector-only=true
                />
            </Part>
            <Part name=PartName::Gallery>
                <Gallery art of=Pick::Cards lit=lit_cards on_pick=pick />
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
    [t!("plane-about", order = order, arithmetic = arithmetic, directions = order + 1), t!("plane-about-straight")]
        .join(" ")
}
