//! Why text is not a script.

use super::Script;
use crate::cards::CardsError;
use crate::text::quoted;
use std::{fmt, ops::Range};

/// What is wrong with a script, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScriptError {
    /// From 1.
    pub line: usize,
    /// The bytes of the text that are at fault.
    pub span: Range<usize>,
    /// What is wrong there.
    pub fault: Fault,
}

/// What sort of thing a part of a statement stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Such as `n - 1`.
    Number,
    /// Such as `top of left`.
    Card,
    /// Such as `top is red`.
    Condition,
    /// Such as `suit of top`.
    Suit,
    /// Such as `colour of top`.
    Colour,
    /// Such as `pile of noted`.
    Pile,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Kind::Number => "number",
            Kind::Card => "card",
            Kind::Condition => "condition",
            Kind::Suit => "suit",
            Kind::Colour => "colour",
            Kind::Pile => "pile",
        })
    }
}

/// What can be wrong with a script.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// A word that does not belong there, and the nearest that would.
    Unknown(String, Option<&'static str>),
    /// The statement stops short, or has a word that fits nothing. This is one that is well formed.
    Malformed(&'static str),
    /// A word after the statement's end.
    Extra(String),
    /// A number, as written, that is not from the first of these to the second.
    OutOfRange(String, usize, usize),
    /// Something is done before `cards`.
    NoPacket,
    /// A second `cards`, `title` or `find`.
    Second(&'static str),
    /// The named cards cannot be read.
    Cards(CardsError),
    /// A card, as written, that the packet does not have.
    NotInPacket(String),
    /// A position or a card that is given twice.
    Twice(String),
    /// A faro on a packet of this odd size.
    OddFaro(usize),
    /// The noted card is needed, and there may be none.
    NeverNoted,
    /// A claim about colours, suits or ranks, on cards that have only numbers.
    Unnamed,
    /// A `repeat`, an `if` or an `either` with no `end`.
    Unclosed(&'static str),
    /// An `end`, an `else` or an `or` that belongs to nothing.
    Stray(&'static str),
    /// An `either` with no `or`.
    OneBranch,
    /// A `find` with no claim to aim for.
    Aimless,
    /// Over [`Script::MOST_BYTES`].
    TooLong,
    /// Over [`Script::DEEPEST`].
    TooDeep,
    /// Over [`Script::MOST_STATEMENTS`].
    TooManyStatements,
    /// Over [`Script::MOST_WORDS`].
    TooManyWords,
    /// More names of this kind than this.
    TooManyNames(Kind, usize),
    /// A keyword or a card stands where a name should, in a statement like this one.
    NotAName(String, &'static str),
    /// A name that is already that of something of this kind.
    NameTaken(String, Kind),
    /// A name that may have no value here.
    Unset(String),
    /// A word that is neither a keyword nor a name so far, in a statement like this one.
    Undefined(String, &'static str),
    /// A bracket that is not closed.
    OpenBracket,
    /// A pile that no statement puts cards on.
    Unfilled(String),
    /// The place of a card is wanted, and the packet has two of that name.
    Ambiguous(String),
    /// One kind of thing stands where another should.
    WrongKind {
        /// As it is written.
        text: String,
        /// What it is.
        found: Kind,
        /// What should be there.
        wanted: Kind,
    },
    /// A comparison between things of these two kinds.
    Unlike(String, Kind, Kind),
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line {}: ", self.line)?;
        match &self.fault {
            Fault::Unknown(word, None) => write!(f, "{} is not a word that can stand here.", quoted(word)),
            Fault::Unknown(word, Some(nearest)) => {
                write!(f, "{} is not known. Did you mean “{nearest}”?", quoted(word))
            }
            Fault::Malformed(example) => write!(f, "write it like “{example}”."),
            Fault::Extra(word) => write!(f, "{} comes after the statement's end.", quoted(word)),
            Fault::OutOfRange(text, least, most) => write!(f, "{} does not fit: give {least} to {most}.", quoted(text)),
            Fault::NoPacket => write!(f, "say which cards there are first, like “cards 10”."),
            Fault::Second(word) => write!(f, "a script has only one “{word}”."),
            Fault::Cards(error) => error.fmt(f),
            Fault::NotInPacket(card) => write!(f, "{} is not in the packet.", quoted(card)),
            Fault::Twice(text) => write!(f, "{} is there twice.", quoted(text)),
            Fault::OddFaro(size) => write!(f, "a faro needs an even packet, not {size} cards."),
            Fault::NeverNoted => write!(f, "no card is sure to have been noted by here."),
            Fault::Unnamed => write!(f, "numbered cards have no colour, suit or rank."),
            Fault::Unclosed(word) => write!(f, "this “{word}” has no “end”."),
            Fault::Stray(word) => write!(f, "this “{word}” belongs to nothing."),
            Fault::OneBranch => write!(f, "this “either” has no “or”."),
            Fault::Aimless => write!(f, "“find” needs a claim to aim for."),
            Fault::TooLong => write!(f, "the script is over the limit of {} bytes.", Script::MOST_BYTES),
            Fault::TooDeep => write!(f, "this is nested more than {} deep.", Script::DEEPEST),
            Fault::TooManyStatements => write!(f, "written out, this is over {} statements.", Script::MOST_STATEMENTS),
            Fault::TooManyWords => write!(f, "this statement is over {} words and signs.", Script::MOST_WORDS),
            Fault::TooManyNames(kind, most) => write!(f, "a script can name {most} {kind}s at most."),
            Fault::NotAName(word, example) => {
                write!(f, "{} cannot be a name. Write it like “{example}”.", quoted(word))
            }
            Fault::NameTaken(word, kind) => write!(f, "{} is already the name of a {kind}.", quoted(word)),
            Fault::Unset(word) => write!(f, "{} may have no value here.", quoted(word)),
            Fault::Undefined(word, example) => write!(
                f,
                "{} is neither a word of the language nor a name that has been given. Write it like “{example}”.",
                quoted(word)
            ),
            Fault::OpenBracket => write!(f, "a bracket is not closed."),
            Fault::Unfilled(pile) => write!(f, "nothing puts cards on {}.", quoted(pile)),
            Fault::Ambiguous(card) => write!(f, "the packet has more than one {}.", quoted(card)),
            Fault::WrongKind { text, found, wanted } => write!(f, "{} is a {found}, not a {wanted}.", quoted(text)),
            Fault::Unlike(text, left, right) => write!(f, "{} compares a {left} with a {right}.", quoted(text)),
        }
    }
}

impl std::error::Error for ScriptError {}
