//! All 52 cards as buttons. One is a tab stop, and the arrow keys move among them.

use crate::ui::platform::{dom, focus};
use crate::ui::prelude::*;
use crate::ui::widgets::playing_card::{colour, suit_sign};
use parlour::cards::Card;

pub fn picker(picked: RwSignal<Vec<Card>>, pick: impl Fn(Card) + 'static) -> AnyView {
    boxed(picked, Box::new(pick))
}

fn boxed(picked: RwSignal<Vec<Card>>, pick: Box<dyn Fn(Card)>) -> AnyView {
    let tab_stop = RwSignal::new(0);
    let buttons = each(Card::all().enumerate(), |(at, card)| {
        view! {
            <button type="button" class=colour(card.suit) data-testid=format!("pick-{card}") data-at=at.to_string()
                aria-label=card.name() aria-pressed=move || aria_flag(picked.with(|picked| picked.contains(&card)))
                tabindex=move || if tab_stop.get() == at { "0" } else { "-1" }
                inner_html=format!("<b>{}</b>{}", card.rank.label(), suit_sign(card.suit))></button>
        }
    });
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
        tab_stop.set((dom::number_at(&event, "data-at").unwrap_or(0) + step) % 52);
        focus::give_to_first(&format!(".picker [data-at='{}']", tab_stop.get_untracked()));
    };
    view! {
        <div class="picker" role="toolbar" aria-label="The 52 cards. Left and right arrows change rank, up and down change suit."
            on:click=on_click on:keydown=on_key>{buttons}</div>
    }
    .into_any()
}
