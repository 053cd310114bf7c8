//! The buttons for whatever a script asks of the spectator next.

use super::player::Player;
use super::table::{Riffling, TrickTable};
use crate::hummer::Placed;
use crate::trick::{Choice, Count, Gather, Move, Prompt, Run};
use crate::ui::memo::Memo;
use crate::ui::platform::timer::Timer;
use crate::ui::settings::trick::Playing;
use crate::ui::visit::use_visit;
use crate::ui::widgets::{Keyed, UndoButtons, Undoable, packet::Rules};
use crate::ui::words::trick::{move_in_its_pile, move_words};
use crate::ui::words::{Worded, t};
use leptos::prelude::*;

/// How long each step is left to be seen, when the trick plays itself.
const BEAT_MS: u32 = 900;

#[component]
pub fn Cues(
    /// The performance.
    table: TrickTable,
    /// Hears Again, at the end.
    #[prop(into)]
    on_again: Callback<()>,
) -> impl IntoView {
    let offered = Memo::new(move |_| table.player.read().offered());
    let can_leave = Memo::new(move |_| table.player.read().run().prompt() == Prompt::Repeat);
    let is_midway = Memo::new(move |_| table.is_midway());
    // New buttons for each step, so that a second tap is known to be on another.
    let step = move || Some((table.player.read().done(), is_midway.get()));
    let cues = move |_| match offered.read_untracked().prompt() {
        _ if table.asking.read_untracked().is_some() => view! { <WhichPile table /> }.into_any(),
        _ if table.riffling.read_untracked().is_some() => view! { <Drops table /> }.into_any(),
        Prompt::Move(statement) => match statement.count() {
            Some(count) => view! { <CountedMove table statement count /> }.into_any(),
            None => view! {
                <button class="primary" data-testid="next" on:click=move |_| table.answer_for_them()>
                    {move_in_its_pile(&offered.read_untracked(), &statement, 0)}
                </button>
            }
            .into_any(),
        },
        Prompt::Ask(answer) => {
            view! { <Cue table choice=Choice::Next words=t!("trick-answer", answer = answer.words()) /> }.into_any()
        }
        Prompt::Claim(..) | Prompt::Reveal(_) => {
            view! { <Cue table choice=Choice::Next words=t!("trick-reveal") test_id="reveal" /> }.into_any()
        }
        Prompt::Repeat => view! { <Cue table choice=Choice::Again words=t!("trick-once-more") /> }.into_any(),
        Prompt::Either(branches) => {
            let cue = |index| {
                view! {
                    <Cue
                        table
                        choice=Choice::Branch(index)
                        words=branch_words(&offered.read_untracked(), index)
                        test_id="branch"
                    />
                }
            };
            (0..branches).map(cue).collect_view().into_any()
        }
        Prompt::End | Prompt::Stuck(_) => view! {
            <button class="primary" on:click=move |_| on_again.run(())>
                {t!("again")}
            </button>
        }
        .into_any(),
    };
    view! {
        <Keyed value=step children=cues />
        <Show when=move || can_leave.get() && !is_midway.get()>
            <button data-testid="enough" on:click=move |_| table.answer(Choice::Enough)>
                {t!("trick-enough")}
            </button>
        </Show>
    }
}

/// What a branch starts with.
fn branch_words(run: &Run, index: usize) -> String {
    let inside = run.after(Choice::Branch(index));
    let start = inside.as_ref().and_then(|inside| match (inside.patter().first(), inside.prompt()) {
        (Some(said), _) => Some(said.to_string()),
        (None, Prompt::Move(statement)) => {
            statement.count().map_or(Some(0), Count::fixed).map(|count| move_words(&statement, count))
        }
        _ => None,
    });
    start.map_or_else(
        || t!("trick-way", number = index + 1),
        |start| t!("trick-way-starting", number = index + 1, start = start),
    )
}

#[component]
fn Cue(
    table: TrickTable,
    choice: Choice,
    words: String,
    #[prop(default = "next")] test_id: &'static str,
) -> impl IntoView {
    view! {
        <button class="primary" data-testid=test_id on:click=move |_| table.answer(choice)>
            {words}
        </button>
    }
}

