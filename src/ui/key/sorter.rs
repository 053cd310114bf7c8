//! Rows moving into their groups, and the matrix of which belongs where.

use crate::jobs::SmallTable;
use crate::ui::widgets::DataTable;
use crate::ui::widgets::Keyed;
use crate::ui::words::{number, t};
use leptos::prelude::*;

/// In per cent of the width, as in `style/key.css`.
const ITEM_MIDDLE: f64 = 21.5;
const LANES_LEFT: f64 = 50.0;

#[component]
pub fn Sorter(
    /// The rows and their groups.
    table: SmallTable,
) -> impl IntoView {
    let (showing, set_showing) = signal(0u32);
    let SmallTable { rows: cells, groups } = table;
    let (rows, lanes) = (cells.len(), groups.len());
    let row = |row: usize| {
        let [key, item] = cells[row].clone();
        view! {
            <span class="key" style=format!("--row: {row}")>
                {key}
            </span>
            <span class="item" style=format!("--row: {row}")>
                {item}
            </span>
        }
    };
    let lane = |(lane, (key, _)): (usize, &(String, Vec<usize>))| {
        view! {
            <span class="lane" style=format!("--row: {lane}")>
                {key.clone()}
            </span>
        }
    };
    let step = (100.0 - LANES_LEFT) / groups.iter().map(|(_, rows)| rows.len()).max().unwrap_or(0).max(4) as f64;
    let mut chips = Vec::new();
    for (lane, (_, its_rows)) in groups.iter().enumerate() {
        for (place, &row) in its_rows.iter().enumerate() {
            let (left, width, hue) = (LANES_LEFT + place as f64 * step, step - 0.6, 45 + lane * 137);
            // Back to the middle of its item, in per cent of the chip's own width.
            let back = (ITEM_MIDDLE - left - width / 2.0) * 100.0 / width;
            let style = format!(
                "--row: {lane}; --source: {row}; --back: {back}%; --hue: {hue}; left: {left}%; width: {width}%"
            );
            chips.push((style, cells[row][1].clone()));
        }
    }
    let chip = |(style, item): (String, String)| {
        view! {
            <span class="chip" style=style>
                {item}
            </span>
        }
    };
    view! {
        <div class="felt sorting">
            <div
                class="sorter"
                data-figure=t!("figure-sorter")
                role="img"
                aria-label=t!("sorter")
                style=format!("--rows: {}", rows.max(lanes))
            >
                {(0..rows).map(row).collect_view()}
                {groups.iter().enumerate().map(lane).collect_view()}
                // New chips set off again.
                <Keyed value=move || Some(showing.get()) let:_showing>
                    {chips.clone().into_iter().map(chip).collect_view()}
                </Keyed>
            </div>
            <button on:click=move |_| *set_showing.write() += 1>{t!("sorter-again")}</button>
        </div>
    }
}

/// A row for each key, with a 1 under each of its rows.
#[component]
pub fn Membership(
    /// The rows and their groups.
    table: SmallTable,
) -> impl IntoView {
    let (rows, groups) = (table.rows.len(), table.groups);
    let headings = [t!("key")].into_iter().chain((1..=rows).map(number)).collect();
    let marks = |(key, its_rows): (String, Vec<usize>)| {
        let mark = |row: usize| if its_rows.contains(&row) { "1" } else { "·" }.to_owned();
        [key].into_iter().chain((0..rows).map(mark)).collect()
    };
    view! {
        <div class="matrix">
            <DataTable caption=t!("sorter-matrix") headings rows=groups.into_iter().map(marks).collect() />
        </div>
    }
}

#[component]
pub fn TooLarge() -> impl IntoView {
    view! { <p class="note">{t!("sorter-too-large", rows = SmallTable::MOST_ROWS, keys = SmallTable::MOST_GROUPS)}</p> }
}
