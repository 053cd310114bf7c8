//! Decks in the shapes that programs print and people publish.

use crate::common;
use parlour::spot::*;
use proptest::prelude::*;
use std::{collections::BTreeSet, fs};

fn reading(text: &str) -> Reading {
    read(text, ReadOptions::default()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn as_sets(deck: &Deck) -> BTreeSet<BTreeSet<String>> {
    deck.named_cards().into_iter().map(BTreeSet::from_iter).collect()
}

#[test]
fn every_sample_is_the_smallest_full_deck_however_it_is_saved() {
    let samples = common::samples("deck-");
    assert_eq!(samples.len(), 10);
    for path in samples.iter().filter(|path| !path.ends_with("deck-letters.txt")) {
        for text in common::saved_again(&fs::read_to_string(path).unwrap()) {
            let deck = reading(&text).deck;
            assert_eq!((deck.cards().len(), deck.symbols().len(), check(&deck).findings.len()), (7, 7, 0), "{text}");
        }
    }
}

#[test]
fn letters_with_no_separator_are_symbols() {
    let deck = reading(include_str!("../../samples/deck-letters.txt")).deck;
    assert_eq!((deck.cards().len(), deck.names(&deck.shared(0, 1))), (2, vec!["A".into(), "B".into()]));
    assert!(!check(&deck).findings.is_empty());
}

/// The deck as programs print it and as sheets hold it.
fn forms(deck: &Deck, quote: &str) -> Vec<String> {
    let cards = deck.named_cards();
    let quoted = |names: &[String], between: &str| {
        Vec::from_iter(names.iter().map(|name| format!("{quote}{name}{quote}"))).join(between)
    };
    let each = |write: &dyn Fn(usize, &[String]) -> String, between: &str| {
        Vec::from_iter(cards.iter().zip(1..).map(|(card, number)| write(number, card))).join(between)
    };
    let listed = |open: &str, close: &str, between: &str| {
        each(&|_, card| format!("{open}{}{close}", quoted(card, ", ")), between)
    };
    let symbols = quoted(deck.symbols(), ", ");
    let place = |place: usize| each(&|_, card| card[place].clone(), ",") + "\n";
    let marks = |card: &[String]| {
        Vec::from_iter(deck.symbols().iter().map(|name| if card.contains(name) { "x" } else { "" })).join(",")
    };
    vec![
        format!("[{}]", listed("{", "}", ", ")),
        format!("{{{}}}", listed("frozenset({", "})", ", ")),
        format!("array([{}])", listed("[", "]", ",\n       ")),
        format!("[{}]", each(&|_, card| format!("[{}]", quoted(card, " ")), "\n ")),
        format!("const cards = [\n  {},\n];", listed("[ ", " ]", ",\n  ")),
        format!("[\n  {}\n]", listed(&format!("Set({}) {{ ", deck.card_size()), " }", ",\n  ")),
        format!("sage: D.blocks()\n[{}]", listed("[", "]", ", ")),
        format!(
            "rec( blocks := [ {} ], isBlockDesign := true, points := [ {symbols} ], v := 7 )",
            listed("[ ", " ]", ", ")
        ),
        format!("{{'symbols': [{symbols}], 'cards': [{}]}}", listed("(", ")", ", ")),
        format!("[{}]", each(&|number, card| format!("{{id: {number}, symbols: [{}]}}", quoted(card, ", ")), ",\n")),
        each(&|number, card| format!("Card {number}: ({})", quoted(card, ", ")), "\n"),
        format!("symbols: [{symbols}]\ncards:\n{}", listed("  - [", "]", "\n")),
        format!("cards:\n{}", each(&|_, card| format!("- - {}", quoted(card, "\n  - ")), "\n")),
        each(&|number, card| format!("card{number}:\n  - {}", quoted(card, "\n  - ")), "\n"),
        format!(
            "card,symbol\n{}",
            each(&|number, card| Vec::from_iter(card.iter().map(|name| format!("{number},{name}"))).join("\n"), "\n")
        ),
        each(&|number, _| format!("Card {number}"), ",") + "\n" + &String::from_iter((0..deck.card_size()).map(place)),
        (0..deck.card_size()).map(place).collect(),
        format!(
            "card,{}\n{}",
            deck.symbols().join(","),
            each(&|number, card| format!("{number},{}", marks(card)), "\n")
        ),
        each(&|_, card| format!("\"{}\"", card.join(" ")), "\n"),
    ]
}

#[test]
fn any_print_out_reads_as_its_cards() {
    let numbers = |size: usize| Plane::new(size).unwrap().deck(|point| point.to_string());
    let mut misread = Vec::new();
    for (deck, quote) in [(numbers(3), ""), (numbers(6), ""), (Deck::classic(), "'"), (Deck::classic(), "\"")] {
        let is_misread = |text: &String| {
            read(text, ReadOptions::default()).map(|reading| as_sets(&reading.deck)) != Ok(as_sets(&deck))
        };
        misread.extend(
            forms(&deck, quote).into_iter().filter(is_misread).map(|text| String::from_iter(text.chars().take(150))),
        );
    }
    assert_eq!(misread, [""; 0]);
}

#[test]
fn a_further_column_loses_no_card() {
    let noted = include_str!("../../samples/deck-long.csv").replace('\n', ",picture\n");
    assert_eq!(reading(&noted).deck, reading(include_str!("../../samples/deck-long.csv")).deck);
    let annotated = include_str!("../../samples/deck-table.md").replacen("cat |", "cat | torn", 1);
    assert_eq!(reading(&annotated).deck.cards().len(), 7);
}

#[test]
fn nonsense_gets_no_verdict_unless_its_layout_is_given() {
    let prose = "Dear parents and carers\nthe trip is on Friday\nplease bring a lunch\nand some warm clothes\n\
                 we leave at nine\nfrom our main gate\nback by three sharp";
    let Err(ReadError::NotUnderstood(layout)) = read(prose, ReadOptions::default()) else {
        panic!("it was understood")
    };
    let mut options = ReadOptions::default();
    options.layout = Some(layout);
    assert!(!check(&read(prose, options).unwrap().deck).findings.is_empty());
}

#[test]
fn a_repair_goes_from_the_rare_spelling_to_the_common_one() {
    let decks = [
        "garpe b c\ngrape d e\ngrape f g\nb d f",
        "grape b c\ngrape d e\ngarpe f g",
        "garpe b c\ngrape d e\ngrape f g",
    ];
    for text in decks {
        let deck = reading(text).deck;
        let repairs: Vec<Repair> = check(&deck).findings.into_iter().flat_map(|finding| finding.repairs).collect();
        assert_eq!(repairs[0].add, ["grape"], "{text}");
        assert!(repairs.iter().all(|repair| repair.add != ["garpe"]), "{text}");
    }
}

#[test]
fn only_proved_sizes_are_said_to_have_no_full_deck() {
    assert_eq!(Vec::from_iter((1..=16).filter(|&size| NoPlane::proved(size).is_some())), [7, 11, 15]);
}

#[test]
fn a_name_past_the_limit_is_refused_with_its_line() {
    let text = format!("a,b\na,{}", "n".repeat(MAX_NAME + 1));
    assert_eq!(read(&text, ReadOptions::default()).err(), Some(ReadError::NameTooLong { line: 2 }));
}

proptest! {
    #![proptest_config(common::seeded(600))]

    #[test]
    fn exports_read_back_as_the_same_deck(
        names in prop::collection::vec(r#"[aA1é猫"';,:|=#*.\-\[\]{}()\\“+@]([aA1 \t"';,:|.\]\\”]{0,5}[aA1"';,\]\\])?"#, 7),
        cards in prop::collection::vec(prop::collection::vec(0..7usize, 2..5), 1..8),
        is_full: bool,
    ) {
        let cards = if is_full { Plane::new(3).unwrap().lines().to_vec() } else { cards };
        let deck = Deck::new(cards.iter().map(|card| card.iter().map(|&symbol| &names[symbol])));
        for format in [Format::Text, Format::Csv, Format::Json] {
            let text = deck.export(format);
            prop_assert_eq!(read(&text, ReadOptions::default()).map(|reading| reading.deck), Ok(deck.clone()), "{}", text);
        }
    }
}
