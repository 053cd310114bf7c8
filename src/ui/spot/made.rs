//! The deck that a list makes, and what there is to say about how it came out.

use super::art::{Drawing, IllustratedDeck, Listed, Look};
use super::faces::{face_of, in_own_words};
use crate::jobs::Words;
use crate::spot::{Deck, Face, Faces, Fit, NoPlane, Plane, full_size};
use crate::ui::settings::Setting;
use crate::ui::settings::spot::{DeckSize, SymbolsPerCard};
use crate::ui::words::{lines, list, quoted, t};
use std::sync::Arc;

/// How many of a kind are named before the rest are counted.
const NAMED: usize = 6;

#[derive(Clone, PartialEq)]
pub struct Made {
    pub art: IllustratedDeck,
    /// What it is made from, and what was left out.
    pub remarks: Vec<String>,
    /// What would spoil a game.
    pub cautions: Vec<String>,
}

/// Why there is no deck.
#[derive(Clone, Debug, PartialEq)]
pub enum Unmade {
    NoPlane(usize, NoPlane),
    /// Nothing has been given yet, which is no mistake.
    Empty(String),
    Refused(String),
}

/// What a list's entries are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Supply {
    Words,
    Pairs(Faces),
    Images,
}

impl Supply {
    /// As the messages' selector spells it.
    fn name(self) -> &'static str {
        match self {
            Supply::Words => "words",
            Supply::Pairs(_) => "pairs",
            Supply::Images => "images",
        }
    }
}

/// The size that was asked for, if one was. `is_plain` is whether a link that names none asks for the usual one.
pub fn asked_size(size: DeckSize, is_plain: bool, entries: usize) -> Option<usize> {
    let SymbolsPerCard(usual) = SymbolsPerCard::usual();
    match size {
        DeckSize::Of(size) => Some(size),
        DeckSize::Usual if is_plain && entries >= full_size(usual) => Some(usual),
        DeckSize::Usual | DeckSize::Best => None,
    }
}

fn plane(size: usize) -> Result<Plane, Unmade> {
    Plane::new(size).map_err(|why| Unmade::NoPlane(size, why))
}

/// The first few of `names`, and how many more there are.
pub fn some_of(names: impl IntoIterator<Item = String>, count: usize) -> String {
    let rest = (count > NAMED).then(|| t!("so-many-more", count = count - NAMED));
    list(names.into_iter().take(NAMED).map(|name| quoted(&name)).chain(rest))
}

impl Made {
    pub fn of_pictures(size: DeckSize, seed: u64) -> Result<Made, Unmade> {
        let plane = plane(if let DeckSize::Of(size) = size { size } else { SymbolsPerCard::usual().0 })?;
        let remarks = vec![t!("make-uses-pictures", needed = plane.lines().len())];
        Ok(Made { art: IllustratedDeck::of_plane(&plane, seed), remarks, cautions: Vec::new() })
    }

    pub fn of_checked(deck: Deck, is_sound: bool, seed: u64) -> Result<Made, Unmade> {
        if !is_sound || !can_be_made(&deck) {
            let (size, cards) = (Fit::LARGEST_CARD, full_size(Fit::LARGEST_CARD));
            return Err(Unmade::Refused(t!("make-checked-refused", size = size, cards = cards)));
        }
        let art = IllustratedDeck::new(deck, Look::PicturesOrWords, seed);
        Ok(Made { art, remarks: vec![t!("make-uses-checked")], cautions: Vec::new() })
    }

    pub fn of_images(names: &[String], size: DeckSize, seed: u64) -> Result<Made, Unmade> {
        let entries = names.iter().map(|name| vec![name.clone()]).collect();
        Made::of_list(&Words { entries, count: names.len(), ..Words::default() }, Supply::Images, names, size, seed)
    }

