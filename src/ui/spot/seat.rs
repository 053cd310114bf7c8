//! One player's card in a game, and the touches on it.

use super::art::{IllustratedDeck, PlacedSymbol};
use super::card::SymbolTile;
use crate::ui::memo::Memo;
use crate::ui::platform::timer::{SECOND_TAP_MS, now};
use crate::ui::widgets::Keyed;
use leptos::{ev, html, prelude::*};

/// How far a finger drifts between two taps, in pixels.
const DRIFT: f64 = 16.0;

/// How long an event has waited to be heard, in milliseconds.
fn age(event: &web_sys::Event) -> u32 {
    now().saturating_sub(event.time_stamp() as u32)
}

#[component]
pub fn Seat(
    /// The deck, and how it looks.
    art: IllustratedDeck,
    /// The seed of the card's layout, and the card.
    deal: Signal<(u64, usize)>,
    /// Two fingers at once make no click, so in a duel a finger counts as it lands.
    is_a_duel: bool,
    /// The match that a touch, made this long ago, would be in time to share.
    #[prop(into)]
    open_to_a_tie: Callback<u32, Option<usize>>,
    /// Hears the symbol, and how long ago it was touched.
    #[prop(into)]
    on_tap: Callback<(usize, u32)>,
    /// What stands beside the card.
    children: Children,
) -> impl IntoView {
    let (art, node) = (StoredValue::new(art), NodeRef::<html::Div>::new());
    let laid_out = move |seed: u64| IllustratedDeck { seed, ..art.get_value() };
    // The deal that this seat's last touch was made on, with when and where, in the card's units.
    let last_touch = StoredValue::new(None::<((u64, usize), u32, [f64; 2])>);
    let deals =
        Memo::new(move |before: Option<&[(u64, usize); 2]>| [before.map_or(deal.get(), |deals| deals[1]), deal.get()]);
    let touch = move |event: ev::PointerEvent| {
        let Some(card) = node.get().filter(|_| is_a_duel && event.button() == 0) else { return };
        let (edges, ago) = (card.get_bounding_client_rect(), age(&event));
        let [x, y] = [f64::from(event.client_x()) - edges.left(), f64::from(event.client_y()) - edges.top()]
            .map(|length| 2.0 * length / edges.width() - 1.0);
        let under = |(seed, card): (u64, usize)| {
            let is_under = |PlacedSymbol { place, .. }: &PlacedSymbol| (place.x - x).hypot(place.y - y) <= place.radius;
            laid_out(seed).placed_symbols(card).into_iter().find(is_under).map(|placed| placed.symbol)
        };
        // By the time that the second of two fingers is heard, the first has had new cards dealt.
        let tied = open_to_a_tie.run(ago).filter(|&symbol| deals.get().map(under).contains(&Some(symbol)));
        let is_a_second_tap = last_touch.get_value().is_some_and(|(dealt, when, [left, top])| {
            dealt != deal.get()
                && now() - when < SECOND_TAP_MS
                && (left - x).hypot(top - y) * edges.width() < 2.0 * DRIFT
        });
        if let Some(symbol) = tied.or_else(|| under(deal.get()).filter(|_| !is_a_second_tap)) {
            last_touch.set_value(Some((deal.get(), now(), [x, y])));
            on_tap.run((symbol, ago));
        }
    };
    let card = move || {
        let [_, (seed, card)] = deals.get();
        let button = |PlacedSymbol { symbol, face, place }| {
            let [left, top] = [place.x, place.y].map(|middle| 50.0 * (1.0 + middle - place.radius));
            let press = move |event: ev::MouseEvent| {
                if !is_a_duel || event.detail() == 0 {
                    on_tap.run((symbol, 0));
                }
            };
            view! {
                <button style=format!("left: {left}%; top: {top}%; width: {}%", 100.0 * place.radius) on:click=press>
                    <SymbolTile art=art.get_value() symbol face angle=place.angle />
                </button>
            }
        };
        view! { <div class="round-card">{laid_out(seed).placed_symbols(card).into_iter().map(button).collect_view()}</div> }
    };
    view! {
        <div class="seat" node_ref=node on:pointerdown=touch>
            <Keyed value=move || Some(deals.get()[1]) children=move |_| untrack(card) />
            {children()}
        </div>
    }
}
