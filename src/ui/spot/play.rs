//! `/spot/play`: find the match, against the clock or another player.

use super::art::{IllustratedDeck, Look};
use super::card::SymbolTile;
use super::made::Made;
use super::model::{Commentary, Contest};
use super::recipe::{DeckSizeMenu, Recipe, WithDeck};
use super::seat::Seat;
use crate::spot::{Game, Stumble};
use crate::ui::memo::Memo;
use crate::ui::parts::{Group, PartName};
use crate::ui::platform::storage;
use crate::ui::platform::timer::{Timer, wall_clock};
use crate::ui::routes::{Page, SpotPage};
use crate::ui::settings::spot::{Art, GameSoFar, Players};
use crate::ui::settings::{Param, common::Seed};
use crate::ui::visit::{keep_note, take_note, use_note, use_setting, use_visit};
use crate::ui::widgets::{Among, ChoiceButtons, Part, Stat, UndoButtons};
use crate::ui::words::{number, seconds, t};
use crate::ui::{query::Query, scored};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

const BEST_TIMES: &str = "spot.best";
const SCORED: &str = "spot.scored";
const TICK_MS: u32 = 100;

#[component]
pub fn PlayPage() -> impl IntoView {
    Recipe::with(&[GameSoFar::NAME], |recipe| view! { <Games recipe /> })
}

#[component]
fn Games(recipe: Recipe) -> impl IntoView {
    let (visit, players) = (use_visit(), use_setting::<Players>());
    let asked = visit.params.read().map(|Seed(seed)| seed);
    let resumed = visit.params.read::<GameSoFar>().filter(|game| asked.is_none_or(|seed| seed == game.seed));
    // A seed of the page's own stays out of the address, where every later visit would deal the same game again.
    let seed = use_note("seed", || asked.or(resumed.as_ref().map(|game| game.seed)).unwrap_or_else(|| Seed::fresh().0));
    Effect::new(move || visit.sharing.attach(Query::default().with(Seed::NAME, &Seed(seed.get()).encode())));
    let leave_game = move || {
        if visit.params.text::<GameSoFar>().is_some() {
            visit.checkpoints.add();
        }
        visit.params.erase::<GameSoFar>();
    };
    let new_game = Callback::new(move |()| {
        leave_game();
        visit.params.erase::<Seed>();
        seed.set(Seed::fresh().0);
    });
    let resumed = StoredValue::new(resumed);
    let table = move |Made { art, cautions, .. }| {
        let afresh = GameSoFar { seed: art.seed, start: wall_clock(), taps: Vec::new() };
        view! {
            <GameTable
                art
                players=players.get()
                so_far=resumed.write_value().take().unwrap_or(afresh)
                on_again=new_game
            />
            {cautions.into_iter().map(|caution| view! { <p class="caution">{caution}</p> }).collect_view()}
        }
    };
    let name = move || Some(recipe.name.get().0).filter(|name| !name.is_empty());
    let to_make = move || if recipe.art.get() == Art::Pictures { t!("play-make-own") } else { t!("play-edit-deck") };
    view! {
        <Part name=PartName::Table>
            {move || name().map(|name| view! { <h2 class="deck-name" dir="auto">{name}</h2> })}
            <WithDeck recipe seed children=table />
        </Part>
        <Part name=PartName::Size class="row">
            <DeckSizeMenu recipe before_change=leave_game />
            <ChoiceButtons
                chosen=Signal::derive(move || players.get())
                on_choose=Callback::new(move |chosen| {
                    leave_game();
                    players.set(chosen);
                })
            />
            <button on:click=move |_| new_game.run(())>{t!("play-new")}</button>
            <UndoButtons />
            <Among group=Group::Answers>
                <a class="button" href=move || visit.links.href(Page::Spot(SpotPage::Make))>{to_make}</a>
            </Among>
        </Part>
    }
}

