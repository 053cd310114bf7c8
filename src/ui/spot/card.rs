//! Symbols and cards in SVG.

use super::art::{IllustratedDeck, Look, half_height, outline, units};
use super::lettering::{Lettering, Line};
use crate::spot::Placement;
use crate::ui::platform::host;
use crate::ui::widgets::ErrorMessage;
use crate::ui::words::t;
use leptos::{either::Either, prelude::*, task::spawn_local};
use std::sync::LazyLock;

static HAS_PICTURES: LazyLock<ArcRwSignal<bool>> = LazyLock::new(ArcRwSignal::default);

/// False while cards of this look would be blank.
pub fn can_be_drawn(look: Look) -> bool {
    matches!(look, Look::Words | Look::Images) || HAS_PICTURES.get()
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

/// One symbol, round the origin of the drawing that it is in.
#[component]
pub fn Symbol(
    /// The deck, and how it looks.
    art: IllustratedDeck,
    /// The index of the symbol.
    symbol: usize,
    /// How far it is turned, in degrees.
    #[prop(optional)]
    angle: usize,
) -> impl IntoView {
    let drawing = match art.look {
        Look::Images => Some(format!("#image-{symbol}")),
        _ => art.picture(symbol).map(|index| format!("#picture-{index}")),
    };
    if let Some(href) = drawing {
        return Either::Left(view! { <use href=href transform=format!("rotate({angle})") /> });
    }
    // Words lean, but are never upside down.
    let lean = if angle == 0 { 0 } else { angle as i32 % 100 - 50 };
    let Lettering { ink, font_size, lines } = Lettering::of(&art.deck.symbols()[symbol]);
    let line = |Line { text, baseline, width }| {
        view! {
            <text y=baseline textLength=width lengthAdjust="spacingAndGlyphs">
                {text}
            </text>
        }
    };
    Either::Right(view! {
        <g class="word" fill=ink font-size=font_size transform=format!("rotate({lean})")>
            {lines.into_iter().map(line).collect_view()}
        </g>
    })
}

/// A symbol alone, with its spoken name.
#[component]
pub fn SymbolTile(
    /// The deck, and how it looks.
    art: IllustratedDeck,
    /// The index of the symbol.
    symbol: usize,
    /// How far it is turned, in degrees.
    #[prop(optional)]
    angle: usize,
) -> impl IntoView {
    let name = art.name(symbol);
    view! {
        <svg viewBox="-215 -215 430 430" role="img" aria-label=name>
            <Symbol art symbol angle />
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
) -> impl IntoView {
    let placed = |(symbol, place): (usize, Placement)| {
        let transform =
            format!("translate({} {})scale({}e-4)", units(place.x), units(place.y), units(place.radius * 50.0));
        let (art, name) = (art.clone(), art.deck.symbols()[symbol].clone());
        view! {
            <g data-symbol=name transform=transform>
                {lit.contains(&symbol).then(|| view! { <circle r="205" class="ring" /> })}
                <Symbol art symbol angle=place.angle />
            </g>
        }
    };
    art.placed_symbols(card).into_iter().map(placed).collect_view()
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
) -> impl IntoView {
    let title = title.unwrap_or_else(|| t!("card-title", number = card + 1));
    let spoken = art.spoken(card, &title);
    let (edge, half) = (outline(art.shape, 1000), half_height(art.shape) + 15);
    view! {
        <svg viewBox=format!("-1015 {} 2030 {}", -half, 2 * half) role="img" aria-label=spoken data-figure=title>
            <path class="blank" fill="#fff" stroke="#b9ad95" stroke-width="14" d=edge />
            <CardSymbols art card lit />
        </svg>
    }
}
