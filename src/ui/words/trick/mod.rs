//! Words for a script's moves, claims, values and proofs.

mod faults;
mod instructions;
mod terms;

pub use instructions::{Instruction, cue_instructions, pile_order};
pub use terms::Plain;

use super::cards::face_label;
use super::catalog::{Worded, t};
use super::intl::{big_number, list, number, series};
use super::text::quoted;
use crate::trick::{Choice, Claim, Colour, Flips, Gather, Invariant, Method, Mishap, Move, Name, Observation, Prompt};
use crate::trick::{Proof, Quality, Run, Script, Value};

/// What the button for a move says. `count` is ignored by a move that takes none.
pub fn move_words(statement: &Move, count: usize) -> String {
    match statement {
        Move::Cut(_) => t!("cut", count = count),
        Move::Turn(_) => t!("turn", count = count),
        Move::Reverse(_) => t!("move-reverse", count = count),
        Move::Note(_) | Move::NoteAs(..) => t!("move-note", position = count),
        Move::Riffle(_) => t!("move-riffle", count = count),
        Move::Gilbreath(_) => t!("move-gilbreath", count = count),
        Move::Piles(..) => t!("move-piles", count = count),
        Move::Flip(Flips::Odds) => t!("move-flip-odds"),
        Move::Flip(Flips::Evens) => t!("flip-every-second"),
        Move::Flip(Flips::All) => t!("move-flip-all"),
        Move::Flip(Flips::At(positions)) => t!("move-flip", positions = list(positions.iter().copied().map(number))),
        Move::FaroOut => t!("move-faro-out"),
        Move::FaroIn => t!("move-faro-in"),
        Move::Monge => t!("move-monge"),
        Move::Milk => t!("move-milk"),
        Move::DownUnder => t!("move-down-under"),
        Move::Find => t!("move-find"),
        Move::Deal { face_up: false, to, .. } => t!("move-deal", count = count, piles = pile_names(to.iter())),
        Move::Deal { face_up: true, to, .. } => t!("move-deal-up", count = count, piles = pile_names(to.iter())),
        Move::Put { under: false, pile, .. } => t!("move-put-on", count = count, pile = quoted(&pile_name(pile))),
        Move::Put { under: true, pile, .. } => t!("move-put-under", count = count, pile = quoted(&pile_name(pile))),
        Move::Gather(piles, _) => t!("move-gather", piles = pile_names(piles.iter())),
        Move::Bury(_) => t!("move-bury", count = count),
        Move::Discard(_) => t!("move-discard", count = count),
        Move::Shuffle => t!("move-shuffle"),
        Move::Backwards(shuffle) => t!("move-backwards", shuffle = move_words(shuffle, count)),
        Move::Pick(..) => t!("move-pick", count = count),
    }
}

/// The usual names of piles are translated.
pub fn pile_name(pile: &Name) -> String {
    t!("pile-name", name = pile.as_str())
}

pub fn pile_names<'a>(piles: impl IntoIterator<Item = &'a Name>) -> String {
    list(piles.into_iter().map(|pile| quoted(&pile_name(pile))))
}

/// The move that `run` waits at, with its pile if that is not the hand.
pub fn move_in_its_pile(run: &Run, statement: &Move, count: usize) -> String {
    let words = move_words(statement, count);
    if *run.pile() == run.script().piles()[0] {
        words
    } else {
        t!("move-in-pile", pile = pile_name(run.pile()), move = words)
    }
}

/// All that the spectator does, in answering `run` with `choice`.
pub fn choice_words(run: &Run, choice: Choice) -> Option<String> {
    let label = |card: &crate::hummer::Placed| face_label(run.script().faces()[usize::from(card.number) - 1]);
    let Prompt::Move(statement) = run.prompt() else {
        return match choice {
            Choice::Again => Some(t!("trick-once-more")),
            Choice::Enough => Some(t!("trick-enough")),
            Choice::Branch(index) => Some(t!("trick-way", number = index + 1)),
            Choice::Next | Choice::Count(_) | Choice::Riffle(_) | Choice::Bury { .. } | Choice::Order(_) => None,
        };
    };
    let (words, cards) = (move_in_its_pile(run, &statement, choice.number()), run.cards());
    Some(match (choice, &statement) {
        (Choice::Riffle(pattern @ 1..), _) => {
            let places = (0..cards.len()).filter(|place| pattern >> place & 1 == 1).map(|place| number(place + 1));
            t!("choice-falls", move = words, positions = list(places))
        }
        (Choice::Bury { depth, .. }, _) => t!("choice-depth", move = words, depth = depth),
        (Choice::Order(order), Move::Gather(piles, Gather::AnyOrder)) => {
            t!("move-gather", piles = pile_names(order.places().map(|place| &piles[place])))
        }
        (Choice::Order(order), _) => {
            t!("choice-gives", move = words, cards = series(order.places().map(|place| label(&cards[place]))))
        }
        (Choice::Count(position @ 1..), Move::Note(_) | Move::NoteAs(..)) if position <= cards.len() => {
            t!("choice-gives", move = words, cards = label(&cards[position - 1]))
        }
        _ => words,
    })
}

