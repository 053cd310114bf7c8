//! What each statement looks at, and so what a search may forget. No match here has a catch-all: a new kind of
//! statement does not compile until it has answered each question.

use super::syntax::{Action, Amount, Aspect, Assertion, Condition, Form, Number, Places, Rounds, Stacking};
use super::syntax::{Statement, Term, Told, Trait, Which};
use super::{Face, Name, Quality, Script};

/// What some statements can tell of the cards.
#[derive(Default)]
pub struct Sight {
    pub qualities: Vec<Quality>,
    /// Whether they tell every card from every other.
    pub names: bool,
    /// Sets of cards that they tell from the rest.
    pub singled_out: Vec<Vec<Face>>,
    pub facing: bool,
    /// A bit for each pile whose cards they look at, and for each number that they read.
    pub piles: u32,
    pub numbers: u32,
}

/// Adds what one statement looks at to a [`Sight`].
pub struct Looking<'a> {
    pub script: &'a Script,
    pub pile: usize,
    pub sight: &'a mut Sight,
}

impl Looking<'_> {
    fn pile(&mut self, pile: Option<&Name>) {
        self.sight.piles |= 1 << pile.map_or(self.pile, |pile| pile.slot);
    }

    fn quality(&mut self, quality: Quality) {
        if !self.sight.qualities.contains(&quality) {
            self.sight.qualities.push(quality);
        }
    }

    /// The card is looked at, or at least found.
    fn card(&mut self, card: &Which) {
        match card {
            Which::Top(pile) | Which::Bottom(pile) => self.pile(pile.as_ref()),
            Which::At(place, pile) => {
                self.number(place);
                self.pile(pile.as_ref());
            }
            // A search never forgets a card that has been noted.
            Which::Noted(_) => {}
            Which::Literal(face) => self.sight.singled_out.push(vec![*face]),
        }
    }

    fn place_of(&mut self, card: &Which) {
        self.card(card);
        if let Which::Literal(_) = card {
            self.sight.piles = !0;
        }
    }

    fn quality_of(&mut self, card: &Which, quality: Quality) {
        self.card(card);
        self.quality(quality);
    }

    fn a_trait(&mut self, which: Trait) {
        match which {
            Trait::Red | Trait::Black => self.quality(Quality::Colour),
            Trait::Suit(_) => self.quality(Quality::Suit),
            Trait::Up | Trait::Down => self.sight.facing = true,
        }
    }

    pub fn number(&mut self, number: &Number) {
        match number {
            Number::Literal(_) | Number::Top | Number::Bottom | Number::All | Number::Size(_) => {}
            Number::Named(name) => self.sight.numbers |= 1 << name.slot,
            Number::Value(card) => self.quality_of(card, Quality::Rank),
            Number::Position(card) => self.place_of(card),
            Number::Count(which, pile) => {
                self.a_trait(*which);
                self.pile(pile.as_ref());
            }
            Number::Sum(left, _, right) => [left, right].into_iter().for_each(|side| self.number(side)),
        }
    }

    pub fn condition(&mut self, condition: &Condition) {
        match condition {
            Condition::Compare(left, _, right) => [left, right].into_iter().for_each(|side| self.term(side)),
            Condition::Has(card, which) => {
                self.a_trait(*which);
                if which.is_of_facing() { self.place_of(card) } else { self.card(card) }
            }
            Condition::Is(one, other) => {
                let names_one = [one, other].iter().any(|card| matches!(card, Which::Literal(_)));
                self.sight.names |= !names_one && !self.script.compares_places(one, other);
                [one, other].into_iter().for_each(|card| self.card(card));
            }
            Condition::Matches(one, other) => {
                self.quality_of(one, Quality::Rank);
                self.quality_of(other, Quality::Colour);
            }
            Condition::At(card, place) => {
                self.place_of(card);
                self.number(place);
            }
            Condition::Not(inner) => self.condition(inner),
            Condition::And(left, right) | Condition::Or(left, right) => {
                [left, right].into_iter().for_each(|side| self.condition(side));
            }
        }
    }

    fn term(&mut self, term: &Term) {
        match term {
            Term::Number(number) => self.number(number),
            Term::Card(card) => {
                self.sight.names = true;
                self.card(card);
            }
            Term::Truth(condition) => self.condition(condition),
            Term::SuitOf(card) => self.quality_of(card, Quality::Suit),
            Term::ColourOf(card) => self.quality_of(card, Quality::Colour),
            Term::PileOf(card) => self.place_of(card),
            Term::Plain(_) => {}
        }
    }

    pub fn told(&mut self, told: &Told) {
        let (aspect, count, pile) = match told {
            Told::Term(term) => return self.term(term),
            Told::Top(aspect, count, pile) => (aspect, count, pile),
        };
        self.number(count);
        self.pile(pile.as_ref());
        match aspect {
            Aspect::Cards | Aspect::CardsInAnyOrder => self.sight.names = true,
            Aspect::Colours => self.quality(Quality::Colour),
            Aspect::Order => self.quality(Quality::Rank),
            Aspect::Groups => self.quality(Quality::Suit),
        }
    }

    pub fn assertion(&mut self, assertion: &Assertion) {
        match assertion {
            Assertion::That(condition) => return self.condition(condition),
            Assertion::NotedAt(place) => return self.number(place),
            Assertion::Up(count) => {
                self.number(count);
                self.sight.facing = true;
            }
            Assertion::NotedAlone => self.sight.facing = true,
            Assertion::Apart(faces, _) => {
                self.sight.singled_out.push(faces.clone());
                self.sight.facing = true;
            }
            Assertion::Each(group, quality) => {
                self.number(group);
                self.quality(*quality);
            }
            Assertion::AsDealt => (self.sight.names, self.sight.facing) = (true, true),
        }
        self.pile(None);
    }

    pub fn action(&mut self, action: &Action) {
        action.numbers().into_iter().for_each(|number| self.number(number));
        // Whatever is later asked of the card is asked of this pile's.
        if let Action::Note(..) = action {
            self.pile(None);
        }
    }
}

