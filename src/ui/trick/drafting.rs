//! The edits that the builder's buttons make to a script's text, which may have faults.

use crate::cards::{Card, Rank, Suit};
use crate::trick::Script;
use crate::trick::editing::{Role, roles};
use std::ops::Range;

/// The word that each statement starts with, its line from 1, and its bytes.
fn openers(text: &str) -> Vec<(String, usize, Range<usize>)> {
    let (mut line, mut counted) = (1, 0);
    let opener = |(span, _): (Range<usize>, Role)| {
        line += text[std::mem::replace(&mut counted, span.start)..span.start].matches('\n').count();
        let word = text[span.clone()].to_lowercase();
        (if word == "down" { "down-under".into() } else { word }, line, span)
    };
    roles(text).into_iter().filter(|&(_, role)| role == Role::Opener).map(opener).collect()
}

pub fn opener_of(line: &str) -> Option<String> {
    openers(line).into_iter().next().map(|(word, ..)| word)
}

/// The line after which the claims that end the script begin.
fn before_the_claims(text: &str) -> usize {
    let is_a_claim = |word: &str| ["claim", "reveal", "tally"].contains(&word);
    let openers = openers(text);
    let last_step = openers.iter().rfind(|(word, ..)| !is_a_claim(word) && word != "say").map_or(0, |step| step.1);
    let first = openers.iter().find(|(word, line, _)| *line > last_step && is_a_claim(word));
    first.map_or(text.lines().count(), |(_, line, _)| line - 1)
}

/// `text` with `lines` where they belong, and the line to go on from. A claim goes last, a gap just before the claims,
/// and a move after line `marked`, but between the cards and the claims.
pub fn with_lines(text: &str, marked: usize, lines: &str) -> (String, usize) {
    let line_of = |wanted: &str| openers(text).into_iter().find(|(word, ..)| word == wanted).map(|(_, line, _)| line);
    let (after, is_outermost) = match opener_of(lines).as_deref() {
        Some("title" | "cards") => (0, true),
        Some("claim" | "reveal" | "tally") => (text.trim_end().lines().count(), true),
        Some("find") => (before_the_claims(text), true),
        Some("say") => (marked, false),
        _ => (marked.min(before_the_claims(text)).max(line_of("cards").unwrap_or(0)), false),
    };
    let mut all = Vec::from_iter(text.lines().map(String::from));
    let after = after.min(all.len());
    let indent = "  ".repeat(if is_outermost { 0 } else { depth_after(text, after) });
    all.splice(after..after, lines.lines().map(|line| format!("{indent}{line}")));
    // Whatever comes next goes inside a block that is still empty.
    let is_empty_block = matches!(lines.lines().nth(1), Some("or" | "else" | "end"));
    (all.join("\n") + "\n", after + if is_empty_block { 1 } else { lines.lines().count() })
}

fn deepening(word: &str) -> isize {
    match word {
        "repeat" | "either" | "if" => 1,
        "end" => -1,
        _ => 0,
    }
}

fn depth_after(text: &str, line: usize) -> usize {
    let above = openers(text).into_iter().take_while(|&(_, own, _)| own <= line);
    above.map(|(word, ..)| deepening(&word)).sum::<isize>().max(0) as usize
}

/// The `or`, `else` or `end` that closes the part of a block that `line` is in.
pub fn end_of_block(text: &str, line: usize) -> Option<usize> {
    let mut depth = 0;
    let closes = |(word, ..): &(String, _, _)| {
        depth += deepening(word);
        depth < 0 || depth == 0 && ["or", "else"].contains(&word.as_str())
    };
    openers(text).into_iter().filter(|&(_, own, _)| own > line).find(closes).map(|(_, line, _)| line)
}

pub fn without_line(text: &str, line: usize) -> String {
    text.split_inclusive('\n').zip(1..).filter(|&(_, number)| number != line).map(|(kept, _)| kept).collect()
}

/// A packet that the builder can deal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pack {
    pub size: usize,
    /// Whether they are playing cards, with the ranks and the suits each in rotation.
    pub is_playing: bool,
}

fn cards_statement(text: &str) -> Option<Range<usize>> {
    let start = openers(text).into_iter().find(|(word, ..)| word == "cards")?.2.start;
    Some(start..start + text[start..].split([';', '#', '\n']).next()?.trim_end().len())
}

impl Pack {
    pub const FIRST: Pack = Pack { size: 6, is_playing: false };

    /// Nothing if the script has named its own cards.
    pub fn of(text: &str) -> Option<Pack> {
        let Some(script) = cards_statement(text).and_then(|span| text[span].parse::<Script>().ok()) else {
            return Some(Pack::FIRST);
        };
        let packs = [false, true].map(|is_playing| Pack { size: script.size(), is_playing });
        packs.into_iter().find(|pack| pack.statement().parse().is_ok_and(|own: Script| own.faces() == script.faces()))
    }

    fn statement(self) -> String {
        let suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds].into_iter().cycle();
        let cards = Vec::from_iter(Rank::all())
            .into_iter()
            .cycle()
            .zip(suits)
            .map(|(rank, suit)| Card { rank, suit }.to_string());
        let cards =
            if self.is_playing { Vec::from_iter(cards.take(self.size)).join(" ") } else { self.size.to_string() };
        format!("cards {cards}")
    }

    pub fn written_into(self, text: &str) -> String {
        match cards_statement(text) {
            Some(span) => [&text[..span.start], &self.statement(), &text[span.end..]].concat(),
            None => with_lines(text, 0, &self.statement()).0,
        }
    }
}

/// `text`, with some cards if it has none, and how many lines that added.
pub fn with_some_cards(text: &str) -> (String, usize) {
    if cards_statement(text).is_some() { (text.into(), 0) } else { (Pack::FIRST.written_into(text), 1) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_go_in_at_their_neighbour_s_depth() {
        let (text, line) = with_lines("cards 4\nrepeat 2\nend", 2, "either\nor\nend");
        assert_eq!((text.as_str(), line), ("cards 4\nrepeat 2\n  either\n  or\n  end\nend\n", 3));
        assert_eq!([2, 3, 4, 5, 6].map(|line| end_of_block(&text, line)), [Some(6), Some(4), Some(5), Some(6), None]);
        assert_eq!(without_line("a\nb\nc", 2), "a\nc");
    }

    #[test]
    fn claims_go_last_and_gaps_and_moves_before_them() {
        let text = "title T\ncards 4\nrepeat any\n  cut 1\nend\nsay Look.\nclaim 0 up\n\n";
        for (marked, line, place) in [(4, "a: claim 1 up", 8), (4, "find 3", 7), (7, "turn 2", 7), (1, "turn 2", 3)] {
            let (text, at) = with_lines(text, marked, line);
            assert_eq!((text.lines().nth(place - 1), at), (Some(line), place), "{text}");
        }
    }

    #[test]
    fn only_the_cards_change() {
        let pack = Pack { size: 3, is_playing: true };
        let text = pack.written_into("say cards 4\n Cards  4 ; cut 1\n");
        assert_eq!((text.as_str(), Pack::of(&text)), ("say cards 4\n cards AS 2H 3C ; cut 1\n", Some(pack)));
        assert_eq!((Pack::of("cards KS QS"), with_some_cards("")), (None, ("cards 6\n".into(), 1)));
    }
}