impl Worded for Value {
    fn words(&self) -> String {
        let figures = |numbers: &[u8]| series(numbers.iter().map(|&each| number(each.into())));
        match self {
            Value::Number(number) => big_number(number),
            Value::Truth(true) => t!("yes"),
            Value::Truth(false) => t!("no"),
            Value::Card(face) => face_label(*face),
            Value::Suit(Some(suit)) => suit.words(),
            Value::Suit(None) | Value::Colour(Colour::Neither) => t!("joker"),
            Value::Colour(Colour::Red) => t!("value-red"),
            Value::Colour(Colour::Black) => t!("value-black"),
            Value::Pile(pile) => pile_name(pile),
            Value::Cards(faces) => list(faces.iter().copied().map(face_label)),
            Value::Colours(colours) => series(colours.iter().map(|&colour| Value::Colour(colour).words())),
            Value::Order(places) => t!("value-order", places = figures(places)),
            Value::Groups(groups) => t!("value-groups", groups = figures(groups)),
        }
    }
}

/// As a clause.
impl Worded for Mishap {
    fn words(&self) -> String {
        match self {
            Mishap::TooFew { pile, has, needs } => {
                t!("mishap-too-few", pile = quoted(&pile_name(pile)), has = *has, needs = *needs)
            }
            Mishap::TooSmall(number, least) => {
                t!("mishap-too-small", number = big_number(number), least = big_number(least))
            }
            Mishap::EmptyRange(least, most) => {
                t!("mishap-empty-range", least = big_number(least), most = big_number(most))
            }
            Mishap::ByZero => t!("mishap-by-zero"),
            Mishap::TooLarge => t!("mishap-too-large", most = big_number(Script::LARGEST_NUMBER)),
            Mishap::OddFaro(size) => t!("mishap-odd-faro", size = *size),
            Mishap::NoSuchPlace(place, piles) => t!("mishap-no-such-place", place = *place, piles = *piles),
            Mishap::NotedElsewhere => t!("mishap-noted-elsewhere"),
            Mishap::Discarded => t!("mishap-discarded"),
            Mishap::TooManyRounds(rounds) => {
                t!("mishap-too-many-rounds", rounds = *rounds, most = Script::MOST_REPEATS)
            }
            Mishap::Endless => t!("mishap-endless"),
        }
    }
}

/// What happened in place of `claim`, as a clause.
pub fn observation_words(found: &Observation, claim: &Claim, name: impl Fn(u8) -> String) -> String {
    match found {
        Observation::FaceUp(cards) => t!("found-up", count = cards.len()),
        Observation::Alike(cards) => t!("found-alike", cards = list(cards.map(name))),
        Observation::Astray(cards) if *claim == Claim::AsDealt => t!("found-moved", count = cards.len()),
        Observation::Astray(cards) => t!("found-facing", count = cards.len()),
        Observation::Is(source, value) => t!("found-is", source = quoted(source), value = value.words()),
    }
}

/// A claim, as a clause. `name` gives the name of a card from its number.
pub fn claim_words(claim: &Claim, name: impl Fn(u8) -> String) -> String {
    match claim {
        Claim::Up(count) => t!("claim-up", count = count),
        Claim::NotedAlone => t!("claim-alone"),
        Claim::NotedAt(position) => t!("claim-at", position = position),
        Claim::Apart(numbers) => {
            t!("claim-apart", count = numbers.len(), cards = list(numbers.iter().copied().map(name)))
        }
        Claim::Each(size, Quality::Colour) => t!("claim-colours", size = size),
        Claim::Each(size, Quality::Suit) => t!("claim-suits", size = size),
        Claim::Each(size, Quality::Rank) => t!("claim-ranks", size = size),
        Claim::AsDealt => t!("claim-as-dealt"),
        Claim::That(source) => t!("claim-that", condition = quoted(source)),
    }
}

impl Worded for Invariant {
    fn words(&self) -> String {
        match *self {
            Invariant::Chessboard => t!("invariant-chessboard"),
            Invariant::FaceUp(count) => t!("claim-up", count = count),
            Invariant::Gap(gap) => t!("invariant-gap", gap = gap),
        }
    }
}

impl Worded for Proof {
    fn words(&self) -> String {
        let outcomes =
            self.outcomes.filter(|&outcomes| outcomes > 1).map(|outcomes| t!("proof-outcomes", count = outcomes));
        let how = match self.method {
            Method::Listing => t!("proof-listing"),
            Method::Merging(cases) => t!("proof-merging", cases = cases),
            Method::Walking(cases) => t!("proof-walking", cases = cases),
            Method::Deferring(cases) => t!("proof-deferring", cases = cases),
            Method::Counting(cases, None) => t!("proof-counting", cases = cases),
            Method::Counting(cases, Some(invariant)) => {
                t!("proof-invariant", invariant = invariant.words(), cases = cases)
            }
        };
        Vec::from_iter([how].into_iter().chain(outcomes)).join(" ")
    }
}
