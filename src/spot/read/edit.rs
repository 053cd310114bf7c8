//! Makes a repair in the user's own text.

use super::{ReadOptions, Reading, read};
use crate::spot::{Format, Repair};
use std::ops::Range;

impl Reading {
    /// `text`, which must be the one that was read, with `repair` made and all else left as it was.
    ///
    /// Where that cannot be done, as in a matrix, the repaired deck is written afresh as CSV. The
    /// options returned are the ones to read the new text with.
    pub fn repaired(&self, text: &str, options: ReadOptions, repair: &Repair) -> (String, ReadOptions) {
        let wanted = repair.applied_to(&self.deck);
        let edited = self.spliced(text, repair);
        match edited.filter(|edited| read(edited, options).is_ok_and(|again| again.deck.cards == wanted.cards)) {
            Some(edited) => (edited, options),
            None => {
                (wanted.export(Format::Csv), ReadOptions { match_case: options.match_case, ..ReadOptions::default() })
            }
        }
    }

    fn spliced(&self, text: &str, repair: &Repair) -> Option<String> {
        let span = |card: usize, place: usize| Some(self.places.get(card)?.get(place)?.1.clone());
        let end_of = |card: usize| Some(self.places.get(card)?.last()?.1.end);
        let (card, mut edits) = (repair.card, Vec::<(Range<usize>, String)>::new());
        if repair.drops_card {
            edits.push((end_of(card.checked_sub(1)?)?..end_of(card)?, String::new()));
        }
        let mut additions = repair.add.iter().map(|name| self.as_written(text, name));
        for &place in &repair.remove {
            edits.push(match additions.next() {
                Some(name) => (span(card, place)?, name.into()),
                None if place == 0 => (span(card, 0)?.start..span(card, 1)?.start, String::new()),
                None => (span(card, place - 1)?.end..span(card, place)?.end, String::new()),
            });
        }
        for name in additions {
            let between = text.get(span(card, 0)?.end..span(card, 1)?.start)?;
            edits.push((end_of(card)?..end_of(card)?, [between, name].concat()));
        }
        let (mut edited, mut copied) = (String::new(), 0);
        for (range, replacement) in edits {
            edited += text.get(copied..range.start)?;
            edited += &replacement;
            copied = range.end;
        }
        Some(edited + text.get(copied..)?)
    }

    /// A name as the text has it elsewhere, with whatever quoting the format needs.
    fn as_written<'a>(&self, text: &'a str, name: &'a str) -> &'a str {
        let mut uses = self.deck.cards.iter().flatten().zip(self.places.iter().flatten());
        uses.find(|(symbol, _)| self.deck.symbols[**symbol] == name)
            .and_then(|(_, (_, span))| text.get(span.clone()))
            .unwrap_or(name)
    }
}
