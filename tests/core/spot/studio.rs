//! Decks made from lists: of any length, and of pairs.

use parlour::spot::{Deck, Faces, Fit, Format, Plane, ReadOptions, check, full_size, look_alikes, read};
use parlour::text::{PairLine, read_pairs, read_words};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn every_fit() -> impl Iterator<Item = (usize, Fit)> {
    (0..=140).flat_map(|entries| (3..=12).filter_map(move |size| Some((entries, Fit::of_size(entries, size)?))))
}

fn numbered(fit: &Fit) -> Deck {
    fit.deck(|entry| format!("w{entry}"))
}

#[test]
fn any_two_cards_of_any_fit_share_one_symbol_and_every_used_entry_is_on_a_card() {
    for (entries, fit) in every_fit() {
        let deck = numbered(&fit);
        for (index, one) in deck.cards().iter().enumerate() {
            for other in &deck.cards()[..index] {
                assert_eq!(one.iter().filter(|symbol| other.contains(symbol)).count(), 1, "{entries}");
            }
        }
        let report = check(&deck);
        assert!(report.findings.is_empty() && report.symbols_on(0).is_empty());
        assert!(fit.used() <= entries && fit.card_count() >= 7);
    }
}

#[test]
fn every_list_from_seven_has_a_deck_that_is_no_worse_than_the_full_one_below_it() {
    assert!((0..7).all(|entries| Fit::best(entries).is_none()));
    for entries in 7..=140 {
        let deck = numbered(&Fit::best(entries).unwrap());
        let matched = (0..deck.symbols().len()).filter(|&symbol| deck.holding(&[symbol]).len() > 1).count();
        assert!(matched >= Plane::largest_within(entries).unwrap().lines().len(), "{entries}");
    }
}

#[test]
fn a_list_that_fills_a_plane_lies_on_it_as_it_is() {
    for plane in (3..=12).filter_map(|size| Plane::new(size).ok()) {
        assert_eq!(numbered(&Fit::best(plane.lines().len()).unwrap()), plane.deck(|point| format!("w{point}")));
    }
}

#[test]
fn spare_symbols_cost_the_fewest_cards() {
    for size in [6usize, 8, 9, 10, 12] {
        for spare in 0..=size - 2 {
            let dropped = spare * size - spare * spare.saturating_sub(1) / 2;
            let fit = Fit::of_size(full_size(size) - spare, size).unwrap();
            assert_eq!(fit.card_count(), full_size(size) - dropped);
        }
    }
}

#[test]
fn piles_are_even_and_a_full_deck_has_every_symbol_in_both() {
    for (entries, fit) in every_fit() {
        let (deck, faces) = (numbered(&fit), numbered(&fit).faces(Faces::Piles));
        assert!(faces.iter().all(|card| card.iter().all(|&face| face == card[0])));
        assert_eq!(faces.iter().filter(|card| card[0] == 1).count(), fit.card_count() / 2);
        if entries == full_size(fit.card_size()) {
            let in_one = (0..entries).filter(|&symbol| deck.matches(symbol, Some(&faces)).is_empty()).count();
            // The Fano plane has no colouring in two.
            assert_eq!(in_one, usize::from(entries == 7), "{entries}");
        }
    }
}

#[test]
fn mixed_faces_are_even_on_each_card_for_each_symbol_and_in_all() {
    for (_, fit) in every_fit() {
        let (deck, mut by_symbol) = (numbered(&fit), vec![0i32; fit.used()]);
        for (card, faces) in deck.cards().iter().zip(deck.faces(Faces::Mixed)) {
            assert!((2 * faces.iter().sum::<usize>()).abs_diff(card.len()) <= 1);
            card.iter().zip(faces).for_each(|(&symbol, face)| by_symbol[symbol] += 2 * face as i32 - 1);
        }
        assert!(by_symbol.iter().all(|lead| lead.abs() <= 1) && by_symbol.iter().sum::<i32>().abs() <= 1);
    }
}

#[test]
fn faces_that_could_be_mistaken_for_each_other_are_grouped() {
    let alike = |one: &str, other: &str| look_alikes(&[[one, "uno"], ["dos", other]]) == [[0, 1]];
    for (one, other) in [("Sie", "sie"), ("cop", "сор"), ("l0", "1O"), ("cat", "picture:cat"), ("🐱", "picture:Cat")]
    {
        assert!(alike(one, other), "{one} {other}");
    }
    assert!(!alike("si", "sí") && !alike("image:a.png", "image:a (2).png"));
    assert!(look_alikes(&[["cat", "picture:cat"], ["taxi", "taxi"]]).is_empty());
}