impl Amount {
    fn numbers(&self) -> Vec<&Number> {
        match self {
            Amount::Exactly(count) => vec![count],
            Amount::Between(least, most) => vec![least, most],
            Amount::Any | Amount::AnyEven => Vec::new(),
        }
    }
}

impl Stacking {
    fn number(&self) -> Option<&Number> {
        match self {
            Stacking::Noted(place) => Some(place),
            Stacking::Forwards | Stacking::Backwards | Stacking::AnyOrder => None,
        }
    }
}

impl Number {
    /// Whether it is the same in every run, while the pile keeps its size.
    fn is_fixed(&self) -> bool {
        match self {
            Number::Literal(_) | Number::Top | Number::Bottom | Number::All => true,
            Number::Named(_)
            | Number::Size(_)
            | Number::Value(_)
            | Number::Position(_)
            | Number::Count(..)
            | Number::Sum(..) => false,
        }
    }
}

impl Action {
    fn numbers(&self) -> Vec<&Number> {
        match self {
            Action::Cut(count) | Action::Turn(count) | Action::Reverse(count) | Action::Note(count, _) => {
                count.numbers()
            }
            Action::Riffle(count) | Action::Gilbreath(count) | Action::Bury(count) | Action::Discard(count) => {
                count.numbers()
            }
            Action::Deal { count, .. } | Action::Put { count, .. } | Action::Pick(_, count) => count.numbers(),
            Action::Piles(count, stacking) => count.numbers().into_iter().chain(stacking.number()).collect(),
            Action::Gather(_, stacking) => Vec::from_iter(stacking.number()),
            Action::Flip(Places::At(places)) => places.iter().collect(),
            Action::Flip(Places::Odds | Places::Evens | Places::All) | Action::Find(_) | Action::Shuffle => Vec::new(),
            Action::Backwards(_)
            | Action::FaroOut
            | Action::FaroIn
            | Action::Monge
            | Action::Milk
            | Action::DownUnder => Vec::new(),
        }
    }

    /// The piles that cards come from and those that they go to, as bits, for a statement about `pile`.
    pub(super) fn flow(&self, pile: usize) -> (u32, u32) {
        let bits = |piles: &[Name]| piles.iter().fold(0, |bits, pile| bits | 1 << pile.slot);
        match self {
            Action::Deal { to, .. } => (1 << pile, bits(to)),
            Action::Put { pile: to, .. } => (1 << pile, 1 << to.slot),
            Action::Gather(piles, _) => (bits(piles), 1 << pile),
            Action::Cut(_) | Action::Turn(_) | Action::Reverse(_) | Action::Note(..) | Action::Flip(_) => (0, 0),
            Action::Riffle(_) | Action::Gilbreath(_) | Action::Piles(..) | Action::Find(_) | Action::Shuffle => (0, 0),
            Action::Backwards(_)
            | Action::FaroOut
            | Action::FaroIn
            | Action::Monge
            | Action::Milk
            | Action::DownUnder => (0, 0),
            Action::Bury(_) | Action::Discard(_) | Action::Pick(..) => (0, 0),
        }
    }

