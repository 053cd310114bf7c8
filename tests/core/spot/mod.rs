//! Checking, repairing, completing and making decks.

mod as_found;
mod game;
mod read;
mod studio;

use crate::common;
use parlour::Random;
use parlour::spot::*;
use proptest::prelude::*;
use std::collections::BTreeSet;

type Cards = Vec<Vec<String>>;

const FIRST_MISSING: &str = "snowman bang dog eye ladybug light-bulb skull stop";
const SECOND_MISSING: &str = "snowman Canada cactus daisy dinosaur ice man question";

fn cards(text: &str) -> Cards {
    text.lines().map(|line| line.split(' ').map(String::from).collect()).collect()
}

fn as_sets(cards: &[Vec<String>]) -> BTreeSet<BTreeSet<&String>> {
    cards.iter().map(|card| card.iter().collect()).collect()
}

/// The definition, checked the slow way.
fn is_full(cards: &[Vec<String>]) -> bool {
    let sets = Vec::from_iter(as_sets(cards));
    let size = cards[0].len();
    let meet_once =
        (0..sets.len()).all(|a| sets[a].len() == size && (0..a).all(|b| sets[a].intersection(&sets[b]).count() == 1));
    meet_once
        && [cards.len(), sets.len(), cards.iter().flatten().collect::<BTreeSet<_>>().len()]
            == [size * size - size + 1; 3]
}

fn shuffled_plane(size: usize, random: &mut Random) -> Cards {
    let names = random.permutation(full_size(size));
    let mut cards = Plane::new(size).unwrap().deck(|point| format!("s{}", names[point])).named_cards();
    cards.iter_mut().for_each(|card| random.shuffle(card));
    random.shuffle(&mut cards);
    cards
}

fn found(cards: &Cards) -> (Cards, Vec<String>, Uniqueness) {
    match complete(&Deck::new(cards)) {
        Completion::Found { cards, new_symbols, uniqueness } => {
            (cards.into_iter().map(|card| card.symbols).collect(), new_symbols, uniqueness)
        }
        other => panic!("{other:?}"),
    }
}

/// The one finding, and the cards after its first repair.
fn mended(cards: &Cards) -> (Finding, Cards) {
    let deck = Deck::new(cards);
    let [finding] = check(&deck).findings.try_into().unwrap();
    let cards = finding.repairs[0].applied_to(&deck).named_cards();
    (finding, cards)
}

#[test]
fn the_classic_deck_lacks_the_two_snowman_cards() {
    let deck = Deck::classic();
    let report = check(&deck);
    assert_eq!((report.findings.len(), report.clashes.len(), report.repeated_pairs), (0, 0, 0));
    assert_eq!(report.symbols_by_frequency()[6..], [1, 14, 42]);
    let (missing, _, uniqueness) = found(&deck.named_cards());
    assert_eq!(as_sets(&missing), as_sets(&cards(&format!("{FIRST_MISSING}\n{SECOND_MISSING}"))));
    assert_eq!(uniqueness, Uniqueness::Only);
}

#[test]
fn both_spoiled_decks_lead_back_to_the_snowman() {
    let clean = [Deck::classic().named_cards(), cards(FIRST_MISSING), cards(SECOND_MISSING)].concat();
    for (typo, clashes, repeated_pairs) in [("igloo", 13, 7), ("snowman2", 7, 0)] {
        let mut spoiled = clean.clone();
        spoiled[56][0] = typo.into();
        let report = check(&Deck::new(&spoiled));
        assert_eq!((report.clashes.len(), report.repeated_pairs), (clashes, repeated_pairs));
        let (finding, repaired) = mended(&spoiled);
        assert_eq!((finding.card, finding.repairs.len(), repaired), (56, 1, clean.clone()));
    }
}

#[test]
fn every_single_typo_in_the_classic_deck_is_mended() {
    let clean = Deck::classic().named_cards();
    for card in 0..55 {
        for place in 0..8 {
            for typo in ["zzz", "igloo", "snowman"].into_iter().filter(|&typo| typo != clean[card][place]) {
                let mut spoiled = clean.clone();
                spoiled[card][place] = typo.into();
                assert_eq!(as_sets(&mended(&spoiled).1), as_sets(&clean));
            }
        }
    }
}

