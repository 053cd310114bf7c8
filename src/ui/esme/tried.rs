//! The hands that a class has tried, side by side, so that a pattern can show.

use crate::cards::Card;
use crate::esme::Showing;
use crate::ui::memo::Memo;
use crate::ui::visit::use_note;
use crate::ui::widgets::playing_card::CardChip;
use crate::ui::words::t;
use leptos::prelude::*;

const MOST_KEPT: usize = 30;

#[component]
pub fn TriedHands(
    /// The one on the table.
    showing: Memo<Option<Showing>>,
) -> impl IntoView {
    // Each is its four cards and then the fifth, newest first.
    let tried = use_note("tried", Vec::<Vec<String>>::new);
    Effect::new(move || {
        let Some(Showing { shown, hidden, .. }) = showing.get() else { return };
        let hand = Vec::from_iter(shown.cards().into_iter().chain([hidden]).map(|card| card.to_string()));
        tried.update(|tried| {
            tried.retain(|earlier| *earlier != hand);
            tried.insert(0, hand);
            tried.truncate(MOST_KEPT);
        });
    });
    let row = move |(index, hand): (usize, &Vec<String>)| {
        let cell = |card: Card| view! { <td><CardChip card /></td> };
        let cards = hand.iter().filter_map(|card| card.parse().ok());
        view! { <tr><th scope="row">{tried.read().len() - index}</th>{cards.map(cell).collect_view()}</tr> }
    };
    move || {
        (!tried.read().is_empty()).then(|| view! {
            <table class="examples panel" data-testid="tried">
                <caption>{t!("tried-title")}</caption>
                <thead>
                    <tr>
                        <th scope="col">{t!("crack-number")}</th>
                        {[1, 2, 3, 4].map(|place| view! { <th scope="col">{t!("place-short", place = place)}</th> })}
                        <th scope="col">{t!("crack-fifth")}</th>
                    </tr>
                </thead>
                <tbody>{tried.read().iter().enumerate().map(row).collect_view()}</tbody>
            </table>
        })
    }
}
