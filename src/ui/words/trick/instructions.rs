//! Statements, as instructions to someone who holds real cards.

use super::pile_names;
use super::terms::{Plain, pile};
use crate::trick::performing::{Asked, Cue, Guide, Question};
use crate::trick::syntax::{Action, Amount, Aspect, Assertion, Condition, Form, Number, Places, Rounds, Stacking};
use crate::trick::syntax::{Term, Told, Which};
use crate::trick::{Name, Quality, Value};
use crate::ui::words::{Worded, big_number, face_label, list, quoted, t};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Instruction {
    /// How many blocks it is inside.
    pub depth: usize,
    pub words: String,
    pub is_patter: bool,
}

impl Instruction {
    fn new(words: String) -> Instruction {
        Instruction { depth: 0, words, is_patter: false }
    }
}

fn sentences<const N: usize>(all: [Option<String>; N]) -> String {
    Vec::from_iter(all.into_iter().flatten()).join(" ")
}

impl<'a> Plain<'a> {
    /// Those of some statements, with their blocks as rules.
    pub fn instructions(self, statements: Range<usize>) -> Vec<Instruction> {
        let mut depth: usize = 0;
        let instruction = |index: usize| {
            let own = Plain { index, ..self };
            let form = &own.statement().form;
            let at = depth.saturating_sub(matches!(form, Form::End | Form::Else | Form::Or).into());
            depth = at + usize::from(own.statement().opens_a_block() || matches!(form, Form::Else | Form::Or));
            Some(Instruction { depth: at, words: own.instruction()?, is_patter: matches!(form, Form::Say(_)) })
        };
        statements.filter_map(instruction).collect()
    }

    pub fn instruction(self) -> Option<String> {
        Some(match &self.statement().form {
            Form::Title(_) | Form::Cards(_) | Form::Tally(_) | Form::End => return None,
            Form::Say(words) => words.to_string(),
            Form::Move(action) => self.about_its_pile(self.action(action)?),
            Form::Claim(assertion) => self.showing(assertion),
            Form::Ask(_) => self.question(),
            Form::Reveal(told) => t!("do-name", thing = self.told(told)),
            Form::Let(name, number) => t!("do-let", name = self.name(name), number = self.number(number)),
            Form::Repeat(Rounds::Any) => t!("do-any-times"),
            Form::Repeat(Rounds::Times(number)) => match self.figure(number) {
                Some(1) => t!("do-once"),
                Some(times) => t!("do-times", number = big_number(times)),
                None => t!("do-as-often-as", number = self.number(number)),
            },
            Form::Repeat(Rounds::Until(condition)) => t!("do-until", condition = self.condition(condition)),
            Form::If(condition) => t!("do-if", condition = self.condition(condition)),
            Form::Else => t!("do-else"),
            Form::Either => t!("do-either"),
            Form::Or => t!("do-or"),
        })
    }

    fn about_its_pile(self, words: String) -> String {
        self.pile_of(None).map_or(words.clone(), |pile| t!("do-in-pile", pile = pile, instruction = words))
    }

    fn options(self, amount: &'a Amount) -> String {
        match amount {
            Amount::Exactly(number) => self.number(number),
            Amount::Between(least, most) => t!("do-between", least = self.number(least), most = self.number(most)),
            Amount::Any => t!("do-between", least = big_number(1), most = self.number(&Number::All)),
            Amount::AnyEven => t!("do-even"),
        }
    }