    pub fn of_list(
        words: &Words,
        supply: Supply,
        images: &[String],
        size: DeckSize,
        seed: u64,
    ) -> Result<Made, Unmade> {
        let (count, kind) = (words.count, supply.name());
        let asked = asked_size(size, !matches!(supply, Supply::Pairs(_)), count);
        asked.map(plane).transpose()?;
        let Some(fit) = fitting(count, asked) else {
            let short =
                t!("make-too-few", kind = kind, fewest = Fit::FEWEST, count = count, more = Fit::FEWEST - count);
            let unread = unread(words);
            let is_empty = count == 0 && unread.is_empty();
            let message = [vec![short], unread].concat().join(" ");
            return Err(if is_empty { Unmade::Empty(message) } else { Unmade::Refused(message) });
        };
        let art = illustrated(words, supply, images, &fit, seed);
        let cautions = [unread(words), undrawn(&art), look_alikes(words, fit.used())].concat();
        Ok(Made { remarks: remarks(words, kind, asked, &fit, &art), art, cautions })
    }
}

/// The size that was asked for if the list is long enough for it, else the best.
fn fitting(entries: usize, asked: Option<usize>) -> Option<Fit> {
    asked.and_then(|size| Fit::of_size(entries, size)).or_else(|| Fit::best(entries))
}

fn illustrated(words: &Words, supply: Supply, images: &[String], fit: &Fit, seed: u64) -> IllustratedDeck {
    let deck = fit.deck(|entry| words.entries[entry].join("="));
    let face = |face: &String| match supply {
        Supply::Images => (face.clone(), Drawing::Image(face.clone())),
        _ => (face.clone(), Drawing::of(face, images)),
    };
    let listed = Listed {
        faces: words.entries[..fit.used()].iter().map(|faces| faces.iter().map(face).collect()).collect(),
        spread: if let Supply::Pairs(faces) = supply { Some((faces, deck.faces(faces))) } else { None },
    };
    IllustratedDeck::new(deck, Look::Listed(Arc::new(listed)), seed)
}

/// Whether a deck from the checker is of a size to print and play.
pub fn can_be_made(deck: &Deck) -> bool {
    (2..=full_size(Fit::LARGEST_CARD)).contains(&deck.cards().len()) && deck.card_size() <= Fit::LARGEST_CARD
}

fn written(faces: &[String]) -> String {
    Vec::from_iter(faces.iter().map(|face| in_own_words(face))).join(" = ")
}

fn remarks(words: &Words, kind: &str, asked: Option<usize>, fit: &Fit, art: &IllustratedDeck) -> Vec<String> {
    let (count, used) = (words.count, fit.used());
    let entry = |index: usize| written(&words.entries[index]);
    let idle: Vec<usize> = (0..used).filter(|&symbol| art.deck.matches(symbol, art.faces()).is_empty()).collect();
    let unfilled = asked.filter(|&size| full_size(size) > count).and_then(|size| Plane::new(size).ok());
    let next = unfilled.or_else(|| Fit::next_full(count).filter(|_| asked.is_none() || used == count));
    let sentences = [
        Some(match count - used {
            0 => t!("make-uses-all", kind = kind, count = count),
            more => {
                let left_out = some_of((used..words.entries.len()).map(entry), more);
                t!("make-uses-some", kind = kind, used = used, count = count, names = left_out)
            }
        }),
        asked
            .filter(|&size| size != fit.card_size())
            .map(|size| t!("make-size-unfilled", size = size, used = fit.card_size())),
        (!idle.is_empty()).then(|| {
            t!("make-never-matched", count = idle.len(), names = some_of(idle.iter().copied().map(entry), idle.len()))
        }),
        (art.pile(0).is_some() && idle.iter().any(|&symbol| !art.deck.matches(symbol, None).is_empty()))
            .then(|| t!("make-try-mixed")),
        next.map(|next| {
            let cards = next.lines().len();
            t!("make-next-size", more = cards - count, cards = cards, size = next.order() + 1)
        }),
        (!words.repeated.is_empty())
            .then(|| t!("make-repeats", words = list(words.repeated.iter().map(|word| quoted(word))))),
        (!words.title_lines.is_empty()).then(|| t!("skipped-titles", lines = lines(&words.title_lines))),
    ];
    sentences.into_iter().flatten().collect()
}