/// What a deck's best time is kept under: its size, and for the user's own a mark of its symbols and their faces.
fn deck_key(art: &IllustratedDeck) -> String {
    let size = art.deck.card_size();
    let spread = [art.faces().is_some(), art.pile(0).is_some()].map(u8::from);
    let bytes = art.deck.symbols().iter().flat_map(|name| name.bytes().chain([0])).chain(spread);
    let mark = bytes.fold(0u32, |mark, byte| mark.wrapping_mul(31).wrapping_add(byte.into()));
    if art.look == Look::BuiltIn { size.to_string() } else { format!("{size}-{mark:x}") }
}

/// A game leaves the address when it ends, and changes the records. This is what shows its ending again.
#[derive(Serialize, Deserialize)]
struct NotedGame {
    so_far: GameSoFar,
    /// The best time before it.
    best: Option<u32>,
    counts: bool,
}

#[component]
fn GameTable(
    art: IllustratedDeck,
    players: Players,
    so_far: GameSoFar,
    /// Asks for another game.
    on_again: Callback<()>,
) -> impl IntoView {
    let noted = take_note::<NotedGame>("game").filter(|noted| !noted.so_far.taps.is_empty());
    let so_far = noted.as_ref().map_or(so_far, |noted| noted.so_far.clone());
    let (visit, seed, start) = (use_visit(), so_far.seed, so_far.start);
    let now = move || u32::try_from(wall_clock().saturating_sub(start)).unwrap_or(u32::MAX);
    let key = StoredValue::new(deck_key(&art));
    let best = noted.as_ref().map_or_else(|| storage::load_number(BEST_TIMES, &key.read_value()), |noted| noted.best);
    let name = move || format!("{}:{seed}", *key.read_value());
    let game = Game::new((*art.deck).clone(), players == Players::Two, seed);
    let game = if art.look == Look::BuiltIn { game } else { game.symbol_by_symbol(art.faces()) };
    let mut contest = Contest::new(game, players, best);
    let counts = noted.map_or_else(|| scored::is_new(SCORED, &name()), |noted| noted.counts);
    contest.counts = counts;
    let known = so_far.taps.iter().filter(|&&(_, symbol, _)| symbol < art.deck.symbols().len());
    known.for_each(|&(side, symbol, ms)| contest.tap(side, symbol, ms));
    let (contest, so_far) = (RwSignal::new(contest), RwSignal::new(so_far));
    keep_note("game", move || NotedGame { so_far: so_far.get(), best, counts });
    let art = StoredValue::new(art);
    let (elapsed, set_elapsed) = signal(0);
    Timer::new().repeat(TICK_MS, move || {
        let game = &contest.read_untracked().game;
        set_elapsed.set(game.elapsed(now()));
        !game.is_over()
    });
    let tap = move |side: usize, symbol: usize, ago: u32| {
        let ms = now().saturating_sub(ago);
        if contest.with(|contest| contest.game.is_over() && contest.game.open_to_a_tie(side, ms).is_none()) {
            return;
        }
        contest.write().tap(side, symbol, ms);
        so_far.write().taps.push((side, symbol, ms));
        if contest.read().game.is_over() {
            scored::note(SCORED, &name());
            visit.params.erase::<GameSoFar>();
        } else {
            visit.params.write(&*so_far.read());
        }
        if let Commentary::Finished { ms, is_record: true } = contest.read().commentary {
            storage::save_number(BEST_TIMES, &key.read_value(), ms);
        }
    };
    let score = move |player: usize| contest.read().game.scores()[player];
    let deal = Memo::new(move |_| contest.with(|contest| (contest.game.round_seed(), contest.game.cards())));
    let seat = move |side: usize| {
        view! {
            <Seat
                art=art.get_value()
                deal=Signal::derive(move || (deal.get().0, deal.get().1[side]))
                is_a_duel=players == Players::Two
                open_to_a_tie=move |ago: u32| contest.read().game.open_to_a_tie(side, now().saturating_sub(ago))
                on_tap=move |(symbol, ago): (usize, u32)| tap(side, symbol, ago)
            >
                <Show when=move || players == Players::Two>
                    <Stat label=t!("play-player", player = side + 1) value=move || number(score(side)) />
                </Show>
            </Seat>
        }
    };
    view! {
        <div class="felt stack">
            <p class="verdict script" role="status">
                {move || commentary(&contest.read(), &art.read_value())}
            </p>
            <Show when=move || contest.read().game.is_over()>
                <div class="row">
                    <button class="primary" on:click=move |_| on_again.run(())>
                        {t!("play-again")}
                    </button>
                </div>
                <Review art=art.get_value() stumbles=contest.read().game.stumbles() />
            </Show>
            <div class="seats" data-figure=t!("figure-pair") class:duel=players == Players::Two>
                {[0, 1].map(seat)}
            </div>
            <div class="stats">
                <Stat label=t!("time") value=move || seconds(elapsed.get()) attr:role="timer" />
                <Show when=move || players == Players::One>
                    <Stat
                        label=t!("play-found")
                        value=move || t!("so-many-of", count = score(0), total = Game::MATCHES)
                    />
                    <Stat label=t!("play-best") value=move || contest.read().best_ms.map_or("–".into(), seconds) />
                </Show>
            </div>
        </div>
    }
}

