//! The choices of how a list is read: whether it has a heading, and which two columns make its pairs.

use super::recipe::Recipe;
use crate::ui::memo::Memo;
use crate::ui::settings::{Setting, reading::Header, spot::PairColumns};
use crate::ui::widgets::{Checkbox, Select};
use crate::ui::words::t;
use leptos::prelude::*;

const LONGEST_CAPTION: usize = 20;

#[component]
pub fn ListReading(
    /// Whose list it is.
    recipe: Recipe,
) -> impl IntoView {
    let has_header = Memo::new(move |_| {
        recipe.words(|words| (words.count > 0 || words.has_header).then_some(words.has_header)).flatten()
    });
    let columns = Memo::new(move |_| recipe.words(|words| words.columns.clone()).flatten());
    let firsts = Memo::new(move |_| columns.get().map(|(firsts, _)| firsts));
    let chosen = move || columns.read().as_ref().map_or([0, 1], |&(_, chosen)| chosen);
    let choose = move |side: usize, column: usize| {
        let mut two = chosen();
        // Choosing the other side's column swaps the two.
        if two[1 - side] == column {
            two.reverse();
        }
        two[side] = column;
        recipe.columns.set(PairColumns(Some(two)));
    };
    let menus = move |firsts: Vec<String>| {
        let caption = |(column, first): (usize, &String)| {
            (column, format!("{} · {}", column + 1, String::from_iter(first.chars().take(LONGEST_CAPTION))))
        };
        let options = Vec::from_iter(firsts.iter().enumerate().map(caption));
        [(0, t!("columns-first")), (1, t!("columns-second"))].map(|(side, label)| {
            view! { <Select label options=options.clone() chosen=move || chosen()[side] on_choose=move |column: usize| choose(side, column) /> }
        })
    };
    view! {
        <Show when=move || has_header.get().is_some()>
            <div class="row">
                {move || firsts.get().map(menus)}
                <Checkbox
                    label=Header::label()
                    checked=move || recipe.header.get().0.or(has_header.get()) == Some(true)
                    on_change=move |is_on: bool| recipe.header.set(Header(Some(is_on)))
                />
            </div>
        </Show>
    }
}
