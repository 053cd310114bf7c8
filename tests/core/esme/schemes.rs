//! Any table, the moving key, and the puzzle of working one out.

use parlour::Random;
use parlour::cards::{Card, CardsError, parse_cards};
use parlour::esme::crack::{Level, Play, Puzzle, Refusal, Stage};
use parlour::esme::{Code, CodeError, Convention, Hand, Mistake, Scheme, Shown, kleber};
use std::collections::HashSet;

fn fifth(scheme: Scheme, shown: &str) -> String {
    scheme.decode(&shown.parse().unwrap()).unwrap().to_string()
}

/// Reads four cards as a person would from the printed table, for rank first and ace low.
fn by_the_table(table: &str, key_at: usize, shown: Shown) -> Card {
    let mut cards = shown.cards().to_vec();
    let key = cards.remove(key_at);
    let size = |card: &Card| (card.rank.number(), card.suit.letter());
    let letter = |card| ['S', 'M', 'L'][cards.iter().filter(|other| size(other) < size(card)).count()];
    let order: String = cards.iter().map(letter).collect();
    Card { rank: key.rank.after(1 + table.split(',').position(|row| row == order).unwrap() as u8), ..key }
}

#[test]
fn the_published_versions() {
    assert_eq!(Scheme::POJ.code.to_string(), "SML,MSL,MLS,SLM,LSM,LMS");
    assert_eq!(Scheme::CHECKIO.code.to_string(), "LSM,LMS,MSL,MLS,SML,SLM");
    assert_eq!(fifth(Scheme::POJ.in_round(3), "2C 3H 9H 5H"), "6C");
    assert_eq!([2, 6].map(|round| fifth(Scheme::CHECKIO.in_round(round), "QS 7D JC KH")), ["TD", "TD"]);
}

#[test]
fn every_table_decodes_what_it_encodes_in_every_round() {
    let random = &mut Random::from_seed(1);
    assert_eq!(HashSet::<String>::from_iter(Code::all().map(|code| code.to_string())).len(), 720);
    for code in Code::all() {
        assert_eq!(code.to_string().to_lowercase().parse(), Ok(code));
        let (mut scheme, mut steps) = (Scheme::CHECKIO, HashSet::new());
        scheme.code = code;
        for round in 1..=100 {
            let (scheme, hand) = (scheme.in_round(round), Hand::deal(random));
            for showing in scheme.showings(&hand) {
                assert_eq!(scheme.decode(&showing.shown), Ok(showing.hidden));
                assert_eq!(by_the_table(&code.to_string(), (round - 1) % 4, showing.shown), showing.hidden);
                assert_eq!(scheme.mark_assistant(&hand, &showing.shown), Ok(()));
                let reasoning = scheme.reason(&showing.shown);
                assert_eq!(reasoning.sizes(), code.orders()[usize::from(reasoning.steps) - 1]);
                steps.insert(reasoning.steps);
            }
        }
        assert_eq!(steps.len(), 6);
    }
}

#[test]
fn the_coach_follows_the_table() {
    let shown = "2C 3H 9H 5H".parse().unwrap();
    let by_the_usual_table = Convention::TEXTBOOK.decode(&shown).unwrap();
    assert_eq!(Scheme::POJ.mark_magician(&shown, by_the_usual_table), Err(Mistake::OrderTable));
    assert_eq!(Scheme::POJ.mark_magician(&shown, "6C".parse().unwrap()), Ok(()));
}

#[test]
fn a_faulty_table_says_why() {
    assert_eq!("SML,SMM".parse::<Code>(), Err(CodeError::NotAnOrder("SMM".into())));
    assert_eq!("SML SLM MSL MLS LSM LMS sml".parse::<Code>(), Err(CodeError::Repeated("SML")));
    assert_eq!("SML,SLM".parse::<Code>(), Err(CodeError::TooFew(2)));
}

#[test]
fn a_row_is_carried_past_the_others() {
    assert_eq!(Code::USUAL.with_row_moved(1, 3), Scheme::POJ.code);
    assert_eq!(Scheme::POJ.code.with_row_moved(3, 1).with_row_moved(5, 9), Code::USUAL);
}

