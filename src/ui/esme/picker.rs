//! All 52 cards as buttons. One is a tab stop, and the arrow keys move among them.

use crate::ui::platform::{dom, focus};
use crate::ui::prelude::*;
use crate::ui::widgets::playing_card::{colour, suit_sign};
use leptos::html;
use parlour::cards::Card;

pub fn picker(picked: RwSignal<Vec<Card>>, pick: impl Fn(Card) + 'static) -> AnyView {
    boxed(picked, Box::new(pick))
}

fn boxed(picked: RwSignal<Vec<Card>>, pick: Box<dyn Fn(Card)>) -> AnyView {
    let node = NodeRef::<html::Div>::new();
    let button = |(at, card): (usize, Card)| {
        format!(
            "<button type='button' class='{}' data-testid='pick-{card}' data-at='{at}' aria-label='{}' aria-pressed='false' \
             tabindex='{}'><b>{}</b>{}</button>",
            colour(card.suit),
            card.name(),
            if at == 0 { "0" } else { "-1" },
            card.rank.label(),
            suit_sign(card.suit)
        )
    };
    let buttons: String = Card::all().enumerate().map(button).collect();
    let button_at = move |at: usize| node.get()?.children().item(at as u32);
    let shown = StoredValue::new(Vec::new());
    effect(move || {
        let (before, after) = (shown.get_value(), picked.get());
        for (at, card) in Card::all().enumerate().filter(|(_, card)| before.contains(card) != after.contains(card)) {
            button_at(at).map(|button| button.set_attribute("aria-pressed", aria_flag(after.contains(&card))));
        }
        shown.set_value(after);
    });
    let tab_stop = StoredValue::new(0);
    let on_click = move |event: web_sys::MouseEvent| {
        if let Some(card) = dom::number_at(&event, "data-at").and_then(|at| Card::all().nth(at)) {
            pick(card);
        }
    };
    let on_key = move |event: web_sys::KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowRight" => 1,
            "ArrowLeft" => 51,
            "ArrowDown" => 13,
            "ArrowUp" => 39,
            _ => return,
        };
        event.prevent_default();
        let next = (dom::number_at(&event, "data-at").unwrap_or(0) + step) % 52;
        if let (Some(old), Some(new)) = (button_at(tab_stop.get_value()), button_at(next)) {
            let _ = old.set_attribute("tabindex", "-1").and(new.set_attribute("tabindex", "0"));
            tab_stop.set_value(next);
            focus::give_to(&new);
        }
    };
    view! {
        <div class="picker" role="toolbar" aria-label="The 52 cards. Left and right arrows change rank, up and down change suit."
            node_ref=node inner_html=buttons on:click=on_click on:keydown=on_key></div>
    }
    .into_any()
}
