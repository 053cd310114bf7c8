//! Hand-ins in a table, such as a form's or a course's export.

use super::chat::has_a_time;
use super::links::{addresses_in, links_in};
use super::{Chosen, Entry};
use crate::key::{Table, TableOptions};
use crate::text::Separator;

/// A heading that has one of the first is a person's name, unless it has one of the second.
const NAME_WORDS: [&str; 2] = [
    "name nom student pupil élève alumn estudiante apellido schüler who quién",
    "user file group benutzer utilisateur usuario",
];
/// A first row with none of these, and no word for a name, may be a pupil who sent no link.
const HEADER_WORDS: &str = "link url lien enlace time date answer response text mail work task";
/// Rows past this are not looked at to guess the columns.
const SAMPLE: usize = 200;

/// How a table was read. Columns count from 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Columns {
    /// Each column's heading, which may be empty.
    pub headings: Vec<String>,
    pub header_line: Option<usize>,
    pub name: usize,
    pub link: usize,
}

fn names_a_person(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    let [is_a_name, is_another] = NAME_WORDS.map(|words| words.split(' ').any(|word| heading.contains(word)));
    is_a_name && !is_another
}

fn looks_like_a_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains(|c: char| c.is_ascii_digit() || "@/".contains(c))
}

struct Sheet {
    table: Table,
    /// The column that the links start in.
    linked: usize,
    header: Option<usize>,
    width: usize,
}

impl Sheet {
    fn row(&self, row: usize) -> Vec<String> {
        let mut cells =
            Vec::from_iter((0..self.table.cells_in(row)).map(|column| self.table.cell(row, column).to_owned()));
        // A link's own commas, where nothing has quoted them, give its row more cells than the header.
        if self.table.separator == Separator::Comma && cells.len() > self.width && self.header.is_some() {
            let link = cells.drain(self.linked..=self.linked + cells.len() - self.width).collect::<Vec<_>>().join(",");
            cells.insert(self.linked, link);
        }
        cells.resize(self.width.max(cells.len()), String::new());
        cells
    }

    /// Nothing if the text is lines of prose that happen to hold commas.
    fn of(text: &str, has_header: Option<bool>) -> Option<Sheet> {
        let mut options = TableOptions::default();
        (options.header, options.skip_lines, options.keep_asides) = (Some(false), Some(0), true);
        let table = Table::read(text, options).ok().filter(|table| table.separator != Separator::Spaces)?;
        let rows = 0..table.rows().min(SAMPLE);
        let width = rows.clone().map(|row| table.cells_in(row)).max()?;
        let has_a_link = |row: usize, column: usize| !addresses_in(table.cell(row, column)).is_empty();
        let with_links =
            |column: usize| Vec::from_iter(rows.clone().filter(|&row| has_a_link(row, column))).into_iter();
        let linked = (0..width).rev().max_by_key(|&column| with_links(column).count())?;
        let first = with_links(linked).next()?;
        let is_a_header = |&row: &usize| {
            let mut cells = (0..table.cells_in(row)).map(|column| table.cell(row, column));
            table.cells_in(row) > 1
                && !table.cell(row, linked).is_empty()
                && cells.all(|cell| !has_a_time(cell) && links_in(cell).is_empty())
        };
        let header = match has_header {
            Some(has_header) => has_header.then(|| (0..first).find(is_a_header).unwrap_or(0)),
            None => (0..first).filter(is_a_header).find(|&row| {
                let mut cells = (0..table.cells_in(row)).map(|column| table.cell(row, column).to_lowercase());
                cells.any(|cell| {
                    names_a_person(&cell)
                        || HEADER_WORDS
                            .split(' ')
                            .any(|word| cell.split(|c: char| !c.is_alphabetic()).any(|own| own.starts_with(word)))
                })
            }),
        };
        let stands_alone = |row: usize| {
            let cell = table.cell(row, linked);
            let is_cut = table.separator == Separator::Comma && !text.contains(&format!("{cell}\""));
            links_in(cell).first().is_some_and(|link| link.span.len() == cell.len()) && !is_cut
        };
        let has_one_place = rows
            .clone()
            .all(|row| (0..width).all(|column| column == linked || links_in(table.cell(row, column)).is_empty()));
        // Zoom puts each message on a line of its own, after a tab.
        let has_names =
            with_links(linked).any(|row| (0..linked).any(|column| !table.cell(row, column).is_empty())) || linked == 0;
        let is_a_table = width > 1
            && has_names
            && (header.is_some() || has_header.is_some() || has_one_place && with_links(linked).all(stands_alone));
        let width = header.map_or(width, |row| table.cells_in(row).max(linked + 1));
        is_a_table.then_some(Sheet { table, linked, header, width })
    }
}

/// Nothing if it is not a table with links in it.
pub fn read(text: &str, chosen: &Chosen) -> Option<(Vec<Entry>, Columns)> {
    let sheet = Sheet::of(text, chosen.has_header)?;
    let headings = sheet.header.map_or(vec![String::new(); sheet.width], |row| sheet.row(row));
    let body = sheet.header.map_or(0, |row| row + 1)..sheet.table.rows();
    let rows = Vec::from_iter(body.map(|row| (sheet.table.line(row), sheet.row(row))));
    let is_there = |column: &usize| *column < sheet.width;
    let link = chosen.link.filter(is_there).unwrap_or(sheet.linked);
    let merit = |&column: &usize| {
        let names = rows.iter().take(SAMPLE).map(|(_, cells)| &cells[column]).filter(|cell| looks_like_a_name(cell));
        let names = indexmap::IndexSet::<_>::from_iter(names);
        let with_capitals =
            names.iter().filter(|name| name.split(' ').all(|word| !word.starts_with(char::is_lowercase)));
        let are_most = |count: usize| 2 * count > rows.len().min(SAMPLE);
        (names_a_person(&headings[column]), are_most(names.len()), are_most(with_capitals.count()))
    };
    let name =
        chosen.name.filter(is_there).or((0..sheet.width).rev().filter(|&column| column != link).max_by_key(merit))?;
    // A first name and a surname may each have a column.
    let has_two = names_a_person(&headings[name])
        && name + 1 != link
        && headings.get(name + 1).is_some_and(|next| names_a_person(next));
    let entries = |(line, cells): &(usize, Vec<String>)| {
        let name = cells[name..=name + usize::from(has_two)].join(" ");
        // Until a column is chosen, a link in any of them counts.
        let searched = if chosen.link.is_some() { &cells[link..=link] } else { cells };
        Entry::for_each(*line, name.trim(), searched.iter().flat_map(|cell| addresses_in(cell)).collect())
    };
    let header_line = sheet.header.map(|row| sheet.table.line(row));
    Some((rows.iter().flat_map(entries).collect(), Columns { headings, header_line, name, link }))
}
