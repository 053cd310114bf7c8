//! The examples, in a table that can be sorted and grouped.

use super::attempt::Attempt;
use crate::cards::Card;
use crate::esme::crack::{Example, Play, Puzzle, Source, Stage};
use crate::ui::memo::Memo;
use crate::ui::parts::{Group, PartName};
use crate::ui::platform::dom;
use crate::ui::settings::common::Big;
use crate::ui::visit::{use_note, use_setting, use_visit};
use crate::ui::widgets::playing_card::CardChip;
use crate::ui::widgets::{Pager, Part, Select};
use crate::ui::words::{Worded, list, t};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use std::ops::Range;

const ROWS_A_PAGE: usize = 40;
const ROWS_ON_A_PROJECTOR: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum SortBy {
    Newest,
    /// The card at this place, where 4 is the fifth card.
    Card(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum GroupBy {
    Nothing,
    Suit,
    Rank,
    Source,
    /// Offered by the first hint.
    PlacesOfSuit,
    /// Offered by the second.
    Steps,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct ExampleRow {
    /// From 1.
    number: usize,
    example: Example,
    steps: u8,
    /// False for a question whose answer is held back.
    shows_fifth: bool,
}

impl ExampleRow {
    fn card(&self, place: usize) -> Option<Card> {
        let showing = self.example.showing;
        showing.shown.cards().get(place).copied().or(self.shows_fifth.then_some(showing.hidden))
    }

    /// Rows with the same key make a group. One with no fifth card has none that would give it away.
    fn key(&self, by: GroupBy) -> Vec<usize> {
        match (by, self.card(4)) {
            (GroupBy::Source, _) => vec![
                usize::from(self.example.source == Source::Experiment)
                    + 2 * usize::from(self.example.was_right().is_some()),
            ],
            (GroupBy::Nothing, _) | (_, None) => Vec::new(),
            (GroupBy::Suit, Some(fifth)) => vec![fifth.suit as usize],
            (GroupBy::Rank, Some(fifth)) => vec![fifth.rank.number().into()],
            (GroupBy::PlacesOfSuit, _) => self.example.places_of_suit(),
            (GroupBy::Steps, _) => vec![self.steps.into()],
        }
    }

    fn group_name(&self, by: GroupBy) -> String {
        match (by, self.card(4), self.example.source) {
            (GroupBy::Source, _, Source::Dealt) => t!("crack-dealt"),
            (GroupBy::Source, _, Source::Experiment) => t!("crack-yours"),
            (GroupBy::Source, ..) => t!("crack-predicted"),
            (GroupBy::Nothing, ..) | (_, None, _) => t!("none"),
            (GroupBy::Suit, Some(fifth), _) => fifth.suit.words(),
            (GroupBy::Rank, Some(fifth), _) => fifth.rank.words(),
            (GroupBy::PlacesOfSuit, ..) => list(self.key(by).iter().map(|place| t!("place-short", place = place + 1))),
            (GroupBy::Steps, ..) => format!("+{}", self.steps),
        }
    }
}

fn arranged(puzzle: &Puzzle, tells: bool, sort: SortBy, group: GroupBy) -> Vec<ExampleRow> {
    let row = |(&example, number): (&Example, usize)| ExampleRow {
        number,
        example,
        steps: puzzle.secret().reason(&example.showing.shown).steps,
        shows_fifth: tells || example.was_right() != Some(false),
    };
    let mut rows: Vec<ExampleRow> = puzzle.examples().iter().zip(1..).map(row).collect();
    rows.reverse();
    rows.sort_by_cached_key(|row| {
        let card = if let SortBy::Card(place) = sort { row.card(place) } else { None };
        (row.key(group), card.map(|card| (card.suit as u8, card.rank)))
    });
    rows
}

#[component]
pub fn Evidence(
    /// The puzzle.
    attempt: RwSignal<Attempt>,
    /// Makes a play.
    play: Callback<Play>,
    /// Takes the last play back.
    on_take_back: Callback<()>,
) -> impl IntoView {
    let (visit, big) = (use_visit(), use_setting::<Big>());
    let (sort, chosen_group) = (use_note("sort", || SortBy::Newest), use_note("group", || GroupBy::Nothing));
    let hints =
        Memo::new(
            move |_| {
                if visit.parts.shows(PartName::Hints) { attempt.read().puzzle.hints().to_vec() } else { Vec::new() }
            },
        );
    let groups = Memo::new(move |_| {
        let all = [
            (GroupBy::Nothing, t!("crack-group-nothing")),
            (GroupBy::Suit, t!("crack-group-suit")),
            (GroupBy::Rank, t!("crack-group-rank")),
            (GroupBy::Source, t!("crack-group-source")),
            (GroupBy::PlacesOfSuit, t!("crack-group-places")),
            (GroupBy::Steps, t!("crack-group-steps")),
        ];
        Vec::from_iter(all.into_iter().take(4 + hints.read().len()))
    });
    let group = Memo::new(move |_| {
        Some(chosen_group.get())
            .filter(|by| groups.read().iter().any(|(offered, _)| offered == by))
            .unwrap_or(GroupBy::Nothing)
    });
    let rows = Memo::new(move |_| {
        arranged(&attempt.read().puzzle, !visit.parts.hides(Group::Answers), sort.get(), group.get())
    });
    let latest =
        Memo::new(move |_| attempt.with(|attempt| (attempt.puzzle.examples().len(), attempt.plays.0.last().copied())));
    let show_experiment = move |&(number, play): &(usize, Option<Play>)| {
        if matches!(play, Some(Play::Experiment(_))) && !visit.is_embedded {
            request_animation_frame(move || {
                dom::all(&format!("tr[data-number='{number}']")).iter().for_each(dom::bring_into_view)
            });
        }
    };
    Effect::watch(move || latest.get(), move |latest, _, _| show_experiment(latest), false);
    let table = move || {
        let (hint, key) =
            (hints.read().last().copied(), attempt.read_untracked().puzzle.secret().convention.key.index());
        // The places to ring in a row that the latest hint points at.
        let ringed = move |row: &ExampleRow| match hint
            .filter(|hint| hint.examples.contains(&(row.number - 1)))
            .map(|hint| hint.stage)
        {
            None => Vec::new(),
            Some(Stage::Suit | Stage::Clock) => vec![key, 4],
            Some(Stage::Order) => (0..4).filter(|&place| place != key).collect(),
        };
        let (rows, by) = (rows.get(), group.get());
        let count = rows.len();
        let page = move |page: Range<usize>| {
            let groups = rows[page].chunk_by(|one, other| one.key(by) == other.key(by));
            let group = |rows: &[ExampleRow]| view! { <Rows rows=Vec::from_iter(rows.iter().map(|row| (*row, ringed(row)))) by /> };
            view! {
                <div class="scrolls" tabindex="0">
                    <table class="examples" data-testid="examples">
                        <Headings sort is_grouped=by != GroupBy::Nothing />
                        {groups.map(group).collect_view()}
                    </table>
                </div>
            }
        };
        view! { <Pager count per_page=if big.get().0 { ROWS_ON_A_PROJECTOR } else { ROWS_A_PAGE } children=page /> }
    };
    view! {
        <Part name=PartName::Hands class="panel stack">
            <div class="row spread">
                <button class="primary" data-testid="deal" data-step="next" on:click=move |_| play.run(Play::Deal)>
                    {t!("crack-deal")}
                </button>
                <button class="projector-only" data-step="back" disabled=move || latest.get().1 != Some(Play::Deal) on:click=move |_| on_take_back.run(())>
                    {t!("back")}
                </button>
                {move || {
                    view! {
                        <Select
                            label=t!("crack-group")
                            options=groups.get()
                            chosen=group
                            on_choose=move |by: GroupBy| chosen_group.set(by)
                        />
                    }
                }}
            </div>
            {table}
        </Part>
    }
}

#[component]
fn Headings(sort: RwSignal<SortBy>, is_grouped: bool) -> impl IntoView {
    let heading = move |by: SortBy, words: String| {
        let direction = if by == SortBy::Newest { "descending" } else { "ascending" };
        view! {
            <th scope="col" aria-sort=move || (sort.get() == by).then_some(direction)>
                <button on:click=move |_| sort.set(by)>{words}</button>
            </th>
        }
    };
    view! {
        <thead>
            <tr>
                {heading(SortBy::Newest, t!("crack-number"))}
                {[0, 1, 2, 3].map(|place| heading(SortBy::Card(place), t!("place-short", place = place + 1)))}
                {heading(SortBy::Card(4), t!("crack-fifth"))}
                {is_grouped.then(|| view! { <th scope="col">{t!("crack-group-heading")}</th> })}
            </tr>
        </thead>
    }
}

#[component]
fn Rows(
    /// Each with the places to ring.
    rows: Vec<(ExampleRow, Vec<usize>)>,
    by: GroupBy,
) -> impl IntoView {
    let count = rows.len();
    let line = |(index, (row, ringed)): (usize, (ExampleRow, Vec<usize>))| {
        let cell = |place: usize| {
            let chip = row.card(place).map_or_else(|| "?".into_any(), |card| view! { <CardChip card /> }.into_any());
            view! { <td class:ringed=ringed.contains(&place)>{chip}</td> }
        };
        let mark = row.example.was_right().map(|was_right| {
            let (sign, words) = if was_right { ("✓", t!("right")) } else { ("✗", t!("wrong")) };
            view! {
                <span role="img" aria-label=words>
                    {sign}
                </span>
            }
        });
        let name = (index == 0 && by != GroupBy::Nothing).then(|| row.group_name(by));
        view! {
            <tr data-number=row.number class:own=row.example.source == Source::Experiment>
                <th scope="row">{row.number} {mark}</th>
                {[0, 1, 2, 3, 4].map(cell)}
                {name
                    .map(|name| {
                        view! {
                            <th scope="rowgroup" rowspan=count>
                                {name}
                            </th>
                        }
                    })}
            </tr>
        }
    };
    view! { <tbody>{rows.into_iter().enumerate().map(line).collect_view()}</tbody> }
}

#[test]
fn sorting_and_grouping_give_away_no_card_that_is_held_back() {
    let mut puzzle = Puzzle::new(1, crate::esme::crack::Level::Easy);
    (0..3).for_each(|_| puzzle.play(Play::Predict(puzzle.question().cards()[0])).unwrap());
    for by in [GroupBy::Nothing, GroupBy::Suit, GroupBy::Rank, GroupBy::PlacesOfSuit, GroupBy::Steps] {
        let rows = arranged(&puzzle, false, SortBy::Card(4), by);
        assert_eq!(
            Vec::from_iter(rows[..3].iter().map(|row| (row.number, row.card(4)))),
            [(11, None), (10, None), (9, None)]
        );
        assert!(rows.is_sorted_by_key(|row| row.key(by)));
    }
}
