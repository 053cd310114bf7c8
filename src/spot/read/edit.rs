//! Makes a repair, or adds cards, in the user's own text.

use super::{ReadOptions, Reading, read};
use crate::spot::{Deck, Format, Repair};
use std::ops::Range;

impl Reading {
    /// `text`, which must be the one that was read, with `repair` made and all else left as it was.
    ///
    /// Where that cannot be done, as in a matrix, the repaired deck is written afresh as CSV. The
    /// options returned are the ones to read the new text with.
    pub fn repaired(&self, text: &str, options: ReadOptions, repair: &Repair) -> (String, ReadOptions) {
        self.checked(self.spliced(text, repair), options, &repair.applied_to(&self.deck))
    }

    /// Like [`Reading::repaired`], but with `cards` added at the end, written as the last card is.
    pub fn extended(&self, text: &str, options: ReadOptions, cards: &[Vec<String>]) -> (String, ReadOptions) {
        let wanted = Deck::new(self.deck.named_cards().iter().chain(cards));
        self.checked(self.appended(text, cards), options, &wanted)
    }

    /// The edited text if it reads as `wanted`, and otherwise that deck as CSV.
    fn checked(&self, edited: Option<String>, options: ReadOptions, wanted: &Deck) -> (String, ReadOptions) {
        match edited.filter(|edited| read(edited, options).is_ok_and(|again| again.deck.cards == wanted.cards)) {
            Some(edited) => (edited, options),
            None => {
                (wanted.export(Format::Csv), ReadOptions { match_case: options.match_case, ..ReadOptions::default() })
            }
        }
    }

    fn appended(&self, text: &str, cards: &[Vec<String>]) -> Option<String> {
        let [.., earlier, last] = &self.places[..] else { return None };
        let (first, end) = (&last.first()?.1, last.last()?.1.end);
        let (lead, between) =
            (text.get(earlier.last()?.1.end..first.start)?, text.get(first.end..last.get(1)?.1.start)?);
        let label: String = lead.chars().skip_while(|c| !c.is_ascii_digit()).take_while(char::is_ascii_digit).collect();
        let mut edited = String::from(text.get(..end)?);
        for (card, step) in cards.iter().zip(1..) {
            edited += &label
                .parse()
                .map_or(lead.into(), |number: u32| lead.replacen(&label, &number.saturating_add(step).to_string(), 1));
            edited += &card.iter().map(|name| self.as_written(text, name)).collect::<Vec<_>>().join(between);
        }
        Some(edited + text.get(end..)?)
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