    fn action(self, action: &'a Action) -> Option<String> {
        let is_one = |amount: &Amount| matches!(amount, Amount::Exactly(number) if self.figure(number) == Some(1));
        Some(match action {
            Action::Find(_) => return None,
            Action::Cut(Amount::Any) => t!("do-cut-any"),
            Action::Cut(amount) if is_one(amount) => t!("do-cut-one"),
            // The pile may have fewer cards than that.
            Action::Cut(Amount::Exactly(times @ Number::Literal(..=12))) if self.script.piles().len() > 1 => {
                t!("do-cut-singly", number = self.number(times))
            }
            Action::Cut(amount) => t!("do-cut", cards = self.cards(amount)),
            Action::Turn(Amount::Exactly(Number::All | Number::Bottom)) => t!("do-turn-all"),
            Action::Turn(amount) if is_one(amount) => t!("do-turn-one"),
            Action::Turn(amount) => t!("do-turn", cards = self.cards(amount)),
            Action::Reverse(amount) => t!("do-reverse", cards = self.cards(amount)),
            Action::Note(_, name) if name.is_a_prediction() => sentences([
                self.predicting().filter(|_| self.script.opening_prediction() != Some(self.index)),
                Some(t!("do-predict")),
            ]),
            Action::Note(amount, name) => sentences([
                Some(self.noting(amount)),
                (name.as_str() != "noted")
                    .then(|| t!("do-call", name = t!("term-called", name = quoted(name.as_str())))),
            ]),
            Action::Riffle(amount) => t!("do-riffle", cards = self.cards(amount)),
            Action::Gilbreath(amount) => t!("do-gilbreath", cards = self.cards(amount)),
            Action::Piles(amount, stacking) => sentences([
                Some(self.dealing_piles(amount)),
                self.statement().asks().then(|| self.question()),
                Some(self.stacking(stacking)),
            ]),
            Action::Flip(Places::Odds) => t!("do-flip-odds"),
            Action::Flip(Places::Evens) => t!("do-flip-evens"),
            Action::Flip(Places::All) => t!("do-flip-all"),
            Action::Flip(Places::At(places)) => {
                t!("do-flip", positions = list(places.iter().map(|at| self.number(at))))
            }
            Action::FaroOut => t!("do-faro-out"),
            Action::FaroIn => t!("do-faro-in"),
            Action::Monge => t!("do-monge"),
            Action::Milk => t!("do-milk"),
            Action::DownUnder => t!("do-down-under"),
            Action::Backwards(shuffle) => t!("do-backwards", shuffle = self.action(shuffle)?),
            Action::Deal { count, face_up, to } if is_one(count) => match face_up {
                true => t!("do-deal-top-up", pile = pile(&to[0])),
                false => t!("do-put-top-on", pile = pile(&to[0])),
            },
            Action::Put { count: Amount::Exactly(Number::All), under: false, pile: to } => {
                t!("do-put-all", pile = pile(to))
            }
            Action::Discard(amount) if is_one(amount) => t!("do-discard-one"),
            Action::Deal { count, face_up, to } => sentences([
                Some(match &to[..] {
                    [only] => t!("do-deal-one", cards = self.cards(count), pile = pile(only)),
                    several => t!("do-deal", cards = self.cards(count), piles = pile_names(several)),
                }),
                face_up.then(|| t!("do-deal-up")),
            ]),
            Action::Put { count, under: false, pile: to } if is_one(count) => t!("do-put-top-on", pile = pile(to)),
            Action::Put { count, under: false, pile: to } => {
                t!("do-put-on", cards = self.cards(count), pile = pile(to))
            }
            Action::Put { count, under: true, pile: to } => {
                t!("do-put-under", cards = self.cards(count), pile = pile(to))
            }
            Action::Gather(piles, stacking) => self.gathering(piles, stacking),
            Action::Bury(amount) => t!("do-bury", cards = self.cards(amount)),
            Action::Discard(amount) => t!("do-discard", cards = self.cards(amount)),
            Action::Shuffle => t!("do-shuffle"),
            Action::Pick(name, amount) => sentences([
                Some(t!("do-pick", options = self.options(amount))),
                (self.picked().len() > 1).then(|| t!("do-call", name = self.name(name))),
            ]),
        })
    }

    /// What the magician does in secret, at a `note` of the prediction.
    pub fn predicting(self) -> Option<String> {
        let Action::Note(Amount::Exactly(position), _) = self.statement().action()? else { return None };
        Some(t!("setup-predict", card = self.card_at(position)))
    }

    fn noting(self, amount: &'a Amount) -> String {
        match amount {
            Amount::Exactly(position) => t!("do-note", card = self.card_at(position)),
            Amount::Between(least, most) => t!("do-note-between", least = self.number(least), most = self.number(most)),
            Amount::Any => t!("do-note-any"),
            Amount::AnyEven => t!("do-note-even"),
        }
    }

    fn dealing_piles(self, amount: &'a Amount) -> String {
        match amount {
            Amount::Exactly(number) => t!("do-piles", number = self.number(number)),
            free => t!("do-piles-any", options = self.options(free)),
        }
    }

    fn stacking(self, stacking: &'a Stacking) -> String {
        match stacking {
            Stacking::Forwards | Stacking::AnyOrder => t!("do-stack-forwards"),
            Stacking::Backwards => t!("do-stack-backwards"),
            Stacking::Noted(Number::Bottom) => t!("do-stack-noted-last"),
            Stacking::Noted(place) => t!("do-stack-noted", place = self.number(place)),
        }
    }

    fn gathering(self, piles: &[Name], stacking: &'a Stacking) -> String {
        let words = match (piles, stacking) {
            ([only], _) => return t!("do-gather-one", pile = pile(only)),
            (_, Stacking::Forwards) => t!("do-gather", piles = pile_names(piles)),
            (_, Stacking::Backwards) => t!("do-gather", piles = pile_names(piles.iter().rev())),
            (_, Stacking::AnyOrder) => t!("do-gather-any", piles = pile_names(piles)),
            (_, Stacking::Noted(_)) => {
                [self.question(), t!("do-gather-some", piles = pile_names(piles)), self.stacking(stacking)].join(" ")
            }
        };
        sentences([Some(words), (!piles.contains(&self.statement().pile)).then(|| t!("do-gather-on-top"))])
    }

