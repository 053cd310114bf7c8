//! All 52 cards as buttons.

use crate::cards::Card;
use crate::ui::platform::focus;
use crate::ui::widgets::playing_card::{SuitSign, colour};
use crate::ui::words::{Worded, t};
use leptos::{ev::KeyboardEvent, html, prelude::*};

const RANKS: usize = 13;
const CARDS: usize = 52;

/// One button is a tab stop, and the arrow keys move among them.
#[component]
pub fn Picker(
    /// The cards that show as pressed.
    #[prop(into)]
    picked: Signal<Vec<Card>>,
    /// Hears which was pressed.
    #[prop(into)]
    on_pick: Callback<Card>,
) -> impl IntoView {
    let buttons: [NodeRef<html::Button>; CARDS] = std::array::from_fn(|_| NodeRef::new());
    let buttons = StoredValue::new(buttons);
    let (tab_stop, set_tab_stop) = signal(0);
    let move_on = move |from: usize, event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowRight" => 1,
            "ArrowLeft" => CARDS - 1,
            "ArrowDown" => RANKS,
            "ArrowUp" => CARDS - RANKS,
            _ => return,
        };
        event.prevent_default();
        let next = (from + step) % CARDS;
        set_tab_stop.set(next);
        buttons.read_value()[next].get_untracked().inspect(|button| focus::give_to(button));
    };
    let button = move |(index, card): (usize, Card)| {
        // The name holds what the button shows, so that voice control can find it.
        let name = t!(
            "picker-card",
            rank = card.rank.number(),
            index = card.rank.index(),
            suit = card.suit.words(),
            card = card.words()
        );
        view! {
            <button
                class=colour(card.suit)
                data-testid=format!("pick-{card}")
                aria-label=name
                aria-pressed=move || picked.read().contains(&card).to_string()
                tabindex=move || if tab_stop.get() == index { "0" } else { "-1" }
                node_ref=buttons.read_value()[index]
                on:click=move |_| on_pick.run(card)
                on:keydown=move |event| move_on(index, event)
            >
                <span>
                    <b>{card.rank.index()}</b>
                    <SuitSign suit=card.suit />
                </span>
            </button>
        }
    };
    view! {
        <div class="picker" role="toolbar" aria-label=t!("picker")>
            {Card::all().enumerate().map(button).collect_view()}
        </div>
    }
}
