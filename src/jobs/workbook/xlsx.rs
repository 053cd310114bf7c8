//! Reads a sheet of an `.xlsx` file. calamine gives its values and formats, and the rest is taken from its XML.

use super::sheet::Sheet;
use super::value::Lettering;
use super::xml::{self, Archive, Piece};
use crate::jobs::FileError;
use calamine::{Hyperlink, Xlsx, XlsxError};
use std::io::Cursor;

pub fn read(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    archive: &mut Archive,
    name: &str,
    lettering: Lettering,
    sheet: &mut Sheet,
) -> Result<(), FileError> {
    let markup = Markup::of(archive, name, sheet);
    sheet.has_only_values = markup.is_none();
    let Markup { errors, has_links, .. } = markup.unwrap_or_default();
    let mut errors = errors.into_iter();
    // A hand-in may lie behind words such as "my game".
    let links = has_links.then(|| workbook.hyperlinks_by_sheet_name(name).ok()).flatten().into_iter().flatten();
    let whole = |link: Hyperlink| {
        let fragment = link.location.map(|location| format!("#{location}")).unwrap_or_default();
        Some((link.range.start, link.target? + &fragment)).filter(|(_, address)| address.contains("#/"))
    };
    let mut links = rustc_hash::FxHashMap::from_iter(links.filter_map(whole));
    // As a range, one stray cell in a far corner would take gigabytes.
    let mut reader = workbook.worksheet_cells_reader(name).map_err(|_| FileError::NotAWorkbook)?;
    loop {
        match reader.next_cell_with_style_id() {
            Ok(Some((cell, style))) => {
                let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
                let text = lettering.text(&cell.get_value().clone().into(), format.map(|format| &*format.format_code));
                let text = links.remove(&cell.get_position()).unwrap_or(text);
                sheet.put(cell.get_position().0 as usize, cell.get_position().1 as usize, text)?;
            }
            Ok(None) => return Ok(()),
            // It has not heard of newer errors, such as `#SPILL!`, and does not say where they are.
            Err(XlsxError::CellError(text)) => {
                if let Some((row, column, _)) = errors.find(|(.., error)| *error == text) {
                    sheet.put(row, column, text)?;
                }
            }
            Err(_) => return Err(FileError::NotAWorkbook),
        }
    }
}

/// The row and column of `B12`, from 0.
fn place(reference: &str) -> Option<(usize, usize)> {
    let (letters, digits) = reference.split_at(reference.find(|c: char| c.is_ascii_digit()).filter(|&at| at <= 3)?);
    let column = letters.bytes().fold(0, |column, letter| 26 * column + usize::from(letter & 31));
    Some((digits.parse::<usize>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}

#[derive(Default)]
struct Markup {
    errors: Vec<(usize, usize, String)>,
    /// The row of each formula whose result is 0.
    zeros: Vec<usize>,
    has_other_results: bool,
    has_links: bool,
}

#[derive(Default)]
struct OpenCell {
    place: Option<(usize, usize)>,
    kind: Option<String>,
    has_formula: bool,
    is_in_value: bool,
    value: String,
}

impl Markup {
    fn of(archive: &mut Archive, name: &str, sheet: &mut Sheet) -> Option<Markup> {
        let (path, is_stale) = locate(archive, name)?;
        let (mut markup, mut cell, mut rows) = (Markup::default(), OpenCell::default(), 0);
        xml::walk(archive, &path, |piece| match piece {
            Piece::Start("row", row) => {
                rows = row.count("r").unwrap_or(rows + 1).clamp(1, 1 << 30);
                sheet.hidden_rows.extend(row.is_true("hidden").then(|| rows - 1..rows));
            }
            Piece::Start("c", found) => {
                let kind = found.get("t");
                let place = (kind.as_deref() == Some("e")).then(|| place(&found.get("r")?)).flatten();
                cell = OpenCell { place, kind, ..OpenCell::default() };
            }
            Piece::Start("col", columns) if columns.is_true("hidden") => {
                sheet.hidden_columns.extend(
                    columns.count("min").zip(columns.count("max")).map(|(first, last)| first.saturating_sub(1)..last),
                );
            }
            Piece::Start("hyperlink", _) => markup.has_links = true,
            Piece::Start("f", _) => cell.has_formula = true,
            Piece::Start("v", _) => cell.is_in_value = cell.has_formula || cell.place.is_some(),
            Piece::Text(text) if cell.is_in_value => cell.value += text,
            Piece::End("v") => cell.is_in_value = false,
            Piece::End("c") => markup.close(std::mem::take(&mut cell), rows.saturating_sub(1), sheet),
            Piece::Start("mergeCell", merge) => sheet.merges.extend(merge.get("ref").and_then(|corners| {
                let (first, last) = corners.split_once(':')?;
                let ((top, left), (bottom, _)) = (place(first)?, place(last)?);
                Some((left, top..bottom + 1))
            })),
            _ => {}
        })?;
        // A program that cannot calculate may write 0 for every result, and ask for them to be worked out on opening.
        if is_stale && !markup.has_other_results {
            sheet.uncalculated.append(&mut markup.zeros);
        }
        Some(markup)
    }

    fn close(&mut self, cell: OpenCell, row: usize, sheet: &mut Sheet) {
        match (&*cell.value, cell.kind.as_deref()) {
            _ if !cell.has_formula => {}
            ("", None | Some("n")) => sheet.uncalculated.push(row),
            ("0", _) => self.zeros.push(row),
            _ => self.has_other_results = true,
        }
        self.errors.extend(cell.place.map(|(row, column)| (row, column, cell.value)));
    }
}

/// The sheet's file, and whether the workbook asks to be calculated afresh.
fn locate(archive: &mut Archive, name: &str) -> Option<(String, bool)> {
    let (mut id, mut is_stale, mut target) = (None, false, None);
    xml::walk(archive, "xl/workbook.xml", |piece| match piece {
        Piece::Start("sheet", sheet) if sheet.get("name").as_deref() == Some(name) => id = sheet.get("id"),
        Piece::Start("calcPr", calculation) => is_stale = calculation.is_true("fullCalcOnLoad"),
        _ => {}
    })?;
    xml::walk(archive, "xl/_rels/workbook.xml.rels", |piece| match piece {
        Piece::Start("Relationship", link) if link.get("Id") == id => target = link.get("Target"),
        _ => {}
    })?;
    target.map(|target| (target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from), is_stale))
}
