//! Reading decks as people save them.

use crate::common;
use parlour::spot::*;
use parlour::text::{self, Separator, read_file};
use proptest::prelude::*;

fn reading(text: &str) -> Reading {
    read(text, ReadOptions::default()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn written(deck: &Deck, line: impl Fn(usize, Vec<String>) -> String) -> String {
    deck.named_cards().into_iter().zip(1..).map(|(card, number)| line(number, card)).collect()
}

fn numeric(size: usize) -> Deck {
    Deck::new(Plane::new(size).unwrap().deck(|point| (point + 1).to_string()).named_cards())
}

fn decks() -> Vec<Deck> {
    let words = ["crème brûlée", "ice cube", "🐞", "light bulb", "Œuf", "l’eau", "yin-yang"];
    let phrases = Deck::new(Plane::new(3).unwrap().deck(|point| words[point].into()).named_cards());
    vec![Deck::classic(), numeric(3), numeric(8), phrases]
}

fn forms(deck: &Deck) -> Vec<String> {
    let quoted = |card: Vec<String>| card.iter().map(|name| format!("\"{name}\"")).collect::<Vec<_>>();
    let columns: Vec<String> = (1..=deck.card_size()).map(|column| column.to_string()).collect();
    let mut forms = vec![
        written(deck, |_, card| card.join(",") + "\n"),
        written(deck, |_, card| card.join(" ; ") + ";;\r\n;;;\r\n"),
        written(deck, |_, card| card.join("\t") + "\r"),
        written(deck, |_, card| quoted(card).join(" ") + "\n"),
        written(deck, |_, card| quoted(card).join(", ") + "\n"),
        written(deck, |_, card| card.join("\n") + "\n\n"),
        written(deck, |_, card| card.join(",,\n") + ",,\n,,\n"),
        format!("My lovely pack\n{}", written(deck, |_, card| card.join("\n") + "\n \n\n")),
        written(deck, |number, card| format!("Card {number}\n{}\n\n", card.join("\n"))),
        written(deck, |number, card| format!("{number},{}\n", card.join(","))),
        written(deck, |number, card| format!("Card {number}: {}\n", card.join(", "))),
        written(deck, |number, card| format!("Card {number}: [{}]\n", card.join(", "))),
        written(deck, |number, card| format!("Card {number} {}\n", quoted(card).join(" "))),
        written(deck, |number, card| format!("{number}. {}\n", quoted(card).join(" "))),
        format!(
            "Our game\n\ncard;{}\n{}",
            columns.join(";"),
            written(deck, |number, card| format!("{number};{}\n", card.join(";")))
        ),
        format!("\u{feff}Symbol {}\n{}", columns.join(",Symbol "), written(deck, |_, card| card.join(",") + "\n")),
        format!(
            " 57 different cards:\n------\n# checked twice\n{}",
            written(deck, |_, card| quoted(card).join("   ") + "\n")
        ),
        written(deck, |_, card| format!("['{}']\n", card.join("', '"))),
        serde_json::to_string_pretty(&deck.named_cards()).unwrap(),
        serde_json::json!({ "name": "x", "symbols": deck.symbols(), "cards": deck.named_cards() }).to_string(),
    ];
    forms.extend([Format::Text, Format::Csv, Format::Json].map(|format| deck.export(format)));
    forms
}

#[test]
fn every_form_reads_as_the_same_deck() {
    for deck in decks() {
        for text in forms(&deck) {
            assert_eq!(reading(&text).deck, deck, "{text}");
        }
    }
}

#[test]
fn a_repair_changes_only_the_faulty_symbol() {
    for deck in decks() {
        let mut cards = deck.named_cards();
        cards[3][1] = "oops".into();
        for (spoiled, clean) in forms(&Deck::new(cards)).into_iter().zip(forms(&deck)) {
            let reading = reading(&spoiled);
            let findings = check(&reading.deck).findings;
            assert_eq!(findings.len(), 1, "{spoiled}");
            let (repaired, _) = reading.repaired(&spoiled, ReadOptions::default(), &findings[0].repairs[0]);
            // One form lists the symbols beside the cards, and that list is left alone.
            assert!(repaired == clean || spoiled.contains("\"symbols\""), "{spoiled}\n{repaired}");
        }
    }
}

#[test]
fn matrices_read_with_or_without_labels_and_headers() {
    let deck = Deck::classic();
    let marks = |card: &[String], on: &'static str, off| {
        deck.symbols().iter().map(|name| if card.contains(name) { on } else { off }).collect::<Vec<_>>()
    };
    let headed = format!(
        "card\t{}\n{}",
        deck.symbols().join("\t"),
        written(&deck, |number, card| format!("{number}\t{}\n", marks(&card, "x", "").join("\t")))
    );
    for text in [
        written(&deck, |number, card| format!("{number},{}\n", marks(&card, "1", "").join(","))),
        written(&deck, |_, card| marks(&card, "1", "0").join(" ") + "\n"),
        written(&deck, |_, card| marks(&card, "1", "0").concat() + "\n"),
        format!("[{}]", written(&deck, |_, card| format!("[{}],", marks(&card, "1", "0").join(",")))),
        headed.clone(),
    ] {
        let read = reading(&text).deck;
        assert_eq!((read.cards().len(), read.symbols().len(), check(&read).findings.len()), (55, 57, 0), "{text}");
    }
    assert_eq!(reading(&headed).deck.symbols(), deck.symbols());
    let stray = headed.replace("\n9\t", "\n9\t?");
    assert!(matches!(read(&stray, ReadOptions::default()), Err(ReadError::NotAMark { line: 10, .. })));
}

#[test]
#[allow(deprecated)]
fn encodings_case_and_accents_do_not_matter() {
    let text = "été b c\r\nÉTÉ d e\r\ne\u{301}te\u{301} f g\r\n";
    let utf16 = |unit: fn(u16) -> [u8; 2], mark: &str| {
        format!("{mark}{text}").encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    for (bytes, encoding) in [
        (format!("\u{feff}{text}").into_bytes(), text::Encoding::Utf8),
        (utf16(u16::to_le_bytes, "\u{feff}"), text::Encoding::Utf16),
        (utf16(u16::to_be_bytes, "\u{feff}"), text::Encoding::Utf16),
        (utf16(u16::to_le_bytes, ""), text::Encoding::Utf16),
        (b"\xe9t\xe9 b c\r\xc9T\xc9 d e\r\xe9t\xe9 f g".to_vec(), text::Encoding::Windows1252),
    ] {
        let decoded = text::decode(&bytes).unwrap();
        assert_eq!(decoded.1, encoding);
        assert_eq!(reading(&decoded.0).deck.symbols(), ["été", "b", "c", "d", "e", "f", "g"]);
    }
    assert_eq!(text::decode(b"\x80\x9c\x9f").unwrap().0, "€œŸ");
    assert!(text::decode(b"PK\x03\x04\x14\0\0\0").is_err());
}

#[test]
fn case_tells_symbols_apart_when_the_deck_needs_it() {
    let deck = Plane::new(3).unwrap().deck(|point| ["a", "A", "b", "B", "c", "C", "d"][point].into());
    let reading = reading(&deck.export(Format::Text));
    assert!(reading.match_case);
    assert_eq!(reading.deck.symbols().len(), 7);
}

#[test]
fn numbers_that_count_up_are_not_always_labels() {
    let reading = reading("1 2 4\n2 3 5\n3 4 6\n4 5 7\n5 6 1\n6 7 2\n7 1 3");
    assert_eq!((reading.labels, reading.deck.card_size()), (false, 3));
}

#[test]
fn guesses_can_be_overruled() {
    let mut options = ReadOptions::default();
    (options.layout, options.labels, options.skip_lines) =
        (Some(Layout::Lines(Separator::Spaces)), Some(false), Some(1));
    let reading = read("1,a b,c\n2,a b,d\n3,c,e f", options).unwrap();
    assert_eq!(reading.deck.named_cards(), [["2", "a", "b", "d"], ["3", "c", "e", "f"]]);
}

#[test]
fn refusals_name_the_cause() {
    let error = |text: &str| read(text, ReadOptions::default()).unwrap_err();
    assert_eq!(error(" \n\n"), ReadError::Empty);
    assert_eq!(error("word"), ReadError::LoneSymbols);
    assert_eq!(error(&"a b\n".repeat(600_000)), ReadError::TooLong);
    assert_eq!(error(&"a b\n".repeat(2001)), ReadError::TooManyCards(2001));
    assert_eq!(error(&format!("a b\n{}", "a ".repeat(65))), ReadError::TooManySymbols { line: 2, found: 65 });
    assert_eq!(error("[[\"a\", \"b\"],\n[\"a\", \"c\""), ReadError::Json { line: 2, expected: "a comma or ]" });
}

#[test]
fn exports_keep_names_as_text() {
    let names = ["=1+1", "@x", "a,b", "say \"hi\"", "<b>", "back\\slash", "-2"];
    let deck = Deck::new(Plane::new(3).unwrap().deck(|point| names[point].into()).named_cards());
    assert!(deck.export(Format::Csv).starts_with("'=1+1,"));
    assert_eq!(serde_json::from_str::<Vec<Vec<String>>>(&deck.export(Format::Json)).unwrap(), deck.named_cards());
    for format in [Format::Text, Format::Csv, Format::Json] {
        assert_eq!(reading(&deck.export(format)).deck, deck, "{format:?}");
    }
}

#[test]
fn word_lists_keep_phrases_and_drop_repeats() {
    assert_eq!(
        parlour::text::read_list("le chat\r\nla pomme, Le Chat;\n", false),
        (vec!["le chat".into(), "la pomme".into()], vec!["Le Chat".into()])
    );
    assert_eq!(parlour::text::read_list("un deux trois", false).0, ["un", "deux", "trois"]);
}

fn survives(text: &str) {
    if let Ok(reading) = read(text, ReadOptions::default()) {
        let report = check(&reading.deck);
        assert_eq!(report.findings.is_empty(), complete(&reading.deck) != Completion::Impossible(Hindrance::Faulty));
        for repair in report.findings.iter().flat_map(|finding| &finding.repairs) {
            assert_ne!(reading.repaired(text, ReadOptions::default(), repair).0, text);
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(1500))]

    #[test]
    fn the_reader_survives_arbitrary_bytes(bytes: Vec<u8>) {
        read_file(&bytes).iter().for_each(|file| survives(&file.text));
    }

    #[test]
    fn the_reader_survives_punctuation(text in r#"([ab012é] ?|[ ,;\n\n\r\t"'“:\[\]{}#\\\x{a0}\x{feff}]|card){0,40}"#) {
        survives(&text);
    }
}

const FANO_LINES: [&str; 7] = ["a, b, c", "a, d, e", "a, f, g", "b, d, f", "b, e, g", "c, d, g", "c, e, f"];

fn cards_read(text: &str) -> Vec<Vec<String>> {
    read(text, ReadOptions::default()).unwrap().deck.named_cards()
}

#[test]
fn a_list_written_as_prose_reads_as_the_plain_one() {
    let styles: [fn(usize, &str) -> String; 9] = [
        |at, line| format!("{at}. {line}"),
        |at, line| format!("{at}) {line}."),
        |_, line| format!("- {line}"),
        |_, line| format!("• {}", line.replace(',', "")),
        |at, line| format!("Card {at} - {line}"),
        |_, line| format!("{} and {}.", &line[..4], &line[6..]),
        |_, line| format!("{} and {}", &line[..5], &line[6..]),
        |_, line| line.replace(", ", ""),
        |_, line| format!("- {}\n", line.replace(", ", "\n- ")),
    ];
    for style in styles {
        let text = (1..).zip(FANO_LINES).map(|(at, line)| style(at, line)).collect::<Vec<_>>().join("\n");
        assert_eq!(cards_read(&text), cards_read(&FANO_LINES.join("\n")), "{text}");
    }
    assert_eq!(cards_read("❤️👍🏽🐱\n❤️🐶🌙\n👍🏽🐶🔑")[0], ["❤️", "👍🏽", "🐱"]);
}

#[test]
fn added_cards_are_written_as_the_others_are() {
    let added = [vec!["b".to_string(), "d".into(), "f".into()]];
    for (text, wanted) in [
        ("My deck\n\nCard 8: a;b;c\nCard 9: a;d;e\nCard 10: a;f;g\n", "a;f;g\nCard 11: b;d;f\n"),
        (r#"[["a","b","c"], ["a","d","e"], ["a","f","g"]]"#, r#""g"], ["b","d","f"]]"#),
    ] {
        let (extended, _) = read(text, ReadOptions::default()).unwrap().extended(text, ReadOptions::default(), &added);
        assert!(extended.starts_with(&text[..20]) && extended.ends_with(wanted), "{extended}");
    }
}

#[test]
fn words_on_separate_lines_keep_their_commas_and_lose_their_numbers() {
    let words = |text: &str| parlour::text::read_list(text, false).0;
    assert_eq!(words("1,000\n2,000\n3,000"), ["1,000", "2,000", "3,000"]);
    assert_eq!(words("1. Hello, friend\n2. cat\n3. dog"), ["Hello, friend", "cat", "dog"]);
}

#[test]
fn a_missed_comma_is_mended_on_a_small_card() {
    let clean = Plane::new(4).unwrap().picture_deck(0).export(Format::Csv);
    let deck = read(&clean.replacen(',', " ", 1), ReadOptions::default()).unwrap().deck;
    assert!(check(&check(&deck).findings[0].repairs[0].applied_to(&deck)).findings.is_empty());
}
