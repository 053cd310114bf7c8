//! Buttons that write a script, for a phone or for someone who has not learnt its words.

use super::drafting::{Pack, end_of_block, with_lines, with_some_cards, without_line};
use super::editor::as_edited;
use crate::hummer::Deck;
use crate::trick::{Claim, Face, Quality, Run};
use crate::ui::memo::Memo;
use crate::ui::parts::Group;
use crate::ui::visit::use_note;
use crate::ui::widgets::{Among, Checkbox, Fold, Select, TextSource};
use crate::ui::words::trick::claim_words;
use crate::ui::words::{number, t};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// The count that the buttons give a move.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum HowMany {
    Exactly(usize),
    Any,
    AnyEven,
    All,
    /// The number that the spectator has picked.
    Picked,
}

impl HowMany {
    fn written(self) -> String {
        match self {
            HowMany::Exactly(count) => count.to_string(),
            HowMany::Any => "any".into(),
            HowMany::AnyEven => "any even".into(),
            HowMany::All => "all".into(),
            HowMany::Picked => "n".into(),
        }
    }
}

/// What the script has by the marked line, and so which buttons can be used there.
#[derive(Clone, Default, PartialEq)]
struct Has {
    playing_cards: bool,
    noted: bool,
    picked: bool,
    title: bool,
    room_for_a_gap: bool,
    /// With `hand`.
    piles: Vec<String>,
    /// The others that have cards on them.
    dealt: Vec<String>,
}

impl Has {
    fn at(run: &Run, line: usize) -> Has {
        let script = run.script();
        let piles = Vec::from_iter(script.piles().iter().map(ToString::to_string));
        let dealt = piles.iter().zip(run.piles()).skip(1).filter(|(_, cards)| !cards.is_empty());
        let mut above = script.statements().iter().take_while(|statement| statement.line() <= line);
        Has {
            playing_cards: !matches!(script.faces()[0], Face::Numbered(_)),
            noted: run.noted().is_some(),
            picked: above.any(|statement| statement.to_string().starts_with("pick n ")),
            title: script.title().is_some(),
            room_for_a_gap: script.has_claim() && !script.has_gap(),
            dealt: dealt.map(|(name, _)| name.clone()).collect(),
            piles,
        }
    }
}

/// Claims that suit a run at its end: the words of each, and its statement.
fn claims(run: &Run, count: usize) -> Vec<(String, String)> {
    let (piles, script) = (run.piles(), run.script());
    let up = piles[0].iter().filter(|card| card.face_up).count();
    let mut claims = vec![(Claim::AsDealt, "claim as dealt".into()), (Claim::Up(up), format!("claim {up} up"))];
    for (slot, (name, pile)) in script.piles().iter().zip(&piles).enumerate() {
        match pile.iter().position(|card| Some(card.number) == run.noted()).map(|index| index + 1) {
            Some(at) if slot == 0 => claims.extend([
                (Claim::NotedAlone, "claim noted alone".into()),
                (Claim::NotedAt(at), format!("claim noted at {at}")),
            ]),
            Some(at) => claims.push((Claim::NotedAt(at), format!("{name}: claim noted at {at}"))),
            None => {}
        }
    }
    if script.cards().len() >= 4 {
        claims.push((Claim::Each(2, Quality::Colour), "claim each 2 colours".into()));
        claims.push((Claim::Each(4, Quality::Suit), "claim each 4 suits".into()));
    }
    let worded = claims.into_iter().map(|(claim, line)| (claim_words(&claim, |card| card.to_string()), line));
    let noted = run.noted().map(|_| (t!("builder-reveal-noted"), "reveal noted".into()));
    worded.chain(noted).chain([(t!("builder-reveal-top", count = count), format!("reveal top {count}"))]).collect()
}

/// What the buttons share.
#[derive(Clone, Copy)]
struct Desk {
    source: TextSource,
    line: Memo<usize>,
    on_move: Callback<usize>,
    has: Memo<Has>,
    how_many: Memo<HowMany>,
    /// The index of the pile that moves are about.
    pile: Memo<usize>,
}

impl Desk {
    fn text(self) -> String {
        as_edited(&self.source.typed())
    }

    fn add(self, lines: &str) {
        let (text, added) = with_some_cards(&self.text());
        let (text, line) = with_lines(&text, self.line.get() + added, lines);
        self.source.replace(text);
        self.on_move.run(line);
    }

    /// Where a statement needs a plain figure.
    fn figure(self) -> usize {
        if let HowMany::Exactly(count) = self.how_many.get() { count } else { 3 }
    }

