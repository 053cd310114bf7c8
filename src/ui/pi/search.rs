//! Search as you type, among the digits on show.

use super::scrubber::{MILLION, Scrubber};
use super::{model::DigitSearch, store::DigitSource, stretch::Stretch, viewer::Viewer};
use crate::pi::{MAX_DECIMALS, Number};
use crate::ui::memo::Memo;
use crate::ui::platform::timer::Timer;
use crate::ui::settings::pi::{DigitCount, SoughtDigits};
use crate::ui::settings::{Param, Setting};
use crate::ui::visit::{use_note, use_setting, use_visit};
use crate::ui::widgets::{Emphasised, Panel, TextField};
use crate::ui::words::t;
use leptos::prelude::*;

const FEYNMAN: &str = "999999";
/// How many digits are shown either side of the first match.
const CONTEXT: usize = 8;

#[component]
pub fn SearchPanel(
    /// The digits on show.
    shown: Memo<Stretch>,
    /// How many digits are wanted.
    scrubber: Scrubber,
    /// Whether more digits can be had.
    #[prop(into)]
    is_endless: Signal<bool>,
) -> impl IntoView {
    let pattern = use_setting::<SoughtDigits>();
    let typed = use_note("find", || use_visit().params.text::<SoughtDigits>().unwrap_or_default());
    let type_text = move |text: String| {
        pattern.set(SoughtDigits::parse(&text).unwrap_or_else(|_| SoughtDigits::usual()));
        typed.set(text);
    };
    let find_feynman_point = move |_| {
        type_text(FEYNMAN.into());
        scrubber.choose(scrubber.wanted().max(DigitCount::usual().0));
    };

    let search = RwSignal::new(DigitSearch::default());
    let timer = Timer::new();
    let advance = move || {
        let mut search = search.write();
        shown.get_untracked().read(|digits| search.advance(digits));
        !search.is_finished()
    };
    Effect::new(move |searched: Option<DigitSource>| {
        let (SoughtDigits(pattern), shown) = (pattern.get(), shown.get());
        if searched != Some(shown.source) {
            search.set(DigitSearch::default());
        }
        search.write().aim(&pattern, shown.positions());
        if advance() {
            timer.repeat(0, advance)
        } else {
            timer.cancel()
        }
        shown.source
    });
    let further = move || {
        let is_absent =
            search.with(|search| search.is_finished() && search.matches.is_empty() && !search.pattern.is_empty());
        let more = [MILLION, MAX_DECIMALS]
            .into_iter()
            .find(|&more| is_absent && is_endless.get() && more > shown.get().count)?;
        Some(view! {
            <div class="row">
                <button on:click=move |_| scrubber.choose(more)>{t!("search-further", count = more)}</button>
            </div>
        })
    };
    view! {
        <Panel title=t!("search-title")>
            <div class="row">
                <TextField
                    label=SoughtDigits::label()
                    value=typed
                    on_input=type_text
                    error=move || SoughtDigits::parse(&typed.read()).err()
                />
                <Show when=move || is_endless.get() && shown.get().source == DigitSource::Number(Number::Pi)>
                    <button on:click=find_feynman_point>{t!("search-feynman")}</button>
                </Show>
            </div>
            <div role="status">{move || outcome(&search.read(), shown.get())}</div>
            {further}
            <Show when=move || { search.read().matches.len() > 1 }>
                <div class="row spread">
                    <button on:click=move |_| search.write().step(-1)>{t!("previous")}</button>
                    <p class="note" role="status">
                        {move || {
                            search
                                .with(|search| {
                                    t!("search-match", index = search.current + 1, position = search.marked().start)
                                })
                        }}
                    </p>
                    <button on:click=move |_| search.write().step(1)>{t!("next")}</button>
                </div>
            </Show>
            <Viewer shown found=move || search.read().marked() />
        </Panel>
    }
}

fn outcome(search: &DigitSearch, shown: Stretch) -> AnyView {
    let (pattern, digits) = (search.pattern.clone(), shown.described());
    let Some(&first) = search.matches.first() else {
        return match search.is_finished() {
            _ if pattern.is_empty() => view! { <p class="note">{t!("search-hint")}</p> }.into_any(),
            true => view! { <p>{t!("search-absent", pattern = pattern, digits = digits)}</p> }.into_any(),
            false => view! { <p>{t!("searching")}</p> }.into_any(),
        };
    };
    let tally = match search.is_finished() {
        true => t!("search-tally", count = search.matches.len(), digits = digits),
        false => t!("search-counting", digits = digits),
    };
    let end = first + pattern.len();
    let [before, after] = [first.saturating_sub(CONTEXT)..first, end..end + CONTEXT]
        .map(|range| shown.read(|digits| digits.text(range).to_owned()));
    view! {
        <p data-testid="found" data-position=first>
            <Emphasised message=t!("search-first", position = first) />
            " "
            <code>{(first > CONTEXT).then_some("…")} {before} <mark>{pattern}</mark> {after} "…"</code>
            " "
            {tally}
        </p>
    }
    .into_any()
}
