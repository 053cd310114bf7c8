//! Picks the cards out of all the lists in a program's print-out.

use super::sheet::{ALL, Sheet, sense, usual_size};
use crate::text::split::Row;
use std::collections::{BTreeMap, HashSet};

/// A list with no list inside it.
pub struct List<'a> {
    pub items: Row<'a>,
    /// How deeply it is nested or indented.
    pub depth: usize,
    /// The name that it is under, such as `symbols` in `symbols: [..]`. It may have none.
    pub name: &'a str,
}

/// The lists that play one part in the print-out and make the most sense as cards.
pub fn cards_among(lists: Vec<List<'_>>) -> Sheet<'_> {
    // A name that recurs is a field of a record. One that does not is a card's label.
    let mut uses: BTreeMap<(usize, &str), usize> = BTreeMap::new();
    lists.iter().for_each(|list| *uses.entry((list.depth, list.name)).or_default() += 1);
    let mut parts: BTreeMap<(usize, &str), Vec<Row>> = BTreeMap::new();
    for List { items, depth, name } in lists {
        parts.entry((depth, if uses[&(depth, name)] > 1 { name } else { "" })).or_default().push(items);
    }
    let merit = |cards: &Vec<Row>| (2 * sense(cards) > ALL, usual_size(cards) > 1, cards.len());
    let mut cards = parts.into_values().max_by_key(merit).unwrap_or_default();
    let skipped_lines = remove_legend(&mut cards);
    Sheet { cards, labels: false, skipped_lines }
}

/// A list of all the symbols, beside the cards, is not one of them.
fn remove_legend(cards: &mut Vec<Row>) -> Vec<usize> {
    let size = usual_size(cards);
    let Some(longest) =
        (0..cards.len()).max_by_key(|&card| cards[card].len()).filter(|&card| cards[card].len() > 2 * size)
    else {
        return Vec::new();
    };
    let listed: HashSet<&str> = cards[longest].iter().map(|cell| &*cell.text).collect();
    let (known, all) =
        (cards.iter().flatten().filter(|cell| listed.contains(&*cell.text)).count(), cards.iter().flatten().count());
    if 10 * known >= 9 * all { vec![cards.remove(longest)[0].line] } else { Vec::new() }
}