    /// In `lines`, `@` stands for the pile that a move is about, `K` for the count, `F` for a figure, `M` for the
    /// middle of that many, and `P` for the piles that have been dealt.
    fn filled(self, lines: &str) -> String {
        let has = self.has.read();
        let prefix = has.piles.get(self.pile.get()).filter(|_| self.pile.get() > 0).map(|pile| format!("{pile}: "));
        lines
            .replace('K', &self.how_many.get().written())
            .replace('F', &self.figure().to_string())
            .replace('M', &self.figure().div_ceil(2).to_string())
            .replace('P', &has.dealt.join(" "))
            .replace('@', &prefix.unwrap_or_default())
    }

    fn button_if(self, label: String, lines: &'static str, can: fn(&Has) -> bool) -> impl IntoView {
        view! {
            <button
                data-adds=lines.trim_start_matches('@').split([' ', '\n']).next()
                disabled=move || !can(&self.has.read())
                on:click=move |_| self.add(&self.filled(lines))
            >
                {label}
            </button>
        }
    }

    fn button(self, label: String, lines: &'static str) -> impl IntoView {
        self.button_if(label, lines, |_| true)
    }
}

#[component]
pub fn Builder(
    /// The script.
    source: TextSource,
    /// A run up to the line.
    run: Memo<Option<Run>>,
    /// The same run at its end.
    ending: Memo<Option<Run>>,
    /// The line to add after.
    line: Memo<usize>,
    /// Hears the line to go on from.
    #[prop(into)]
    on_move: Callback<usize>,
) -> impl IntoView {
    let has = Memo::new(move |_| run.read().as_ref().map(|run| Has::at(run, line.get())).unwrap_or_default());
    let size = Memo::new(move |_| run.read().as_ref().map_or(Pack::FIRST.size, |run| run.script().size()));
    let (chosen, chosen_pile) = (use_note("how-many", || HowMany::Exactly(2)), use_note("pile", || 0));
    let how_many = Memo::new(move |_| match chosen.get() {
        HowMany::Exactly(count) => HowMany::Exactly(count.min(size.get())),
        HowMany::Picked if !has.read().picked => HowMany::Any,
        other => other,
    });
    let pile = Memo::new(move |_| Some(chosen_pile.get()).filter(|&pile| pile < has.read().piles.len()).unwrap_or(0));
    let desk = Desk { source, line, on_move, has, how_many, pile };
    let offered = Memo::new(move |_| (size.get(), has.read().picked, has.read().piles.clone()));
    let menus = move || {
        let (size, is_picked, piles) = offered.get();
        let free = [
            (HowMany::Any, t!("builder-any")),
            (HowMany::AnyEven, t!("builder-any-even")),
            (HowMany::All, t!("builder-all")),
        ];
        let picked = is_picked.then(|| (HowMany::Picked, HowMany::Picked.written()));
        let figures = (1..=size).map(|count| (HowMany::Exactly(count), number(count)));
        let (options, piles) =
            (free.into_iter().chain(picked).chain(figures).collect(), Vec::from_iter(piles.into_iter().enumerate()));
        view! {
            <Select label=t!("how-many") options chosen=how_many on_choose=move |count: HowMany| chosen.set(count) />
            {(piles.len() > 1).then(|| view! { <Select label=t!("builder-pile") options=piles chosen=pile on_choose=move |pile: usize| chosen_pile.set(pile) /> })}
        }
    };
    let remove = move |_| {
        let line = line.get();
        source.replace(without_line(&desk.text(), line));
        on_move.run((line - 1).max(1));
    };
    let block_end = Memo::new(move |_| end_of_block(&desk.text(), line.get()));
    let claim = move |(words, statement): (String, String)| view! { <button on:click=move |_| desk.add(&statement)>{words}</button> };
    view! {
        <div class="row">
            <PackMenu desk />
            {menus}
        </div>
        <div class="row" role="group" aria-label=t!("builder")>
            {desk.button(t!("builder-cut"), "@cut K")} {desk.button(t!("builder-turn"), "@turn K")}
            {desk.button(t!("builder-note"), "@note K")}
            <button on:click=remove>{move || t!("builder-remove", line = line.get())}</button>
            <button disabled=move || block_end.get().is_none() on:click=move |_| _ = block_end.get().map(|end| on_move.run(end))>
                {t!("builder-leave")}
            </button>
        </div>
        <MoreButtons desk />
        <Fold summary=t!("builder-claims")>
            <div class="row">
                {move || ending.read().iter().flat_map(|run| claims(run, desk.figure())).map(claim).collect_view()}
                <Among group=Group::Answers>{desk.button_if(t!("builder-find"), "find 3", |has| has.room_for_a_gap)}</Among>
            </div>
        </Fold>
    }
}

