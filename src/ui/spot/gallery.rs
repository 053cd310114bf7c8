//! Many small pictures, a page at a time.

use super::art::IllustratedDeck;
use super::card::{SpotCard, SymbolTile};
use crate::ui::memo::Memo;
use crate::ui::settings::spot::Pick;
use crate::ui::widgets::Pager;
use crate::ui::words::number;
use leptos::prelude::*;

const A_PAGE: usize = 60;

/// A deck's cards or its symbols, as buttons.
#[component]
pub fn Gallery(
    /// The deck, and how it looks.
    art: IllustratedDeck,
    /// Whether it shows the cards or the symbols.
    of: Pick,
    /// The ones that show as pressed.
    #[prop(into)]
    lit: Signal<Vec<usize>>,
    /// Hears which was pressed.
    #[prop(into)]
    on_pick: Callback<usize>,
) -> impl IntoView {
    let count = if of == Pick::Cards { art.deck.cards().len() } else { art.deck.symbols().len() };
    let lit = Memo::new(move |_| lit.get());
    let (is_wordless, art) = (!art.has_words(), StoredValue::new(art));
    let button = move |index: usize| {
        let picture = match of {
            Pick::Cards => view! { <SpotCard art=art.get_value() card=index /> <span aria-hidden="true">{number(index + 1)}</span> }.into_any(),
            Pick::Symbols => view! { <SymbolTile art=art.get_value() symbol=index /> }.into_any(),
        };
        view! {
            <button aria-pressed=move || lit.read().contains(&index).to_string() on:click=move |_| on_pick.run(index)>
                {picture}
            </button>
        }
    };
    view! {
        <div class="stack">
            <Pager count per_page=A_PAGE let:page>
                <div class="gallery" class:tiles=of == Pick::Symbols class:wordless=is_wordless>
                    {page.map(button).collect_view()}
                </div>
            </Pager>
        </div>
    }
}
