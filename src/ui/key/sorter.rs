//! Rows moving into their groups, and the matrix of which belongs where.

use crate::ui::markup::{escape, table};
use crate::ui::prelude::*;
use parlour::key::{Group, Request, Table};

const MOST_ROWS: usize = 16;
const MOST_GROUPS: usize = 12;
/// In tenths of a per cent of the width, as in `style/key.css`.
const ITEM_MIDDLE: usize = 215;

pub fn views(source: &Table, request: &Request, groups: &[Group]) -> [AnyView; 2] {
    if source.rows() > MOST_ROWS || groups.len() > MOST_GROUPS {
        return [
            nothing(),
            note(format!(
                "Tables of up to {MOST_ROWS} rows and {MOST_GROUPS} keys are also shown moving into their groups."
            )),
        ];
    }
    let (plays, stage) = (RwSignal::new(0usize), stage(source, request, groups));
    let mut rows =
        vec![["Key".into()].into_iter().chain((1..=source.rows()).map(|row| row.to_string())).collect::<Vec<String>>()];
    for group in groups {
        let marks = (0..source.rows()).map(|row| if group.rows.contains(&row) { "1" } else { "·" }.into());
        rows.push([group.key.clone()].into_iter().chain(marks).collect());
    }
    let replayed = live(move || {
        plays.track();
        drawing("", stage.clone())
    });
    let matrix = table("Which row belongs to which key", &rows);
    [
        block("felt sorting", [replayed, button("Watch again", move || plays.set(0))]),
        drawing("", format!("<div class='matrix scrolls' tabindex='0'>{matrix}</div>")),
    ]
}

fn stage(source: &Table, request: &Request, groups: &[Group]) -> String {
    let cell = |row: usize, column: usize| escape(source.cell(row, column));
    let mut html = format!(
        "<div class='sorter' role='img' aria-label='Each row’s item moves to its key’s group. The matrix below says the same.' style='--rows:{}'>",
        source.rows().max(groups.len())
    );
    for row in 0..source.rows() {
        let (key, item) = (cell(row, request.key_column), cell(row, request.value_column));
        html += &format!(
            "<span class='key' style='--row:{row}'>{key}</span><span class='item' style='--row:{row}'>{item}</span>"
        );
    }
    for (lane, group) in groups.iter().enumerate() {
        html += &format!("<span class='lane' style='--row:{lane}'>{}</span>", escape(&group.key));
    }
    // In tenths of a per cent of the width.
    let step = 500 / groups.iter().map(|group| group.rows.len()).max().unwrap_or(0).max(4);
    for (lane, group) in groups.iter().enumerate() {
        for (place, &row) in group.rows.iter().enumerate() {
            let (left, width) = (500 + place * step, step - 6);
            // Back to the middle of its item, in per cent of the chip's own width.
            let back = (left + width / 2 - ITEM_MIDDLE) * 100 / width;
            html += &format!(
                "<span class='chip' style='--row:{lane};--source:{row};--back:-{back}%;left:{left}e-1%;width:{width}e-1%;--hue:{}'>{}</span>",
                45 + lane * 137,
                cell(row, request.value_column)
            );
        }
    }
    html + "</div>"
}