/// It is left out where the script has named its own cards.
#[component]
fn PackMenu(desk: Desk) -> impl IntoView {
    let found = Memo::new(move |_| Pack::of(&desk.text()));
    let pack = move || found.get().unwrap_or(Pack::FIRST);
    let deal = move |pack: Pack| desk.source.replace(pack.written_into(&desk.text()));
    view! {
        <Show when=move || found.get().is_some()>
            <Select
                label=t!("cards")
                options=Vec::from_iter(Deck::SIZES.map(|size| (size, number(size))))
                chosen=move || pack().size
                on_choose=move |size: usize| deal(Pack { size, ..pack() })
            />
            <Checkbox
                label=t!("builder-playing")
                checked=move || pack().is_playing
                on_change=move |is_playing: bool| deal(Pack { is_playing, ..pack() })
            />
        </Show>
    }
}

#[component]
fn MoreButtons(desk: Desk) -> impl IntoView {
    view! {
        <Fold summary=t!("builder-moves")>
            <div class="row">
                {[
                    desk.button(t!("move-shuffle"), "@shuffle"),
                    desk.button(t!("builder-reverse"), "@reverse K"),
                    desk.button(t!("builder-riffle"), "@riffle K"),
                    desk.button(t!("builder-gilbreath"), "@gilbreath K"),
                    desk.button(t!("builder-piles"), "@piles K"),
                    desk.button(t!("flip-every-second"), "@flip evens"),
                    desk.button(t!("move-faro-out"), "@faro out"),
                    desk.button(t!("move-faro-in"), "@faro in"),
                    desk.button(t!("move-monge"), "@monge"),
                    desk.button(t!("move-milk"), "@milk"),
                    desk.button(t!("move-down-under"), "@down-under"),
                    desk.button(t!("builder-bury"), "@bury K"),
                    desk.button(t!("builder-discard"), "@discard K"),
                ]} {desk.button_if(t!("builder-piles-noted"), "@piles F noted M", |has| has.noted)}
            </div>
        </Fold>
        <Fold summary=t!("builder-table")>
            <div class="row">
                {[
                    desk.button(t!("builder-put"), "@put K on table"),
                    desk.button(t!("builder-deal-one"), "@deal K to table"),
                    desk.button(t!("builder-deal-two"), "@deal all to left right"),
                    desk.button(t!("builder-deal-three"), "@deal all face up to left middle right"),
                ]} {desk.button_if(t!("builder-gather"), "gather P", |has| !has.dealt.is_empty())}
                {desk.button_if(t!("builder-gather-any"), "gather P any order", |has| has.dealt.len() > 1)}
            </div>
        </Fold>
        <Fold summary=t!("builder-questions")>
            <div class="row">
                {[
                    desk.button_if(t!("builder-pick"), "pick n 1..F", |_| true),
                    desk.button_if(t!("builder-ask-number"), "ask n", |has| has.picked),
                    desk.button_if(t!("builder-ask-pile"), "ask pile of noted", |has| has.noted && !has.dealt.is_empty()),
                    desk.button_if(t!("builder-ask-colours"), "@ask colours of top F", |has| has.playing_cards),
                ]}
            </div>
        </Fold>
        <Fold summary=t!("builder-structure")>
            <div class="row">
                {[
                    desk.button(t!("builder-mix"), "repeat any\n  @cut any\n  @turn 2\nend"),
                    desk.button(t!("builder-repeat"), "repeat 3\nend"),
                    desk.button(t!("builder-repeat-any"), "repeat any\nend"),
                    desk.button(t!("builder-until"), "@repeat until size = 1\nend"),
                    desk.button(t!("builder-either"), "either\nor\nend"),
                ]} {desk.button_if(t!("builder-if"), "@if top is red\nelse\nend", |has| has.playing_cards)}
                <button on:click=move |_| desk.add(&format!("say {}", t!("builder-patter")))>{t!("builder-say")}</button>
                <button disabled=move || desk.has.read().title on:click=move |_| desk.add(&format!("title {}", t!("builder-untitled")))>
                    {t!("builder-title")}
                </button>
            </div>
        </Fold>
    }
}
