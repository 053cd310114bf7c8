//! `/spot/play`: find the match, against the clock or another player.

use super::art::{Drawn, pictures, units};
use super::size;
use crate::ui::markup::seconds;
use crate::ui::platform::{storage, timer::now};
use crate::ui::prelude::*;
use parlour::Random;
use parlour::spot::Plane;

const MATCHES: usize = 10;
const PENALTY_MS: u32 = 3000;
/// A second finger that lands just after the cards change was meant for the old ones.
const GRACE_MS: u32 = 250;
const BEST: &str = "spot.best";

#[derive(Clone, Default)]
struct Game {
    round: u64,
    scores: [usize; 2],
    /// The clock starts with the first tap.
    started: Option<u32>,
    /// When the last point was won, and by whom.
    last_point: Option<(u32, usize)>,
    penalties: u32,
    finished: Option<u32>,
    news: String,
}

impl Game {
    fn elapsed(&self) -> u32 {
        self.finished.unwrap_or_else(|| self.started.map_or(0, |start| now() - start + self.penalties))
    }
}

pub fn page(visit: Visit) -> AnyView {
    let (symbols, players) = (visit.number(&params::SYMBOLS), visit.choice(&params::PLAYERS));
    let seed = RwSignal::new(visit.seed());
    let again = move || seed.set(visit.reseed());
    let table = size::with_plane(symbols, move |plane| table(&plane, players.get() == 1, seed.get(), again));
    block(
        "stack",
        [
            pictures(),
            table,
            row([size::chooser(symbols), tabs("Players", &["One", "Two"], players), button("New game", again)]),
        ],
    )
}

/// The two cards of a round, and their look.
fn deal(drawn: &Drawn, round: u64) -> (Drawn, [usize; 2]) {
    let seed = drawn.seed.wrapping_mul(1000).wrapping_add(round);
    let order = Random::from_seed(seed).permutation(drawn.deck.cards().len());
    (Drawn { seed, ..drawn.clone() }, [order[0], order[1]])
}

fn table(plane: &Plane, duel: bool, seed: u64, again: impl Fn() + Copy + Send + 'static) -> AnyView {
    let drawn = StoredValue::new(Drawn::new(size::picture_deck(plane, seed), seed));
    let opening = if duel {
        "Take a card each. Tap the shared symbol on yours: first to ten wins."
    } else {
        "Tap the symbol that is on both cards. Find ten, fast."
    };
    let game = RwSignal::new(Game { news: opening.into(), ..Game::default() });
    let (clock, size) = (RwSignal::new(String::new()), (plane.order() + 1).to_string());
    Timer::new().repeat(100, move || {
        clock.set(seconds(game.with_untracked(Game::elapsed)));
        game.with_untracked(|game| game.finished.is_none())
    });
    let round = settled(move || game.with(|game| game.round as usize));
    let card = |side: usize| {
        let size = size.clone();
        let tap = move |symbol: usize| {
            game.update(|game| answer(game, &drawn.get_value(), duel.then_some(side), symbol, &size))
        };
        let face = live_drawing("round-card", move || {
            let (drawn, cards) = deal(&drawn.get_value(), round.get() as u64);
            buttons(&drawn, cards[side])
        });
        let score = if duel {
            stat(["Player 1", "Player 2"][side], move || game.get().scores[side].to_string())
        } else {
            nothing()
        };
        block("seat", [picking(face, tap), score])
    };
    let is_over = move || game.with(|game| game.finished.is_some());
    let mut stats = vec![stat("Time", move || if clock.get().is_empty() { seconds(0) } else { clock.get() })];
    if !duel {
        let size = size.clone();
        stats.push(stat("Found", move || format!("{} of {MATCHES}", game.get().scores[0])));
        stats.push(stat("Best", move || game.with(|_| storage::load_number(BEST, &size)).map_or("–".into(), seconds)));
    }
    block(
        "felt stack",
        [
            status("verdict two-lines", move || game.get().news),
            when(is_over, move || row([primary("Play again", again)])),
            block(if duel { "seats duel" } else { "seats" }, [card(0), card(1)]),
            block("stats", stats),
        ],
    )
}

fn answer(game: &mut Game, drawn: &Drawn, player: Option<usize>, symbol: usize, size: &str) {
    let is_late = |(when, winner)| now() - when < GRACE_MS && player.is_some_and(|player| player != winner);
    if game.finished.is_some() || game.last_point.is_some_and(is_late) {
        return;
    }
    game.started.get_or_insert_with(now);
    let [one, other] = deal(drawn, game.round).1;
    let (right, name) = (drawn.deck.shared(one, other).contains(&symbol), drawn.name(symbol));
    let scorer = match player {
        Some(player) => {
            if right {
                player
            } else {
                1 - player
            }
        }
        None if right => 0,
        None => {
            game.penalties += PENALTY_MS;
            game.news = format!("No, {name} is on only one card. Three seconds added.");
            return;
        }
    };
    game.scores[scorer] += 1;
    game.last_point = Some((now(), scorer));
    if game.scores[scorer] == MATCHES {
        return finish(game, player.map(|_| scorer), size);
    }
    game.round += 1;
    game.news = match (player, right) {
        (None, _) => format!("Yes: {name}."),
        (_, true) => format!("Player {} found {name}.", scorer + 1),
        (_, false) => format!("Not {name}: the point goes to player {}.", scorer + 1),
    };
}

fn finish(game: &mut Game, winner: Option<usize>, size: &str) {
    let time = game.elapsed();
    game.finished = Some(time);
    game.news = match winner {
        Some(winner) => format!("Player {} wins, {MATCHES} to {}.", winner + 1, game.scores[1 - winner]),
        None if storage::load_number(BEST, size).is_some_and(|best| best <= time) => {
            format!("All ten in {}.", seconds(time))
        }
        None => {
            storage::save_number(BEST, size, time);
            format!("All ten in {}: your best yet.", seconds(time))
        }
    };
}

/// A card's symbols as buttons, placed in hundredths of a per cent of its width.
fn buttons(drawn: &Drawn, card: usize) -> String {
    let button = |(&symbol, place): (&usize, parlour::spot::Placement)| {
        let [left, top] = [place.x, place.y].map(|middle| 5 * units(1.0 + middle - place.radius));
        format!(
            "<button type='button' data-pick='{symbol}' style='left:{left}e-2%;top:{top}e-2%;width:{}e-1%'>{}</button>",
            units(place.radius),
            drawn.tile(symbol, place.angle)
        )
    };
    drawn.deck.cards()[card].iter().zip(drawn.places(card)).map(button).collect()
}
