//! A performance on the screen, as the page holds it: the sitting, any move that is half made, and the cards on show.

use super::display::{Display, Ending};
use crate::Random;
use crate::hummer::Action;
use crate::trick::performing::{Options, Question, Sitting};
use crate::trick::{Choice, Gather, Move, Prompt, Run, Value};
use crate::ui::memo::Memo;
use crate::ui::settings::packet::StepsTaken;
use crate::ui::trick::{dealer::Dealer, scene::Scene};
use crate::ui::visit::use_note;
use crate::ui::widgets::packet::Rules;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// How long the audience is kept waiting for an ending.
const SUSPENSE_MS: u32 = 650;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Midway {
    /// How many were cut off for a riffle, and whether each card so far was one of them.
    Riffling(usize, Vec<bool>),
    /// So many piles lie on the table, until the spectator points at theirs.
    Dealt(usize),
}

#[derive(Clone, Copy)]
pub struct TrickTable {
    pub sitting: RwSignal<Sitting>,
    pub dealer: Dealer,
    pub display: Memo<Display>,
    /// How the trick has come out, once the cards show it.
    pub ending: Memo<Option<Ending>>,
    pub midway: RwSignal<Option<Midway>>,
    pub question: Memo<Option<Question>>,
    /// The parts of the question that have been answered.
    pub given: RwSignal<Vec<Value>>,
    /// Whether the last answer fitted nothing.
    pub has_no_fit: RwSignal<bool>,
    /// The count that the spectator is pointing at, if they have pointed.
    wanted: RwSignal<Option<usize>>,
    pub counts: Memo<Vec<usize>>,
    seed: u64,
    /// Whether every card is shown face up throughout.
    is_open: bool,
    /// Whether the moves and endings that ask nothing of the spectator come with no tap.
    pub is_hosted: bool,
}

fn rules(run: &Run) -> Rules {
    match run.prompt() {
        _ if run.pile().slot() > 0 => Rules::Watch,
        Prompt::Move(Move::Cut(_)) => Rules::Cuts,
        Prompt::Move(Move::Piles(..) | Move::Pick(..) | Move::Note(_) | Move::NoteAs(..)) => Rules::Watch,
        Prompt::Move(statement) if statement.count().is_some_and(|count| count.fixed().is_none()) => Rules::Point,
        _ => Rules::Watch,
    }
}

impl TrickTable {
    pub fn new(sitting: Sitting, seed: u64, is_hosted: bool) -> TrickTable {
        let is_open = sitting.run().script().needs().is_open;
        let (sitting, midway) = (RwSignal::new(sitting), use_note("midway", || None));
        let dealt = move || if let Some(Midway::Dealt(piles)) = midway.get() { Some(piles) } else { None };
        let (dealer, display) = (Dealer::new(), Memo::new(move |_| Display::of(&sitting.read())));
        let table = TrickTable {
            sitting,
            dealer,
            display,
            ending: Memo::new(move |_| display.read().ending.clone().filter(|_| !dealer.is_busy.get())),
            midway,
            question: Memo::new(move |_| sitting.read().question(dealt())),
            given: use_note("given", Vec::new),
            has_no_fit: use_note("no-fit", || false),
            wanted: use_note("wanted", || None),
            counts: Memo::new(move |_| sitting.read().counts()),
            seed,
            is_open,
            is_hosted,
        };
        untrack(|| table.show(vec![table.scene()], table.sitting.read().planned().is_none()));
        let state = table.dealer.state;
        // The packet makes a dragged cut by itself. The script then takes it, or the cards go back.
        let dragged = Memo::new(move |_| state.read().history().done().first().copied());
        let take = move |action: Option<Action>| {
            if let Some(Action::Cut(count)) = action {
                table.answer(Choice::Count(count));
            }
        };
        Effect::watch(move || dragged.get(), move |&action, _, _| take(action), false);
        let pointed = Memo::new(move |_| state.read().pointed_at());
        Effect::watch(move || pointed.get(), move |&at, _, _| _ = at.map(|at| table.wanted.set(Some(at))), false);
        Effect::new(move || {
            let (count, is_busy) = (table.count(), table.dealer.is_busy.get());
            let is_handled = !is_busy && midway.read().is_none();
            let rules = if is_handled { rules(&sitting.read().offered()) } else { Rules::Watch };
            state.update(|state| {
                state.rules = rules;
                state.point_at(count);
            });
        });
        table
    }

