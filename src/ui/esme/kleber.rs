//! `/esme/124`: the largest deck that the trick can work with.

use super::codes;
use crate::ui::prelude::*;
use parlour::esme::kleber::{self, Decoding, Encoding, NumbersError};
use parlour::text::grouped;
use std::cmp::Ordering;

const EXAMPLE: &str = "23 27 59 87 93";

fn encode(text: &str) -> Result<Encoding, NumbersError> {
    kleber::encode(&kleber::parse(text)?)
}

fn decode(text: &str) -> Result<Decoding, NumbersError> {
    kleber::decode(&kleber::parse(text)?)
}

pub fn page(visit: Visit) -> AnyView {
    let random = visit.random();
    let (five, four) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let hand_over = move |text: &str| {
        let encoding = encode(text).map_err(|error| error.to_string())?;
        four.set(codes(&encoding.shown, " "));
        visit.write(params::NUMBERS.name, &codes(&encoding.sorted, ","));
        Ok(())
    };
    let set = move |text: String| {
        if let Err::<(), String>(cause) = hand_over(&text) {
            visit.refuse(params::NUMBERS.name, &cause);
        }
        five.set(text);
    };
    let deal = move || codes(&kleber::deal(&mut random.write_value()), " ");
    let first = || if visit.raw(params::SEED.name).is_some() { deal() } else { EXAMPLE.into() };
    set(visit.read(&params::NUMBERS).unwrap_or_else(first));
    let hiding = [
        row([entry("Five numbers", five, hand_over), primary("Deal", move || set(deal()))]),
        live(move || encode(&five.get()).map_or(nothing(), assistant)),
    ];
    let finding = [
        entry("Four numbers, in order", four, |text| decode(text).map(drop).map_err(|error| error.to_string())),
        status("verdict", move || {
            decode(&four.get()).map_or(String::new(), |found| format!("The hidden card is {}.", found.hidden))
        }),
        live(move || decode(&four.get()).map_or(nothing(), magician)),
    ];
    together([
        lead(
            "The usual method wastes information. Michael Kleber’s wastes none, and works with cards numbered 0 to 123.",
        ),
        block("columns", [panel("The assistant", hiding), panel("The magician", finding)]),
        limit(),
    ])
}

fn working(lines: [String; 3]) -> AnyView {
    element("ol", "working", each(lines, |line| element("li", "", [words(line)])))
}

fn assistant(Encoding { sorted, sum, index, hidden, message, shown, .. }: Encoding) -> AnyView {
    let tiles = shown.map(|number| format!("<span>{number}</span>")).concat();
    together([
        drawing("number-cards", tiles),
        working([
            format!(
                "Sort them: {}. They add up to {sum}, which leaves {index} when divided by 5.",
                codes(&sorted, ", ")
            ),
            format!("Counting from 0, hide card {index} of the sorted five: {hidden}."),
            format!(
                "({hidden} − {index}) ÷ 5, rounded down, is {message}. Of the 24 orders of the rest, listed from 0 as in a dictionary, show order {message}."
            ),
        ]),
    ])
}

fn magician(Decoding { message, sum, shortfall, place, hidden, .. }: Decoding) -> AnyView {
    working([
        format!("This is order {message} of the 24, counting from 0."),
        format!("The four add up to {sum}, which is {shortfall} short of a multiple of 5."),
        format!(
            "5 × {message} + {shortfall} = {place}. Count from 0 through the 120 unseen cards: place {place} is card {hidden}."
        ),
    ])
}

fn limit() -> AnyView {
    let size = RwSignal::new(usize::from(kleber::DECK_SIZE));
    let counts = move || kleber::hands_and_rows(size.get() as u8);
    let verdict = move || {
        let (hands, rows) = counts();
        match hands.cmp(&rows) {
            Ordering::Less => format!("{} rows to spare.", grouped(rows - hands)),
            Ordering::Equal => "Exactly enough: every row of four means one hand.".into(),
            Ordering::Greater => {
                format!("{} rows too few: two hands would have to look the same.", grouped(hands - rows))
            }
        }
    };
    let figures = [
        stat("Cards", move || size.get().to_string()),
        stat("Hands of five", move || grouped(counts().0)),
        stat("Rows of four", move || grouped(counts().1)),
    ];
    panel(
        "Why 124 is the limit",
        [
            paragraph(
                "Each hand needs a row of four that no other hand uses. A deck of n cards has n(n − 1)(n − 2)(n − 3) rows, \
             and (n − 4) ÷ 120 times as many hands. So n − 4 can be at most 120.",
            ),
            slider(
                "Cards in the deck",
                (5, 160),
                move || size.get(),
                move || size.get().to_string(),
                move |cards| size.set(cards),
            ),
            block("stats", figures),
            status("verdict", verdict),
        ],
    )
}
