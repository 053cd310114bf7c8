//! What calamine leaves out of an `.ods` sheet: the text that it shows, its merged cells and its hidden rows.

use super::sheet::Sheet;
use super::value::Lettering;
use super::xml::{self, Archive, Attributes, Piece};
use std::ops::Range;

/// The text for blocks of cells that are alike, in reading order.
#[derive(Default)]
pub struct Shown(Vec<(Range<usize>, Range<usize>, String)>);

impl Shown {
    pub fn at(&self, row: usize, column: usize) -> Option<String> {
        let is_before = |(rows, columns, _): &(Range<usize>, Range<usize>, _)| {
            rows.end <= row || rows.start <= row && columns.end <= column
        };
        let (rows, columns, text) = self.0.get(self.0.partition_point(is_before))?;
        (rows.contains(&row) && columns.contains(&column) && !text.is_empty()).then(|| text.clone())
    }
}

fn next(before: &Range<usize>, element: &Attributes, repeats: &str) -> Range<usize> {
    before.end..before.end.saturating_add(element.count(repeats).unwrap_or(1))
}

pub fn markup(archive: &mut Archive, name: &str, lettering: Lettering, sheet: &mut Sheet) -> Option<Shown> {
    let (mut shown, mut rows, mut columns) = (Vec::new(), 0..0, 0..0);
    let (mut is_in_sheet, mut wants_text, mut is_in_text, mut is_in_comment) = (false, false, false, false);
    xml::walk(archive, "content.xml", |piece| match piece {
        Piece::Start("table", table) => is_in_sheet = table.get("name").as_deref() == Some(name),
        _ if !is_in_sheet => {}
        Piece::Start("table-column", column) => {
            columns = next(&columns, &column, "number-columns-repeated");
            sheet
                .hidden_columns
                .extend(column.get("visibility").filter(|state| state != "visible").map(|_| columns.clone()));
        }
        Piece::Start("table-row", row) => {
            (rows, columns) = (next(&rows, &row, "number-rows-repeated"), 0..0);
            sheet.hidden_rows.extend(row.get("visibility").filter(|state| state != "visible").map(|_| rows.clone()));
        }
        Piece::Start("table-cell" | "covered-table-cell", cell) => {
            columns = next(&columns, &cell, "number-columns-repeated");
            let merged = cell.count("number-rows-spanned").map(|count| rows.start..rows.start.saturating_add(count));
            sheet.merges.extend(merged.map(|merged| (columns.start, merged)));
            let kind = cell.get("value-type");
            sheet.uncalculated.extend(cell.get("formula").filter(|_| kind.is_none()).map(|_| rows.start));
            wants_text = lettering == Lettering::AsShown && kind.as_ref().is_some_and(|kind| kind != "string");
            let share = kind.filter(|kind| kind == "percentage").and_then(|_| cell.get("value")?.parse().ok());
            if wants_text {
                shown.push((rows.clone(), columns.clone(), String::new()));
            } else if let Some(share) = share {
                shown.push((rows.clone(), columns.clone(), lettering.percentage(share)));
            }
        }
        Piece::Start("annotation", _) => is_in_comment = true,
        Piece::End("annotation") => is_in_comment = false,
        Piece::Start("p", _) => is_in_text = wants_text && !is_in_comment,
        Piece::End("p") => is_in_text = false,
        Piece::Text(text) if is_in_text => shown.last_mut().into_iter().for_each(|(.., whole)| *whole += text),
        _ => {}
    })?;
    Some(Shown(shown))
}