    /// The same for each step however it was come to, so that a link shows the same again.
    fn random(self) -> Random {
        Random::from_seed(self.seed.wrapping_add(self.sitting.read().done() as u64 + 1))
    }

    /// The count on offer: the one that is pointed at, else the plan's, else one that moves some of the cards.
    pub fn count(self) -> usize {
        let (counts, sitting) = (self.counts.read(), self.sitting.read());
        let whim = || counts.get(self.random().below(counts.len().saturating_sub(1).max(1))).copied();
        let wanted = self.wanted.get().or(sitting.planned().map(Choice::number)).or_else(whim).unwrap_or(0);
        counts.iter().copied().min_by_key(|count| count.abs_diff(wanted)).unwrap_or(0)
    }

    pub fn is_over(self) -> bool {
        matches!(self.sitting.read().run().prompt(), Prompt::End | Prompt::Stuck(_))
    }

    /// Whether it is over, and the last cards have come to rest.
    pub fn has_ended(self) -> bool {
        self.is_over() && !self.dealer.is_busy.get()
    }

    pub fn holds(self) -> Option<bool> {
        self.ending.read().as_ref().map(|ending| ending.holds)
    }

    pub fn want(self, count: usize) {
        self.wanted.set(Some(count));
    }

    fn scene(self) -> Scene {
        let sitting = self.sitting.read();
        let run = sitting.offered();
        let midway = self.midway.get().and_then(|midway| match midway {
            Midway::Riffling(count, dropped) => {
                Scene::riffling(&run, run.any_riffle(count, &dropped, &mut self.random()), dropped.len())
            }
            Midway::Dealt(piles) => Some(Scene::dealt(&run, Choice::Count(piles))?.showing(|_| true)),
        });
        midway.unwrap_or_else(|| self.display.read().scene(sitting.run()))
    }

    fn goes_on_by_itself(self) -> bool {
        let sitting = self.sitting.read();
        let is_the_hosts = match sitting.run().prompt() {
            Prompt::Claim(..) | Prompt::Reveal(_) => true,
            Prompt::Move(Move::Note(_) | Move::NoteAs(..)) => false,
            Prompt::Move(_) => sitting.counts().len() <= 1,
            _ => false,
        };
        sitting.goes_on_by_itself() || self.is_hosted && is_the_hosts
    }

    fn show(self, scenes: Vec<Scene>, may_go_on: bool) {
        let scenes = scenes.into_iter().map(|scene| if self.is_open { scene.showing(|_| true) } else { scene });
        self.dealer.show(scenes.collect(), move || {
            if may_go_on && untrack(|| self.midway.read().is_none() && self.goes_on_by_itself()) {
                untrack(|| self.take_the_offer());
            }
        });
    }

    fn forget_the_step(self) {
        self.midway.set(None);
        self.given.set(Vec::new());
        self.has_no_fit.set(false);
        self.wanted.set(None);
    }

    /// Takes a step, and shows it being made.
    fn step(self, choice: Choice, step: impl FnOnce(&mut Sitting) -> bool) -> bool {
        let (before, run, was_midway) = (self.scene(), self.sitting.read().offered(), self.midway.read().is_some());
        let is_made =
            self.sitting.try_update(|sitting| sitting.done() < StepsTaken::MOST && step(sitting)) == Some(true);
        if is_made {
            self.forget_the_step();
        }
        let scenes = match run.prompt() {
            _ if !is_made || was_midway => vec![self.scene()],
            Prompt::Claim(..) | Prompt::Reveal(_) => {
                vec![Scene { pause: SUSPENSE_MS, order: Vec::new(), ..before }, self.scene()]
            }
            _ => Scene::of_move(&run, choice, self.scene()),
        };
        self.show(scenes, is_made);
        is_made
    }

    pub fn answer(self, choice: Choice) {
        self.step(choice, |sitting| sitting.answer(choice));
    }

    /// Goes straight to the move after a cut that the spectator may leave out.
    pub fn pass_the_cut(self, size: usize) {
        self.step(Choice::Next, |sitting| {
            sitting.answer(Choice::Count(size))
                && sitting.any_answer(&mut Random::from_seed(0)).is_some_and(|next| sitting.answer(next))
        });
    }

    pub fn go_by(self, way: usize) {
        self.sitting.write().go_by(way);
        self.take_the_offer();
    }