    /// Whether it leaves the packet whole and the numbers alone.
    fn is_of_one_packet(&self) -> bool {
        self.numbers().into_iter().all(Number::is_fixed)
            && match self {
                Action::Cut(_) | Action::Turn(_) | Action::Reverse(_) | Action::Flip(_) | Action::Find(_) => true,
                Action::Riffle(_) | Action::Gilbreath(_) | Action::Piles(..) => true,
                Action::Backwards(_)
                | Action::FaroOut
                | Action::FaroIn
                | Action::Monge
                | Action::Milk
                | Action::DownUnder => true,
                Action::Note(_, name) => name.slot == 0,
                Action::Deal { .. } | Action::Put { .. } | Action::Gather(..) | Action::Discard(_) => false,
                Action::Bury(_) | Action::Shuffle | Action::Pick(..) => false,
            }
    }

    /// Whether a search can leave the order that it makes undecided.
    pub(super) fn mixes(&self) -> bool {
        match self {
            Action::Riffle(_) | Action::Gilbreath(_) | Action::Shuffle => true,
            Action::Cut(_)
            | Action::Turn(_)
            | Action::Reverse(_)
            | Action::Note(..)
            | Action::Flip(_)
            | Action::Piles(..) => false,
            Action::Backwards(_)
            | Action::FaroOut
            | Action::FaroIn
            | Action::Monge
            | Action::Milk
            | Action::DownUnder
            | Action::Find(_) => false,
            Action::Deal { .. } | Action::Put { .. } | Action::Gather(..) => false,
            Action::Bury(_) | Action::Discard(_) | Action::Pick(..) => false,
        }
    }
}

impl Statement {
    /// Adds what it looks at to `sight`.
    pub(super) fn look(&self, script: &Script, sight: &mut Sight) {
        let mut looking = Looking { script, pile: self.pile.slot, sight };
        match &self.form {
            Form::Move(action) => looking.action(action),
            Form::Claim(assertion) => looking.assertion(assertion),
            Form::Ask(told) | Form::Reveal(told) | Form::Tally(told) => looking.told(told),
            Form::Let(_, number) | Form::Repeat(Rounds::Times(number)) => looking.number(number),
            Form::If(condition) | Form::Repeat(Rounds::Until(condition)) => looking.condition(condition),
            Form::Title(_) | Form::Say(_) | Form::Cards(_) | Form::Repeat(Rounds::Any) => {}
            Form::Else | Form::Either | Form::Or | Form::End => {}
        }
    }

    /// Whether it would do in a script of one whole packet, with no numbers that change and nothing asked.
    pub(super) fn is_of_one_packet(&self) -> bool {
        self.pile.slot == 0
            && match &self.form {
                Form::Move(action) => action.is_of_one_packet(),
                Form::Claim(assertion) => match &**assertion {
                    Assertion::Up(number) | Assertion::NotedAt(number) | Assertion::Each(number, _) => {
                        number.is_fixed()
                    }
                    Assertion::NotedAlone | Assertion::Apart(..) | Assertion::AsDealt => true,
                    Assertion::That(_) => false,
                },
                Form::Repeat(Rounds::Times(number)) => matches!(**number, Number::Literal(1..)),
                Form::Title(_) | Form::Say(_) | Form::Cards(_) | Form::Repeat(Rounds::Any) => true,
                Form::Either | Form::Or | Form::End => true,
                Form::Ask(_) | Form::Reveal(_) | Form::Tally(_) | Form::Let(..) => false,
                Form::Repeat(Rounds::Until(_)) | Form::If(_) | Form::Else => false,
            }
    }

    /// Whether it can be followed by counting the cards at odd and at even positions, with their order forgotten.
    pub(super) fn can_be_counted(&self) -> bool {
        match &self.form {
            Form::Move(action) => self.is_of_one_packet() || self.pile.slot == 0 && **action == Action::Shuffle,
            Form::Claim(assertion) => match **assertion {
                Assertion::Up(_) | Assertion::NotedAlone | Assertion::Apart(..) => self.is_of_one_packet(),
                Assertion::NotedAt(_) | Assertion::Each(..) | Assertion::AsDealt | Assertion::That(_) => false,
            },
            Form::Title(_) | Form::Say(_) | Form::Cards(_) | Form::Repeat(_) | Form::Either | Form::Or | Form::End => {
                self.is_of_one_packet()
            }
            Form::Ask(_) | Form::Reveal(_) | Form::Tally(_) | Form::Let(..) | Form::If(_) | Form::Else => false,
        }
    }
}
