//! `/spot`: the symbol that two cards share, and the card that two symbols share.

use super::art::{Drawn, pictures};
use super::gallery::button_gallery;
use super::reading::{CHECKED, Settings};
use super::still;
use crate::ui::markup::{counted, listed};
use crate::ui::params::Query;
use crate::ui::prelude::*;
use parlour::spot::{Deck, Format, complete, read};

/// How to read an exported deck, in place of however the link's own was read.
const AS_EXPORTED: &str = "layout=commas&labels=0&skip=0&case=match";

pub fn page(visit: Visit) -> AnyView {
    let options = untrack(|| Settings::new(visit).options());
    let linked = visit
        .raw(params::CARDS)
        .filter(|text| !text.is_empty())
        .and_then(|text| read(&text, options).map_err(|cause| visit.refuse(params::CARDS, &cause.to_string())).ok());
    let own = linked
        .map(|reading| reading.deck)
        .or_else(|| CHECKED.with_borrow(Clone::clone))
        .filter(|deck| *deck != Deck::classic());
    let which = RwSignal::new(usize::from(own.is_some()));
    let chooser = if own.is_some() { tabs("Deck", &["Built-in", "Yours"], which) } else { nothing() };
    let (by_symbols, seed) = (visit.choice(&params::PICK), visit.read(&params::SEED).unwrap_or(0));
    let linked_pair = StoredValue::new(visit.read(&params::PAIR).unwrap_or_default());
    let table = trailing(move || {
        let own = own.clone().filter(|_| which.get() == 1);
        visit.attach(own.as_ref().map_or_else(Query::default, |deck| {
            Query::parse(AS_EXPORTED).with(params::CARDS, &deck.export(Format::Csv))
        }));
        if own.is_none() {
            visit.write(params::CARDS, "");
        }
        let pair = linked_pair.try_update_value(std::mem::take).unwrap_or_default();
        table(visit, Drawn::new(own.unwrap_or_else(Deck::classic), seed), by_symbols.get() == 1, pair)
    });
    block(
        "stack",
        [
            lead(
                "Any two cards share exactly one symbol, and any two symbols share exactly one card. Try to catch it out.",
            ),
            row([tabs("Pick two", &["Cards", "Symbols"], by_symbols), chooser]),
            pictures(),
            table,
            note(super::CLASSIC_NOTE),
            visit.link(Page::SpotCheck, "Check your own deck, then try its pairs here"),
        ],
    )
}

fn table(visit: Visit, drawn: Drawn, by_symbols: bool, mut pair: Vec<usize>) -> AnyView {
    let count = if by_symbols { drawn.deck.symbols().len() } else { drawn.deck.cards().len() };
    if pair.iter().any(|&at| at >= count) || pair.len() == 2 && pair[0] == pair[1] {
        visit.refuse(params::PAIR.name, &format!("Give two different numbers from 1 to {count}."));
        pair.clear();
    }
    if pair.is_empty() {
        visit.write(params::PAIR.name, "");
        pair.extend(0..count.min(2));
    }
    let picked = RwSignal::new(pair);
    let pick = move |at: usize| {
        picked.update(|picked| match picked[..] {
            [only] if only == at => picked.clear(),
            [_] => picked.push(at),
            _ => *picked = vec![at],
        });
        if let [one, other] = picked.get()[..] {
            visit.write(params::PAIR.name, &format!("{},{}", one + 1, other + 1));
        }
    };
    let (outcome, shown) = (RwSignal::new(String::new()), drawn.clone());
    let stage = live_drawing("pair", move || {
        let (html, words) =
            if by_symbols { two_symbols(&shown, &picked.get()) } else { two_cards(&shown, &picked.get()) };
        outcome.set(words);
        html
    });
    let draw = move |at: usize| if by_symbols { still::tile(&drawn, at) } else { still::card(&drawn, at) };
    let class = if by_symbols { "gallery tiles" } else { "gallery" };
    block(
        "beside",
        [
            block("felt stack pinned", [stage, status("verdict", move || outcome.get())]),
            button_gallery(class, count, draw, move || picked.get(), pick),
        ],
    )
}

const EMPTY: &str = "<div class='place'></div>";

fn two_cards(drawn: &Drawn, picked: &[usize]) -> (String, String) {
    let &[one, other] = picked else {
        let first = picked.first().map_or(EMPTY.into(), |&card| drawn.numbered_card(card, &[]));
        return (first + EMPTY, format!("Pick {}.", if picked.is_empty() { "two cards" } else { "a second card" }));
    };
    let shared = drawn.deck.shared(one, other);
    let answer = match &drawn.names(&shared)[..] {
        [] => "no symbol, which breaks the rule".into(),
        [only] => format!("one symbol: {only}"),
        several => format!("{}, which breaks the rule: {}", counted(several.len(), "symbol"), listed(several)),
    };
    (
        drawn.numbered_card(one, &shared) + &drawn.numbered_card(other, &shared),
        format!("Cards {} and {} share {answer}.", one + 1, other + 1),
    )
}

fn two_symbols(drawn: &Drawn, picked: &[usize]) -> (String, String) {
    let tiles = format!(
        "<div class='two-symbols'>{}</div>",
        picked.iter().map(|&symbol| drawn.tile(symbol, 0)).collect::<String>()
    );
    if picked.len() < 2 {
        return (tiles + EMPTY, format!("Pick {}.", if picked.is_empty() { "two symbols" } else { "a second symbol" }));
    }
    let both = listed(&drawn.names(picked));
    match &drawn.deck.holding(picked)[..] {
        [] => match missing_card(drawn, picked) {
            Some(card) => (
                format!("{tiles}<div class='absent'>{card}</div>"),
                format!("No card holds {both}. This one would, but it is missing from the deck."),
            ),
            None => (tiles + EMPTY, format!("No card holds {both}.")),
        },
        &[card] => (tiles + &drawn.numbered_card(card, picked), format!("Only card {} holds {both}.", card + 1)),
        several => {
            let numbers: Vec<String> = several.iter().take(8).map(|card| (card + 1).to_string()).collect();
            let cards = several[..2].iter().map(|&card| drawn.numbered_card(card, picked)).collect();
            (
                cards,
                format!(
                    "{} hold {both}, which breaks the rule: see {}.",
                    counted(several.len(), "card"),
                    listed(&numbers)
                ),
            )
        }
    }
}

fn missing_card(drawn: &Drawn, symbols: &[usize]) -> Option<String> {
    let (completion, names) = (complete(&drawn.deck), drawn.deck.names(symbols));
    let card = completion.card_holding(&names)?;
    let lit: Vec<usize> = names.iter().map(|name| index_of(&card.symbols, name)).collect();
    Some(Drawn::new(Deck::new([&card.symbols]), drawn.seed).card(0, "Missing card", &lit))
}
