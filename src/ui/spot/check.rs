//! `/spot/check`: a verdict on any deck, with its repairs or its missing cards.

use super::reading::{ReadingControls, ReadingSettings};
use super::{card::Pictures, export::ExportButtons, findings::Findings, missing::MissingCards};
use super::{made::can_be_made, reading::AS_EXPORTED, verdict::CheckedDeck};
use crate::jobs::{Change, CheckDeck, Checkup, MendDeck};
use crate::spot::{Deck, Layout, MAX_BYTES, NoPlane, ReadError, ReadOptions};
use crate::text::export::csv_cell;
use crate::ui::parts::{Group, PartName};
use crate::ui::query::Query;
use crate::ui::routes::{Page, SpotPage};
use crate::ui::settings::{
    Param,
    spot::{Art, DeckText},
};
use crate::ui::visit::use_visit;
use crate::ui::widgets::{
    Among, Bar, BarChart, ErrorMessage, Intro, Panel, Part, TextSource, TextSourceField, Work, WorkStatus, Workbench,
};
use crate::ui::words::{Worded, number, series, t};
use leptos::{html, prelude::*};
use std::sync::Arc;

/// Symbols are listed by name where at most this many are equally common.
const MOST_NAMED: usize = 16;

fn classic() -> String {
    Deck::CLASSIC.into()
}

#[component]
pub fn CheckPage() -> impl IntoView {
    TextSource::with::<DeckText, _>(MAX_BYTES, classic, |source| view! { <Checker source /> })
}

#[component]
fn Checker(source: TextSource) -> impl IntoView {
    let settings = ReadingSettings::new();
    let show_example = move |text: String| source.show_example(text, || settings.forget_shape());
    let result = NodeRef::<html::Div>::new();
    let is_embedded = use_visit().is_embedded;
    let show_mended = move |mended: Result<(String, ReadOptions), ReadError>| {
        let Ok((text, options)) = mended else { return };
        source.replace_with_settings(text, || {
            if options != settings.options() {
                settings.forget_shape();
            }
        });
        // The button may be far below the verdict that it changes.
        if let Some(result) =
            result.get().filter(|result| !is_embedded && result.get_bounding_client_rect().top() < 0.0)
        {
            result.scroll_into_view();
        }
    };
    let (work, opening) = (Work::new(), StoredValue::new(untrack(|| source.text())));
    let job = move || CheckDeck { text: source.text(), options: settings.options() };
    let checked = work.follow(job);
    let verdict = move |(_, answer): (CheckDeck, Result<Arc<Checkup>, ReadError>)| match answer {
        Ok(checkup) => view! { <CheckedDeck checkup is_news=source.text() != opening.get_value() /> }.into_any(),
        Err(cause) => view! { <Unread cause on_insist=move |layout: Layout| settings.insist_on(layout) /> }.into_any(),
    };
    let advice = move || {
        let (asked, answer) = checked.get()?;
        // A change fits only the text that was checked.
        let on_change = Callback::new(move |change: Change| {
            if asked == job() {
                work.run(MendDeck(asked.clone(), change), show_mended);
            }
        });
        answer.ok().map(|checkup| view! { <Advice checkup on_change /> })
    };
    view! {
        <Intro text=t!("check-lead") />
        <Pictures />
        <Workbench work>
            <div class="stack result" node_ref=result>
                <WorkStatus work label=t!("check-working") />
                {move || checked.get().map(verdict)}
            </div>
            <div class="stack">
                <Part name=PartName::Entry>
                    <TextSourceField source label=t!("check-field") test_id="deck">
                        <Among group=Group::Settings>
                            <button on:click=move |_| show_example(classic())>{t!("check-built-in")}</button>
                            <button on:click=move |_| show_example(
                                classic().replacen("snowman", "igloo", 1),
                            )>{t!("check-typo")}</button>
                        </Among>
                    </TextSourceField>
                </Part>
                <Part name=PartName::Reading>
                    <ReadingControls settings />
                </Part>
            </div>
            <div class="stack">{advice}</div>
        </Workbench>
    }
}

/// Why there is no verdict. A text that only seems not to be a deck can be checked all the same.
#[component]
fn Unread(cause: ReadError, #[prop(into)] on_insist: Callback<Layout>) -> impl IntoView {
    let likeliest = if let ReadError::NotUnderstood(layout) = cause { Some(layout) } else { None };
    let insist = move |layout: Layout| {
        view! {
            <div class="row">
                <button on:click=move |_| on_insist.run(layout)>{t!("check-anyway")}</button>
            </div>
        }
    };
    view! {
        <ErrorMessage message=Some(cause.words()) />
        {likeliest.map(insist)}
    }
}

/// What to do with the deck next.
#[component]
fn Advice(checkup: Arc<Checkup>, on_change: Callback<Change>) -> impl IntoView {
    let deck = Arc::new(checkup.reading.deck.clone());
    let onward =
        (checkup.causes.count() == 0 && can_be_made(&deck)).then(|| view! { <ToMakeAndPlay deck=deck.clone() /> });
    let (no_plane, is_classic) = (NoPlane::proved(deck.card_size()), *deck == Deck::classic());
    let checkup = StoredValue::new(checkup);
    let advice = match checkup.read_value().completion.clone() {
        Some(completion) => view! {
            <Part name=PartName::Missing>
                <MissingCards completion on_add=move |cards| on_change.run(Change::Add(cards)) />
            </Part>
        }
        .into_any(),
        None => view! {
            <Part name=PartName::Repairs>
                {no_plane.map(|why| view! { <p class="caution">{t!("check-no-full-deck", why = why.words())}</p> })}
                <Findings checkup=checkup.get_value() on_repair=move |repair| on_change.run(Change::Repair(repair)) />
            </Part>
        }
        .into_any(),
    };
    view! {
        {advice}
        {onward}
        <Part name=PartName::Frequencies>
            <Frequencies checkup=checkup.get_value() />
        </Part>
        <Part name=PartName::Export>
            <ExportButtons deck />
        </Part>
        <Part name=PartName::Why>{is_classic.then(|| view! { <p class="note">{t!("classic-note")}</p> })}</Part>
    }
}

#[component]
fn ToMakeAndPlay(deck: Arc<Deck>) -> impl IntoView {
    let (visit, cards) = (use_visit(), deck.rows(csv_cell, ",").join("\n"));
    let own = (*deck != Deck::classic()).then(|| Query::parse(AS_EXPORTED).with(DeckText::NAME, &cards));
    let query = own.unwrap_or_default().with(Art::NAME, &Art::Checked.encode());
    let link = |page: SpotPage, text: String| view! { <a href=visit.links.href_with(Page::Spot(page), query.clone())>{text}</a> };
    let make = (!visit.parts.hides(Group::Answers)).then(|| link(SpotPage::Make, t!("check-to-make")));
    let play = link(SpotPage::Play, t!("make-play"));
    view! { <Part name=PartName::Links class="row">{make} {play}</Part> }
}

#[component]
fn Frequencies(checkup: Arc<Checkup>) -> impl IntoView {
    let (deck, report) = (&checkup.reading.deck, &checkup.report);
    let tally: Vec<(usize, usize)> =
        report.symbols_by_frequency().into_iter().enumerate().filter(|&(_, symbols)| symbols > 0).collect();
    let bars = tally.iter().map(|&(times, symbols)| Bar::new(number(times), symbols)).collect();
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
