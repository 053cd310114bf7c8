//! The buttons for whatever a script asks of the spectator next. One of them is always `next`, unless there is a
//! question, and pressing only that comes to the end.

use super::linked::deal_again;
use super::table::{Midway, TrickTable};
use crate::trick::{Choice, Count, Gather, Move, Prompt, Run};
use crate::ui::trick::asking::Asking;
use crate::ui::visit::{Visit, use_visit};
use crate::ui::widgets::Keyed;
use crate::ui::words::t;
use crate::ui::words::trick::{Plain, move_in_its_pile};
use leptos::prelude::*;

/// After so many rounds of a `repeat any`, the way out is what is on offer.
const ROUNDS_OFFERED: usize = 2;

/// The one button. Released links know some of its uses by other test ids, which a span round it has.
#[component]
fn Offer(
    #[prop(into)] words: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional_no_strip)] also: Option<&'static str>,
    #[prop(default = true)] is_next: bool,
) -> impl IntoView {
    view! {
        <span class="offer" data-testid=also>
            <button class:primary=is_next data-testid=is_next.then_some("next") on:click=move |_| on_press.run(())>
                {move || words.get()}
            </button>
        </span>
    }
}

#[component]
pub fn Cues(
    /// The performance.
    table: TrickTable,
) -> impl IntoView {
    // New buttons for each step, so that a second tap is known to be on another.
    let step = move || {
        let sitting = table.sitting.read();
        Some((sitting.done(), sitting.ways().len(), table.midway.read().is_some(), table.has_no_fit.get()))
    };
    let visit = use_visit();
    view! {
        <div class="row prompts">
            <Keyed value=step children=move |_| untrack(|| cues(table, visit)) />
        </div>
    }
}

fn cues(table: TrickTable, visit: Visit) -> AnyView {
    let sitting = table.sitting.read();
    let (run, planned) = (sitting.offered(), sitting.planned());
    let offer =
        move |words: String, also| view! { <Offer words also on_press=move |()| table.take_the_offer() /> }.into_any();
    if table.has_no_fit.get() {
        return view! {
            <p class="question" role="alert" data-testid="no-fit">{t!("trick-no-fit")}</p>
            <button class="primary" on:click=move |_| table.undo()>{t!("back")}</button>
        }
        .into_any();
    }
    if sitting.ways().len() > 1 {
        let way = |(way, run): (usize, &Run)| {
            view! { <Offer words=step_words(run, way) is_next=way == 0 also=Some("branch") on_press=move |()| table.go_by(way) /> }
        };
        return view! {
            <p class="question">{t!("trick-only-you-know")}</p>
            {sitting.ways().into_iter().enumerate().map(way).collect_view()}
        }
        .into_any();
    }
    if let Some(question) = table.question.get() {
        let script = run.script().clone();
        return view! { <Asking script question given=table.given on_answer=move |answer| table.tell(answer) /> }
            .into_any();
    }
    if let Some(Midway::Riffling(..)) = table.midway.get() {
        return view! { <Drops table /> }.into_any();
    }
    let can_leave = sitting.run().prompt() == Prompt::Repeat;
    let is_leaving =
        can_leave && planned.map_or(sitting.rounds(ROUNDS_OFFERED) == ROUNDS_OFFERED, |next| next == Choice::Enough);
    let cue = match run.prompt() {
        Prompt::Move(Move::Pick(..)) if sitting.is_thinking() => {
            let index = run.script().statements().iter().position(|own| Some(own) == run.statement()).unwrap_or(0);
            let words = Plain::of(run.script(), index).instruction();
            view! { <p class="question">{words}</p> {offer(t!("trick-thought-number"), None)} }.into_any()
        }
        Prompt::Move(_) if sitting.is_thinking() => {
            let words = run.patter().is_empty().then(|| view! { <p class="question">{t!("trick-think")}</p> });
            view! { {words} {offer(t!("trick-thought"), None)} }.into_any()
        }
        Prompt::Move(_) if sitting.is_guessing() => offer(t!("trick-reveal"), Some("reveal")),
        Prompt::Move(Move::Note(_) | Move::NoteAs(..)) if table.counts.read().len() == 1 => offer(t!("trick-remember"), None),
        Prompt::Move(statement) => view! { <MoveButton table run statement is_next=!is_leaving /> }.into_any(),
        Prompt::Claim(..) | Prompt::Reveal(_) => offer(t!("trick-reveal"), Some("reveal")),
        Prompt::Ask(_) => offer(t!("next"), None),
        Prompt::Repeat => {
            view! { <Offer words=t!("trick-once-more") is_next=!is_leaving on_press=move |()| table.answer(Choice::Again) /> }.into_any()
        }
        Prompt::Either(branches) => {
            let offered = if let Some(Choice::Branch(index)) = planned { index } else { 0 };
            let branch = |index: usize| {
                let words = run.after(Choice::Branch(index)).map(|inside| step_words(&inside, index)).unwrap_or_default();
                view! { <Offer words is_next=index == offered also=Some("branch") on_press=move |()| table.answer(Choice::Branch(index)) /> }
            };
            (0..branches).map(branch).collect_view().into_any()
        }
        Prompt::End | Prompt::Stuck(_) => {
            // It waits for the ending to be shown.
            let is_early = move || table.dealer.is_busy.get();
            view! { <button disabled=is_early on:click=move |_| deal_again(visit)>{t!("again")}</button> }.into_any()
        }
    };
    let leave = can_leave.then(|| {
        view! { <Offer words=t!("trick-enough") is_next=is_leaving also=Some("enough") on_press=move |()| table.answer(Choice::Enough) /> }
    });
    (cue, leave).into_any()
}

