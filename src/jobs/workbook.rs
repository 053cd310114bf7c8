//! A workbook's sheet as the text that copying its cells would give, so that every reader can take it from there.

use super::{FileError, MAX_UNPACKED, OpenFile, OpenedFile, Origin};
use calamine::{Data, ExcelDateTime, Reader, SheetType, SheetVisible, Sheets};
use std::io::{self, Cursor, Read};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;
/// A row, a column and some text.
type Cell = (usize, usize, String);

pub fn is_container(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub fn open(job: &OpenFile) -> Result<OpenedFile, FileError> {
    if job.bytes.starts_with(ZIP) && unpacks_too_large(&job.bytes).map_err(|_| FileError::NotAWorkbook)? {
        return Err(FileError::UnpacksTooLarge);
    }
    let mut workbook =
        calamine::open_workbook_auto_from_rs(Cursor::new(&job.bytes[..])).map_err(|_| FileError::NotAWorkbook)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    let sheets: Vec<String> = sheets.into_iter().map(|sheet| sheet.name).collect();
    let wanted = (0..sheets.len()).filter(|&index| job.sheet.is_none_or(|sheet| sheet == index));
    let mut texts = wanted.map(|index| (index, sheet_text(&mut workbook, &sheets[index], job.max_bytes)));
    let first = texts.next().ok_or(FileError::NotAWorkbook)?;
    let is_empty = |(_, text): &(usize, Result<String, FileError>)| text.as_deref() == Ok("");
    let (chosen, text) = if is_empty(&first) { texts.find(|sheet| !is_empty(sheet)).unwrap_or(first) } else { first };
    Ok(OpenedFile { text, origin: Origin::Workbook { sheets, chosen } })
}

fn unpacks_too_large(bytes: &[u8]) -> io::Result<bool> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    if archive.decompressed_size().is_some_and(|declared| declared > MAX_UNPACKED as u128) {
        return Ok(true);
    }
    // The sizes that it declares may be false.
    let mut room = MAX_UNPACKED as u64 + 1;
    for index in 0..archive.len() {
        room -= io::copy(&mut archive.by_index(index)?.take(room), &mut io::sink())?;
    }
    Ok(room == 0)
}