    fn showing(self, assertion: &'a Assertion) -> String {
        self.about_its_pile(match assertion {
            Assertion::That(Condition::Is(card, Which::Noted(name))) if name.is_a_prediction() => {
                return t!("show-predicted", card = self.card(card));
            }
            Assertion::That(Condition::Is(card, Which::Noted(_))) => return t!("show-noted", card = self.card(card)),
            Assertion::That(condition) => return t!("show-that", condition = self.condition(condition)),
            Assertion::Up(number) => t!("show-up", number = self.number(number)),
            Assertion::NotedAlone => t!("show-alone"),
            Assertion::NotedAt(position) => t!("show-noted", card = self.card_at(position)),
            Assertion::Apart(faces, _) => t!("show-apart", cards = list(faces.iter().copied().map(face_label))),
            Assertion::Each(size, Quality::Colour) => t!("show-colours", number = self.number(size)),
            Assertion::Each(size, Quality::Suit) => t!("show-suits", number = self.number(size)),
            Assertion::Each(size, Quality::Rank) => t!("show-ranks", number = self.number(size)),
            Assertion::AsDealt => t!("show-as-dealt"),
        })
    }

    fn told(self, told: &'a Told) -> String {
        match told {
            Told::Term(term) => self.term(term),
            Told::Top(_, count, named) => {
                self.in_its_pile(t!("term-tops", number = self.number(count)), named.as_ref())
            }
        }
    }

    /// What a statement asks: outright, or for a block, which way it goes.
    pub fn question(self) -> String {
        match &self.statement().form {
            Form::Ask(told) => match &**told {
                Told::Term(Term::Truth(condition)) => t!("ask-whether", condition = self.condition(condition)),
                Told::Term(Term::PileOf(card)) => t!("ask-pile", card = self.card(card)),
                Told::Term(Term::ColourOf(card)) => t!("ask-colour", card = self.card(card)),
                Told::Term(term) => t!("ask-what", thing = self.term(term)),
                Told::Top(Aspect::Colours, ..) => t!("ask-colours", cards = self.told(told)),
                Told::Top(Aspect::Order, ..) => t!("ask-order", cards = self.told(told)),
                Told::Top(Aspect::Groups, ..) => t!("ask-groups", cards = self.told(told)),
                Told::Top(Aspect::Cards | Aspect::CardsInAnyOrder, ..) => t!("ask-cards", cards = self.told(told)),
            },
            Form::If(condition) => t!("ask-whether", condition = self.condition(condition)),
            Form::Repeat(_) => t!("ask-again"),
            Form::Either => t!("ask-way"),
            _ => t!("ask-pile", card = t!("term-noted")),
        }
    }

    /// What must be done before a question can be answered.
    fn before_asking(self, question: &Question) -> Vec<Instruction> {
        let words = match (&self.statement().form, self.statement().action()) {
            (Form::Either, _) => return self.instructions(self.script.extent(self.index)),
            _ if question.asked == Asked::Way => self.instruction(),
            (_, Some(Action::Piles(amount, _))) => {
                Some(format!("{} {}", self.about_its_pile(self.dealing_piles(amount)), t!("do-look-through")))
            }
            (_, Some(_)) => Some(t!("do-look-through")),
            (Form::Ask(told), _) if question.each.is_some() => Some(t!("do-look", cards = self.told(told))),
            _ => None,
        };
        Vec::from_iter(words.map(Instruction::new))
    }
}

/// What the phone says at a guide's cue. `amend` changes each number that it says outright.
pub fn cue_instructions(guide: &Guide, amend: fn(i32) -> i32) -> Vec<Instruction> {
    let (script, known) = (guide.script(), |index: usize, number: &Number| guide.known(index, number).map(amend));
    let plain = |index: usize| Plain { script, index, known: &known };
    match *guide.cue() {
        Cue::Do(index) | Cue::Show(index) => {
            // A rule may go on with a sum that the phone has begun.
            let extent = script.extent(index);
            let (earlier, inside) = script.statements()[..extent.end].split_at(index + 1);
            let names: indexmap::IndexSet<&Name> = inside.iter().filter_map(|statement| statement.sets()).collect();
            let begun =
                names.into_iter().filter(|&name| earlier.iter().any(|statement| statement.sets() == Some(name)));
            let start = |name: &Name| {
                let number = big_number(guide.value(&Number::Named(name.clone()))?);
                Some(Instruction::new(t!("do-let", name = plain(index).name(name), number = number)))
            };
            begun.filter_map(start).chain(plain(index).instructions(extent)).collect()
        }
        Cue::Ask(ref question) => plain(question.statement).before_asking(question),
        Cue::Gather(index, _, ref order) => {
            let words = match (order, plain(index).statement().action()) {
                (Some(order), Some(Action::Gather(..))) => format!("{} {}", pile_order(order), t!("do-gather-on-top")),
                (Some(order), _) => pile_order(order),
                (None, Some(Action::Piles(_, stacking))) => plain(index).stacking(stacking),
                (None, action) => action.and_then(|action| plain(index).action(action)).unwrap_or_default(),
            };
            vec![Instruction::new(plain(index).about_its_pile(words))]
        }
        Cue::Name(..) | Cue::NoFit | Cue::End => Vec::new(),
    }
}

/// How to pick piles up, given from the top.
pub fn pile_order(piles: &[Value]) -> String {
    let name = |pile: &Value| if let Value::Pile(_) = pile { quoted(&pile.words()) } else { pile.words() };
    t!("do-gather", piles = list(piles.iter().map(name)))
}
