//! Symbols and cards in SVG.

use super::art::{Drawing, IllustratedDeck, PlacedSymbol, half_height, image_id, outline, units};
use super::lettering::Lettering;
use crate::ui::platform::host;
use crate::ui::widgets::ErrorMessage;
use crate::ui::words::t;
use leptos::{either::Either, prelude::*, task::spawn_local};
use std::sync::LazyLock;

static HAS_PICTURES: LazyLock<ArcRwSignal<bool>> = LazyLock::new(ArcRwSignal::default);

/// False while some of its symbols would be blank.
pub fn can_be_drawn(art: &IllustratedDeck) -> bool {
    !art.has_pictures() || HAS_PICTURES.get()
}

/// Fetches the built-in pictures, and says so if they cannot be had.
#[component]
pub fn Pictures() -> impl IntoView {
    let (has_failed, set_failed) = signal(false);
    let fetch = move || {
        set_failed.set(false);
        spawn_local(async move {
            let is_loaded = host::load_pictures().await.is_ok();
            HAS_PICTURES.set(is_loaded);
            set_failed.try_set(!is_loaded);
        });
    };
    fetch();
    view! {
        <Show when=move || has_failed.get()>
            <ErrorMessage message=Some(t!("pictures-failed")) />
            <div class="row">
                <button on:click=move |_| fetch()>{t!("try-again")}</button>
            </div>
        </Show>
    }
}

/// A drawing round the origin, turned by `angle` degrees. Words lean, but are never upside down.
pub fn drawn(drawing: Drawing, angle: usize) -> impl IntoView {
    let href = match drawing {
        Drawing::Picture(index) => format!("#picture-{index}"),
        Drawing::Image(name) => format!("#{}", image_id(&name)),
        Drawing::Word(word) => {
            let lean = if angle == 0 { 0 } else { angle as i32 % 100 - 50 };
            return Either::Right(view! { <g transform=format!("rotate({lean})")>{Lettering::of(&word).view()}</g> });
        }
    };
    Either::Left(view! { <use href=href transform=format!("rotate({angle})") /> })
}

/// A drawing alone, which the control round it must name.
#[component]
pub fn DrawingTile(
    /// What to draw.
    drawing: Drawing,
) -> impl IntoView {
    view! {
        <svg viewBox="-200 -200 400 400" aria-hidden="true">
            {drawn(drawing, 0)}
        </svg>
    }
}

/// A symbol alone, with its spoken name.
#[component]
pub fn SymbolTile(
    /// The deck, and how it looks.
    art: IllustratedDeck,
    /// The index of the symbol.
    symbol: usize,
    /// Which of its faces.
    #[prop(optional)]
    face: usize,
    /// How far it is turned, in degrees.
    #[prop(optional)]
    angle: usize,
) -> impl IntoView {
    let drawing = art.drawing(symbol, face);
    let ink = drawing.word().map(|_| art.ink(symbol));
    view! {
        <svg viewBox="-215 -215 430 430" role="img" aria-label=art.face_name(symbol, face) fill=ink>
            {drawn(drawing, angle)}
        </svg>
    }
}

/// A card's symbols, without the card.
#[component]
pub fn CardSymbols(
    /// The deck, and how it looks.
    art: IllustratedDeck,
    /// The index of the card.
    card: usize,
    /// The symbols to ring.
    #[prop(optional)]
    lit: Vec<usize>,
    /// Where its symbols lie, if that has been worked out already.
    #[prop(optional_no_strip)]
    layout: Option<Vec<PlacedSymbol>>,
) -> impl IntoView {
    let placed = |PlacedSymbol { symbol, face, place }| {
        let transform =
            format!("translate({} {})scale({}e-4)", units(place.x), units(place.y), units(place.radius * 50.0));
        let (name, shown) = (art.deck.symbols()[symbol].clone(), art.written(symbol, face).to_owned());
        let drawing = art.drawing(symbol, face);
        let ink = drawing.word().map(|_| art.ink(symbol));
        view! {
            <g data-symbol=name data-shown=shown transform=transform fill=ink>
                {lit.contains(&symbol).then(|| view! { <circle r="205" class="ring" /> })}
                {drawn(drawing, place.angle)}
            </g>
        }
    };
    layout.unwrap_or_else(|| art.placed_symbols(card)).into_iter().map(placed).collect_view()
}

/// A whole card, which a screen reader announces as its title and its symbols.
#[component]
pub fn SpotCard(
    /// The deck, and how it looks.
    art: IllustratedDeck,
    /// The index of the card.
    card: usize,
    /// By default, its number.
    #[prop(optional)]
    title: Option<String>,
    /// The symbols to ring.
    #[prop(optional)]
    lit: Vec<usize>,
    /// Where its symbols lie, if that has been worked out already.
    #[prop(optional)]
    layout: Option<Vec<PlacedSymbol>>,
) -> impl IntoView {
    let title = title.unwrap_or_else(|| t!("card-title", number = card + 1));
    let spoken = art.spoken(card, &title);
    let (edge, half) = (outline(art.shape, 1000), half_height(art.shape) + 15);
    view! {
        <svg
            viewBox=format!("-1015 {} 2030 {}", -half, 2 * half)
            // So that it has its size even while the browser has not laid it out.
            style:aspect-ratio=format!("1015 / {half}")
            role="img"
            aria-label=spoken
            data-figure=title
        >
            <path class="blank" fill="#fff" stroke="#b9ad95" stroke-width="14" d=edge />
            <CardSymbols art card lit layout />
        </svg>
    }
}
