//! `/spot/play`: find the match, against the clock or another player.

use super::art::IllustratedDeck;
use super::card::{Pictures, SymbolTile};
use super::model::{Commentary, Contest};
use super::size::{SizeMenu, WithPlane};
use crate::spot::{Game, Placement, Plane};
use crate::ui::parts::PartName;
use crate::ui::platform::storage;
use crate::ui::platform::timer::{Timer, wall_clock};
use crate::ui::settings::spot::{GameSoFar, Players, SymbolsPerCard};
use crate::ui::settings::{Param, common::Seed};
use crate::ui::visit::{use_setting, use_visit};
use crate::ui::widgets::{ChoiceButtons, Part, Stat, UndoReplacement};
use crate::ui::words::{number, seconds, t};
use crate::ui::{query::Query, scored};
use leptos::prelude::*;

const BEST_TIMES: &str = "spot.best";
const SCORED: &str = "spot.scored";
const TICK_MS: u32 = 100;

#[component]
pub fn PlayPage() -> impl IntoView {
    let visit = use_visit();
    let (size, players) = (use_setting::<SymbolsPerCard>(), use_setting::<Players>());
    let asked = visit.read().map(|Seed(seed)| seed);
    let resumed = visit.read::<GameSoFar>().filter(|game| asked.is_none_or(|seed| seed == game.seed));
    // A seed of the page's own stays out of the address, where a reload would deal the same game again.
    let seed = RwSignal::new(asked.or(resumed.as_ref().map(|game| game.seed)).unwrap_or_else(|| Seed::fresh().0));
    Effect::new(move || visit.attach(Query::default().with(Seed::NAME, &Seed(seed.get()).encode())));
    visit.withhold(vec![GameSoFar::NAME]);
    let leave_game = move || {
        if visit.text::<GameSoFar>().is_some() {
            visit.checkpoint();
        }
        visit.erase::<GameSoFar>();
    };
    let new_game = Callback::new(move |()| {
        leave_game();
        visit.erase::<Seed>();
        seed.set(Seed::fresh().0);
    });
    let resumed = StoredValue::new(resumed);
    let table = move |plane: Plane| {
        let afresh = GameSoFar { seed: seed.get(), start: wall_clock(), taps: Vec::new() };
        view! {
            <GameTable
                plane
                players=players.get()
                so_far=resumed.write_value().take().unwrap_or(afresh)
                on_again=new_game
            />
        }
    };
    view! {
        <Pictures />
        <Part name=PartName::Table>
            <WithPlane setting=size children=table />
        </Part>
        <Part name=PartName::Size class="row">
            <SizeMenu setting=size before_change=leave_game />
            <ChoiceButtons
                chosen=Signal::derive(move || players.get())
                on_choose=Callback::new(move |chosen| {
                    leave_game();
                    players.set(chosen);
                })
            />
            <button on:click=move |_| new_game.run(())>{t!("play-new")}</button>
            <UndoReplacement />
        </Part>
    }
}

#[component]
fn GameTable(
    plane: Plane,
    players: Players,
    so_far: GameSoFar,
    /// Asks for another game.
    on_again: Callback<()>,
) -> impl IntoView {
    let (visit, seed, start) = (use_visit(), so_far.seed, so_far.start);
    let now = move || u32::try_from(wall_clock().saturating_sub(start)).unwrap_or(u32::MAX);
    let art = IllustratedDeck::of_plane(&plane, seed);
    let size = StoredValue::new((plane.order() + 1).to_string());
    let best = storage::load_number(BEST_TIMES, &size.read_value());
    let name = move || format!("{}:{seed}", *size.read_value());
    let mut contest = Contest::new((*art.deck).clone(), players, seed, best);
    contest.counts = scored::is_new(SCORED, &name());
    let known = so_far.taps.iter().filter(|&&(_, symbol, _)| symbol < art.deck.symbols().len());
    known.for_each(|&(side, symbol, ms)| contest.tap(side, symbol, ms));
    let (contest, so_far) = (RwSignal::new(contest), StoredValue::new(so_far));
    let art = StoredValue::new(art);
    let (elapsed, set_elapsed) = signal(0);
    Timer::new().repeat(TICK_MS, move || {
        let game = &contest.read_untracked().game;
        set_elapsed.set(game.elapsed(now()));
        !game.is_over()
    });
    let tap = move |side: usize, symbol: usize| {
        if contest.read().game.is_over() {
            return;
        }
        let ms = now();
        contest.write().tap(side, symbol, ms);
        so_far.write_value().taps.push((side, symbol, ms));
        visit.forget_checkpoints();
        if contest.read().game.is_over() {
            scored::note(SCORED, &name());
            visit.erase::<GameSoFar>();
        } else {
            visit.write(&*so_far.read_value());
        }
        if let Commentary::Finished { ms, is_record: true } = contest.read().commentary {
            storage::save_number(BEST_TIMES, &size.read_value(), ms);
        }
    };
    let score = move |player: usize| contest.read().game.scores()[player];
    let deal = Memo::new(move |_| contest.with(|contest| (contest.game.round_seed(), contest.game.cards())));
    let seat = move |side: usize| {
        view! {
            <div class="seat">
                <For each=move || [deal.get()] key=|&deal| deal let((seed, cards))>
                    <TappableCard
                        art=IllustratedDeck {
                            seed,
                            ..art.get_value()
                        }
                        card=cards[side]
                        on_tap=move |symbol: usize| tap(side, symbol)
                    />
                </For>
                <Show when=move || players == Players::Two>
                    <Stat label=t!("play-player", player = side + 1) value=move || number(score(side)) />
                </Show>
            </div>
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
            </Show>
            <div class="seats" data-figure=t!("figure-pair") class:duel=players == Players::Two>
                {[0, 1].map(seat)}
            </div>
            <div class="stats">
                <Stat label=t!("time") value=move || seconds(elapsed.get()) />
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
        Commentary::DuelWon { player, loser_score } => {
            t!("play-won", player = player + 1, score = Game::MATCHES, other = loser_score)
        }
    }
}

/// A round card whose symbols are buttons.
#[component]
fn TappableCard(
    art: IllustratedDeck,
    card: usize,
    /// Hears the symbol.
    #[prop(into)]
    on_tap: Callback<usize>,
) -> impl IntoView {
    let button = |(symbol, place): (usize, Placement)| {
        let [left, top] = [place.x, place.y].map(|middle| 50.0 * (1.0 + middle - place.radius));
        view! {
            <button
                style=format!("left: {left}%; top: {top}%; width: {}%", 100.0 * place.radius)
                on:click=move |_| on_tap.run(symbol)
            >
                <SymbolTile art=art.clone() symbol angle=place.angle />
            </button>
        }
    };
    view! { <div class="round-card">{art.placed_symbols(card).into_iter().map(button).collect_view()}</div> }
}
