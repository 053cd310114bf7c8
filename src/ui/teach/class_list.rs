//! Finds the names and the links in whatever a teacher pastes: a spreadsheet's rows, a chat or some emails.

use crate::text::{is_invisible, without_marker};
use crate::ui::query::Address;
use std::ops::Range;

const LONGEST_NAME: usize = 200;

/// One student's hand-in.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// From 1.
    pub line: usize,
    pub name: String,
    /// Nothing for a name that came with no link.
    pub address: Option<Address>,
}

/// Where the first link stands in a line.
fn link_in(line: &str) -> Option<Range<usize>> {
    let ends_a_link = |c: char| c.is_whitespace() || "\"'<>()[]|“”".contains(c);
    let hash = line.find("#/")?;
    let word = line[..hash].rsplit(ends_a_link).next().unwrap_or_default();
    let scheme = ["https:", "http:", "file:"].iter().find_map(|scheme| word.find(scheme));
    let start = hash - word.len() + scheme.or(word.rfind([',', ';']).map(|comma| comma + 1)).unwrap_or(0);
    let rest = line[hash..].split(ends_a_link).next().unwrap_or_default();
    Some(start..hash + rest.trim_end_matches(['.', ',', ';', '!']).len())
}

fn name_in(text: &str) -> String {
    let cells = text.split(['\t', '|', '"', '“', '”', '<', '>', '[', ']', '(', ')']);
    let trimmed = cells.map(|cell| cell.trim_matches(|c: char| c.is_whitespace() || ",;:.-–—".contains(c)));
    Vec::from_iter(trimmed.filter(|cell| !cell.is_empty())).join(" ")
}

/// A name is on its link's line, or alone on the line before. Nothing if there are over `most` entries.
pub fn read(text: &str, most: usize) -> Option<Vec<Entry>> {
    let text: String = text.replace("\r\n", "\n").chars().filter(|&c| !is_invisible(c)).collect();
    let mut entries: Vec<Entry> = Vec::new();
    for (text, line) in text.split(['\n', '\r']).zip(1..) {
        let (mut rest, mut words, mut addresses) = (without_marker(text).unwrap_or(text), String::new(), Vec::new());
        while let Some(link) = link_in(rest) {
            addresses.extend(rest[link.clone()].split_once('#').map(|(_, fragment)| Address::parse(fragment)));
            words.extend([&rest[..link.start], "\t"]);
            rest = &rest[link.end..];
        }
        // Mail programs and Markdown write a link twice.
        addresses.dedup();
        if entries.len() + addresses.len() > most {
            return None;
        }
        let mut name: String = name_in(&(words + rest)).chars().take(LONGEST_NAME).collect();
        if addresses.is_empty() {
            entries.extend((!name.is_empty()).then_some(Entry { line, name, address: None }));
            continue;
        }
        if let Some(above) = entries.pop_if(|above| name.is_empty() && above.address.is_none()) {
            name = above.name;
        }
        entries.extend(addresses.into_iter().map(|address| Entry { line, name: name.clone(), address: Some(address) }));
    }
    // A spreadsheet's header.
    let is_header = |entry: &Entry| {
        entry
            .name
            .to_lowercase()
            .split(|c: char| !c.is_alphabetic())
            .any(|word| ["link", "url", "enlace", "lien"].contains(&word))
    };
    if entries.first().is_some_and(|first| first.address.is_none() && is_header(first)) {
        entries.remove(0);
    }
    Some(entries)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    const LINK: &str = "https://example.edu/p/#/hummer/game?n=4&moves=c1,t2";

    #[test]
    fn a_name_and_a_link_are_found_however_they_are_set_out() {
        for layout in [
            "Zoë O'Neil\tLINK",
            "\u{feff}Name,Link\r\nZoë O'Neil,\"LINK\"\r\n",
            "URL;Student;Remarks\nLINK\tZoë O'Neil",
            "Zoë O'Neil,LINK",
            "Zoë O'Neil;LINK;",
            "LINK\tZoë O'Neil",
            "1. Zoë O'Neil: LINK.",
            "- [Zoë O'Neil](LINK)",
            "| Zoë O'Neil | LINK |",
            "Zoë O'Neil – LINK<LINK>",
            "Zoë O'Neil:\n\nLINK\n",
        ] {
            let found: Vec<_> =
                read(&layout.replace("LINK", LINK), 9).unwrap().into_iter().map(|e| (e.name, e.address)).collect();
            let address = Address::parse("/hummer/game?n=4&moves=c1,t2");
            assert_eq!(found, [("Zoë O'Neil".into(), Some(address))], "{layout}");
        }
    }

    #[test]
    fn a_student_with_no_link_keeps_a_row() {
        let entries = read(&format!("Ann Burl\nBo {LINK}\n{LINK}"), 9).unwrap();
        assert_eq!(read(&String::from_iter((0..10).map(|n| format!("#/{n} "))), 9), None);
        let found: Vec<_> = entries.iter().map(|entry| (entry.line, &*entry.name, entry.address.is_some())).collect();
        assert_eq!(found, [(1, "Ann Burl", false), (2, "Bo", true), (3, "", true)]);
    }

    proptest! {
        #[test]
        fn any_text_is_read(text in "(#/|http:|.|\n|,|\u{a0}){0,40}") {
            prop_assert!(read(&text, 99).unwrap().iter().all(|entry| entry.address.is_some() || !entry.name.is_empty()));
        }
    }
}
