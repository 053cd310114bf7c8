//! `/pi/guess`: which of three stretches of digits is π's?

use super::bars::{Axis, Bars};
use super::chance::{Caveats, chance_reading};
use super::order::{Followers, Runs};
use crate::pi::{Digits, Maker, Patterns, lineup};
use crate::ui::memo::Memo;
use crate::ui::parts::{Group, PartName};
use crate::ui::settings::Param;
use crate::ui::settings::pi::{BarLabels, Guesses, Lens, Magnify};
use crate::ui::visit::{Linked, use_note, use_setting, use_visit};
use crate::ui::widgets::{Among, Intro, Part, SettingButtons, UndoButtons, Undoable};
use crate::ui::words::{Worded, t};
use leptos::prelude::*;

fn place_of_pi(seed: u64, round: usize) -> usize {
    lineup(seed, round).iter().position(|(maker, _)| matches!(maker, Maker::Pi(_))).unwrap_or(0)
}

fn histogram(text: &str) -> crate::pi::Histogram {
    let mut digits = Digits::default();
    digits.extend(text.as_bytes());
    digits.histogram(0..text.len())
}

#[component]
pub fn GuessPage() -> impl IntoView {
    let (visit, guesses, lens) = (use_visit(), use_setting::<Guesses>(), use_setting::<Lens>());
    visit.sharing.withhold(vec![Guesses::NAME]);
    let seed = RwSignal::new(visit.chance.seed());
    let round = use_note("round", || guesses.get_untracked().0.len().min(Guesses::ROUNDS - 1));
    let guess = Memo::new(move |_| guesses.get().0.get(round.get()).copied());
    let is_over = move || guess.get().is_some() && round.get() + 1 == Guesses::ROUNDS;
    let make_guess = Callback::new(move |place: usize| {
        if guess.get().is_none() {
            guesses.set(Guesses([guesses.get().0, vec![place]].concat()));
        }
    });
    let go_on = move |_| {
        if is_over() {
            visit.checkpoints.add();
            guesses.reset();
            seed.set(visit.chance.reseed());
        }
        round.update(|round| *round = (*round + 1) % Guesses::ROUNDS);
    };
    let moves = Undoable::backwards(move || round.get() > 0, move || *round.write() -= 1);
    let verdict = move || {
        let Some(guess) = guess.get() else {
            return t!("guess-round", round = round.get() + 1, rounds = Guesses::ROUNDS);
        };
        let letter = Guesses::LETTERS[place_of_pi(seed.get(), round.get())];
        let said = match letter == Guesses::LETTERS[guess] {
            true => t!("guess-right", letter = letter.to_string()),
            false => t!("guess-wrong", letter = letter.to_string()),
        };
        let right =
            guesses.get().0.into_iter().enumerate().filter(|&(round, guess)| guess == place_of_pi(seed.get(), round));
        if is_over() {
            format!("{said} {}", t!("guess-score", right = right.count(), rounds = Guesses::ROUNDS))
        } else {
            said
        }
    };
    let suspects = move || {
        let suspects = lineup(seed.get(), round.get());
        let axis = Axis::fitting(suspects.iter().map(|(_, digits)| histogram(digits)), Magnify(false));
        let suspect =
            |(place, (maker, digits))| view! { <Suspect place maker digits axis lens guess on_guess=make_guess /> };
        suspects.into_iter().enumerate().map(suspect).collect_view()
    };
    view! {
        <Intro text=t!("guess-lead") />
        <div class="row spread guess-bar">
            <Part name=PartName::Switches class="row">
                <SettingButtons setting=lens />
            </Part>
            <Part name=PartName::Verdict class="row spread">
                <p class="verdict" role="status" data-testid="guess-verdict">{verdict}</p>
                <div class="row projector-only">
                    <UndoButtons moves label=t!("back") />
                </div>
                <button class="primary" data-step="next" disabled=move || guess.get().is_none() on:click=go_on>
                    {move || if is_over() { t!("play-again") } else { t!("guess-next") }}
                </button>
            </Part>
        </div>
        <Part name=PartName::Table class="columns suspects">
            {suspects}
        </Part>
        <Caveats />
    }
}

#[component]
fn Suspect(
    place: usize,
    maker: Maker,
    digits: String,
    axis: Axis,
    lens: Linked<Lens>,
    guess: Memo<Option<usize>>,
    on_guess: Callback<usize>,
) -> impl IntoView {
    let (counts, mut found) = (histogram(&digits), Patterns::default());
    found.extend(&digits);
    let (histogram, axis, patterns) =
        (Memo::new(move |_| counts), Memo::new(move |_| axis), Memo::new(move |_| found.clone()));
    let is_judged = Signal::derive(move || guess.get().is_some());
    let letter = Guesses::LETTERS[place].to_string();
    let reading = move || is_judged.get().then(|| view! { <p>{chance_reading(counts)}</p> });
    let evidence = move || match lens.get() {
        Lens::Counts => view! {
            <Bars histogram axis labels=BarLabels::Counts has_band=true />
            <Among group=Group::Answers>{reading}</Among>
        }
        .into_any(),
        Lens::Followers => view! { <Followers patterns is_judged /> }.into_any(),
        Lens::Runs => view! { <Runs patterns is_judged /> }.into_any(),
    };
    view! {
        <div class="felt stack suspect" class:genuine=move || is_judged.get() && matches!(maker, Maker::Pi(_)) data-testid="suspect">
            <button
                aria-pressed=move || (guess.get() == Some(place)).to_string()
                aria-disabled=move || is_judged.get().to_string()
                on:click=move |_| on_guess.run(place)
            >
                {t!("guess-this", letter = letter)}
            </button>
            {move || is_judged.get().then(|| view! { <p class="unmasked">{maker.words()}</p> })}
            <code>{digits}</code>
            {evidence}
        </div>
    }
}
