//! The five-card trick.

mod schemes;

use crate::common;
use parlour::Random;
use parlour::cards::{Card, CardsError, parse_cards};
use parlour::esme::{Ace, Convention, Hand, KeyPosition, Mistake, Order, SuitOrder, kleber};
use proptest::prelude::*;

fn codes(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn published_examples_decode() {
    for (convention, shown, hidden) in [
        (Convention::ESME, "9D AD 2C TH", "5C"),
        (Convention::ESME, "TH 2C 9D 5C", "AD"),
        (Convention::ESME_J, "QD 7S JS 8D", "2S"),
        (Convention::ESME, "QD 7S JS 8D", "3S"),
        (Convention::TEXTBOOK, "TH QS JD 9D", "3H"),
    ] {
        assert_eq!(convention.decode(&shown.parse().unwrap()).unwrap().to_string(), hidden);
    }
}

fn round_trips_every_hand(convention: Convention) {
    let deck: Vec<Card> = Card::all().collect();
    let mut hands = 0;
    for a in 0..52 {
        for b in 0..a {
            for c in 0..b {
                for d in 0..c {
                    for e in 0..d {
                        let cards = [a, b, c, d, e].map(|at| deck[at]);
                        round_trips(convention, Hand::new(&cards).unwrap());
                        hands += 1;
                    }
                }
            }
        }
    }
    assert_eq!(hands, 2_598_960);
}

fn round_trips(convention: Convention, hand: Hand) {
    let cards = hand.cards();
    let pairs: usize = (0..5).map(|at| cards[..at].iter().filter(|card| card.suit == cards[at].suit).count()).sum();
    let showings = convention.showings(&hand);
    assert_eq!(showings.len(), pairs);
    for showing in showings {
        assert_eq!(convention.decode(&showing.shown), Ok(showing.hidden));
        assert!(cards.iter().all(|card| *card == showing.hidden || showing.shown.cards().contains(card)));
    }
}

#[test]
fn esme_round_trips_every_hand() {
    round_trips_every_hand(Convention::ESME);
}

#[test]
fn the_j_version_round_trips_every_hand() {
    round_trips_every_hand(Convention::ESME_J);
}

#[test]
fn the_textbook_round_trips_every_hand() {
    round_trips_every_hand(Convention::TEXTBOOK);
}

#[test]
fn the_assistant_uses_every_valid_pair() {
    let hand = "5C 9D AD TH 2C".parse().unwrap();
    let seen: std::collections::BTreeSet<String> = (0..20)
        .map(|seed| codes(&Convention::ESME.encode(&hand, &mut Random::from_seed(seed)).shown.cards()))
        .collect();
    assert_eq!(Vec::from_iter(seen), ["9D AD 2C TH", "TH 2C 9D 5C"]);
}

#[test]
fn ace_and_suit_order_change_the_count() {
    let decode = |convention: Convention, shown: &str| convention.decode(&shown.parse().unwrap()).unwrap().to_string();
    assert_eq!(decode(Convention { ace: Ace::High, ..Convention::ESME }, "9D AD 2C TH"), "4C");
    assert_eq!(decode(Convention::ESME, "7D 7H 2C 7S"), "3C");
    assert_eq!(decode(Convention { suits: "shdc".parse().unwrap(), ..Convention::ESME }, "7D 7H 2C 7S"), "8C");
    assert!("CDHH".parse::<SuitOrder>().unwrap_err().to_string().contains("CDHH"));
}

#[test]
fn an_order_that_points_to_itself_is_refused() {
    let error = Convention::ESME.decode(&"3C 9D 2C TH".parse().unwrap()).unwrap_err();
    assert!(error.to_string().contains("three of clubs"));
}

#[test]
fn cards_read_as_people_type_them() {
    for text in [
        "5s 10H Q♦ ac",
        "5S,TH,QD,AC",
        "\u{feff}5♠\u{fe0f} / 10❤\u{fe0f}; Q♦\u{fe0e},\u{a0}A♧\r\n",
        "Five of Spades, ten of hearts, the queen of diamonds and ACE OF CLUBS.",
        "5 s 10 hearts q of d ace-of-clubs",
        "5s10hQdAc",
        "[\"♠5\", \"H10\", \"♦Q\", \"CA\"]",
    ] {
        assert_eq!(codes(&parse_cards(text).unwrap()), "5S TH QD AC", "{text}");
    }
}

#[test]
fn errors_name_the_token() {
    let unknown = |token: &str, place| Err(CardsError::Unknown { token: token.into(), place });
    assert_eq!(parse_cards("5s 1x 3c"), unknown("1x", 2));
    assert_eq!(parse_cards("5s 14h"), unknown("14h", 2));
    assert_eq!(parse_cards("queen of cups 5s"), unknown("queen of cups", 1));
    assert_eq!(parse_cards("5s 8 3c"), unknown("8", 2));
    assert!(parse_cards("TH 10h").unwrap_err().to_string().contains("“10h” is repeated"));
    assert_eq!("5s 8d".parse::<Hand>(), Err(CardsError::WrongCount { wanted: 5, found: 2 }));
}

#[test]
fn the_magicians_slips_are_named() {
    for (shown, guess, mark) in [
        ("9D AD 2C TH", "5C", Ok(())),
        ("9D AD 2C TH", "TD", Err(Mistake::WrongKey)),
        ("9D AD 2C TH", "QC", Err(Mistake::CountedBackwards)),
        ("9D AD 2C TH", "4C", Err(Mistake::AcePlace)),
        ("9D AD 2C TH", "8C", Err(Mistake::OrderTable)),
        ("7D 7H 2C 9S", "5C", Err(Mistake::SuitTieBreak)),
        ("9D 5D QC 3D", "KC", Err(Mistake::MissedWrap)),
        ("QD 7S JS 8D", "2S", Err(Mistake::RankOrSuitFirst)),
        ("9D AD 2C TH", "4S", Err(Mistake::Unexplained)),
    ] {
        assert_eq!(
            Convention::ESME.mark_magician(&shown.parse().unwrap(), guess.parse().unwrap()),
            mark,
            "{shown} {guess}"
        );
    }
}

#[test]
fn the_assistants_slips_are_named() {
    for (hand, shown, mistake) in [
        ("5C 9D AD TH 2C", "2C 9D AD TH", Mistake::WrongKey),
        ("5C 9D AD TH 2C", "5C 9D AD 2C", Mistake::NoMatchingSuit),
        ("5C 9D AD TH 2C", "9D AD 5C TH", Mistake::CountedBackwards),
        ("5C 9D AD TH 2C", "TH 2C AD 5C", Mistake::MissedWrap),
        ("5C 9D AD TH 2C", "AD 9D 2C TH", Mistake::OrderTable),
        ("3C 7D 7H 9S 2C", "7H 7D 2C 9S", Mistake::SuitTieBreak),
    ] {
        assert_eq!(
            Convention::ESME.mark_assistant(&hand.parse().unwrap(), &shown.parse().unwrap()),
            Err(mistake),
            "{shown}"
        );
    }
}

#[test]
fn a_correction_hides_the_same_card_where_it_can() {
    let hand = "5C 9D AD TH 2C".parse().unwrap();
    let correct = |shown: &str| Convention::ESME.correct_showing(&hand, &shown.parse().unwrap());
    let showing = correct("2C 9D AD TH").unwrap();
    assert_eq!((codes(&showing.shown.cards()), showing.hidden.to_string()), ("9D AD 2C TH".into(), "5C".into()));
    assert_eq!(correct("5C 9D AD 2C"), None);
}

#[test]
fn hands_and_rows_balance_at_124_cards() {
    assert_eq!(kleber::hands_and_rows(52), (2_598_960, 6_497_400));
    assert_eq!(kleber::hands_and_rows(124), (225_150_024, 225_150_024));
    assert_eq!(kleber::hands_and_rows(125), (234_531_275, 232_593_000));
}

#[test]
fn bad_numbers_are_named() {
    use kleber::NumbersError::*;
    assert_eq!(kleber::parse("1 x"), Err(NotACard("x".into())));
    assert_eq!(kleber::encode(&[1, 2, 3, 4, 124]), Err(NotACard("124".into())));
    assert_eq!(kleber::decode(&[1, 2, 2, 4]), Err(Repeated(2)));
    assert_eq!(kleber::decode(&[1]), Err(WrongCount { wanted: 4, found: 1 }));
}

proptest! {
    #![proptest_config(common::seeded(5000))]

    #[test]
    fn custom_conventions_round_trip(key in 0..4usize, suits in 0..24usize, by_suit: bool, high: bool, seed: u64) {
        let convention = Convention {
            key: KeyPosition::ALL[key],
            order: if by_suit { Order::SuitFirst } else { Order::RankFirst },
            suits: SuitOrder::all().nth(suits).unwrap(),
            ace: if high { Ace::High } else { Ace::Low },
        };
        let hand = Hand::deal(&mut Random::from_seed(seed));
        round_trips(convention, hand);
        for showing in convention.showings(&hand) {
            prop_assert_eq!(convention.mark_assistant(&hand, &showing.shown), Ok(()));
        }
    }

    #[test]
    fn the_124_card_trick_round_trips_both_ways(seed: u64) {
        let hand = kleber::deal(&mut Random::from_seed(seed));
        let encoding = kleber::encode(&hand).unwrap();
        prop_assert_eq!(kleber::decode(&encoding.shown).unwrap().hidden, encoding.hidden);
        let fifth = kleber::decode(&hand[..4]).unwrap().hidden;
        prop_assert_eq!(&kleber::encode(&[&hand[..4], &[fifth]].concat()).unwrap().shown, &hand[..4]);
    }

    #[test]
    fn any_text_is_cards_or_an_error(text in "[ ,0-9a-z♠♦\u{fe0f}é]{0,12}") {
        match parse_cards(&text) {
            Ok(cards) => prop_assert_eq!(parse_cards(&codes(&cards)), Ok(cards)),
            Err(error) => prop_assert!(error.to_string().contains('“')),
        }
    }
}
