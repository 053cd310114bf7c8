//! A rehearsal: an imaginary spectator answers, and the learner picks each step from among some that are like it.

use crate::Random;
use crate::trick::performing::{Cue, Guide};
use crate::trick::syntax::Form;
use crate::trick::{Script, Value};
use crate::ui::visit::{use_note, use_visit};
use crate::ui::widgets::Keyed;
use crate::ui::words::trick::{Instruction, Plain, cue_instructions, pile_order};
use crate::ui::words::{Worded, t};
use indexmap::IndexSet;
use leptos::prelude::*;
use std::sync::Arc;

const OPTIONS: usize = 3;
/// A rehearsal stops after this many questions, or after passing this many cues that have been asked before.
const LONGEST: usize = 24;

#[derive(Clone)]
struct Quiz {
    is_a_secret: bool,
    options: Vec<String>,
    right: usize,
}

struct Rehearsal {
    guide: Guide,
    random: Random,
    /// The answers since the last secret.
    heard: Vec<Value>,
    /// A step that comes again, in the same words, is not asked again.
    asked: IndexSet<String>,
    quiz: Option<Quiz>,
    /// For each step so far, what it should have been if the learner slipped.
    slips: Vec<Option<String>>,
}

fn joined(lines: Vec<Instruction>) -> String {
    Vec::from_iter(lines.into_iter().filter(|line| !line.is_patter).map(|line| line.words)).join(" ")
}

/// What is said at the cue. `amend` changes its numbers.
fn step_words(guide: &Guide, amend: fn(i32) -> i32) -> String {
    let words = joined(cue_instructions(guide, amend));
    match guide.cue() {
        Cue::Ask(question) => {
            format!("{words} {}", Plain::of(guide.script(), question.statement).question()).trim().into()
        }
        _ => words,
    }
}

impl Rehearsal {
    fn new(script: Arc<Script>, seed: u64) -> Rehearsal {
        let (guide, random) = (Guide::new(script), Random::from_seed(seed));
        let mut rehearsal =
            Rehearsal { guide, random, heard: Vec::new(), asked: IndexSet::new(), quiz: None, slips: Vec::new() };
        rehearsal.find_quiz();
        rehearsal
    }

    fn go_on(&mut self) {
        let answers = if let Cue::Ask(_) = self.guide.cue() { self.guide.answers() } else { Vec::new() };
        let answer = answers.get(self.random.below(answers.len().max(1)));
        if let Cue::Name(..) = self.guide.cue() {
            self.heard.clear();
        }
        self.heard.extend(answer.cloned());
        self.guide = self.guide.after(answer);
    }

    /// What is right at the cue, and what might be said by mistake, the likeliest first.
    fn right_and_wrong(&mut self) -> Option<(String, Vec<String>)> {
        let (guide, script) = (&self.guide, self.guide.script());
        let (right, near, mut far) = match guide.cue() {
            Cue::Name(statement, secrets) => {
                let others = Vec::from_iter(guide.secrets_of(*statement).iter().map(Value::words));
                (secrets.first().filter(|_| secrets.len() == 1)?.words(), Vec::new(), others)
            }
            Cue::Gather(_, _, Some(order)) => {
                let turned = |by: usize| pile_order(&[&order[by..], &order[..by]].concat());
                (pile_order(order), (1..order.len()).map(turned).collect(), Vec::new())
            }
            Cue::Do(index)
            | Cue::Show(index)
            | Cue::Gather(index, ..)
            | Cue::Ask(crate::trick::performing::Question { statement: index, .. }) => {
                let is_another_step = |other: &usize| {
                    !script.extent(*index).contains(other)
                        && matches!(script.statements()[*other].form, Form::Move(_) | Form::Ask(_) | Form::Claim(_))
                };
                let others = (0..script.statements().len())
                    .filter(is_another_step)
                    .filter_map(|other| Plain::of(script, other).instruction());
                (step_words(guide, |number| number), vec![step_words(guide, |number| number + 1)], others.collect())
            }
            Cue::NoFit | Cue::End => return None,
        };
        self.random.shuffle(&mut far);
        Some((right, [near, far].concat()))
    }

