//! Checking, mending and exporting decks.

use super::{Job, Paged, Perform};
use crate::spot::{Clash, Completion, Deck, Finding, Format, ReadError, ReadOptions, Reading, Repair, Report};
use crate::spot::{check, complete, read};
use crate::text::export::Dialect;
use serde::{Deserialize, Serialize};
use std::{mem::take, sync::Arc};

/// A finding spells out its clashes if it has at most this many.
const CLASHES_LISTED: usize = 3;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CheckDeck {
    pub text: Arc<String>,
    pub options: ReadOptions,
}

/// Everything that there is to say about a deck.
#[derive(Serialize, Deserialize)]
pub struct Checkup {
    pub reading: Reading,
    /// Its clashes and findings, which can run to millions, have been moved to the next two fields.
    pub report: Report,
    pub clashes: Paged<Clash>,
    pub causes: Paged<Cause>,
    /// There is none for a faulty deck.
    pub completion: Option<Completion>,
}

#[derive(Serialize, Deserialize)]
pub struct Cause {
    pub finding: Finding,
    /// How many cards the blamed one clashes with.
    pub others: usize,
    /// Those clashes, if they are few.
    pub clashes: Vec<Clash>,
}

impl Job for CheckDeck {
    type Answer = Result<Arc<Checkup>, ReadError>;
}

impl Perform for CheckDeck {
    fn perform(self) -> Self::Answer {
        let reading = read(&self.text, self.options)?;
        let mut report = check(&reading.deck);
        let (clashes, findings) = (take(&mut report.clashes), take(&mut report.findings));
        let mut by_card = vec![(0, Vec::new()); reading.deck.cards().len()];
        for (card, &clash) in clashes.iter().flat_map(|clash| clash.cards.map(|card| (card, clash))) {
            let (count, first) = &mut by_card[card];
            *count += 1;
            first.extend((*count <= CLASHES_LISTED).then_some(clash));
        }
        let cause = |finding: Finding| {
            let (others, first) = by_card[finding.card].clone();
            Cause { finding, others, clashes: if others <= CLASHES_LISTED { first } else { Vec::new() } }
        };
        Ok(Arc::new(Checkup {
            completion: findings.is_empty().then(|| complete(&reading.deck)),
            causes: Paged::new(findings.into_iter().map(cause)),
            clashes: Paged::new(clashes.into_iter()),
            report,
            reading,
        }))
    }
}

#[derive(Serialize, Deserialize)]
pub enum Change {
    Repair(Repair),
    /// More cards, as their symbols' names.
    Add(Vec<Vec<String>>),
}

/// Gives the changed text, and how to read that.
#[derive(Serialize, Deserialize)]
pub struct MendDeck(pub CheckDeck, pub Change);

impl Job for MendDeck {
    type Answer = Result<(String, ReadOptions), ReadError>;
}

impl Perform for MendDeck {
    fn perform(self) -> Self::Answer {
        let MendDeck(CheckDeck { text, options }, change) = self;
        let reading = read(&text, options)?;
        Ok(match change {
            Change::Repair(repair) => reading.repaired(&text, options, &repair),
            Change::Add(cards) => reading.extended(&text, options, &cards),
        })
    }
}

/// Gives what the page of pairs needs.
#[derive(Serialize, Deserialize)]
pub struct StudyDeck(pub CheckDeck);

#[derive(Clone, Serialize, Deserialize)]
pub struct Study {
    pub deck: Deck,
    pub completion: Completion,
    pub csv: String,
}

impl Job for StudyDeck {
    type Answer = Result<Study, ReadError>;
}

impl Perform for StudyDeck {
    fn perform(self) -> Self::Answer {
        let deck = read(&self.0.text, self.0.options)?.deck;
        Ok(Study { completion: complete(&deck), csv: deck.export(Format::Csv), deck })
    }
}

#[derive(Serialize, Deserialize)]
pub struct ExportDeck(pub Arc<Deck>, pub Format, pub Dialect);

impl Job for ExportDeck {
    type Answer = String;
}

impl Perform for ExportDeck {
    fn perform(self) -> String {
        self.0.export_in(self.1, self.2)
    }
}

#[cfg(test)]
mod tests {
    use super::{super::answered, *};

    fn job(text: &str) -> CheckDeck {
        CheckDeck { text: Arc::new(text.into()), options: ReadOptions::default() }
    }

    #[test]
    fn a_checkup_leads_to_the_mended_text() {
        let typo = job(&Deck::CLASSIC.replacen("snowman", "igloo", 1));
        let checkup = answered(typo.clone()).unwrap();
        let cause = checkup.causes.get(0..1).remove(0);
        assert_eq!((checkup.causes.count(), cause.others, &checkup.completion), (1, checkup.clashes.count(), &None));
        let (text, _) = answered(MendDeck(typo, Change::Repair(cause.finding.repairs[0].clone()))).unwrap();
        assert_eq!(text, Deck::CLASSIC);
    }

    #[test]
    fn an_error_comes_back_as_it_was() {
        let text = "[[1, 2], [1, 3";
        assert_eq!(answered(job(text)).err(), Some(read(text, ReadOptions::default()).unwrap_err()));
    }
}
