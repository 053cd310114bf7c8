//! Rows moving into their groups, and the matrix of which belongs where.

use crate::key::{Group, Request, Table};
use crate::ui::widgets::DataTable;
use crate::ui::words::{number, t};
use leptos::prelude::*;
use std::sync::Arc;

const MOST_ROWS: usize = 16;
const MOST_GROUPS: usize = 12;
/// In per cent of the width, as in `style/key.css`.
const ITEM_MIDDLE: f64 = 21.5;
const LANES_LEFT: f64 = 50.0;

/// Nothing for a small table, and otherwise a sentence that says how small it would have to be.
pub fn can_be_shown_moving(table: &Table, groups: &[Group]) -> Result<(), String> {
    let is_small = table.rows() <= MOST_ROWS && groups.len() <= MOST_GROUPS;
    if is_small { Ok(()) } else { Err(t!("sorter-too-large", rows = MOST_ROWS, keys = MOST_GROUPS)) }
}

#[component]
pub fn Sorter(
    /// The table that was read.
    table: Arc<Table>,
    /// What to work out.
    request: Request,
    /// The groups of the summary.
    groups: Vec<Group>,
) -> impl IntoView {
    let (showing, set_showing) = signal(0u32);
    let (rows, lanes) = (table.rows(), groups.len());
    let (key_column, item_column) = (request.key_column, request.value_column);
    let cell = |row: usize, column: usize| table.cell(row, column).to_owned();
    let row = |row: usize| {
        view! {
            <span class="key" style=format!("--row: {row}")>
                {cell(row, key_column)}
            </span>
            <span class="item" style=format!("--row: {row}")>
                {cell(row, item_column)}
            </span>
        }
    };
    let lane = |(lane, group): (usize, &Group)| {
        view! {
            <span class="lane" style=format!("--row: {lane}")>
                {group.key.clone()}
            </span>
        }
    };
    let step = (100.0 - LANES_LEFT) / groups.iter().map(|group| group.rows.len()).max().unwrap_or(0).max(4) as f64;
    let mut chips = Vec::new();
    for (lane, group) in groups.iter().enumerate() {
        for (place, &row) in group.rows.iter().enumerate() {
            let (left, width, hue) = (LANES_LEFT + place as f64 * step, step - 0.6, 45 + lane * 137);
            // Back to the middle of its item, in per cent of the chip's own width.
            let back = (ITEM_MIDDLE - left - width / 2.0) * 100.0 / width;
            let style = format!(
                "--row: {lane}; --source: {row}; --back: {back}%; --hue: {hue}; left: {left}%; width: {width}%"
            );
            chips.push((style, cell(row, item_column)));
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
            <div class="sorter" role="img" aria-label=t!("sorter") style=format!("--rows: {}", rows.max(lanes))>
                {(0..rows).map(row).collect_view()}
                {groups.iter().enumerate().map(lane).collect_view()}
                // New chips set off again.
                <For each=move || [showing.get()] key=|&showing| showing let:_showing>
                    {chips.clone().into_iter().map(chip).collect_view()}
                </For>
            </div>
            <button on:click=move |_| *set_showing.write() += 1>{t!("sorter-again")}</button>
        </div>
    }
}

/// A row for each key, with a 1 under each of its rows.
#[component]
pub fn Membership(
    /// How many rows the table has.
    rows: usize,
    /// The groups of the summary.
    groups: Vec<Group>,
) -> impl IntoView {
    let headings = [t!("key")].into_iter().chain((1..=rows).map(number)).collect();
    let marks = |group: Group| {
        let mark = |row: usize| if group.rows.contains(&row) { "1" } else { "·" }.to_owned();
        [group.key.clone()].into_iter().chain((0..rows).map(mark)).collect()
    };
    view! {
        <div class="matrix">
            <DataTable caption=t!("sorter-matrix") headings rows=groups.into_iter().map(marks).collect() />
        </div>
    }
}