    fn find_quiz(&mut self) {
        self.quiz = None;
        for _ in 0..if self.slips.len() < LONGEST { LONGEST } else { 0 } {
            let is_a_secret = matches!(self.guide.cue(), Cue::Name(..));
            if let Some((right, wrong)) = self.right_and_wrong().filter(|(right, _)| !right.is_empty())
                && self.asked.insert(format!("{:?} {right}", std::mem::discriminant(self.guide.cue())))
            {
                let mut options = Vec::from_iter(
                    IndexSet::<_>::from_iter([right.clone()].into_iter().chain(wrong)).into_iter().take(OPTIONS),
                );
                self.random.shuffle(&mut options);
                let right = options.iter().position(|option| *option == right).unwrap_or(0);
                return self.quiz = Some(Quiz { is_a_secret, options, right });
            }
            self.go_on();
        }
    }

    fn pick(&mut self, option: usize) {
        let Some(Quiz { options, right, .. }) = self.quiz.take() else { return };
        self.slips.push((option != right).then(|| options[right].clone()));
        self.go_on();
        self.find_quiz();
    }
}

#[component]
pub fn Rehearsing(
    /// The trick.
    script: Arc<Script>,
) -> impl IntoView {
    let (seed, script) = (use_visit().chance.seed(), StoredValue::new(script));
    let (round, picks) = (use_note("rehearsal", || 0u32), use_note("picks", Vec::new));
    let begin = move || Rehearsal::new(script.get_value(), seed.wrapping_add(round.get_untracked().into()));
    let rehearsal = StoredValue::new(begin());
    picks.get_untracked().into_iter().for_each(|option| rehearsal.write_value().pick(option));
    let pick = move |option: usize| {
        rehearsal.write_value().pick(option);
        picks.write().push(option);
    };
    let again = move |_| {
        *round.write() += 1;
        rehearsal.set_value(begin());
        picks.set(Vec::new());
    };
    let slip = |step: usize, right: &str| t!("rehearsal-slip", step = step + 1, right = right);
    let last = move || {
        picks.track();
        let slips = &rehearsal.read_value().slips;
        slips.last().map(|last| last.as_ref().map(|right| slip(slips.len() - 1, right)))
    };
    let step = move |_| {
        let rehearsal = rehearsal.read_value();
        let Rehearsal { quiz, heard, slips, .. } = &*rehearsal;
        let Some(Quiz { is_a_secret, options, .. }) = quiz else {
            let told =
                Vec::from_iter(slips.iter().enumerate().filter_map(|(step, right)| Some(slip(step, right.as_ref()?))));
            return view! {
                <p class="verdict" data-slips=told.len()>
                    {if told.is_empty() { t!("rehearsal-perfect") } else { t!("rehearsal-slips", count = told.len()) }}
                </p>
                {told.iter().map(|slip| view! { <p>{slip.clone()}</p> }).collect_view()}
                <div class="row"><button on:click=again>{t!("again")}</button></div>
            }
            .into_any();
        };
        let question = match (is_a_secret, slips.len()) {
            (true, _) => t!("rehearsal-name"),
            (_, 0) => t!("rehearsal-first"),
            _ => t!("rehearsal-next"),
        };
        let heard = (!heard.is_empty())
            .then(|| t!("rehearsal-heard", answers = Vec::from_iter(heard.iter().map(Value::words)).join("; ")));
        let option =
            |(index, words): (usize, &String)| view! { <button on:click=move |_| pick(index)>{words.clone()}</button> };
        view! {
            {heard.map(|heard| view! { <p>{heard}</p> })}
            <p class="verdict">{question}</p>
            <div class="stack options">{options.iter().enumerate().map(option).collect_view()}</div>
        }
        .into_any()
    };
    view! {
        <div class="felt stack rehearsal" data-testid="rehearsal">
            <p class="remark" class:lost=move || last().flatten().is_some() role="status">
                {move || last().map(|slip| slip.unwrap_or_else(|| t!("rehearsal-right")))}
            </p>
            <Keyed value=move || Some((round.get(), picks.read().len())) children=step />
        </div>
    }
}
