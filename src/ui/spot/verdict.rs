//! What the checker says of a deck at a glance.

use super::art::{IllustratedDeck, Look};
use super::{card::SpotCard, made::can_be_made, reading::described};
use crate::jobs::Checkup;
use crate::spot::rule::Breach;
use crate::spot::{Completion, Deck, full_size};
use crate::ui::built_deck;
use crate::ui::hand_in::{HandIn, Outcome};
use crate::ui::parts::{Group, PartName};
use crate::ui::platform::dom::announce;
use crate::ui::settings::spot::Rule;
use crate::ui::visit::use_visit;
use crate::ui::widgets::{Among, Part, Stat};
use crate::ui::words::{number, quoted, t};
use leptos::prelude::*;
use std::sync::Arc;

/// How many of the deck's cards are drawn.
const SAMPLED: usize = 3;

#[component]
pub fn CheckedDeck(
    /// What was found.
    checkup: Arc<Checkup>,
    /// Whether the user has just made it so, and did not come with it in a link.
    is_news: bool,
) -> impl IntoView {
    let (deck, described) = (checkup.reading.deck.clone(), described(&checkup.reading));
    let (faults, cards) = (checkup.causes.count(), deck.cards().len());
    let doubt = (cards == 1 || faults > 3 && 4 * faults > cards)
        .then(|| t!("check-doubt", symbols = deck.names(&deck.cards()[0]).join(" | ")));
    let rule = use_visit().params.read::<Rule>();
    let breach = rule.and_then(|Rule(size)| {
        deck.breach(size).map(|breach| match breach {
            Breach::Size(card) => t!("rule-size", card = card + 1, size = size),
            Breach::Overused(symbol) => t!("rule-overused", symbol = quoted(&deck.symbols()[symbol]), size = size),
        })
    });
    let built = rule.filter(|&Rule(size)| faults == 0 && breach.is_none() && cards == full_size(size));
    let hand_in = built.map(
        |rule| view! { <HandIn work=built_deck::hand_in(&deck, rule) outcome=Outcome::Built { cards } is_news /> },
    );
    view! {
        <Part name=PartName::Verdict>
            <FirstCards deck />
            <Verdict checkup breach />
            <p class="note">{described}</p>
            {doubt.map(|doubt| view! { <p>{doubt}</p> })}
        </Part>
        {hand_in}
    }
}

#[component]
fn FirstCards(deck: Deck) -> impl IntoView {
    (can_be_made(&deck) && !use_visit().is_embedded).then(|| {
        let cards = 0..deck.cards().len().min(SAMPLED);
        let art = IllustratedDeck::new(deck, Look::PicturesOrWords, 0);
        let cards = cards.map(|card| view! { <SpotCard art=art.clone() card /> });
        view! { <div class="felt first-cards" data-aside>{cards.collect_view()}</div> }
    })
}

#[component]
fn Verdict(
    checkup: Arc<Checkup>,
    /// How it breaks the link's rule.
    breach: Option<String>,
) -> impl IntoView {
    let Checkup { reading, report, clashes, causes, completion } = &*checkup;
    let deck = &reading.deck;
    let (cards, symbols, size) = (deck.cards().len(), deck.symbols().len(), deck.card_size());
    let (state, title) = match completion {
        _ if breach.is_some() => ("faulty", t!("verdict-against-rule")),
        None => ("faulty", t!("verdict-faulty", cards = causes.count())),
        Some(Completion::Found { cards, .. }) if cards.is_empty() => ("complete", t!("verdict-complete")),
        Some(_) if use_visit().parts.hides(Group::Answers) => ("incomplete", t!("verdict-sound")),
        Some(Completion::Found { cards, .. }) => ("incomplete", t!("verdict-short", cards = cards.len())),
        Some(Completion::Impossible(_) | Completion::NotFound) => ("incomplete", t!("verdict-sound")),
    };
    announce(&title);
    let rule = |breaches: usize, words: String| view! { <li class=if breaches == 0 { "holds" } else { "broken" }>{words}</li> };
    view! {
        <div class="panel stack" data-testid="verdict" data-state=state data-cards=cards data-symbols=symbols>
            <p class="verdict">{title}</p>
            <div class="stats">
                <Stat label=t!("cards") value=number(cards) />
                <Stat label=t!("symbols") value=number(symbols) />
                <Stat label=t!("verdict-per-card") value=number(size) />
                <Among group=Group::Answers>
                    <Stat label=t!("verdict-full") value=number(full_size(size)) />
                </Among>
            </div>
            <ul class="rules">
                {breach.map(|words| rule(1, words))}
                {rule(clashes.count(), t!("rule-cards", pairs = clashes.count()))}
                {rule(report.repeated_pairs, t!("rule-symbols", pairs = report.repeated_pairs))}
            </ul>
        </div>
    }
}
