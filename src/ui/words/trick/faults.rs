//! Words for what is wrong with a script.

use crate::trick::{Fault, Kind, Script, ScriptError};
use crate::ui::words::{Worded, quoted, t};

/// With its article.
impl Worded for Kind {
    fn words(&self) -> String {
        t!("kind-name", kind = self.to_string())
    }
}

fn one_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Number => "value of top",
        Kind::Card => "card 3",
        Kind::Condition => "top is red",
        Kind::Suit => "suit of top",
        Kind::Colour => "colour of top",
        Kind::Pile => "hand",
    }
}

impl Worded for ScriptError {
    fn words(&self) -> String {
        let cause = match &self.fault {
            Fault::Unknown(word, None) => t!("script-unknown", text = quoted(word)),
            Fault::Unknown(word, Some(nearest)) => {
                t!("script-misspelt", text = quoted(word), nearest = quoted(nearest))
            }
            Fault::Malformed(example) => t!("script-malformed", example = quoted(example)),
            Fault::Extra(word) => t!("script-extra", text = quoted(word)),
            Fault::OutOfRange(text, least, most) => {
                t!("script-out-of-range", text = quoted(text), least = least, most = most)
            }
            Fault::NoPacket => t!("script-no-packet"),
            Fault::Second(word) => t!("script-second", word = quoted(word)),
            Fault::Cards(error) => error.words(),
            Fault::NotInPacket(card) => t!("script-not-in-packet", text = quoted(card)),
            Fault::Twice(text) => t!("script-twice", text = quoted(text)),
            Fault::OddFaro(size) => t!("script-odd-faro", size = size),
            Fault::NeverNoted => t!("script-never-noted"),
            Fault::Unnamed => t!("script-unnamed"),
            Fault::Unclosed(word) => t!("script-unclosed", word = quoted(word)),
            Fault::Stray(word) => t!("script-stray", word = quoted(word)),
            Fault::OneBranch => t!("script-one-branch"),
            Fault::Aimless => t!("script-aimless"),
            Fault::TooLong => t!("script-too-long", most = Script::MOST_BYTES),
            Fault::TooDeep => t!("script-too-deep", most = Script::DEEPEST),
            Fault::TooManyStatements => t!("script-too-many", most = Script::MOST_STATEMENTS),
            Fault::TooManyWords => t!("script-too-many-words", most = Script::MOST_WORDS),
            Fault::TooManyNames(kind, most) => t!("script-too-many-names", kind = kind.words(), most = *most),
            Fault::NotAName(word, example) => t!("script-not-a-name", text = quoted(word), example = quoted(example)),
            Fault::NameTaken(word, kind) => t!("script-name-taken", text = quoted(word), kind = kind.words()),
            Fault::Unset(word) => t!("script-unset", text = quoted(word)),
            Fault::Undefined(word, example) => t!("script-undefined", text = quoted(word), example = quoted(example)),
            Fault::OpenBracket => t!("script-open-bracket"),
            Fault::Unfilled(pile) => t!("script-unfilled", text = quoted(pile)),
            Fault::Ambiguous(card) => t!("script-ambiguous", text = quoted(card)),
            Fault::WrongKind { text, found, wanted } => t!(
                "script-wrong-kind",
                text = quoted(text),
                found = found.words(),
                wanted = wanted.words(),
                example = quoted(one_of(*wanted))
            ),
            Fault::Unlike(text, left, right) => {
                t!("script-unlike", text = quoted(text), left = left.words(), right = right.words())
            }
        };
        t!("at-line", line = self.line, cause = cause)
    }
}