#[test]
fn sizes_repeats_and_duplicates_are_found_and_mended() {
    let clean = Deck::classic().named_cards();
    let check_case = |spoil: fn(&mut Cards), fault: Fault| {
        let mut spoiled = clean.clone();
        spoil(&mut spoiled);
        let (finding, repaired) = mended(&spoiled);
        assert_eq!((finding.fault, as_sets(&repaired), repaired.len()), (fault, as_sets(&clean), 55));
    };
    check_case(|cards| drop(cards[9].remove(2)), Fault::WrongSize(7));
    check_case(|cards| cards[9].push("zebra".into()), Fault::WrongSize(9));
    check_case(|cards| cards[0][3] = "anchor".into(), Fault::Repeated(1));
    check_case(|cards| cards.push(cards[4].clone()), Fault::Duplicate(4));
    check_case(|cards| (cards[9][1], cards[9][5]) = ("x".into(), "zebra".into()), Fault::Mismatch);
    check_case(|cards| drop(cards[3].splice(4..5, ["light".into(), "bulb".into()])), Fault::WrongSize(9));
}

#[test]
fn spelling_only_breaks_a_tie() {
    let tied = cards("a b c\na dog e\na f gnat\nb dog f\nb e gnat\nc e gnu");
    assert_eq!(mended(&tied).1[5], ["c", "e", "f"]);
    let tied = cards("a b c\na d e\na fox fix\nb d fox\nb e fix\nc e fix");
    let (finding, repaired) = mended(&tied);
    assert!(finding.repairs.len() > 1);
    assert_eq!(repaired[5], ["c", "e", "fox"]);
}

#[test]
fn completion_says_when_it_is_impossible_or_not_unique() {
    let outcome = |text: &str| complete(&Deck::new(cards(text)));
    assert_eq!(outcome("a b c\na d e\na f g\na h i"), Completion::Impossible(Hindrance::TooManySymbols(9, 7)));
    assert_eq!(outcome("a b c d e f g"), Completion::Impossible(Hindrance::NoPlane(NoPlane::Impossible(7))));
    assert_eq!(outcome("a b c\nd e f"), Completion::Impossible(Hindrance::Faulty));
    assert_eq!(found(&cards("a b c\na d e\na f g")).2, Uniqueness::OneOfSeveral);
    let sparse = shuffled_plane(24, &mut Random::from_seed(1));
    assert_eq!(complete(&Deck::new(&sparse[..20])), Completion::NotFound);
}

#[test]
fn every_order_completes_with_q_cards_or_a_whole_symbol_gone() {
    for q in [2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19, 23, 25, 27, 29, 31, 32, 37, 41, 43] {
        let full = shuffled_plane(q + 1, &mut Random::from_seed(q as u64));
        let (missing, _, uniqueness) = found(&full[q..].to_vec());
        assert_eq!((as_sets(&missing), uniqueness), (as_sets(&full[..q]), Uniqueness::Only), "order {q}");

        let (mut gone, kept): (Cards, Cards) = full.into_iter().partition(|card| card.iter().any(|name| name == "s0"));
        let (missing, new_symbols, uniqueness) = found(&kept);
        gone.iter_mut().flatten().filter(|name| *name == "s0").for_each(|name| *name = new_symbols[0].clone());
        assert_eq!((as_sets(&missing), uniqueness), (as_sets(&gone), Uniqueness::Only), "order {q}");
    }
}

#[test]
fn planes_exist_for_prime_powers_only() {
    for size in [3, 4, 5, 6, 8, 9, 10, 12, 17, 28] {
        assert!(is_full(&Plane::new(size).unwrap().deck(|point| point.to_string()).named_cards()));
    }
    assert_eq!(
        [7, 11, 13, 2].map(|size| Plane::new(size).unwrap_err()),
        [NoPlane::Impossible(7), NoPlane::Impossible(11), NoPlane::Unknown(13), NoPlane::OutOfRange(2)]
    );
}

#[test]
fn there_is_a_picture_for_every_symbol() {
    assert_eq!(PICTURE_COUNT, full_size(12));
    assert!((0..PICTURE_COUNT).all(|index| picture_for(picture_name(index).unwrap()) == Some(index)));
    assert!(Deck::classic().symbols().iter().all(|name| picture_for(name).is_some()));
    assert_eq!([picture_for("Maple Leaf"), picture_for("🍁")], [picture_for("Canada"); 2]);
}

