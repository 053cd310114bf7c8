//! The rules of the matching game.

use parlour::spot::{Deck, Faces, Game, Plane, Stumble};
use std::collections::HashSet;

fn deck() -> Deck {
    Plane::new(4).unwrap().picture_deck(1)
}

fn shared(game: &Game) -> usize {
    let [one, other] = game.cards();
    deck().shared(one, other)[0]
}

#[test]
fn alone_the_clock_runs_from_the_first_tap_to_the_tenth_match_with_penalties() {
    let mut game = Game::new(deck(), false, 1);
    assert_eq!(game.elapsed(500), 0);
    assert_eq!(game.tap(1, shared(&game) + 1, 1000).unwrap().scorer, None);
    for round in 1..=10 {
        assert_eq!(game.tap(round % 2, shared(&game), 1000 + round as u32 * 100).unwrap().scorer, Some(0));
    }
    assert_eq!((game.is_over(), game.elapsed(99_999), game.tap(0, shared(&game), 9000)), (true, 4000, None));
}

#[test]
fn in_a_duel_a_slip_scores_for_the_other_and_a_late_finger_is_ignored() {
    let mut game = Game::new(deck(), true, 1);
    game.tap(1, shared(&game), 1000);
    assert_eq!(game.tap(0, shared(&game) + 1, 1100), None);
    game.tap(1, shared(&game) + 1, 2000);
    assert_eq!(game.tap(0, shared(&game) + 1, 2100), None);
    assert_eq!(game.scores(), [1, 1]);
}

#[test]
fn two_players_who_find_the_match_together_both_score_once() {
    let mut game = Game::new(deck(), true, 1);
    let symbol = shared(&game);
    game.tap(0, symbol, 1000);
    assert_eq!(game.tap(1, symbol + 1, 1000), None);
    assert_eq!(game.tap(1, symbol, 1020).unwrap().scorer, Some(1));
    assert_eq!(game.tap(1, symbol, 1040), None);
    assert_eq!((game.scores(), game.round()), ([1, 1], 1));
    let symbol = shared(&game);
    game.tap(0, symbol, 2000);
    assert_eq!((game.tap(1, symbol, 2100), game.scores()), (None, [2, 1]));
}

#[test]
fn a_lesson_asks_ten_different_pairs_each_across_its_faces() {
    for (spread, seed) in [Faces::Piles, Faces::Mixed].into_iter().flat_map(|faces| (0..20).map(move |n| (faces, n))) {
        let (deck, faces) = (deck(), deck().faces(spread));
        let (mut game, mut asked) =
            (Game::new(deck.clone(), false, seed).symbol_by_symbol(Some(&faces)), HashSet::new());
        while !game.is_over() {
            let symbol = shared(&game);
            let face = |card: usize| faces[card][deck.cards()[card].iter().position(|&on| on == symbol).unwrap()];
            assert_eq!(game.cards().map(face), [0, 1]);
            asked.insert(symbol);
            game.tap(0, symbol, 0);
        }
        assert_eq!(asked.len(), 10);
    }
}

#[test]
fn the_missed_matches_are_listed_and_then_the_slow_ones() {
    let (mut game, mut now, mut asked) = (Game::new(deck(), false, 1).symbol_by_symbol(None), 0, Vec::new());
    for (round, time) in [60_000, 1500, 4000, 1500, 1900, 1500, 9000, 1500, 1500, 1500].into_iter().enumerate() {
        asked.push(shared(&game));
        now += time;
        if round == 8 {
            game.tap(0, asked[round] + 1, now);
        }
        game.tap(0, asked[round], now);
    }
    let expected = [(asked[8], Stumble::Missed), (asked[6], Stumble::Slow(9000)), (asked[2], Stumble::Slow(4000))];
    assert_eq!(game.stumbles(), expected);
}
