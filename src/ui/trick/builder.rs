//! Buttons that write a script, for a phone or for someone who has not learnt its words.

use super::model::{with_lines, with_size, without_line};
use crate::hummer::Deck;
use crate::trick::{Claim, Quality, Run};
use crate::ui::memo::Memo;
use crate::ui::parts::Group;
use crate::ui::visit::use_note;
use crate::ui::widgets::{Among, Fold, Select, TextSource};
use crate::ui::words::trick::claim_words;
use crate::ui::words::{number, t};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// The packet that an empty script is given.
const FIRST_SIZE: usize = 6;

/// The count that the buttons give a move.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum HowMany {
    Exactly(usize),
    Any,
    AnyEven,
}

impl HowMany {
    fn written(self) -> String {
        match self {
            HowMany::Exactly(count) => count.to_string(),
            HowMany::Any => "any".into(),
            HowMany::AnyEven => "any even".into(),
        }
    }
}

/// Claims that suit the packet on show, each with its statement.
fn claims(run: &Run) -> Vec<(Claim, String)> {
    let (deck, mut claims) = (run.deck(), vec![(Claim::AsDealt, "claim as dealt".into())]);
    claims.push((Claim::Up(deck.face_up()), format!("claim {} up", deck.face_up())));
    if let Some(index) = deck.cards().iter().position(|card| Some(card.number) == run.noted()) {
        claims.push((Claim::NotedAlone, "claim noted alone".into()));
        claims.push((Claim::NotedAt(index + 1), format!("claim noted at {}", index + 1)));
    }
    if run.script().cards().len() >= 4 {
        claims.push((Claim::Each(2, Quality::Colour), "claim each 2 colours".into()));
        claims.push((Claim::Each(4, Quality::Suit), "claim each 4 suits".into()));
    }
    claims
}

#[component]
pub fn Builder(
    /// The script.
    source: TextSource,
    /// The packet at the line.
    run: Memo<Option<Run>>,
    /// The line to add after.
    line: Memo<usize>,
    /// Hears the line to go on from.
    #[prop(into)]
    on_move: Callback<usize>,
) -> impl IntoView {
    let add = move |lines: &str| {
        let typed = source.typed();
        let (text, after) =
            if typed.trim().is_empty() { (format!("cards {FIRST_SIZE}"), 1) } else { (typed.to_string(), line.get()) };
        let (text, last) = with_lines(&text, after, lines);
        source.replace(text);
        // Whatever comes next goes inside a block that is still empty.
        on_move.run(if matches!(lines.lines().nth(1), Some("or" | "end")) {
            last + 1 - lines.lines().count()
        } else {
            last
        });
    };
    let remove = move |_| {
        let line = line.get();
        source.replace(without_line(&source.typed(), line));
        on_move.run((line - 1).max(1));
    };
    let size = Memo::new(move |_| run.read().as_ref().map_or(FIRST_SIZE, |run| run.script().size()));
    let chosen = use_note("how-many", || HowMany::Exactly(2));
    let how_many = move || {
        if let HowMany::Exactly(count) = chosen.get() { HowMany::Exactly(count.min(size.get())) } else { chosen.get() }
    };
    let counts = move || {
        let free = [(HowMany::Any, t!("builder-any")), (HowMany::AnyEven, t!("builder-any-even"))];
        let options: Vec<_> =
            free.into_iter().chain((1..=size.get()).map(|count| (HowMany::Exactly(count), number(count)))).collect();
        view! { <Select label=t!("how-many") options chosen=how_many on_choose=move |count: HowMany| chosen.set(count) /> }
    };
    let counted = move |word: &'static str, label: String| {
        view! {
            <button data-adds=word on:click=move |_| add(&format!("{word} {}", how_many().written()))>
                {label}
            </button>
        }
    };
    let plain =
        move |lines: &'static str, label: String| view! { <button on:click=move |_| add(lines)>{label}</button> };
    let claim = move |(claim, statement): (Claim, String)| {
        view! { <button on:click=move |_| add(&statement)>{claim_words(&claim, |card| card.to_string())}</button> }
    };
    view! {
        <div class="row" role="group" aria-label=t!("builder")>
            <Show when=move || run.read().as_ref().is_some_and(|run| run.script().cards().is_empty())>
                <Select
                    label=t!("cards")
                    options=Vec::from_iter(Deck::SIZES.map(|size| (size, number(size))))
                    chosen=size
                    on_choose=move |size: usize| source.replace(with_size(&source.typed(), size))
                />
            </Show>
            {counts}
            {[
                counted("cut", t!("builder-cut")),
                counted("turn", t!("builder-turn")),
                counted("note", t!("builder-note")),
            ]}
            <button on:click=remove>{move || t!("builder-remove", line = line.get())}</button>
        </div>
        <Fold summary=t!("builder-moves")>
            <div class="row">
                {[
                    counted("reverse", t!("builder-reverse")),
                    counted("riffle", t!("builder-riffle")),
                    counted("gilbreath", t!("builder-gilbreath")),
                    counted("piles", t!("builder-piles")),
                ]}
                {[
                    plain("flip evens", t!("flip-every-second")),
                    plain("faro out", t!("move-faro-out")),
                    plain("faro in", t!("move-faro-in")),
                    plain("monge", t!("move-monge")),
                    plain("milk", t!("move-milk")),
                    plain("down-under", t!("move-down-under")),
                ]}
            </div>
        </Fold>
        <Fold summary=t!("builder-structure")>
            <div class="row">
                {[
                    plain("repeat any\n  cut any\n  turn 2\nend", t!("builder-mix")),
                    plain("repeat 3\nend", t!("builder-repeat")),
                    plain("repeat any\nend", t!("builder-repeat-any")),
                    plain("either\nor\nend", t!("builder-either")),
                ]} <button on:click=move |_| add(&format!("say {}", t!("builder-patter")))>{t!("builder-say")}</button>
                <Among group=Group::Answers>{plain("find 3", t!("builder-find"))}</Among>
            </div>
        </Fold>
        <Fold summary=t!("builder-claims")>
            <div class="row">
                {move || run.read().as_ref().map(claims).unwrap_or_default().into_iter().map(claim).collect_view()}
            </div>
        </Fold>
    }
}
