//! `/esme/practice`: drills for both partners.

use super::{convention, picker::picker, reasoning, shown_row, spoken, toggle_pick};
use crate::ui::markup::seconds;
use crate::ui::platform::{storage, timer::now};
use crate::ui::prelude::*;
use crate::ui::widgets::playing_card::card;
use parlour::esme::{Convention, Hand, Mistake, Showing, Shown};
use parlour::{Random, cards::Card};

const MAGICIAN: usize = 0;

pub fn page(visit: Visit) -> AnyView {
    let (convention, convention_button) = convention::in_force(visit);
    let seed = visit.seed();
    let role = visit.choice(&params::ROLE);
    // Kept across a change of role, or hands already answered would come round again.
    let random = StoredValue::new(Random::from_seed(seed));
    together([
        row([tabs("I am the", &["Magician", "Assistant"], role), convention_button]),
        trailing(move || {
            let (role, convention) = (role.get(), convention.get());
            untrack(|| drill(role, convention, random))
        }),
        note(format!("These hands come from seed {seed}. Share this page and a whole class gets the same ones.")),
    ])
}

/// One role's streak and records, kept on the device.
#[derive(Clone, Copy)]
struct Score {
    record: &'static str,
    changed: RwSignal<usize>,
}

impl Score {
    fn get(self, field: &str) -> Option<u32> {
        self.changed.track();
        storage::load_number(self.record, field)
    }

    fn view(self, elapsed: RwSignal<usize>) -> AnyView {
        let figures = [
            stat("Time", move || seconds(elapsed.get() as u32)),
            stat("Streak", move || self.get("streak").unwrap_or(0).to_string()),
            stat("Best streak", move || self.get("best").unwrap_or(0).to_string()),
            stat("Fastest", move || self.get("fastest").map_or("–".into(), seconds)),
        ];
        block("stats", figures)
    }

    fn add(self, right: bool, ms: u32) {
        let save = |field, number| storage::save_number(self.record, field, number);
        let streak = if right { self.get("streak").unwrap_or(0).saturating_add(1) } else { 0 };
        save("streak", streak);
        save("best", streak.max(self.get("best").unwrap_or(0)));
        if right {
            save("fastest", ms.min(self.get("fastest").unwrap_or(ms)));
        }
        self.changed.update(|count| *count += 1);
    }
}

fn drill(role: usize, convention: Convention, random: StoredValue<Random>) -> AnyView {
    let score = Score { record: ["esme.magician", "esme.assistant"][role], changed: RwSignal::new(0) };
    let (round, elapsed) = (RwSignal::new(0usize), RwSignal::new(0usize));
    live(move || {
        round.track();
        let hand = Hand::deal(&mut random.write_value());
        let showing = convention.encode(&hand, &mut random.write_value());
        let question = Question { role, convention, hand, showing };
        untrack(|| question.ask(score, elapsed, move || round.update(|round| *round += 1)))
    })
}

#[derive(Clone, Copy)]
struct Question {
    role: usize,
    convention: Convention,
    hand: Hand,
    showing: Showing,
}

impl Question {
    /// The mark, once the answer is whole.
    fn mark(&self, answer: &[Card]) -> Option<Result<(), Mistake>> {
        if self.role == MAGICIAN {
            Some(self.convention.mark_magician(&self.showing.shown, *answer.first()?))
        } else {
            Some(self.convention.mark_assistant(&self.hand, &Shown::new(answer).ok()?))
        }
    }

    fn ask(self, score: Score, elapsed: RwSignal<usize>, next: impl Fn() + Copy + Send + 'static) -> AnyView {
        let answer = RwSignal::new(Vec::new());
        let mark = move || answer.with(|answer| self.mark(answer));
        let (started, clock) = (now(), Timer::new());
        let tick = move || elapsed.set((now() - started) as usize);
        tick();
        clock.repeat(100, move || {
            tick();
            true
        });
        let pick = move |card| {
            answer.update(|answer| toggle_pick(answer, card, 4));
            if let Some(mark) = mark() {
                clock.cancel();
                tick();
                score.add(mark.is_ok(), elapsed.get_untracked() as u32);
            }
        };
        let is_magician = self.role == MAGICIAN;
        let prompt = move || match mark() {
            Some(mark) => self.feedback(mark, &answer.get()),
            None if is_magician => "Which card is hidden?".into(),
            None => "Tap four cards in the order you would show them.".into(),
        };
        let shown = move || if is_magician { self.showing.shown.cards().to_vec() } else { answer.get() };
        announce(&if is_magician { spoken(&self.showing.shown.cards()) } else { spoken(&self.hand.cards()) });
        let choices = move || if is_magician { picker(answer, pick) } else { hand_buttons(self.hand, answer, pick) };
        let table = [
            shown_row(shown),
            status("verdict", prompt),
            when(move || mark().is_none(), move || trailing(move || untrack(choices))),
            when(move || mark().is_some(), move || row([primary("Next hand", next)])),
            score.view(elapsed),
        ];
        let lesson = move || trailing(move || reasoning::steps(&self.convention, &self.model(&answer.get()).shown));
        together([block("felt stack drill", table), when(move || matches!(mark(), Some(Err(_))), lesson)])
    }

    /// The right answer to explain: for an assistant, one that hides the card they chose to hide.
    fn model(&self, answer: &[Card]) -> Showing {
        let shown = Shown::new(answer).ok();
        shown.and_then(|shown| self.convention.correct_showing(&self.hand, &shown)).unwrap_or(self.showing)
    }

    fn feedback(&self, mark: Result<(), Mistake>, answer: &[Card]) -> String {
        let model = self.model(answer);
        let Err(mistake) = mark else {
            return format!("Right! The hidden card is the {}.", model.hidden.name());
        };
        let convention = &self.convention;
        let cause = match mistake {
            Mistake::WrongKey => {
                format!("Wrong key card: the key is shown {}, and has the hidden card’s suit.", convention.key.name())
            }
            Mistake::NoMatchingSuit => "The hidden card must share its suit with one that is shown.".into(),
            Mistake::SuitTieBreak => {
                format!("Check the suit tie-break: from low to high, {}.", convention::suit_list(convention.suits))
            }
            Mistake::AcePlace => format!("Check the ace: it is {} here.", params::ACES[convention.ace as usize]),
            Mistake::RankOrSuitFirst => convention::comparison(convention),
            Mistake::OrderTable => "The suit is right, so check the order table.".into(),
            Mistake::CountedBackwards => "You counted backwards: the count goes up from the key.".into(),
            Mistake::MissedWrap => "You missed the wrap past the king: the count goes on Q, K, A, 2.".into(),
            _ => String::new(),
        };
        if self.role == MAGICIAN {
            format!(
                "Not {}: it is {}. {cause}",
                answer.first().map_or(String::new(), |guess| guess.label()),
                model.hidden.label()
            )
        } else {
            format!("Not quite. {cause} One right way is {}.", model.shown.cards().map(Card::label).join(" "))
        }
    }
}

fn hand_buttons(hand: Hand, answer: RwSignal<Vec<Card>>, pick: impl Fn(Card) + Copy + 'static) -> AnyView {
    let buttons = each(hand.cards(), |each| {
        let is_picked = move || answer.get().contains(&each);
        picture_button("", Some(format!("pick-{each}")), card(each, ""), is_picked, move || pick(each))
    });
    block("hand card-buttons", buttons)
}
