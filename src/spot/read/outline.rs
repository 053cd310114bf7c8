//! Finds the lists in YAML's block style, where each item has a dash and a line of its own.

use super::lists::{List, cards_among};
use super::sheet::Sheet;
use crate::text::split::{Row, Splitter};

const WHOLE_LINES: Splitter = Splitter { marks: "", spaces: false };

pub fn occurs_in(text: &str) -> bool {
    text.lines().filter(|line| line.trim_start().starts_with("- ")).count() > 3
}

pub fn read<'a>(text: &'a str, rows: impl Iterator<Item = Row<'a>>) -> Sheet<'a> {
    let mut lists: Vec<List> = Vec::new();
    let (mut name, mut is_open) = ("", false);
    for cell in rows.flatten().filter(|cell| !cell.text.is_empty() && !cell.text.starts_with("# ")) {
        let line = &text[cell.span.clone()];
        let item = line.trim_start_matches("- ").trim_start();
        let dashes = &line[..line.len() - item.len()];
        if dashes.is_empty()
            || item.ends_with(':')
            || item == "-"
            || !item.starts_with(['"', '\'']) && item.contains(": ")
        {
            (name, is_open) = (item.trim_end_matches(['-', ':']), false);
            continue;
        }
        let indent = text[..cell.span.start].bytes().rev().take_while(|byte| b" \t".contains(byte)).count();
        let (start, depth) = (cell.span.end - item.len(), indent + dashes.rfind('-').unwrap_or(0));
        let mut items = WHOLE_LINES.rows(item).next().unwrap_or_default();
        items.iter_mut().for_each(|item| (item.span, item.line) = (start..cell.span.end, cell.line));
        match lists.last_mut() {
            Some(list) if is_open && list.depth == depth && dashes.matches('-').count() == 1 => {
                list.items.append(&mut items)
            }
            _ => lists.push(List { items, depth, name: std::mem::take(&mut name) }),
        }
        is_open = true;
    }
    cards_among(lists)
}
