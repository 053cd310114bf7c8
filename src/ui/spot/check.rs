//! `/spot/check`: a verdict on any deck, with its repairs or its missing cards.

use super::reading::{CHECKED, Settings, described};
use super::{art::pictures, export_buttons, findings, missing};
use crate::ui::markup::counted;
use crate::ui::platform::dom;
use crate::ui::prelude::*;
use crate::ui::widgets::{bar_chart::bar_chart, source::Kind, source::Source};
use parlour::spot::{
    Completion, Deck, Format, MAX_BYTES, ReadOptions, Reading, Report, check, complete, full_size, read,
};
use parlour::text::grouped;
use std::{cell::RefCell, sync::Arc};

thread_local! {
    static TEXT: RefCell<Option<String>> = const { RefCell::new(None) };
}

static DECK: Kind = Kind {
    noun: "deck",
    label: "Your deck, with a card on each line",
    param: params::CARDS,
    max_bytes: MAX_BYTES,
    memory: &TEXT,
};

fn classic() -> String {
    Deck::classic().export(Format::Text)
}

pub fn page(visit: Visit) -> AnyView {
    let (source, settings) = (Source::new(&DECK, visit, classic), Settings::new(visit));
    let example = move |label: &str, text: fn() -> String| {
        button(label, move || {
            settings.forget_shape();
            source.replace(text());
        })
    };
    let examples =
        vec![example("Built-in deck", classic), example("With a typo", || classic().replacen("snowman", "igloo", 1))];
    let (built_in, was_mended) = (Deck::classic(), StoredValue::new(false));
    let outcome = trailing(move || {
        let (text, options) = (source.text.get(), settings.options());
        let reading = read(&text, options);
        CHECKED.set(reading.as_ref().ok().map(|reading| reading.deck.clone()));
        match reading {
            Err(cause) => refusal(cause.to_string()),
            Ok(reading) => {
                let credit = if reading.deck == built_in { note(super::CLASSIC_NOTE) } else { nothing() };
                let checked = Checked { text, options, reading: Arc::new(reading) };
                block("stack", [untrack(|| outcome(visit, checked, source, settings, was_mended)), credit])
            }
        }
    });
    block(
        "stack",
        [
            lead("Paste a deck or open a file: a list, a spreadsheet, JSON or a matrix. It never leaves this device."),
            pictures(),
            block("columns", [block("stack", [source.view(examples), settings.view()]), outcome]),
        ],
    )
}

/// A reading with the text that it came from, which is the only text that its repairs fit.
struct Checked {
    text: String,
    options: ReadOptions,
    reading: Arc<Reading>,
}

fn outcome(
    visit: Visit,
    checked: Checked,
    source: Source,
    settings: Settings,
    was_mended: StoredValue<bool>,
) -> AnyView {
    if std::mem::take(&mut *was_mended.write_value()) && !visit.embedded {
        effect(|| dom::scroll_back_to("[data-testid=verdict]"));
    }
    let (reading, kept) = (checked.reading.clone(), StoredValue::new(checked));
    let (deck, report) = (&reading.deck, check(&reading.deck));
    let completion = report.findings.is_empty().then(|| complete(deck));
    let mut views = vec![verdict(deck, &report, completion.as_ref()), note(described(&reading))];
    let frequencies = frequencies(deck, &report);
    let rewrite = move |edit: &dyn Fn(&Reading, &str, ReadOptions) -> (String, ReadOptions)| {
        let (text, options) = kept.with_value(|kept| edit(&kept.reading, &kept.text, kept.options));
        if options != settings.options() {
            settings.forget_shape();
        }
        was_mended.set_value(true);
        source.replace(text);
    };
    if deck.cards().len() == 1 || report.findings.len() > 3 && 4 * report.findings.len() > deck.cards().len() {
        views.push(paragraph(format!(
            "Was it read as you meant? The first card seems to be: {}. If not, put one card on each line, with commas between its symbols, or use “Read it another way”.",
            deck.names(&deck.cards()[0]).join(" | ")
        )));
    }
    views.push(match completion {
        Some(completion) => missing::view(completion, move |cards| {
            rewrite(&|reading, text, options| reading.extended(text, options, cards))
        }),
        None => findings::view(reading.clone(), report, move |repair| {
            rewrite(&|reading, text, options| reading.repaired(text, options, repair))
        }),
    });
    views.extend([
        frequencies,
        export_buttons(move || kept.with_value(|kept| kept.reading.deck.clone())),
        visit.link(Page::Spot, "Try this deck’s pairs"),
    ]);
    together(views)
}

fn verdict(deck: &Deck, report: &Report, completion: Option<&Completion>) -> AnyView {
    let (cards, symbols, size) = (deck.cards().len(), deck.symbols().len(), deck.card_size());
    let (state, title) = match completion {
        None => ("faulty", format!("Faulty: {} to mend.", counted(report.findings.len(), "card"))),
        Some(Completion::Found { cards, .. }) if cards.is_empty() => {
            ("complete", "Complete: a full deck, with no fault.".into())
        }
        Some(Completion::Found { cards, .. }) => {
            ("incomplete", format!("Sound, but {} short of a full deck.", counted(cards.len(), "card")))
        }
        Some(_) => ("incomplete", "Sound, but not a full deck.".into()),
    };
    announce(&title);
    let rule = |rule: &str, breaches: usize| match breaches {
        0 => element("li", "holds", [words(format!("{rule}: holds"))]),
        _ => element("li", "broken", [words(format!("{rule}: broken by {}", counted(breaches, "pair")))]),
    };
    let figures = [
        ("Cards", cards),
        ("Symbols", symbols),
        ("Per card", size),
        ("Order", size - 1),
        ("Full deck", full_size(size)),
    ];
    let rules = [
        rule("Any two cards share exactly one symbol", report.clashes.len()),
        rule("No two symbols are together on two cards", report.repeated_pairs),
    ];
    let contents = together([
        heading(&title),
        block("stats", each(figures, |(label, figure)| stat(label, move || grouped(figure)))),
        element("ul", "rules", rules),
    ]);
    let [cards, symbols] = [cards, symbols].map(|count| count.to_string());
    view! { <div class="panel stack" data-testid="verdict" data-state=state data-cards=cards data-symbols=symbols>{contents}</div> }.into_any()
}

fn frequencies(deck: &Deck, report: &Report) -> AnyView {
    const NAMED: usize = 16;
    let tally = report.symbols_by_frequency();
    let occurring = || (0..tally.len()).filter(|&times| tally[times] > 0);
    let bars: Vec<(String, usize)> = occurring().map(|times| (times.to_string(), tally[times])).collect();
    let mut views =
        vec![drawing("chart", bar_chart("Symbols, by how many cards they are on", ["Cards", "Symbols"], &bars))];
    for times in occurring().filter(|&times| tally[times] <= NAMED && times != deck.card_size()).take(6) {
        let symbols = report.symbols_on(times);
        views.push(note(format!("On {}: {}.", counted(times, "card"), deck.names(&symbols).join(", "))));
    }
    panel("How often each symbol appears", views)
}