fn sheet_text(workbook: &mut Workbook, name: &str, max_bytes: usize) -> Result<String, FileError> {
    let (mut cells, mut length) = (Vec::new(), 0);
    let mut keep = |row: usize, column: usize, value: &Data| {
        let text = cell_text(value);
        if !text.is_empty() {
            length += text.len() + 1;
            cells.push((row, column, text));
        }
        if length > max_bytes { Err(FileError::SheetTooLarge) } else { Ok(()) }
    };
    if let Sheets::Xlsx(workbook) = workbook {
        // As a range, one stray cell in a far corner would take gigabytes.
        let mut reader = workbook.worksheet_cells_reader(name).map_err(|_| FileError::NotAWorkbook)?;
        while let Some(cell) = reader.next_cell().map_err(|_| FileError::NotAWorkbook)? {
            let (row, column) = cell.get_position();
            keep(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
    } else {
        let range = workbook.worksheet_range(name).map_err(|_| FileError::NotAWorkbook)?;
        let top = range.start().map_or(0, |(row, _)| row as usize);
        range.used_cells().try_for_each(|(row, column, value)| keep(top + row, column, value))?;
    }
    tab_separated(cells, max_bytes).ok_or(FileError::SheetTooLarge)
}

/// Empty rows are kept, so that a message's line is the sheet's row.
fn tab_separated(mut cells: Vec<Cell>, max_bytes: usize) -> Option<String> {
    cells.sort_by_key(|&(row, column, _)| (row, column));
    let columns = || cells.iter().map(|&(_, column, _)| column);
    let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
    // With one column there is no tab to show that spaces and commas separate nothing.
    let quoting = if left == right { csv::QuoteStyle::NonNumeric } else { csv::QuoteStyle::Necessary };
    let mut format = csv::WriterBuilder::new();
    format.delimiter(b'\t').quote_style(quoting).buffer_capacity(256);
    let (mut text, mut next_row) = (Vec::new(), 0);
    for filled in cells.chunk_by(|one, other| one.0 == other.0) {
        let empty_rows = filled[0].0 - next_row;
        if text.len().saturating_add(empty_rows).saturating_add(right - left) > max_bytes {
            return None;
        }
        text.resize(text.len() + empty_rows, b'\n');
        let mut record = vec![""; right - left + 1];
        filled.iter().for_each(|(_, column, cell)| record[column - left] = cell);
        format.from_writer(&mut text).write_record(record).ok()?;
        next_row = filled[0].0 + 1;
    }
    String::from_utf8(text).ok().filter(|text| text.len() <= max_bytes)
}

fn cell_text(value: &Data) -> String {
    match value {
        Data::Float(number) => number_text(*number),
        Data::DateTime(moment) => moment_text(moment),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        other => other.to_string(),
    }
}

/// To the 15 digits that a spreadsheet shows, so that 0.1 + 0.2 is 0.3.
fn number_text(number: f64) -> String {
    let text =
        if number.fract() == 0.0 { number } else { format!("{number:.14e}").parse().unwrap_or(number) }.to_string();
    // A fourth place keeps 1.234 from being taken for over a thousand.
    let could_be_thousands =
        (1.0..1000.0).contains(&number.abs()) && text.split_once('.').is_some_and(|(_, places)| places.len() == 3);
    if could_be_thousands { text + "0" } else { text }
}

fn moment_text(moment: &ExcelDateTime) -> String {
    if moment.is_duration() || moment.as_f64() < 1.0 {
        let seconds = (moment.as_f64().abs() * 86_400.0).round() as u64;
        let sign = if moment.as_f64() < 0.0 { "-" } else { "" };
        return format!("{sign}{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, _) => {
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Write;
    use zip::{ZipWriter, write::SimpleFileOptions};

    const BOOKS: [&[u8]; 3] = [
        include_bytes!("../../tests/samples/book.xlsx"),
        include_bytes!("../../tests/samples/book.xls"),
        include_bytes!("../../tests/samples/book.ods"),
    ];

    fn opened(bytes: &[u8], sheet: Option<usize>, max_bytes: usize) -> Result<OpenedFile, FileError> {
        crate::jobs::answered(OpenFile { bytes: bytes.to_vec().into(), sheet, max_bytes })
    }

    #[test]
    fn every_format_gives_the_same_text() {
        let sales = "Spring fair\t\t\n\nday\tstall\tamount\n2024-03-01\ttea, hot\t0.3\n2024-03-01\tcake\t1.2340\n\
                     2024-03-02\ttea, hot\t\n2024-03-02\tcake\t7\n";
        let sheets = ["Cover", "Sales", "Deck", "Words"].map(String::from).to_vec();
        for book in BOOKS {
            let origin = Origin::Workbook { sheets: sheets.clone(), chosen: 1 };
            assert_eq!(opened(book, None, 1000), Ok(OpenedFile { text: Ok(sales.into()), origin }));
            assert!(opened(book, Some(3), 1000).unwrap().text.unwrap().starts_with("\"ice cream\"\n"));
            assert_eq!(opened(book, Some(1), 50).unwrap().text, Err(FileError::SheetTooLarge));
            assert_eq!(opened(&book[..1000], None, 1000), Err(FileError::NotAWorkbook));
        }
    }

    #[test]
    fn cells_far_apart_are_refused_before_the_gap_is_written() {
        assert_eq!(tab_separated(vec![(0, 0, "a".into()), (usize::MAX, 16_383, "b".into())], 1 << 20), None);
    }

    #[test]
    fn a_workbook_that_unpacks_to_too_much_is_refused() {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        archive.start_file("content.xml", SimpleFileOptions::default()).unwrap();
        archive.write_all(&vec![b' '; MAX_UNPACKED + 1]).unwrap();
        assert_eq!(opened(archive.finish().unwrap().get_ref(), None, 1000), Err(FileError::UnpacksTooLarge));
    }
}