fn unread(words: &Words) -> Vec<String> {
    let halves = (!words.half_lines.is_empty()).then(|| t!("make-halves", lines = lines(&words.half_lines)));
    let crowded = (!words.crowded_lines.is_empty()).then(|| t!("make-crowded", lines = lines(&words.crowded_lines)));
    halves.into_iter().chain(crowded).collect()
}

/// The pictures and images that gave way to their names.
fn undrawn(art: &IllustratedDeck) -> Vec<String> {
    let (mut pictures, mut images) = (Vec::new(), Vec::new());
    let faces = art.listed().into_iter().flat_map(|listed| listed.faces.iter().flatten());
    for (written, _) in faces.filter(|(_, drawing)| drawing.word().is_some()) {
        match face_of(written) {
            Face::Picture(name) => pictures.push(name.to_owned()),
            Face::Image(name) => images.push(name.to_owned()),
            _ => {}
        }
    }
    let named = |names: Vec<String>| (!names.is_empty()).then(|| some_of(names.clone(), names.len()));
    let pictures = named(pictures).map(|names| t!("make-no-picture", names = names));
    pictures.into_iter().chain(named(images).map(|names| t!("make-no-image", names = names))).collect()
}

fn look_alikes(words: &Words, used: usize) -> Vec<String> {
    let caution = |group: &Vec<usize>| {
        let names: Vec<String> =
            group.iter().filter(|&&entry| entry < used).map(|&entry| written(&words.entries[entry])).collect();
        (names.len() > 1).then(|| t!("make-look-alikes", names = some_of(names.clone(), names.len())))
    };
    words.look_alikes.iter().filter_map(caution).take(NAMED).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::{Perform, ReadWords};
    use crate::spot::check;
    use proptest::{prelude::*, test_runner::RngSeed};

    fn made(text: String, supply: Supply, size: DeckSize) -> Option<IllustratedDeck> {
        let words = ReadWords {
            text: text.into(),
            match_case: false,
            is_paired: supply != Supply::Words,
            options: Default::default(),
        }
        .perform()
        .unwrap();
        let fit = fitting(words.count, asked_size(size, supply == Supply::Words, words.count))?;
        Some(illustrated(&words, supply, &[], &fit, 1))
    }

    fn numbered(count: usize) -> String {
        (1..=count).map(|number| format!("w{number}=p{number}\n")).collect()
    }

    #[test]
    fn a_link_that_names_no_size_has_the_usual_one_where_its_words_fill_it() {
        let size = |count, supply, size| made(numbered(count), supply, size).unwrap().deck.card_size();
        assert_eq!([13, 57, 100].map(|count| size(count, Supply::Words, DeckSize::Usual)), [4, 8, 8]);
        assert_eq!(size(100, Supply::Words, DeckSize::Best), 10);
        assert_eq!(size(100, Supply::Pairs(Faces::Piles), DeckSize::Usual), 10);
        assert_eq!(size(13, Supply::Words, DeckSize::Of(9)), 4);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::with_cases(60) })]

        #[test]
        fn whatever_is_typed_any_deck_that_comes_of_it_passes_the_checker(
            lines in prop::collection::vec("(image:)?[a-dA-Dé, ]{1,3}[=\t][a-c1=]{0,2}", 0..150),
            supply in prop::sample::select(vec![Supply::Words, Supply::Pairs(Faces::Piles), Supply::Pairs(Faces::Mixed)]),
            size in prop_oneof![Just(DeckSize::Usual), Just(DeckSize::Best), (3..=12usize).prop_map(DeckSize::Of)],
        ) {
            if let Some(art) = made(lines.join("\n"), supply, size) {
                let by_name = Deck::new(art.deck.named_cards());
                prop_assert!(by_name.cards().len() >= 7 && check(&by_name).findings.is_empty());
            }
        }
    }
}