fn sizes() -> impl Strategy<Value = usize> {
    proptest::sample::select(vec![4, 5, 6, 8, 9, 10, 12])
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn a_spoiled_deck_with_cards_gone_is_recovered(size in sizes(), seed: u64, use_existing: bool) {
        let random = &mut Random::from_seed(seed);
        let full = shuffled_plane(size, random);
        let gone = random.below(size - 2);
        let mut spoiled = full[gone..].to_vec();
        let (card, place) = (random.below(spoiled.len()), random.below(size));
        let typo = if use_existing { format!("s{}", random.below(full.len())) } else { "typo".into() };
        prop_assume!(typo != spoiled[card][place]);
        spoiled[card][place] = typo;
        let repaired = mended(&spoiled).1;
        prop_assert_eq!(as_sets(&repaired), as_sets(&full[gone..]));
        let missing = found(&repaired).0;
        prop_assert_eq!(as_sets(&missing), as_sets(&full[..gone]));
    }

    #[test]
    fn a_completion_is_never_wrong(size in 3..=6usize, seed: u64) {
        let random = &mut Random::from_seed(seed);
        let full = shuffled_plane(size, random);
        let kept = full[..1 + random.below(full.len())].to_vec();
        match complete(&Deck::new(&kept)) {
            Completion::Found { cards, new_symbols, uniqueness } => {
                let whole = [kept, cards.into_iter().map(|card| card.symbols).collect()].concat();
                prop_assert!(is_full(&whole));
                prop_assert!(uniqueness != Uniqueness::Only || !new_symbols.is_empty() || as_sets(&whole) == as_sets(&full));
            }
            other => prop_assert_eq!(other, Completion::NotFound),
        }
    }

    #[test]
    fn symbols_vary_fill_the_card_and_never_overlap(count in 3..=24usize, seed: u64, shape in 0..3usize) {
        let (shape, area) = [(Shape::Round, std::f64::consts::PI), (Shape::Square, 4.0), (Shape::Hexagon, 3.47)][shape];
        let places = arrange(count, shape, &mut Random::from_seed(seed));
        prop_assert_eq!(&places, &arrange(count, shape, &mut Random::from_seed(seed)));
        for (at, place) in places.iter().enumerate() {
            prop_assert!(place.radius > 0.05 && shape.reach(place.x, place.y) + place.radius < 1.0);
            prop_assert!(places[..at].iter().all(|other| (place.x - other.x).hypot(place.y - other.y) > place.radius + other.radius));
        }
        let radii = || places.iter().map(|place| place.radius);
        prop_assert!(radii().fold(0.0, f64::max) > 1.2 * radii().fold(1.0, f64::min));
        let filled = radii().map(|radius| radius * radius).sum::<f64>() * std::f64::consts::PI / area;
        // Three unequal circles leave the corners of a square or hexagon bare, however they lie.
        prop_assert!(filled > if count == 3 { 0.4 } else { 0.45 }, "{filled}");
    }
}

#[test]
fn only_planes_of_prime_order_are_modular() {
    let planes = (3..=12).filter_map(|size| Plane::new(size).ok());
    assert_eq!(planes.filter(Plane::is_modular).map(|plane| plane.order()).collect::<Vec<_>>(), [2, 3, 5, 7, 11]);
}

#[test]
fn the_largest_plane_that_fits_skips_orders_with_none() {
    let order = |symbols| Plane::largest_within(symbols).map(|plane| plane.order());
    assert_eq!([0, 6, 7, 12, 13].map(order), [None, None, Some(2), Some(2), Some(3)]);
    assert_eq!([43, 56, 57, 132, usize::MAX].map(order), [5, 5, 7, 9, 61].map(Some));
}

#[test]
fn the_classic_decks_rarest_symbol_is_the_snowman() {
    let (deck, report) = (Deck::classic(), check(&Deck::classic()));
    assert_eq!((deck.names(&report.symbols_on(6)), report.symbols_on(7).len()), (vec!["snowman".into()], 14));
}

#[test]
fn two_symbols_that_never_meet_are_on_a_missing_card() {
    let deck = Deck::classic();
    let completion = complete(&deck);
    let mut apart = 0;
    for one in 0..57 {
        for other in 0..one {
            let found = completion.card_holding(&deck.names(&[one, other]));
            assert_eq!(found.is_some(), deck.holding(&[one, other]).is_empty());
            apart += usize::from(found.is_some());
        }
    }
    assert_eq!(apart, 2 * 28);
}