fn shown(text: &str) -> String {
    let show = |(_, line): (usize, PairLine)| match line {
        PairLine::Pair([one, other]) => format!("{one}/{other}"),
        PairLine::Half([one, other]) => format!("half {one}/{other}"),
        PairLine::Title(text) => format!("title {text}"),
        _ => "crowded".into(),
    };
    read_pairs(text).into_iter().map(show).collect::<Vec<_>>().join(" | ")
}

#[test]
fn pairs_are_read_as_people_write_them() {
    for text in [
        "cat = gato\nred hen = gallina",
        "\u{feff}cat=gato\r\n\r\nred hen=gallina\r\n",
        "cat=gato,red hen=gallina",
        "cat\tgato\t\nred hen\tgallina\t",
        "1\tcat\tgato\n2\tred hen\tgallina",
        "cat\t=\tgato\nred hen = gallina",
        "1. cat - gato\n2. red hen - gallina",
        "• cat: gato\n• red hen: gallina",
        "cat,gato,,\n\"red hen\",\"gallina\",,",
        "cat;gato\nred hen;gallina",
        "| cat | gato |\n|---|---|\n| red hen | gallina |",
        "{\n \"cat\": \"gato\",\n \"red hen\": \"gallina\"\n}",
        "cat → gato\nred hen → gallina",
        "cat => gato\nred hen＝gallina",
    ] {
        assert_eq!(shown(text), "cat/gato | red hen/gallina", "{text:?}");
    }
    let headed = "Animals,\nEnglish,Spanish\ncat,gato\nword,palabra";
    assert_eq!(shown(headed), "half Animals/ | title English,Spanish | cat/gato | word/palabra");
}

#[test]
fn sums_dates_and_commas_stay_in_their_faces() {
    for (text, expected) in [
        ("7 - 3 = 4\n9 - 2 = 7", "7 - 3/4 | 9 - 2/7"),
        ("1\tuno\n2\tdos", "1/uno | 2/dos"),
        ("1. = erste\n2. = zweite", "1./erste | 2./zweite"),
        ("to be = ser, estar\n3. Mai = May 3", "to be/ser, estar | 3. Mai/May 3"),
        ("x+1=3 = x=2\n\"a=b\" = c", "x+1=3/x=2 | a=b/c"),
        ("7×8=56 6×9=54", "7×8/56 | 6×9/54"),
        ("cat, picture:cat\ndog, picture:dog", "cat/picture:cat | dog/picture:dog"),
    ] {
        assert_eq!(shown(text), expected);
    }
    assert_eq!(read_words("7 - 3\n9 - 2", false).words, ["7 - 3", "9 - 2"]);
}

#[test]
fn what_is_not_a_pair_is_named() {
    assert_eq!(shown("English\tSpanish\ncat\tgato"), "title English Spanish | cat/gato");
    assert_eq!(
        shown("Week 3\ncat = gato\ndog\n= pez\na = b = c"),
        "title Week 3 | cat/gato | half dog/ | half /pez | crowded"
    );
    assert_eq!(shown("cat, dog, hen"), "half cat/ | half dog/ | half hen/");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::with_cases(200) })]

    #[test]
    fn edited_rows_read_back_as_they_were(faces in prop::collection::vec(["[a1=,;:.\"'#>×猫 -]{0,5}"; 2], 1..6)) {
        let rows: Vec<PairLine> = faces
            .into_iter()
            .map(|faces| faces.map(|face| face.trim().to_owned()))
            .filter(|faces| faces.iter().any(|face| face.contains(char::is_alphanumeric)))
            .map(PairLine::of)
            .collect();
        let text = rows.iter().map(PairLine::written).collect::<Vec<_>>().join("\n");
        prop_assert_eq!(read_pairs(&text).into_iter().map(|(_, row)| row).collect::<Vec<_>>(), rows, "{}", text);
    }

    #[test]
    fn every_made_deck_passes_the_checker_as_it_is_exported(
        words in prop::collection::hash_set("[a-zé猫ש]{1,6}( [a-z]{1,4})?(=[0-9]{1,3})?", 7..140),
        size in prop::option::of(3..=12usize),
    ) {
        let words = Vec::from_iter(words);
        let fit = size.and_then(|size| Fit::of_size(words.len(), size)).or(Fit::best(words.len())).unwrap();
        let deck = fit.deck(|entry| words[entry].clone());
        let reading = read(&deck.export(Format::Csv), ReadOptions::default()).unwrap();
        prop_assert_eq!(reading.deck.named_cards(), deck.named_cards());
        prop_assert!(check(&reading.deck).findings.is_empty());
    }
}