    pub fn tell(self, answer: Value) {
        let choice =
            if let Some(Midway::Dealt(piles)) = self.midway.get() { Choice::Count(piles) } else { Choice::Next };
        let mut tried = self.sitting.get();
        if tried.tell(choice, &answer) {
            self.step(choice, |sitting| {
                *sitting = tried;
                true
            });
        } else {
            self.has_no_fit.set(true);
        }
    }

    /// Takes a tap on a pile as the answer, if it is one.
    pub fn tap_pile(self, name: &str) {
        let options =
            self.question.read().as_ref().filter(|_| !self.has_no_fit.get()).map(|question| question.options(&[]));
        let is_dealt = self.midway.read().is_some();
        let is_it = |option: &Value| {
            matches!((option, is_dealt), (Value::Pile(_), _) | (_, true)) && option.to_string() == name
        };
        if let Some(answer) = options
            .and_then(|options| if let Options::These(all) = options { all.into_iter().find(is_it) } else { None })
        {
            self.tell(answer);
        }
    }

    fn begin(self, midway: Midway) {
        self.midway.set(Some(midway));
        self.show(vec![self.scene()], false);
    }

    /// Does what the one button says.
    pub fn take_the_offer(self) {
        let (count, random) = (self.count(), &mut self.random());
        let (run, is_thinking, planned) =
            self.sitting.with(|sitting| (sitting.offered(), sitting.is_thinking(), sitting.planned()));
        let size = run.cards().len();
        match run.prompt() {
            Prompt::Move(Move::Piles(_, Gather::Noted(_))) if (1..=size).contains(&count) => {
                self.begin(Midway::Dealt(count))
            }
            Prompt::Move(statement) if statement.count().is_some() && !is_thinking => match planned {
                Some(planned) if planned.number() == count && run.after(planned).is_some() => self.answer(planned),
                _ if statement.is_riffle() && count <= size => self.riffle(count, Vec::new()),
                _ if matches!(statement, Move::Bury(_)) => {
                    let depths = Vec::from_iter(Move::depths(count, size));
                    self.answer(Choice::Bury { count, depth: depths[random.below(depths.len())] });
                }
                _ => self.answer(Choice::Count(count)),
            },
            _ if run.statement().is_some_and(|statement| statement.asks()) && self.question.read().is_some() => {}
            _ => {
                _ = planned
                    .filter(|&planned| run.after(planned).is_some())
                    .or_else(|| run.any_choice(random))
                    .map(|choice| self.answer(choice))
            }
        }
    }

    /// The plan's next answer, else the spectator's whim.
    pub fn answer_for_them(self) {
        let (random, run) = (&mut self.random(), self.sitting.read().offered());
        let choice = match self.midway.get() {
            Some(Midway::Riffling(count, dropped)) => Some(run.any_riffle(count, &dropped, random)),
            Some(Midway::Dealt(piles)) => Some(Choice::Count(piles)),
            None => self.sitting.read().any_answer(random),
        };
        if let Some(choice) = choice {
            self.answer(choice);
        }
    }

    /// Starts a riffle, or drops its next card. It is finished as soon as one half is used up.
    pub fn riffle(self, count: usize, dropped: Vec<bool>) {
        let cut_off = dropped.iter().filter(|&&is_cut_off| is_cut_off).count();
        let is_settled =
            cut_off == count || dropped.len() - cut_off == self.sitting.read().offered().cards().len() - count;
        self.begin(Midway::Riffling(count, dropped));
        if is_settled {
            self.answer_for_them();
        }
    }

    pub fn can_undo(self) -> bool {
        self.sitting.read().done() > 0
            || self.midway.read().is_some()
            || !self.given.read().is_empty()
            || self.has_no_fit.get()
    }

    pub fn undo(self) {
        if self.has_no_fit.get() {
            return self.has_no_fit.set(false);
        }
        if self.given.write().pop().is_some() {
            return;
        }
        // Piles that were dealt with no tap go back with the tap that led to them.
        let was_untapped = matches!(self.midway.get(), Some(Midway::Dealt(_))) && self.goes_on_by_itself();
        if self.midway.read().is_none() || was_untapped {
            self.sitting.write().undo();
        }
        // The host would only reveal it again, so the answer before it goes back too.
        if self.is_hosted
            && matches!(self.sitting.with(|sitting| sitting.run().prompt()), Prompt::Claim(..) | Prompt::Reveal(_))
        {
            self.sitting.write().undo();
        }
        self.forget_the_step();
        self.show(vec![self.scene()], self.is_hosted);
    }
}