#[test]
fn cards_as_people_write_them() {
    let codes = |text: &str| parse_cards(text).map(|cards| Vec::from_iter(cards.iter().map(Card::to_string)).join(" "));
    assert_eq!(codes("1H 11H 12c 13♦ S-A H10 D-7, clubs 2").unwrap(), "AH JH QC KD AS TH 7D 2C");
    assert_eq!(codes("🂡🂮 🂺, 🃍 🃛").unwrap(), "AS KS TH QD JC");
    for card in Card::all() {
        let (rank, suit) = (card.rank.number(), card.suit.letter());
        for text in [format!("{rank}{suit}"), format!("{suit}{rank}"), format!("{suit}-{}", card.rank.label())] {
            assert_eq!(text.parse(), Ok(card));
        }
    }
    for (text, place) in [("5s Joker", 2), ("🃏", 1), ("5s 🂡🃟", 3), ("red joker 4d", 1), ("5s 6s JK", 3)] {
        assert_eq!(parse_cards(text), Err(CardsError::Joker { place }), "{text}");
    }
    assert!(
        ["14H", "0H", "🂬", "🂠", "S"].iter().all(|text| matches!(parse_cards(text), Err(CardsError::Unknown { .. })))
    );
}

#[test]
fn an_order_of_four_is_numbered_by_hand() {
    assert_eq!(kleber::smaller_after([59, 87, 27, 23]), [2, 2, 1]);
    for seed in 0..200 {
        let encoding = kleber::encode(&kleber::deal(&mut Random::from_seed(seed))).unwrap();
        let [sixes, twos, ones] = kleber::smaller_after(encoding.shown);
        assert_eq!(6 * sixes + 2 * twos + ones, encoding.message);
    }
}

fn puzzles() -> impl Iterator<Item = Puzzle> {
    (0..300).flat_map(|seed| [Level::Easy, Level::Hard].map(|level| Puzzle::new(seed, level)))
}

#[test]
fn only_five_right_in_a_row_cracks_it() {
    for mut puzzle in puzzles() {
        for (is_right, streak) in
            [(true, 1), (true, 2), (false, 0), (true, 1), (true, 2), (true, 3), (true, 4), (true, 5)]
        {
            assert!(!puzzle.is_cracked());
            let question = puzzle.question();
            let guess = if is_right { puzzle.secret().decode(&question).unwrap() } else { question.cards()[0] };
            puzzle.play(Play::Deal).unwrap();
            puzzle.play(Play::Predict(guess)).unwrap();
            assert_eq!(puzzle.streak(), streak);
        }
        puzzle.play(Play::Predict(puzzle.question().cards()[0])).unwrap();
        assert_eq!((puzzle.is_cracked(), puzzle.predictions()), (true, 8));
    }
}

#[test]
fn the_levels_have_different_secrets() {
    let secrets =
        |level| HashSet::<String>::from_iter((0..300).map(|seed| format!("{:?}", Puzzle::new(seed, level).secret())));
    assert_eq!(secrets(Level::Easy).len(), 8);
    assert!(secrets(Level::Hard).len() > 280);
}

#[test]
fn each_hint_points_at_evidence_that_is_there() {
    for mut puzzle in puzzles() {
        (0..4).for_each(|_| puzzle.play(Play::Hint).unwrap());
        let stages: Vec<Stage> = puzzle.hints().iter().map(|hint| hint.stage).collect();
        assert_eq!(stages, [Stage::Suit, Stage::Clock, Stage::Order]);
        let [one, other] =
            puzzle.hints()[2].examples.map(|at| puzzle.secret().reason(&puzzle.examples()[at].showing.shown));
        assert!(one != other && one.steps == other.steps && one.sizes() == other.sizes());
        let fewest = puzzle.examples().iter().map(|example| example.places_of_suit().len()).min();
        assert_eq!(
            puzzle.hints()[0].examples.iter().map(|&at| puzzle.examples()[at].places_of_suit().len()).min(),
            fewest
        );
    }
}

#[test]
fn an_experiment_cannot_ask_the_answer_or_change_what_the_class_is_dealt() {
    let (mut puzzle, mut other) = (Puzzle::new(3, Level::Hard), Puzzle::new(3, Level::Hard));
    let mut cards = puzzle.question().cards().to_vec();
    cards.push(puzzle.secret().decode(&puzzle.question()).unwrap());
    assert_eq!(puzzle.play(Play::Experiment(Hand::new(&cards).unwrap())), Err(Refusal::AsksTheAnswer));
    puzzle.play(Play::Experiment("AS 2S 3H 4D 5C".parse().unwrap())).unwrap();
    assert_eq!(puzzle.examples().last().unwrap().showing.hidden.to_string(), "2S");
    [&mut puzzle, &mut other].into_iter().for_each(|each| each.play(Play::Deal).unwrap());
    assert_eq!((puzzle.examples().last(), puzzle.question()), (other.examples().last(), other.question()));
    assert_eq!((0..600).filter(|_| other.play(Play::Deal) == Err(Refusal::TableFull)).count(), 109);
}
