//! How the marker has read a class's list, and the ways to have it read otherwise.

use super::class_list::{Chosen, Columns, Shape};
use crate::ui::memo::Memo;
use crate::ui::widgets::{Checkbox, Select};
use crate::ui::words::t;
use leptos::prelude::*;

#[component]
pub fn HowItWasRead(
    /// What the list was taken for.
    shape: Memo<Shape>,
    /// What the teacher has said of it.
    chosen: RwSignal<Chosen>,
) -> impl IntoView {
    let columns = Memo::new(move |_| if let Shape::Table(columns) = shape.get() { Some(columns) } else { None });
    let headings = Memo::new(move |_| columns.get().map(|columns| columns.headings));
    let of = move |part: fn(&Columns) -> usize| move || columns.read().as_ref().map_or(0, part);
    let header_line = move || columns.read().as_ref()?.header_line;
    let menus = move |headings: Vec<String>| {
        let caption = |(index, heading): (usize, String)| {
            (
                index,
                if heading.is_empty() { t!("column", number = index + 1) } else { heading.chars().take(40).collect() },
            )
        };
        let options = Vec::from_iter(headings.into_iter().enumerate().map(caption));
        view! {
            <Select
                label=t!("marking-name-column")
                options=options.clone()
                chosen=of(|columns| columns.name)
                on_choose=move |column: usize| chosen.write().name = Some(column)
            />
            <Select
                label=t!("marking-link-column")
                options
                chosen=of(|columns| columns.link)
                on_choose=move |column: usize| chosen.write().link = Some(column)
            />
        }
    };
    view! {
        <Show when=move || shape.get() == Shape::Chat>
            <p class="note">{t!("marking-chat")}</p>
        </Show>
        <Show when=move || columns.read().is_some()>
            <div class="row">
                {move || headings.get().map(menus)}
                <Checkbox
                    label=t!("header")
                    checked=move || header_line().is_some()
                    on_change=move |has_header: bool| chosen.write().has_header = Some(has_header)
                />
            </div>
            {move || header_line().filter(|&line| line > 1).map(|line| view! { <p class="note" data-testid="notice">{t!("marking-header-below", line = line)}</p> })}
        </Show>
    }
}
