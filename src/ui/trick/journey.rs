//! A figure for any trick: a row for each step of one run, with threads through the cards that matter.

use crate::hummer::Placed;
use crate::trick::Prompt;
use crate::trick::performing::{self, Looks};
use crate::trick::{Colour, Run, Script};
use crate::ui::words::t;
use crate::ui::words::trick::move_in_its_pile;
use leptos::prelude::*;
use std::sync::Arc;

const WIDTH: f64 = 340.0;
const ROW: f64 = 44.0;
const CARD_HEIGHT: f64 = 16.0;
/// A longer run shows its first rows and its last.
const MOST_ROWS: usize = 10;

/// The middle of each card that is on the table, with a gap between piles.
fn places(run: &Run, step: f64) -> Vec<(Placed, f64)> {
    let piles = run.piles().into_iter().filter(|pile| !pile.is_empty());
    let cards = piles.flat_map(|pile| pile.into_iter().map(Some).chain([None]));
    cards.zip(0..).filter_map(|(card, at)| Some((card?, (f64::from(at) + 0.5) * step))).collect()
}

/// What the trick looks at, or else where the card began.
fn fill(script: &Script, looks: Looks, card: Placed) -> String {
    let face = script.faces()[usize::from(card.number) - 1];
    let hue = match (looks, face.suit()) {
        (Looks::Suits, Some(suit)) => 20 + 85 * suit as usize,
        (Looks::Colours | Looks::Faces, Some(_)) => {
            return if face.colour() == Colour::Red { "#d2484f" } else { "#55504b" }.into();
        }
        _ => 220 - 210 * (usize::from(card.number) - 1) / (script.size() - 1),
    };
    format!("hsl({hue}, 55%, 62%)")
}

#[component]
pub fn Journey(
    /// The trick.
    script: Arc<Script>,
) -> impl IntoView {
    let (journey, looks) = (performing::Journey::telling(&script), script.needs().looks);
    let (others, last) = (journey.others(), journey.moves.len());
    let rows = Vec::from_iter((0..last.min(MOST_ROWS - 1)).chain([last]));
    let most_piles =
        journey.runs().map(|run| run.piles().iter().filter(|pile| !pile.is_empty()).count()).max().unwrap_or(1);
    let step = WIDTH / (script.size() + most_piles.max(1) - 1) as f64;
    let (width, top) = ((step - 1.0).min(14.0), |row: usize| row as f64 * ROW + 16.0);
    let thread = |journey: &performing::Journey, number: u8| {
        let runs = Vec::from_iter(journey.runs());
        let point = |(row, &index): (usize, &usize)| {
            let (_, x) = places(runs[index], step).into_iter().find(|(card, _)| card.number == number)?;
            Some(format!("{x:.1},{} {x:.1},{}", top(row), top(row) + CARD_HEIGHT))
        };
        Vec::from_iter(rows.iter().enumerate().map_while(point)).join(" ")
    };
    let faint = others.iter().flat_map(|other| other.followed.iter().map(|&number| thread(other, number)));
    let faint = indexmap::IndexSet::<_>::from_iter(faint)
        .into_iter()
        .map(|points| view! { <polyline class="faint" points=points /> })
        .collect_view();
    let gold = journey
        .followed
        .iter()
        .take(6)
        .map(|&number| view! { <polyline points=thread(&journey, number) /> })
        .collect_view();
    let row = |(row, &index): (usize, &usize)| {
        let run = journey.runs().nth(index)?;
        let label = match index.checked_sub(1).map(|index| (&journey.moves[index], journey.moves[index].0.prompt())) {
            _ if index > row => t!("journey-later"),
            Some(((before, choice, _), Prompt::Move(statement))) => {
                move_in_its_pile(before, &statement, choice.number())
            }
            _ => t!("journey-start"),
        };
        let card = |(card, x): (Placed, f64)| {
            let class = if card.face_up { "up" } else { "down" };
            view! { <rect class=class x=x - width / 2.0 y=top(row) width=width height=CARD_HEIGHT rx="1.5" fill=fill(&script, looks, card) /> }
        };
        Some(view! {
            <text x="0" y=top(row) - 4.0>{label}</text>
            {places(run, step).into_iter().map(card).collect_view()}
        })
    };
    let (drawn, has_others) = (rows.iter().enumerate().map(row).collect_view(), !others.is_empty());
    view! {
        <figure class="journey">
            <svg viewBox=format!("0 0 {WIDTH} {}", top(rows.len()) - 24.0) role="img" aria-label=t!("journey-title") data-figure=t!("journey-title")>
                {faint} {gold} {drawn}
            </svg>
            <figcaption class="note">{t!("journey-note")} " " {has_others.then(|| t!("journey-others"))}</figcaption>
        </figure>
    }
}