fn commentary(contest: &Contest, art: &IllustratedDeck) -> String {
    match contest.commentary {
        Commentary::Opening if art.faces().is_some() && contest.players == Players::One => t!("play-opening-pairs"),
        Commentary::Opening if art.faces().is_some() => t!("play-opening-duel-pairs"),
        Commentary::Opening if contest.players == Players::One => t!("play-opening"),
        Commentary::Opening => t!("play-opening-duel"),
        Commentary::Found { symbol } => t!("play-right", symbol = art.name(symbol)),
        Commentary::Missed { symbol } => t!("play-wrong", symbol = art.name(symbol)),
        Commentary::Finished { ms, is_record: true } => t!("play-record", time = seconds(ms)),
        Commentary::Finished { ms, .. } if !contest.counts => t!("play-repeated", time = seconds(ms)),
        Commentary::Finished { ms, is_record: false } => t!("play-finished", time = seconds(ms)),
        Commentary::PointWon { player, symbol } => t!("play-point", player = player + 1, symbol = art.name(symbol)),
        Commentary::PointGiven { player, symbol } => {
            t!("play-point-given", player = player + 1, symbol = art.name(symbol))
        }
        Commentary::PointShared { symbol } => t!("play-point-shared", symbol = art.name(symbol)),
        Commentary::DuelDrawn => t!("play-drawn", score = Game::MATCHES),
        Commentary::DuelWon { player, loser_score } => {
            t!("play-won", player = player + 1, score = Game::MATCHES, other = loser_score)
        }
    }
}

/// The matches to go over again.
#[component]
fn Review(art: IllustratedDeck, stumbles: Vec<(usize, Stumble)>) -> impl IntoView {
    let item = |&(symbol, stumble): &(usize, Stumble)| {
        let faces =
            (0..1 + usize::from(art.faces().is_some())).filter(|&face| art.drawing(symbol, face).word().is_none());
        let trouble = match stumble {
            Stumble::Missed => t!("review-missed"),
            Stumble::Slow(ms) => t!("review-slow", time = seconds(ms)),
        };
        view! {
            <li>
                {faces.map(|face| view! { <SymbolTile art=art.clone() symbol face /> }).collect_view()}
                <b dir="auto">{art.name(symbol)}</b>
                <span>{trouble}</span>
            </li>
        }
    };
    match stumbles.is_empty() {
        true => view! { <p class="note">{t!("review-nothing")}</p> }.into_any(),
        false => view! {
            <h2>{t!("review-title")}</h2>
            <ul class="review" data-testid="review">{stumbles.iter().map(item).collect_view()}</ul>
        }
        .into_any(),
    }
}
