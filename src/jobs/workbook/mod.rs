//! A workbook's sheet as the text that copying its cells would give, so that every reader can take it from there.

mod ods;
mod sheet;
mod value;
mod xlsx;
mod xml;

use super::{FileError, MAX_UNPACKED, OpenFile, OpenedFile, Origin, SheetNews};
use calamine::{Reader, SheetType, SheetVisible, Sheets};
use std::io::{self, Cursor, Read};
use {sheet::Sheet, value::Lettering};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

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
    let mut texts = wanted.map(|index| (index, sheet_text(&mut workbook, &sheets[index], job)));
    let first = texts.next().ok_or(FileError::NotAWorkbook)?;
    let is_empty = |(_, read): &(usize, Result<(String, SheetNews), FileError>)| {
        read.as_ref().is_ok_and(|(text, _)| text.is_empty())
    };
    let (chosen, read) = if is_empty(&first) { texts.find(|sheet| !is_empty(sheet)).unwrap_or(first) } else { first };
    let news = read.as_ref().map(|&(_, news)| news).unwrap_or_default();
    Ok(OpenedFile { text: read.map(|(text, _)| text), origin: Origin::Workbook { sheets, chosen, news } })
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

fn sheet_text(workbook: &mut Workbook, name: &str, job: &OpenFile) -> Result<(String, SheetNews), FileError> {
    let (mut sheet, lettering) =
        (Sheet::new(job.max_bytes), if job.is_for_sums { Lettering::Exact } else { Lettering::AsShown });
    let mut archive = zip::ZipArchive::new(Cursor::new(&job.bytes[..])).ok();
    let mut shown = None;
    match (&mut *workbook, &mut archive) {
        (Sheets::Xlsx(workbook), Some(archive)) => {
            xlsx::read(workbook, archive, name, lettering, &mut sheet)?;
            return sheet.into_text(job.max_bytes);
        }
        (Sheets::Ods(_), Some(archive)) => shown = ods::markup(archive, name, lettering, &mut sheet),
        (Sheets::Xls(workbook), _) => {
            let merges = workbook.merge_cells_by_sheet_name(name).into_iter().flatten();
            sheet
                .merges
                .extend(merges.map(|block| (block.start.1 as usize, block.start.0 as usize..block.end.0 as usize + 1)));
        }
        _ => {}
    }
    sheet.has_only_values = shown.is_none();
    let range = workbook.worksheet_range(name).map_err(|_| FileError::NotAWorkbook)?;
    let (top, left) = range.start().map_or((0, 0), |(row, column)| (row as usize, column as usize));
    for (row, column, value) in range.used_cells() {
        let text = shown.as_ref().and_then(|shown| shown.at(top + row, left + column));
        sheet.put(top + row, left + column, text.unwrap_or_else(|| lettering.text(value, None)))?;
    }
    sheet.into_text(job.max_bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Write;
    use zip::{ZipWriter, write::SimpleFileOptions};

    const BOOKS: [&[u8]; 3] = [
        include_bytes!("../../../tests/samples/book.xlsx"),
        include_bytes!("../../../tests/samples/book.xls"),
        include_bytes!("../../../tests/samples/book.ods"),
    ];

    fn opened(bytes: &[u8], sheet: Option<usize>, max_bytes: usize) -> Result<OpenedFile, FileError> {
        crate::jobs::answered(OpenFile {
            bytes: bytes.to_vec().into(),
            sheet,
            max_bytes,
            is_for_sums: true,
            ..OpenFile::default()
        })
    }

    fn read(bytes: Vec<u8>, is_for_sums: bool) -> (String, SheetNews) {
        match open(&OpenFile { bytes: bytes.into(), max_bytes: 1000, is_for_sums, ..OpenFile::default() }).unwrap() {
            OpenedFile { text, origin: Origin::Workbook { news, .. } } => (text.unwrap(), news),
            other => panic!("{other:?}"),
        }
    }

    fn sample(name: &str) -> Vec<u8> {
        std::fs::read(format!("{}/tests/samples/exports/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    }

    /// A sample with some of its XML written another way.
    fn edited(name: &str, from: &str, to: &str) -> Vec<u8> {
        let mut sample = zip::ZipArchive::new(Cursor::new(sample(name))).unwrap();
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..sample.len() {
            let file = sample.by_index(index).unwrap();
            archive.start_file(file.name().unwrap(), SimpleFileOptions::default()).unwrap();
            archive.write_all(io::read_to_string(file).unwrap().replace(from, to).as_bytes()).unwrap();
        }
        archive.finish().unwrap().into_inner()
    }

    #[test]
    fn cards_get_what_the_sheet_shows_and_sums_get_every_digit() {
        for (name, shown, exact) in [
            ("words-fractions.xlsx", "1/2\t50.0%\n", "0.5\t50%\n"),
            ("words-decimals.xlsx", "pi\t3.142\n", "pi\t3.1420\n"),
            ("table-times.ods", "09:30\t01/03/24 09:30\t1\n", "09:30\t2024-03-01 09:30\t1\n"),
        ] {
            let texts = [false, true].map(|is_for_sums| read(sample(name), is_for_sums).0);
            assert!(texts[0].contains(shown) && texts[1].contains(exact), "{texts:?}");
        }
    }

    #[test]
    fn merged_cells_fill_down_and_hidden_rows_are_left_out_and_counted() {
        let (merged, _) = read(sample("table-merged.xlsx"), true);
        assert!(merged.lines().skip(1).all(|line| line.starts_with("Red\t") || line.starts_with("Blue\t")), "{merged}");
        let (filtered, news) = read(sample("table-filtered.xlsx"), true);
        assert_eq!((filtered.contains("1000"), news.hidden_rows), (false, 1));
        let rows = r#"<table:table-row><table:table-cell office:value-type="string" table:number-rows-spanned="3"><text:p>a</text:p>
            </table:table-cell><table:table-cell office:value-type="percentage" office:value="0.07"><text:p>7 %</text:p></table:table-cell>
            </table:table-row><table:table-row table:visibility="filter"><table:covered-table-cell/><table:table-cell
            office:value-type="float" office:value="9"/></table:table-row><table:table-row><table:covered-table-cell/>
            <table:table-cell office:value-type="float" office:value="2"/></table:table-row></table:table>"#;
        let rows = rows.replace(">\n            <", "><").replace("\n           ", "");
        let (text, news) = read(edited("table-times.ods", "</table:table>", &rows), true);
        assert!(text.ends_with("a\t7%\t\n\na\t2\t\n") && news.hidden_rows == 1, "{text}");
    }

    #[test]
    fn a_hidden_column_is_left_out_and_a_merged_amount_counts_once() {
        let with = |from: &str, to: &str| read(edited("table-uncalculated.xlsx", from, to), true);
        let (text, news) = with("<sheetData>", r#"<cols><col min="3" max="9" hidden="1"/></cols><sheetData>"#);
        assert_eq!((&*text, news.hidden_columns), ("stall\tn\ntea\t2\ncake\t4\n", 1));
        let (text, _) = with(
            r#"<c r="B3" t="n"><v>4</v></c><c r="C3"><f>B3*3</f><v /></c></row></sheetData>"#,
            r#"</row></sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells>"#,
        );
        assert!(text.ends_with("tea\t2\t\ncake\t\t\n"), "{text}");
    }

    #[test]
    fn formulas_with_no_results_are_reported_and_an_unknown_error_stays_in_its_cell() {
        let with = |to: &str| read(edited("table-uncalculated.xlsx", "><f>B2*3</f><v />", to), true);
        assert_eq!(read(sample("table-uncalculated.xlsx"), true).1.uncalculated, Some((2, 2)));
        assert_eq!(read(edited("table-uncalculated.xlsx", "<v />", "<v>0</v>"), true).1.uncalculated, Some((2, 2)));
        let (text, news) = with(r#" t="e"><f>B2*3</f><v>#SPILL!</v>"#);
        assert_eq!((&*text, news.uncalculated), ("stall\tn\ttotal\ntea\t2\t#SPILL!\ncake\t4\t\n", Some((1, 3))));
    }

    #[test]
    fn every_format_gives_the_same_text() {
        let sales = "Spring fair\t\t\n\nday\tstall\tamount\n2024-03-01\ttea, hot\t0.3\n2024-03-01\tcake\t1.2340\n\
                     2024-03-02\ttea, hot\t\n2024-03-02\tcake\t7\n";
        let sheets = ["Cover", "Sales", "Deck", "Words"].map(String::from).to_vec();
        for book in BOOKS {
            let news = SheetNews { has_only_values: book.starts_with(COMPOUND_FILE), ..SheetNews::default() };
            let origin = Origin::Workbook { sheets: sheets.clone(), chosen: 1, news };
            assert_eq!(opened(book, None, 1000), Ok(OpenedFile { text: Ok(sales.into()), origin }));
            assert!(opened(book, Some(3), 1000).unwrap().text.unwrap().starts_with("\"ice cream\"\n"));
            assert_eq!(opened(book, Some(1), 50).unwrap().text, Err(FileError::SheetTooLarge));
            assert_eq!(opened(&book[..1000], None, 1000), Err(FileError::NotAWorkbook));
        }
    }

    #[test]
    fn a_workbook_that_unpacks_to_too_much_is_refused() {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        archive.start_file("content.xml", SimpleFileOptions::default()).unwrap();
        archive.write_all(&vec![b' '; MAX_UNPACKED + 1]).unwrap();
        assert_eq!(opened(archive.finish().unwrap().get_ref(), None, 1000), Err(FileError::UnpacksTooLarge));
    }
}