/// A move with its number, which follows the card that is pointed at where the spectator may choose.
#[component]
fn CountedMove(table: TrickTable, statement: Move, count: Count) -> impl IntoView {
    let (run, planned) = table.player.with_untracked(|player| (player.offered(), player.planned()));
    let pointed = Memo::new(move |_| table.state.read().chosen());
    let wanted = RwSignal::new(planned.map_or(pointed.get_untracked(), Choice::number));
    Effect::watch(
        move || pointed.get(),
        move |&at, _, _| {
            if !table.is_dealing() && table.state.read().rules != Rules::Watch {
                wanted.set(at)
            }
        },
        false,
    );
    let chosen = Memo::new(move |_| count.options().min_by_key(|option| option.abs_diff(wanted.get())).unwrap_or(1));
    let (size, buries) = (run.cards().len(), matches!(statement, Move::Bury(_)));
    let (is_riffle, asks) = (statement.is_riffle(), matches!(statement, Move::Piles(_, Gather::Noted(_))));
    let make = move |_| match chosen.get() {
        count if planned.is_some_and(|planned| planned.number() == count) => table.answer_for_them(),
        count if buries => {
            table.answer(Choice::Bury { count, depth: Move::depths(count, size).last().unwrap_or(0).div_ceil(2) })
        }
        count if is_riffle && count <= size => table.riffle(Riffling { count, dropped: Vec::new() }),
        count if asks => table.ask(count),
        count => table.answer(Choice::Count(count)),
    };
    let step = move |label: String, sign: &'static str, next: fn(Count, usize) -> Option<usize>| {
        let choose = move |_| {
            if let Some(option) = next(count, chosen.get()) {
                wanted.set(option);
                if option <= size {
                    table.state.write().choose(option);
                }
            }
        };
        count.fixed().is_none().then(|| {
            view! {
                <button aria-label=label on:click=choose>
                    {sign}
                </button>
            }
        })
    };
    view! {
        <div class="stepper">
            {step(t!("fewer"), "−", |count, now| count.options().rfind(|&option| option < now))}
            <button class="primary" data-testid="next" on:click=make>
                {move || move_in_its_pile(&run, &statement, chosen.get())}
            </button> {step(t!("more"), "+", |count, now| count.options().find(|&option| option > now))}
        </div>
    }
}

#[component]
fn WhichPile(table: TrickTable) -> impl IntoView {
    let (piles, noted) = untrack(|| (table.asked().unwrap_or_default(), table.player.read().run().noted()));
    let (count, has_missed) = (piles.len(), RwSignal::new(false));
    let button = |(pile, number): (&Vec<Placed>, usize)| {
        let holds_it = pile.iter().any(|card| Some(card.number) == noted);
        let point = move |_| if holds_it { table.answer(Choice::Count(count)) } else { has_missed.set(true) };
        view! {
            <button class="primary" data-testid="pile" on:click=point>
                {t!("trick-pile", number = number)}
            </button>
        }
    };
    view! {
        <p class="note asking" role="status">
            {move || if has_missed.get() { t!("trick-look-again") } else { t!("trick-which-pile") }}
        </p>
        {piles.iter().zip(1..).map(button).collect_view()}
    }
}

#[component]
fn Drops(table: TrickTable) -> impl IntoView {
    let drop_one = move |is_cut_off: bool| {
        if let Some(mut riffling) = table.riffling.get() {
            riffling.dropped.push(is_cut_off);
            table.riffle(riffling);
        }
    };
    view! {
        <button data-testid="drop-first" on:click=move |_| drop_one(true)>
            {t!("trick-drop-first")}
        </button>
        <button data-testid="drop-second" on:click=move |_| drop_one(false)>
            {t!("trick-drop-second")}
        </button>
        <button class="primary" data-testid="next" on:click=move |_| table.answer_for_them()>
            {t!("trick-riffle-the-rest")}
        </button>
    }
}

/// Undo, and the ways to have the choosing done.
#[component]
pub fn Transport(
    /// The performance.
    table: TrickTable,
) -> impl IntoView {
    let (visit, is_playing, timer) = (use_visit(), RwSignal::new(false), Timer::new());
    let is_over = move || table.player.read().run().any_choice(&mut crate::Random::from_seed(0)).is_none();
    let is_at_start = move || table.player.read().done() == 0 && !table.is_midway();
    let pause = move || {
        timer.cancel();
        is_playing.set(false);
    };
    let undo = move |()| {
        pause();
        if table.is_midway() { table.change(|_| {}) } else { table.change(Player::undo) }
    };
    // Next step is its Redo.
    let moves = Undoable {
        can_undo: Signal::derive(move || !is_at_start()),
        can_redo: false.into(),
        undo: Callback::new(undo),
        redo: Callback::new(|()| ()),
    };
    let play_on = move || {
        if !table.is_dealing() {
            table.answer_for_them();
        }
        is_playing.set(!is_over());
        !is_over()
    };
    if visit.params.read() == Some(Playing(true)) {
        visit.params.erase::<Playing>();
        is_playing.set(true);
        timer.repeat(BEAT_MS, move || untrack(play_on));
    }
    let play_or_pause = move |_| {
        if is_playing.get() {
            pause();
        } else if play_on() {
            timer.repeat(BEAT_MS, move || untrack(play_on));
        }
    };
    view! {
        <UndoButtons moves />
        <button data-testid="choose" data-step="next" disabled=is_over on:click=move |_| table.answer_for_them()>
            {move || if table.player.read().planned().is_some() { t!("trick-next-step") } else { t!("trick-choose") }}
        </button>
        <button aria-pressed=move || is_playing.get().to_string() disabled=is_over on:click=play_or_pause>
            {t!("trick-play-on")}
        </button>
    }
}
