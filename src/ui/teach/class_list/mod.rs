//! Finds the names and the links in whatever a teacher pastes: a table, a chat, or some lines from emails.

mod chat;
mod links;
mod table;

pub use {links::addresses_in, table::Columns};

use crate::text::{is_invisible, without_marker};
use crate::ui::query::Address;
use links::links_in;
use serde::{Deserialize, Serialize};

const LONGEST_NAME: usize = 200;

/// One student's hand-in.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// From 1.
    pub line: usize,
    pub name: String,
    /// The line that the name was taken from, if the link's own had none.
    pub named_on: Option<usize>,
    /// Nothing for a name that came with no link.
    pub address: Option<Address>,
}

impl Entry {
    /// One for each link, or one with none.
    fn for_each(line: usize, name: &str, addresses: Vec<Address>) -> Vec<Entry> {
        let entry = |address| Entry { line, name: name.chars().take(LONGEST_NAME).collect(), named_on: None, address };
        if addresses.is_empty() { vec![entry(None)] } else { addresses.into_iter().map(Some).map(entry).collect() }
    }
}

/// What the teacher has said of a table, in place of the reader's guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chosen {
    pub has_header: Option<bool>,
    pub name: Option<usize>,
    pub link: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Lines,
    Chat,
    Table(Columns),
}

pub fn read(text: &str, chosen: &Chosen) -> (Vec<Entry>, Shape) {
    let text: String = text.replace("\r\n", "\n").replace('\r', "\n").chars().filter(|&c| !is_invisible(c)).collect();
    if let Some((entries, columns)) = table::read(&text, chosen) {
        return (entries, Shape::Table(columns));
    }
    let lines = Vec::from_iter(text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()));
    let speakers = lines.iter().filter(|(line, _)| chat::speaker(round_the_links(line).0).is_some()).count();
    let with_links = lines.iter().filter(|(line, _)| !addresses_in(line).is_empty()).count();
    if 2 * speakers > with_links { (in_a_chat(&lines), Shape::Chat) } else { (on_lines(&lines), Shape::Lines) }
}

/// What comes before a line's first link, and after its last.
fn round_the_links(line: &str) -> (&str, &str) {
    let links = links_in(line);
    links
        .first()
        .zip(links.last())
        .map_or((line, ""), |(first, last)| (&line[..first.span.start], &line[last.span.end..]))
}

/// Whoever has spoken and sent no link has one row, which says so.
fn in_a_chat(lines: &[(&str, usize)]) -> Vec<Entry> {
    let (mut entries, mut speaker) = (Vec::new(), (String::new(), 0));
    for (index, &(text, line)) in lines.iter().enumerate() {
        // Some programs put the name, the time and the message each on a line.
        let is_a_name =
            lines.get(index + 1).is_some_and(|&(next, _)| chat::is_only_a_stamp(next)) && links_in(text).is_empty();
        let name = if is_a_name { Some(text.trim().into()) } else { chat::speaker(round_the_links(text).0) };
        speaker = name.filter(|_| !chat::is_only_a_stamp(text)).map_or(speaker, |name| (name, line));
        let named_on = Some(speaker.1).filter(|&named| named != line && !speaker.0.is_empty());
        entries.extend(
            Entry::for_each(line, &speaker.0, addresses_in(text)).into_iter().map(|entry| Entry { named_on, ..entry }),
        );
    }
    let linked = entries.iter().filter(|entry| entry.address.is_some()).map(|entry| entry.name.clone());
    let mut listed = rustc_hash::FxHashSet::from_iter(linked.chain([String::new()]));
    entries.retain(|entry| entry.address.is_some() || listed.insert(entry.name.clone()));
    entries
}

fn name_in(text: &str) -> String {
    let cells = text.split(": ").next().unwrap_or(text).split(['\t', '|', '"', '“', '”', '<', '>', '[', ']', '(', ')']);
    let trimmed = cells.map(|cell| cell.trim_matches(|c: char| c.is_whitespace() || ",;:.-–—".contains(c)));
    Vec::from_iter(trimmed.filter(|cell| !cell.is_empty())).join(" ")
}