/// What one of several ways starts with.
fn step_words(run: &Run, way: usize) -> String {
    match (run.patter().first(), run.prompt()) {
        (Some(said), _) => Some(said.to_string()),
        (None, Prompt::Move(Move::Piles(count, Gather::Forwards))) if count.fixed().is_none() => {
            Some(t!("trick-first-on-top"))
        }
        (None, Prompt::Move(Move::Piles(count, Gather::Backwards))) if count.fixed().is_none() => {
            Some(t!("trick-last-on-top"))
        }
        (None, Prompt::Move(statement)) => {
            statement.count().map_or(Some(0), Count::fixed).map(|count| move_in_its_pile(run, &statement, count))
        }
        _ => None,
    }
    .unwrap_or_else(|| {
        match run.statement().and_then(|own| run.script().statements().iter().position(|other| other == own)) {
            Some(index) if matches!(run.prompt(), Prompt::Move(_)) => {
                Plain::of(run.script(), index).instruction().unwrap_or_default()
            }
            _ => t!("trick-way", number = way + 1),
        }
    })
}

/// A move with its number, which follows the card that is pointed at where the spectator may choose.
#[component]
fn MoveButton(table: TrickTable, run: Run, statement: Move, is_next: bool) -> impl IntoView {
    let (counts, size) = (StoredValue::new(table.counts.get_untracked()), run.cards().len());
    let step = move |label: String, sign: &'static str, next: fn(&[usize], usize) -> Option<usize>| {
        let choose = move |_| _ = next(&counts.read_value(), table.count()).map(|count| table.want(count));
        (counts.read_value().len() > 1).then(|| view! { <button aria-label=label on:click=choose>{sign}</button> })
    };
    // A cut of all the cards is no cut, so the turn that follows it can be made at once.
    let after_no_cut =
        run.after(Choice::Count(size)).filter(|_| matches!(statement, Move::Cut(_)) && run.has_a_choice());
    let shortcut = after_no_cut.and_then(|after| match after.prompt() {
        Prompt::Move(turn @ Move::Turn(count)) if after.patter().is_empty() => {
            Some(move_in_its_pile(&after, &turn, count.fixed()?))
        }
        _ => None,
    });
    let also = matches!(statement, Move::Turn(_)).then_some("turn");
    let follows_a_thought =
        counts.read_value().len() > 1 && statement.count().is_some_and(|count| count.fixed().is_some());
    let words = Signal::derive(move || move_in_its_pile(&run, &statement, table.count()));
    view! {
        {follows_a_thought.then(|| view! { <p class="question">{t!("trick-set-the-count")}</p> })}
        <div class="stepper">
            {step(t!("fewer"), "−", |counts, now| counts.iter().copied().rfind(|&count| count < now))}
            <Offer words also is_next on_press=move |()| table.take_the_offer() />
            {step(t!("more"), "+", |counts, now| counts.iter().copied().find(|&count| count > now))}
        </div>
        {shortcut.map(|words| view! { <button data-testid="turn" on:click=move |_| table.pass_the_cut(size)>{words}</button> })}
    }
}

#[component]
fn Drops(table: TrickTable) -> impl IntoView {
    let drop_one = move |is_cut_off: bool| {
        if let Some(Midway::Riffling(count, dropped)) = table.midway.get() {
            table.riffle(count, [dropped, vec![is_cut_off]].concat());
        }
    };
    view! {
        <button data-testid="drop-first" on:click=move |_| drop_one(true)>
            {t!("trick-drop-first")}
        </button>
        <button data-testid="drop-second" on:click=move |_| drop_one(false)>
            {t!("trick-drop-second")}
        </button>
        <Offer words=t!("trick-riffle-the-rest") also=None on_press=move |()| table.answer_for_them() />
    }
}
