//! Hummer shuffles, against a plain breadth-first search that shares no code with the core.

use crate::common;
use parlour::Random;
use parlour::hummer::royal::{self, Edge, Layout};
use parlour::hummer::*;
use proptest::prelude::*;
use std::collections::{HashMap, VecDeque};

/// Five bits a card, top card lowest: twice the card from 0, plus 1 if face up.
type Packed = u64;

fn pack(deck: &Deck) -> Packed {
    deck.cards()
        .iter()
        .rev()
        .fold(0, |packed, card| packed << 5 | u64::from(card.number - 1) << 1 | u64::from(card.face_up))
}

fn unpack(packed: Packed, size: usize) -> Deck {
    let card = |at| Placed { number: (packed >> (5 * at + 1) & 15) as u8 + 1, face_up: packed >> (5 * at) & 1 == 1 };
    Deck::new((0..size).map(card).collect()).unwrap()
}

fn distances(start: &Deck) -> HashMap<Packed, u8> {
    let size = start.size();
    let mut found = HashMap::from([(pack(start), 0)]);
    let mut queue = VecDeque::from([(pack(start), 0)]);
    while let Some((mut deck, moves)) = queue.pop_front() {
        for _ in 0..size {
            let turned = deck & !1023 | ((deck & 31) << 5 | deck >> 5 & 31) ^ 0b00001_00001;
            found.entry(turned).or_insert_with(|| {
                queue.push_back((turned, moves + 1));
                moves + 1
            });
            deck = deck >> 5 | (deck & 31) << (5 * (size - 1));
        }
    }
    found
}

fn every_pattern(size: usize, cards: &mut Vec<Placed>, visit: &mut impl FnMut(Deck)) {
    if cards.len() == size {
        return visit(Deck::new(cards.clone()).unwrap());
    }
    for number in 1..=size as u8 {
        if cards.iter().all(|card| card.number != number) {
            for face_up in [false, true] {
                cards.push(Placed { number, face_up });
                every_pattern(size, cards, visit);
                cards.pop();
            }
        }
    }
}

/// What no move changes, worked out here and not by the core. In an odd deck it is the parity of the face-up count. In
/// an even one it is which cards differ from card 1 in the parity of how far they have come from `start`.
fn conserved(start: &Deck, deck: &Deck) -> Vec<bool> {
    if deck.size() % 2 == 1 {
        return vec![deck.cards().iter().fold(false, |odd, card| odd ^ card.face_up)];
    }
    let parity = |deck: &Deck, number| {
        let at = deck.cards().iter().position(|card| card.number == number).unwrap();
        (at % 2 == 1) ^ deck.cards()[at].face_up
    };
    let travelled = |number| parity(start, number) ^ parity(deck, number);
    (1..=deck.size() as u8).map(|number| travelled(number) ^ travelled(1)).collect()
}

fn any_pattern(size: usize, random: &mut Random) -> Deck {
    let cards = random
        .permutation(size)
        .into_iter()
        .map(|card| Placed { number: card as u8 + 1, face_up: random.below(2) == 1 });
    Deck::new(cards.collect()).unwrap()
}

fn replay(start: &Deck, cuts: &[usize]) -> Deck {
    cuts.iter().fold(start.clone(), |deck, &cut| deck.after_move(cut))
}

fn mixed(deck: Deck, random: &mut Random) -> Deck {
    let moves = random.below(30);
    deck.random_moves(moves, random).into_iter().fold(deck, Deck::after).after(Action::Cut(random.below(4)))
}

fn faces_up(deck: &Deck) -> Vec<u8> {
    let mut numbers = deck.face_up_numbers();
    numbers.sort();
    numbers
}

#[test]
fn the_rule_matches_exhaustive_search() {
    for size in 2..=7 {
        for start in [Deck::ordered(size, true).unwrap(), any_pattern(size, &mut Random::from_seed(7))] {
            let reachable = distances(&start);
            let mut patterns = 0usize;
            every_pattern(size, &mut Vec::new(), &mut |target| {
                assert_eq!(
                    obstacle(&start, &target).is_none(),
                    reachable.contains_key(&pack(&target)),
                    "{start} to {target}"
                );
                patterns += 1;
            });
            assert_eq!(pattern_counts(size as u8), (reachable.len().into(), patterns.into()));
        }
    }
}

#[test]
fn the_solver_is_shortest_wherever_it_says_so() {
    for size in [2, 3, 4, 5, 6, 7, 8, 10] {
        let start = any_pattern(size, &mut Random::from_seed(3));
        for (target, moves) in distances(&start) {
            let target = unpack(target, size);
            let solution = solve(&start, &target).unwrap();
            assert!(solution.known_shortest);
            assert_eq!(solution.cuts.len(), usize::from(moves), "{start} to {target}");
            assert_eq!(replay(&start, &solution.cuts), target);
        }
    }
}