/// A name is before its link, or else after it, or else alone on the line before.
fn on_lines(lines: &[(&str, usize)]) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for &(text, line) in lines {
        let (before, after) = round_the_links(without_marker(text).unwrap_or(text));
        let (name, addresses) = (
            Some(name_in(before)).filter(|name| !name.is_empty()).unwrap_or_else(|| name_in(after)),
            addresses_in(text),
        );
        if name.is_empty() && links_in(text).is_empty() {
            continue;
        }
        let above = entries.pop_if(|above| name.is_empty() && !addresses.is_empty() && above.address.is_none());
        let (name, named_on) = above.map_or((name, None), |above| (above.name, Some(above.line)));
        entries.extend(Entry::for_each(line, &name, addresses).into_iter().map(|entry| Entry { named_on, ..entry }));
    }
    entries
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    const LINK: &str = "https://example.edu/p/#/hummer/game?n=4&moves=c1,t2";

    /// Each name, with `+` if it has the link, `?` if it has another, and the line of a name that was taken from one.
    fn rows(layout: &str, chosen: Chosen) -> String {
        let wrapped = String::from_iter(form_urlencoded::byte_serialize(LINK.as_bytes()));
        let text = layout.replace("WRAPPED", &wrapped).replace("ESCAPED", &LINK.replace(',', "%2C"));
        let text = text.replace("HTML", &LINK.replace('&', "&amp;")).replace("LINK", LINK);
        let row =
            |Entry { name, named_on, address, .. }| {
                let link = address.map_or("", |address| {
                    if address == Address::parse("/hummer/game?n=4&moves=c1,t2") { "+" } else { "?" }
                });
                format!("{name}{link}{}", named_on.map(|line: usize| line.to_string()).unwrap_or_default())
            };
        Vec::from_iter(read(&text, &chosen).0.into_iter().map(row)).join("; ")
    }

    #[test]
    fn a_name_and_a_link_are_found_however_they_are_set_out() {
        for layout in [
            "Zoë O'Neil\tLINK",
            "\u{feff}Name,Link\r\nZoë O'Neil,\"LINK\"\r\n",
            "Name,Link,Group\nZoë O'Neil,LINK,A",
            "Name,Link,Group\nZoë O'Neil,ESCAPED,A",
            "Zoë O'Neil,ESCAPED,A",
            "Zoë O'Neil,LINK",
            "Zoë O'Neil;LINK;",
            "LINK\tZoë O'Neil",
            "1. Zoë O'Neil: LINK.",
            "Zoë O'Neil: here is mine “LINK”",
            "- [Zoë O'Neil](LINK)",
            "| Zoë O'Neil | LINK |",
            "Zoë O'Neil – LINK<LINK>",
            "Zoë O'Neil #/hummer/game?n=4&moves=c1,t2",
            "Zoë O'Neil file:///C:/parlour.html#/hummer/game?n=4&moves=c1,t2",
            "Zoë O'Neil\thttps://filter.example/?url=WRAPPED&data=05%7C01",
            "\"When\",\"Username\",\"Your name\",\"Paste it\"\n\"2026/03/01 9:10:05 AM\",\"zo\",\"Zoë O'Neil\",\"LINK\"",
            "2026-03-01 09:10\tzo@example.edu\tZoë O'Neil\tLINK\t7",
            "Prénom;Nom;Réponse\nZoë;O'Neil;LINK",
            "Id,Full name,Status,Text,Notes\nP 101,Zoë O'Neil,Sent,\"<p><a href=\"\"HTML\"\">HTML</a></p>\",",
            "[02/03/2026, 09:15:42] Zoë O'Neil: hello\n[02/03/2026, 09:16:03] Zoë O'Neil: LINK",
            "3/2/26, 9:19 AM - Only people in this chat can read it\n3/2/26, 9:20 AM - Zoë O'Neil: done! LINK",
            "09:15:42 From Zoë O'Neil to Everyone: LINK",
        ] {
            assert_eq!(rows(layout, Chosen::default()), "Zoë O'Neil+", "{layout}");
        }
    }

    #[test]
    fn no_one_is_dropped_and_a_name_from_another_line_is_owned_up_to() {
        for (layout, expected) in [
            ("Link Wray\nBo LINK\nLINK", "Link Wray; Bo+; +"),
            ("Ann:\n\nLINK\nBo https://example.org/cats", "Ann+1; Bo"),
            ("Ann  9:15 AM\nhere is mine\nLINK\nBo Today at 9:16\nI am stuck\nreally", "Ann+1; Bo"),
            ("Ann,absent\nBo,LINK", "Ann,absent; Bo+"),
            ("Time,Well?,You,Link\n9:15,Quite hard,Ann Lee,ESCAPED", "Ann Lee+"),
            ("09:15:42 From Ann to Everyone:\n\tLINK\n09:16:03 From Bo to Everyone:\n\tstuck", "Ann+1; Bo"),
            ("Ann\n9:15 AM\nLINK\nBo\n9:16 AM\nLINK", "Ann+1; Bo+4"),
            ("From: Ann <a@b.c>\nSent: Monday, March 2, 2026 9:15 AM\n\nHi,\nLINK", "Ann+1"),
            ("Name\tTask 1\tTask 2\nAnn\tLINK\t\nBo\t\tLINK\nCy\tLINK", "Ann+; Bo+; Cy+"),
            ("Name\tAnswer\nAnn\t\nBo\tLINK\nCy\tI gave up", "Ann; Bo+; Cy"),
        ] {
            assert_eq!(rows(layout, Chosen::default()), expected, "{layout}");
        }
    }

    #[test]
    fn each_guess_about_a_table_can_be_overruled() {
        let layout = "Ann\tRed\tabsent\t\nBo\tBlue\tLINK\t#/pi";
        assert_eq!(rows(layout, Chosen { has_header: Some(true), ..Chosen::default() }), "Bo+; Bo?");
        assert_eq!(rows(layout, Chosen { has_header: Some(false), ..Chosen::default() }), "Ann; Bo+; Bo?");
        assert_eq!(rows(layout, Chosen { has_header: Some(false), name: Some(1), link: Some(3) }), "Red; Blue?");
    }

    proptest! {
        #[test]
        fn any_text_is_read(text in "(#/|http://a.b/|name|9:15|.|\n|,|\t|\u{a0}){0,40}", has_header: Option<bool>, name in 0..4usize) {
            let (entries, _) = read(&text, &Chosen { has_header, name: Some(name), link: None });
            prop_assert!(entries.iter().all(|entry| entry.line > 0));
        }
    }
}
