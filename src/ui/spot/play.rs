//! `/spot/play`: find the match, against the clock or another player.

use super::art::{Drawn, pictures, units};
use super::size;
use crate::ui::markup::seconds;
use crate::ui::platform::{storage, timer::now};
use crate::ui::prelude::*;
use parlour::spot::{Game, Plane, Tap};

const BEST: &str = "spot.best";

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

fn table(plane: &Plane, duel: bool, seed: u64, again: impl Fn() + Copy + Send + 'static) -> AnyView {
    let drawn = StoredValue::new(Drawn::new(plane.picture_deck(seed), seed));
    let game = RwSignal::new(Game::new((*drawn.get_value().deck).clone(), duel, seed));
    let opening = if duel {
        "Take a card each. Tap the shared symbol on yours: first to ten wins."
    } else {
        "Tap the shared symbol to start the clock. Find ten, fast."
    };
    let (news, clock, size) = (RwSignal::new(String::from(opening)), RwSignal::new(seconds(0)), plane.order() + 1);
    Timer::new().repeat(100, move || {
        clock.set(seconds(game.with_untracked(|game| game.elapsed(now()))));
        !game.with_untracked(Game::is_over)
    });
    let score = move |player: usize| game.with(|game| game.scores()[player]);
    let round = settled(move || game.with(|game| game.round()));
    let seat = |side: usize| {
        let tap = move |symbol: usize| {
            if let Some(tap) = game.try_update(|game| game.tap(side, symbol, now())).flatten() {
                news.set(game.with(|game| commentary(game, tap, duel, drawn.get_value().name(symbol), size)));
            }
        };
        let face = trailing(move || {
            // Read, not just tracked: a memo follows nothing until it has been read.
            round.get();
            game.with_untracked(|game| {
                drawing(
                    "round-card",
                    buttons(&Drawn { seed: game.round_seed(), ..drawn.get_value() }, game.cards()[side]),
                )
            })
        });
        let tally =
            if duel { stat(["Player 1", "Player 2"][side], move || score(side).to_string()) } else { nothing() };
        block("seat", [picking(face, tap), tally])
    };
    let mut stats = vec![stat("Time", move || clock.get())];
    if !duel {
        stats.push(stat("Found", move || format!("{} of {}", score(0), Game::MATCHES)));
        stats.push(stat("Best", move || news.with(|_| best(size)).map_or("–".into(), seconds)));
    }
    block(
        "felt stack",
        [
            status("verdict script", move || news.get()),
            when(move || game.with(Game::is_over), move || row([primary("Play again", again)])),
            block(if duel { "seats duel" } else { "seats" }, [seat(0), seat(1)]),
            block("stats", stats),
        ],
    )
}

fn best(size: usize) -> Option<u32> {
    storage::load_number(BEST, &size.to_string())
}

/// What to say about a tap on the symbol called `name`. A record time is saved.
fn commentary(game: &Game, tap: Tap, duel: bool, name: &str, size: usize) -> String {
    let time = game.elapsed(now());
    match (tap.scorer, game.is_over(), duel) {
        (None, ..) => format!("No, {name} is on only one card. Three seconds added."),
        (Some(winner), true, true) => {
            format!("Player {} wins, {} to {}.", winner + 1, Game::MATCHES, game.scores()[1 - winner])
        }
        (_, true, false) if best(size).is_some_and(|best| best <= time) => format!("All ten in {}.", seconds(time)),
        (_, true, false) => {
            storage::save_number(BEST, &size.to_string(), time);
            format!("All ten in {}: your best yet.", seconds(time))
        }
        (_, false, false) => format!("Yes: {name}."),
        (Some(scorer), false, true) if tap.right => format!("Player {} found {name}.", scorer + 1),
        (Some(scorer), false, true) => format!("Not {name}: the point goes to player {}.", scorer + 1),
    }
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
