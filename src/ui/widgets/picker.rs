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
        // The stage may stand each suit in a column.
        let left = |index: usize| buttons.read_value()[index].get_untracked().map(|button| button.offset_left());
        let (across, down) = if left(0) == left(1) { (RANKS, 1) } else { (1, RANKS) };
        let step = match event.key().as_str() {
            "ArrowRight" => across,
            "ArrowLeft" => CARDS - across,
            "ArrowDown" => down,
            "ArrowUp" => CARDS - down,
            _ => return,
        };
        event.prevent_default();
        let next = (from + step) % CARDS;
        set_tab_stop.set(next);
        if let Some(button) = buttons.read_value()[next].get_untracked() {
            focus::give_to(&button);
        }
    };
    let button = move |(index, card): (usize, Card)| {
        let is_in_short_row = card.rank.number() > 7;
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
                class:short-row=is_in_short_row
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
