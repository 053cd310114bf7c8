//! The language, explained: the statement on the marked line, and a table of all the words.

use crate::Random;
use crate::hummer::Placed;
use crate::trick::{Run, Script};
use crate::ui::memo::Memo;
use crate::ui::widgets::{DataTable, Fold};
use crate::ui::words::t;
use leptos::prelude::*;
use std::sync::Arc;

/// The cards that each example's effect is shown on.
const PACKET: &str = "cards 6";

/// Each word that starts a statement, with an example.
const EXAMPLES: &[(&str, &str)] = &[
    ("cards", "cards AS 2H KD"),
    ("title", "title Four aces"),
    ("say", "say Watch closely."),
    ("cut", "cut 2"),
    ("turn", "turn 2"),
    ("reverse", "reverse 3"),
    ("flip", "flip 1 4"),
    ("note", "note any"),
    ("shuffle", "shuffle"),
    ("riffle", "riffle 3"),
    ("gilbreath", "gilbreath 3"),
    ("faro", "faro out"),
    ("monge", "monge"),
    ("milk", "milk"),
    ("down-under", "down-under"),
    ("piles", "piles 3"),
    ("deal", "deal 4 to left right"),
    ("put", "put 2 on table"),
    ("gather", "deal all to a b; gather a b"),
    ("bury", "bury 2"),
    ("discard", "discard 2"),
    ("pick", "pick n 1..5; cut n"),
    ("let", "let half = size / 2; cut half"),
    ("repeat", "repeat 3; cut 1; end"),
    ("if", "if top is down; turn 1; end"),
    ("else", "if top is up; cut 1; else; cut 2; end"),
    ("either", "either; cut 1; or; turn 2; end"),
    ("or", "either; cut 1; or; turn 2; end"),
    ("end", "repeat any; cut any; end"),
    ("claim", "note 3; claim noted at 3"),
    ("ask", "ask value of bottom"),
    ("reveal", "ask bottom; reveal top"),
    ("tally", "tally value of top"),
    ("find", "find 3; claim as dealt"),
];

const OTHER_WORDS: &str = "any even all top bottom card noted deck joker hand size value position count suit colour pile \
    colours order groups of in out to on under face up down backwards odds evens as dealt until is matches at alone apart \
    each suits ranks not and mod red black clubs diamonds hearts spades";

/// `1 2 3 4 5 6 → 2↑ 1↑ 3 4 5 6`, if the example moves any cards.
fn effect(example: &str) -> Option<String> {
    let script = Arc::new(format!("{PACKET}\n{example}").parse::<Script>().ok()?);
    let (start, end) = (Run::new(script.clone()), Run::through_line(script.clone(), 2, &mut Random::from_seed(2)));
    let spelt = |run: &Run| {
        let card = |card: &Placed| format!("{}{}", card.number, if card.face_up { "↑" } else { "" });
        let piles = script.piles().iter().zip(run.piles()).enumerate().filter(|(_, (_, cards))| !cards.is_empty());
        let pile = |(slot, (name, cards)): (usize, (_, Vec<Placed>))| {
            let cards = Vec::from_iter(cards.iter().map(card)).join(" ");
            if slot == 0 { cards } else { format!("{name}: {cards}") }
        };
        Vec::from_iter(piles.map(pile)).join(", ")
    };
    (start.piles() != end.piles()).then(|| format!("{} → {}", spelt(&start), spelt(&end)))
}

#[component]
pub fn StatementHelp(
    /// The word that the marked line starts with.
    opener: Memo<Option<String>>,
) -> impl IntoView {
    let help = move || match EXAMPLES.iter().find(|(word, _)| opener.read().as_deref() == Some(word)) {
        Some(&(word, example)) => view! {
            <p>
                <code class="opener">{word}</code>
                " "
                {t!("word-help", word = word)}
            </p>
            <p>
                <span class="note">{t!("write-example")}</span>
                " "
                <code>{example}</code>
                " "
                <samp>{effect(example)}</samp>
            </p>
        }
        .into_any(),
        None => view! { <p class="note">{t!("write-blank-line")}</p> }.into_any(),
    };
    view! { <div class="statement-help" data-testid="statement-help">{help}</div> }
}

#[component]
pub fn Reference() -> impl IntoView {
    let row = |(shown, word): (&str, &str)| vec![shown.to_owned(), t!("word-help", word = word)];
    view! {
        <Fold summary=t!("write-reference-title")>
            <div class="prose-table reference stack">
                <DataTable
                    is_of_code=true
                    caption=t!("write-reference-caption")
                    headings=vec![t!("statement"), t!("effect")]
                    rows=EXAMPLES.iter().map(|&(word, example)| row((example, word))).collect()
                />
                <DataTable
                    is_of_code=true
                    caption=t!("write-other-words")
                    headings=vec![t!("write-word"), t!("effect")]
                    rows=OTHER_WORDS.split_whitespace().map(|word| row((word, word))).collect()
                />
            </div>
        </Fold>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::editing::completions;

    #[test]
    fn every_statement_has_an_example_that_can_be_read() {
        for (opener, _) in completions("cards 6\n", 8).words.into_iter().filter(|(_, kind)| kind.is_none()) {
            let (_, example) = EXAMPLES.iter().find(|(word, _)| *word == opener).expect(&opener);
            let text = if opener == "cards" { example.to_string() } else { format!("{PACKET}\n{example}") };
            assert!(text.parse::<Script>().is_ok() && example.contains(&opener), "{example}");
        }
        assert_eq!(effect("deal 4 to left right").unwrap(), "1 2 3 4 5 6 → 5 6, left: 3 1, right: 4 2");
    }

    #[test]
    fn every_word_that_is_offered_has_its_help() {
        let (catalog, mut offered) = (include_str!("../../../locales/en/trick.ftl"), std::collections::BTreeSet::new());
        let mut starts = vec!["cards deck; note 1; put 1 on a\n".to_owned()];
        for _ in 0..3 {
            let next = |start: &String| {
                let words = completions(start, start.len()).words.into_iter().filter(|(_, kind)| kind.is_none());
                Vec::from_iter(
                    words.map(|(word, _)| word).chain(["2".into()]).map(|word| (format!("{start}{word} "), word)),
                )
            };
            let (longer, words): (Vec<_>, Vec<_>) = starts.iter().flat_map(next).unzip();
            starts = longer;
            offered.extend(words.into_iter().filter(|word| word != "2"));
        }
        assert!(offered.len() > 70);
        let is_listed = |word: &String| {
            EXAMPLES.iter().any(|(own, _)| own == word) || OTHER_WORDS.split(' ').any(|own| own == word)
        };
        offered.retain(|word| !catalog.contains(&format!("[{word}] ")) || !is_listed(word));
        assert_eq!(offered, [].into());
    }
}