#[test]
fn the_census_reproduces_the_table() {
    let table: [(usize, usize, usize, &[usize]); 7] = [
        (3, 24, 4, &[1, 3, 8, 9, 3]),
        (4, 48, 4, &[1, 4, 15, 20, 8]),
        (5, 1920, 11, &[1, 5, 24, 75, 175, 325, 475, 475, 260, 75, 25, 5]),
        (6, 1440, 8, &[1, 6, 35, 126, 336, 534, 342, 54, 6]),
        (7, 322_560, 22, &[]),
        (8, 80_640, 14, &[1, 8, 63, 288, 960, 2640, 6336, 12928, 20296, 21024, 12280, 3360, 376, 72, 8]),
        (10, 7_257_600, 22, &[]),
    ];
    for (size, reachable, most, by_moves) in table {
        let mut census = Census::new(size).unwrap();
        while !census.advance(500) {}
        let counts = census.patterns_by_moves();
        assert_eq!((counts.iter().sum(), counts.len() - 1), (reachable, most));
        assert!(counts.starts_with(by_moves));
    }
    assert!(Census::new(9).is_none());
}

#[test]
fn a_full_deck_is_counted_exactly() {
    assert_eq!(
        pattern_counts(52).0.to_string(),
        "161316350341887757143321273712807533950579010881766555648000000000000"
    );
}

#[test]
fn decks_read_however_they_are_typed() {
    for text in ["2u,1d,3d", "2U 1D 3D\r\n", "\u{feff}2 up; 1 down; 3 Down", "[2↑, 1↓, 3↓]"] {
        assert_eq!(text.parse::<Deck>().unwrap().to_string(), "2u,1d,3d");
    }
}

#[test]
fn faulty_patterns_are_named() {
    let fault = |text: &str| text.parse::<Deck>().unwrap_err();
    assert_eq!(fault(""), DeckError::Size(0));
    assert_eq!(fault("1u 1d 3u"), DeckError::Repeated { card: 1, absent: 2 });
    assert_eq!(fault("1u 2d 4u"), DeckError::Stranger { card: 4, absent: 3, size: 3 });
    assert_eq!(fault("1u 2x"), DeckError::NotACard { token: "2x".into(), position: 2 });
    assert_eq!(fault("1 2"), DeckError::NotACard { token: "1".into(), position: 1 });
    assert_eq!(solve(&Deck::ordered(4, true).unwrap(), &Deck::default()), Err(Obstacle::Sizes(4, 10)));
}

#[test]
fn history_undoes_redoes_and_finds_the_break() {
    let mut history = History::new("1d 2d 3d 4d".parse().unwrap());
    [Action::Turn(2), Action::Flip(3), Action::Cut(1)].into_iter().for_each(|action| history.apply(action));
    assert_eq!(history.deck().to_string(), "1u,3u,4d,2u");
    assert_eq!(history.deck().tau(), [3, 6, 7, 7]);
    assert_eq!(history.last_break().map(|broke| (broke.step, broke.before, broke.after)), Some((2, 0, 1)));
    history.go_to(1);
    assert_eq!((history.last_break(), history.undone().len()), (None, 2));
    history.apply(Action::Carry(1, 4));
    assert_eq!((history.deck().to_string().as_str(), history.undone()), ("1u,3d,4d,2u", &[][..]));
}

#[test]
fn about_a_quarter_of_targets_are_impossible() {
    for size in [4, 6, 10] {
        let start = Deck::ordered(size, true).unwrap();
        let targets: Vec<Deck> = (0..2000).map(|seed| random_target(&start, &mut Random::from_seed(seed))).collect();
        let impossible = targets.iter().filter(|target| obstacle(&start, target).is_some()).count();
        assert!((440..560).contains(&impossible), "{impossible}");
        assert!(targets.iter().all(|target| *target != start && target.face_up() % 2 == 0));
    }
}

#[test]
fn a_last_cut_costs_two_moves() {
    use Action::{Cut, Turn};
    assert_eq!(moves_used(&[Cut(1), Cut(2), Turn(2), Turn(2)], 4), 2);
    assert_eq!(moves_used(&[Turn(2), Cut(1)], 4), 3);
    assert_eq!(moves_used(&[Turn(2), Cut(1), Cut(3)], 4), 1);
}

