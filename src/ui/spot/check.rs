//! `/spot/check`: a verdict on any deck, with its repairs or its missing cards.

use super::reading::{LAST_CHECKED, ReadingControls, ReadingSettings, described};
use super::{card::Pictures, export::ExportButtons, findings::Findings, missing::MissingCards};
use crate::spot::{Completion, Deck, Format, MAX_BYTES, ReadOptions, Reading, Repair, Report};
use crate::spot::{check, complete, full_size, read};
use crate::ui::platform::dom::announce;
use crate::ui::routes::{Page, SpotPage};
use crate::ui::settings::spot::DeckText;
use crate::ui::visit::use_visit;
use crate::ui::widgets::{BarChart, ErrorMessage, PageLink, Panel, Stat, TextSource, TextSourceField};
use crate::ui::words::{Worded, number, series, t};
use leptos::{html, prelude::*};
use std::sync::Arc;

/// Symbols are listed by name where at most this many are equally common.
const MOST_NAMED: usize = 16;

fn classic() -> String {
    Deck::classic().export(Format::Text)
}

#[component]
pub fn CheckPage() -> impl IntoView {
    let (source, settings) = (TextSource::new::<DeckText>(classic), ReadingSettings::new());
    let show_example = move |text: String| {
        settings.forget_shape();
        source.replace(&text);
    };
    let result = NodeRef::<html::Div>::new();
    let is_embedded = use_visit().is_embedded;
    let mend = Callback::new(move |(text, options): (String, ReadOptions)| {
        if options != settings.options() {
            settings.forget_shape();
        }
        source.replace(&text);
        // The button may be far below the verdict that it changes.
        if let Some(result) =
            result.get().filter(|result| !is_embedded && result.get_bounding_client_rect().top() < 0.0)
        {
            result.scroll_into_view();
        }
    });
    let outcome = move || {
        let (text, options) = (source.text(), settings.options());
        let reading = read(&text, options);
        LAST_CHECKED.set(reading.as_ref().ok().map(|reading| reading.deck.clone()));
        match reading {
            Ok(reading) => view! { <Checkup text options reading=Arc::new(reading) on_mend=mend /> }.into_any(),
            Err(cause) => view! { <ErrorMessage message=Some(cause.words()) /> }.into_any(),
        }
    };
    view! {
        <p class="lead">{t!("check-lead")}</p>
        <Pictures />
        <div class="columns">
            <div class="stack">
                <TextSourceField source label=t!("check-field") test_id="deck" max_bytes=MAX_BYTES>
                    <button on:click=move |_| show_example(classic())>{t!("check-built-in")}</button>
                    <button on:click=move |_| show_example(
                        classic().replacen("snowman", "igloo", 1),
                    )>{t!("check-typo")}</button>
                </TextSourceField>
                <ReadingControls settings />
            </div>
            <div class="stack result" node_ref=result>
                {outcome}
            </div>
        </div>
    }
}

/// Everything that there is to say about a deck that was read.
#[component]
fn Checkup(
    /// The text that was read, which is the only one that its repairs fit.
    text: Arc<str>,
    options: ReadOptions,
    reading: Arc<Reading>,
    /// Hears the mended text, and how to read that.
    on_mend: Callback<(String, ReadOptions)>,
) -> impl IntoView {
    let (deck, report) = (Arc::new(reading.deck.clone()), Arc::new(check(&reading.deck)));
    let completion = report.findings.is_empty().then(|| complete(&deck));
    let (faults, cards) = (report.findings.len(), deck.cards().len());
    let doubt = (cards == 1 || faults > 3 && 4 * faults > cards)
        .then(|| t!("check-doubt", symbols = deck.names(&deck.cards()[0]).join(" | ")));
    let source = StoredValue::new((reading.clone(), text));
    let repair = move |repair: Repair| {
        on_mend.run(source.with_value(|(reading, text)| reading.repaired(text, options, &repair)))
    };
    let extend = move |cards: Vec<Vec<String>>| {
        on_mend.run(source.with_value(|(reading, text)| reading.extended(text, options, &cards)))
    };
    view! {
        <Verdict deck=deck.clone() report=report.clone() completion=completion.clone() />
        <p class="note">{described(&reading)}</p>
        {doubt.map(|doubt| view! { <p>{doubt}</p> })}
        {match completion {
            Some(completion) => view! { <MissingCards completion on_add=extend /> }.into_any(),
            None => view! { <Findings reading=reading.clone() report=report.clone() on_repair=repair /> }.into_any(),
        }}
        <Frequencies deck=deck.clone() report />
        <ExportButtons deck=deck.clone() />
        <p>
            <PageLink to=Page::Spot(SpotPage::Pairs)>{t!("check-try-pairs")}</PageLink>
        </p>
        {(*deck == Deck::classic()).then(|| view! { <p class="note">{t!("classic-note")}</p> })}
    }
}

#[component]
fn Verdict(
    deck: Arc<Deck>,
    report: Arc<Report>,
    /// There is none for a faulty deck.
    completion: Option<Completion>,
) -> impl IntoView {
    let (cards, symbols, size) = (deck.cards().len(), deck.symbols().len(), deck.card_size());
    let (state, title) = match completion {
        None => ("faulty", t!("verdict-faulty", cards = report.findings.len())),
        Some(Completion::Found { cards, .. }) if cards.is_empty() => ("complete", t!("verdict-complete")),
        Some(Completion::Found { cards, .. }) => ("incomplete", t!("verdict-short", cards = cards.len())),
        Some(Completion::Impossible(_) | Completion::NotFound) => ("incomplete", t!("verdict-sound")),
    };
    announce(&title);
    let rule = |breaches: usize, words: String| view! { <li class=if breaches == 0 { "holds" } else { "broken" }>{words}</li> };
    view! {
        <div class="panel stack" data-testid="verdict" data-state=state data-cards=cards data-symbols=symbols>
            <h2>{title}</h2>
            <div class="stats">
                <Stat label=t!("cards") value=number(cards) />
                <Stat label=t!("symbols") value=number(symbols) />
                <Stat label=t!("verdict-per-card") value=number(size) />
                <Stat label=t!("verdict-order") value=number(size - 1) />
                <Stat label=t!("verdict-full") value=number(full_size(size)) />
            </div>
            <ul class="rules">
                {rule(report.clashes.len(), t!("rule-cards", pairs = report.clashes.len()))}
                {rule(report.repeated_pairs, t!("rule-symbols", pairs = report.repeated_pairs))}
            </ul>
        </div>
    }
}

#[component]
fn Frequencies(deck: Arc<Deck>, report: Arc<Report>) -> impl IntoView {
    let tally: Vec<(usize, usize)> =
        report.symbols_by_frequency().into_iter().enumerate().filter(|&(_, symbols)| symbols > 0).collect();
    let bars = tally.iter().map(|&(times, symbols)| (number(times), symbols)).collect();
    let unusual =
        tally.into_iter().filter(|&(times, symbols)| symbols <= MOST_NAMED && times != deck.card_size()).take(6);
    let named = |(times, _): (usize, usize)| {
        view! {
            <p class="note">
                {t!("frequency-named", cards = times, symbols = series(deck.names(&report.symbols_on(times))))}
            </p>
        }
    };
    let notes = unusual.map(named).collect_view();
    view! {
        <Panel title=t!("frequency-title")>
            <BarChart title=t!("frequency-chart") across=t!("cards") up=t!("symbols") bars />
            {notes}
        </Panel>
    }
}
