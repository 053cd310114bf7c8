//! `/trick/write`: a script beside its packet, proved as it is typed.

use super::builder::Builder;
use super::examination::{Examined, use_examination};
use super::links::{TrickLink, carrying_own};
use super::saved::SaveTrick;
use super::table;
use crate::Random;
use crate::trick::{Run, Script};
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::query::Query;
use crate::ui::routes::{Page, TrickPage};
use crate::ui::settings::common::Seed;
use crate::ui::settings::trick::{ScriptText, Shelved};
use crate::ui::visit::{keep_note, take_note, use_note, use_visit};
use crate::ui::widgets::packet::{Packet, PacketState, Rules};
use crate::ui::widgets::{DataTable, ErrorMessage, Fold, Intro, Keyed, Part, Stepper, TextSource, TextSourceField};
use crate::ui::words::{Worded, t};
use leptos::{ev, prelude::*};
use std::sync::Arc;
use wasm_bindgen::JsCast;

/// A file is opened even if it is too long to be a script, so that the message can name the line.
const MAX_FILE_BYTES: usize = 1 << 20;
/// Lines past this have no number beside them.
const MOST_NUMBERED: usize = 500;

#[component]
pub fn WritePage() -> impl IntoView {
    let example = || use_visit().params.read().unwrap_or_else(Shelved::first).text();
    TextSource::with::<ScriptText, _>(MAX_FILE_BYTES, example, |source| view! { <Workshop source /> })
}

/// The line that a text area's cursor is on, from 1.
fn cursor_line(event: &ev::Event) -> Option<usize> {
    let area: web_sys::HtmlTextAreaElement = event.target()?.dyn_into().ok()?;
    let before = area.selection_start().ok()?? as usize;
    Some(1 + area.value().encode_utf16().take(before).filter(|&unit| unit == u16::from(b'\n')).count())
}

#[component]
fn Workshop(source: TextSource) -> impl IntoView {
    let visit = use_visit();
    let read = Memo::new(move |_| source.text().parse::<Script>().map(Arc::new));
    let lines = Memo::new(move |_| source.typed().split('\n').count());
    let last_line = Memo::new(move |_| source.typed().lines().count().max(1));
    let pointed = use_note("line", || last_line.get_untracked());
    let line = Memo::new(move |_| pointed.get().min(lines.get()));
    let follow_cursor = move |event: &ev::Event| {
        if let Some(line) = cursor_line(event) {
            pointed.set(line);
        }
    };
    let seed = visit.params.read().map_or(1, |Seed(seed)| seed);
    // The packet stays as it was while the script has a fault.
    let noted: Option<(Arc<String>, usize)> = take_note("sound");
    let sound = Memo::new(move |before: Option<&Option<_>>| match read.read().is_ok() {
        true => Some((source.text(), line.get())),
        false => before.unwrap_or(&noted).clone(),
    });
    keep_note("sound", move || sound.get().filter(|_| read.read().is_err()));
    let run = Memo::new(move |_| {
        let (text, line) = sound.get()?;
        let script = read.get().or_else(|_| text.parse().map(Arc::new)).ok()?;
        Some(Run::through_line(script, line, &mut Random::from_seed(seed)))
    });
    let examination = use_examination(move || source.text(), move || source.typed() == source.text());
    let faulty_line = move || read.read().as_ref().err().map(|error| error.line);
    let number = move |number: usize| {
        view! {
            <i class:current=move || line.get() == number class:faulty=move || faulty_line() == Some(number)>
                {number}
            </i>
        }
    };
    let margin = view! { <For each=move || 1..=lines.get().min(MOST_NUMBERED) key=|&number| number children=number /> };
    let carried = Memo::new(move |_| carrying_own(visit, &source.typed()));
    // Coming back here only to look takes nothing from a performance of some other trick.
    let is_new_here = !visit.is_resumed && !visit.params.is_bare() || visit.checkpoints.is_retracing();
    let lead_to_play = move |script: &Query| visit.links.lead_to(Page::Trick(TrickPage::Play), script.clone());
    Effect::watch(move || carried.get(), move |script, _, _| lead_to_play(script), is_new_here);
    view! {
        <Intro text=t!("write-lead") />
        <div class="workshop">
            <Part name=PartName::Deck class="felt stack pinned">
                <PacketAtLine run />
                <Stepper
                    at=move || line.get() - 1
                    count=last_line
                    first=1
                    counted=|line, _| t!("write-after-line", line = line)
                    on_step=move |index: usize| pointed.set(index + 1)
                />
                <code class="headline" aria-hidden="true">
                    {move || source.typed().lines().nth(line.get() - 1).map(String::from)}
                </code>
                <p class="headline" aria-hidden="true">
                    {move || {
                        faulty_line().map(|line| t!("write-fault-at", line = line)).or_else(|| examination.headline())
                    }}
                </p>
            </Part>
            <div class="stack writing">
                <Part name=PartName::Entry>
                    <div
                        class="script-editor"
                        style=("--lines", move || lines.get().min(MOST_NUMBERED).to_string())
                        on:input=move |event| follow_cursor(&event)
                        on:keyup=move |event| follow_cursor(&event)
                        on:click=move |event| follow_cursor(&event)
                    >
                        <TextSourceField source label=t!("write-field") test_id="script" margin=margin.into_any() />
                    </div>
                </Part>
                <ErrorMessage message=move || read.read().as_ref().err().map(Worded::words) />
                <Part name=PartName::Builder>
                    <Builder source run line on_move=move |to: usize| pointed.set(to) />
                </Part>
            </div>
            <div class="stack findings-beside">
                <Part name=PartName::Verdict>
                    <Examined examination on_fill=Callback::new(move |filled| source.replace(filled)) />
                </Part>
                <Part name=PartName::Links class="row">
                    <TrickLink to=TrickPage::Play query=move || carried.get() label=t!("write-perform") />
                </Part>
                <Part name=PartName::Saving>
                    <SaveTrick
                        text=move || source.typed()
                        title=move || run.read().as_ref()?.script().title().map(String::from)
                    />
                </Part>
                <Part name=PartName::Help>
                    <Reference />
                </Part>
            </div>
        </div>
    }
}

#[component]
fn PacketAtLine(run: Memo<Option<Run>>) -> impl IntoView {
    let size = Memo::new(move |_| run.read().as_ref().map(|run| run.script().size()));
    let faces = Signal::derive(move || run.read().as_ref().map(|run| table::faces(run.script())).unwrap_or_default());
    let marked = Signal::derive(move || Vec::from_iter(run.read().as_ref().and_then(Run::noted)));
    let packet = move |_| {
        let state = RwSignal::new(PacketState::new(run.get_untracked()?.deck(), Rules::Watch));
        Effect::new(move || {
            if let Some(run) = run.get() {
                state.write().lay(run.deck());
            }
        });
        Some(view! { <Packet state label=t!("trick-deck") faces xray=true marked /> })
    };
    view! { <Keyed value=move || size.get() children=packet /> }
}

/// The language, in a table. Each line of the message is a statement, a bar, and what it does.
#[component]
fn Reference() -> impl IntoView {
    let rows: Vec<Vec<String>> =
        t!("write-reference").lines().map(|line| line.split(" | ").map(String::from).collect()).collect();
    view! {
        <Fold summary=t!("write-reference-title")>
            <div class="prose-table reference">
                <DataTable caption=t!("write-reference-caption") headings=vec![t!("statement"), t!("effect")] rows />
            </div>
        </Fold>
    }
}