proptest! {
    #![proptest_config(common::seeded(600))]

    #[test]
    fn solutions_replay_at_every_size(size in 2..=52usize, seed: u64) {
        let random = &mut Random::from_seed(seed);
        let start = any_pattern(size, random);
        let target = random_target(&start, random);
        match solve(&start, &target) {
            Ok(solution) => prop_assert_eq!(replay(&start, &solution.cuts), target),
            Err(_) => prop_assert_ne!(conserved(&start, &target), conserved(&start, &start)),
        }
        let target = mixed(start.clone(), random);
        prop_assert_eq!(conserved(&start, &target), conserved(&start, &start));
        prop_assert_eq!(replay(&start, &solve(&start, &target).unwrap().cuts), target);
    }

    #[test]
    fn even_blocks_keep_the_invariant(half in 1..=26usize, block in 1..=26usize, seed: u64) {
        let random = &mut Random::from_seed(seed);
        let start = any_pattern(2 * half, random);
        let deck = mixed(start.clone().after(Action::Turn(2 * block.min(half))), random);
        prop_assert_eq!(deck.balance().gap(), start.balance().gap());
        prop_assert_eq!(obstacle(&start, &deck), None);
    }

    #[test]
    fn baby_hummer_finds_the_noted_card(seed: u64) {
        let deck = tricks::BABY_SET_UP.into_iter().fold(Deck::ordered(4, false).unwrap(), Deck::after);
        let deck = tricks::BABY_FINALE.into_iter().fold(mixed(deck, &mut Random::from_seed(seed)), Deck::after);
        prop_assert_eq!(tricks::odd_one_out(&deck), Some(4));
    }

    #[test]
    fn ten_cards_end_with_five_face_up(seed: u64) {
        prop_assert_eq!(mixed(Deck::default(), &mut Random::from_seed(seed)).after(Action::FlipEverySecond).face_up(), 5);
    }

    #[test]
    fn only_the_chosen_come_up(chosen in proptest::sample::subsequence(Vec::from_iter(1..=10u8), 0..=10), seed: u64) {
        let deck = mixed(tricks::rigged(&Deck::default(), &chosen), &mut Random::from_seed(seed));
        prop_assert_eq!(faces_up(&tricks::finale(&deck, &chosen).into_iter().fold(deck, Deck::after)), chosen);
    }

    #[test]
    fn royal_hummer_ends_in_the_flush(seed: u64) {
        let random = &mut Random::from_seed(seed);
        let mut deck = royal::rigged(random);
        for packet in [2, 4] {
            for dealt in (0..20).step_by(packet) {
                deck = royal::deal(&deck, dealt, packet, random.below(2) == 1);
            }
        }
        let mut layout = Layout::snake(&deck).unwrap();
        while layout.pile().is_none() {
            layout.fold([Edge::Top, Edge::Bottom, Edge::Left, Edge::Right][random.below(4)]);
        }
        let pile = layout.pile().unwrap();
        let turn = if tricks::is_upside_down(&pile, &royal::FLUSH) { 20 } else { 0 };
        prop_assert_eq!(faces_up(&pile.after(Action::Turn(turn))), royal::FLUSH);
    }
}

#[test]
fn a_solutions_moves_lead_to_the_target_without_empty_cuts() {
    let start = Deck::ordered(7, true).unwrap();
    let target: Deck = "2d,1d,3u,5d,4d,6u,7u".parse().unwrap();
    let target = target.after(Action::Cut(3)).after(Action::Turn(2));
    let solution = solve(&start, &target).unwrap();
    let actions = solution.moves().concat();
    assert!(solution.cuts.contains(&0) && !actions.contains(&Action::Cut(0)));
    assert_eq!(actions.into_iter().fold(start, Deck::after), target);
}

#[test]
fn the_royal_flush_is_the_only_spades_among_twenty_different_faces() {
    for seed in 0..50 {
        let mut faces: Vec<String> =
            royal::faces(&mut Random::from_seed(seed)).iter().map(ToString::to_string).collect();
        assert_eq!(royal::FLUSH.map(|number| &faces[usize::from(number) - 1]), ["AS", "TS", "JS", "QS", "KS"]);
        assert!(faces[5..].iter().all(|face| !face.ends_with('S')));
        faces.sort();
        faces.dedup();
        assert_eq!(faces.len(), 20);
    }
}

#[test]
fn the_royal_deal_snakes() {
    let row = |row| [0, 1, 2, 3, 4].map(|column| royal::dealt_at(row, column).unwrap());
    assert_eq!([0, 1, 2, 3].map(row), [[0, 1, 2, 3, 4], [9, 8, 7, 6, 5], [10, 11, 12, 13, 14], [19, 18, 17, 16, 15]]);
    assert_eq!([royal::dealt_at(4, 0), royal::dealt_at(1, 5)], [None, None]);
    assert_eq!(Layout::snake(&Deck::default()), None);
}

#[test]
fn a_deck_and_its_history_can_be_read_out() {
    let mut history = History::new(Deck::ordered(4, false).unwrap());
    for action in [Action::Turn(2), Action::Cut(1), Action::Turn(4), Action::Flip(2), Action::Turn(2)] {
        history.apply(action);
    }
    history.go_to(4);
    assert_eq!((history.turns(), history.deck().to_string()), (1, "2d,4d,3u,1d".into()));
    assert_eq!((history.deck().face_up_numbers(), history.deck().odd_tau_positions()), (vec![3], vec![1, 3, 4]));
}
