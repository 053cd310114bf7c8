//! `/trick/write`: a script beside its packet, proved as it is typed.

use super::builder::Builder;
use super::drafting::opener_of;
use super::editor::{ScriptEditor, as_edited};
use super::examination::{Examined, use_examination};
use super::help::{Reference, StatementHelp};
use super::links::{TrickLink, carrying_own};
use super::saved::SaveTrick;
use super::scene::OpenTable;
use crate::Random;
use crate::trick::{Run, Script, ScriptError};
use crate::ui::memo::Memo;
use crate::ui::parts::{Group, PartName};
use crate::ui::platform::size::use_size;
use crate::ui::query::Query;
use crate::ui::routes::{Page, TrickPage};
use crate::ui::settings::common::Seed;
use crate::ui::settings::trick::{ScriptText, Shelved};
use crate::ui::visit::{keep_note, take_note, use_note, use_visit};
use crate::ui::widgets::{Among, ErrorMessage, Intro, Part, Stepper, TextSource, TextSourceField};
use crate::ui::words::{Worded, t};
use leptos::{html, prelude::*};
use std::sync::Arc;

/// A file is opened even if it is too long to be a script, so that the message can name the line.
const MAX_FILE_BYTES: usize = 1 << 20;
/// Any more faults than this are marked, and counted.
const MOST_TOLD: usize = 6;
/// On a phone, a table of more pixels than this scrolls away, and leaves only the line and the verdict in view.
const TALLEST_PINNED: usize = 150;
const PADDING: usize = 18;

#[component]
pub fn WritePage() -> impl IntoView {
    let example = || use_visit().params.read().unwrap_or_else(Shelved::first).text();
    TextSource::with::<ScriptText, _>(MAX_FILE_BYTES, example, |source| view! { <Workshop source /> })
}

/// A line for each.
fn told(faults: &[ScriptError]) -> Option<String> {
    let more = faults.len().checked_sub(MOST_TOLD + 1).map(|more| t!("write-more-faults", count = more + 1));
    (!faults.is_empty())
        .then(|| Vec::from_iter(faults.iter().take(MOST_TOLD).map(Worded::words).chain(more)).join("\n"))
}

#[component]
fn Workshop(source: TextSource) -> impl IntoView {
    let visit = use_visit();
    let text = Memo::new(move |_| Arc::new(as_edited(&source.text())));
    let typed = Memo::new(move |_| as_edited(&source.typed()));
    let read = Memo::new(move |_| Script::check(&text.read()).map(Arc::new));
    let faults = Memo::new(move |_| read.get().err().unwrap_or_default());
    let last_line = Memo::new(move |_| typed.read().lines().count().max(1));
    let pointed = use_note("line", || last_line.get_untracked());
    let line = Memo::new(move |_| pointed.get().min(typed.read().split('\n').count()));
    let on_point = Callback::new(move |line| pointed.set(line));
    let marked_line = Memo::new(move |_| {
        typed.read().lines().nth(line.get() - 1).unwrap_or_default().chars().take(200).collect::<String>()
    });
    // The packet stays as it was while the script has a fault.
    let noted: Option<(Arc<String>, usize)> = take_note("sound");
    let sound = Memo::new(move |before: Option<&Option<_>>| match read.read().is_ok() {
        true => Some((text.get(), line.get())),
        false => before.unwrap_or(&noted).clone(),
    });
    keep_note("sound", move || sound.get().filter(|_| read.read().is_err()));
    let script = Memo::new(move |_| read.get().ok().or_else(|| sound.get()?.0.parse().ok().map(Arc::new)));
    let seed = visit.params.read().map_or(1, |Seed(seed)| seed);
    let run_through = move |line: usize| Some(Run::through_line(script.get()?, line, &mut Random::from_seed(seed)));
    let run = Memo::new(move |_| run_through(sound.get()?.1));
    let ending = Memo::new(move |_| run_through(usize::MAX));
    let title = Memo::new(move |_| script.get()?.title().map(String::from));
    let examination = use_examination(move || source.text(), move || source.typed() == source.text());
    let headline = move || {
        let faults = faults.read();
        let fault = faults.iter().find(|fault| fault.line == line.get()).map(Worded::words);
        let elsewhere = || faults.first().map(|fault| t!("write-fault-at", line = fault.line));
        fault.or_else(elsewhere).or_else(|| examination.headline())
    };
    let challenge = move || {
        let trick = Shelved::with_title(&title.get()?)?;
        Some(
            view! { <p class="challenge" data-aside>{t!("shelf-change", challenge = t!("shelf-challenge", name = trick.name))}</p> },
        )
    };
    let table = NodeRef::<html::Div>::new();
    let table_size = use_size(table);
    let scrolls_away = move || table_size.get().map(|(_, height)| height).filter(|&height| height > TALLEST_PINNED);
    let carried = Memo::new(move |_| carrying_own(visit, &source.typed()));
    // Coming back here only to look takes nothing from a performance of some other trick.
    let is_new_here = !visit.is_resumed && !visit.params.is_bare() || visit.checkpoints.is_retracing();
    let lead_to_play = move |script: &Query| {
        [TrickPage::Play, TrickPage::Learn]
            .into_iter()
            .for_each(|page| visit.links.lead_to(Page::Trick(page), script.clone()));
    };
    Effect::watch(move || carried.get(), move |script, _, _| lead_to_play(script), is_new_here);
    let editor = view! { <ScriptEditor source faults line on_point /> };
    view! {
        <Intro text=t!("write-lead") />
        <div class="workshop" style=("--scrolls-away", move || format!("{}px", scrolls_away().map_or(0, |height| height + PADDING)))>
            <Part name=PartName::Deck class="felt stack pinned">
                <div class="stack" node_ref=table>
                    <Preview run />
                </div>
                <Stepper
                    at=move || line.get() - 1
                    count=last_line
                    first=1
                    counted=|line, _| t!("write-after-line", line = line)
                    on_step=move |index: usize| pointed.set(index + 1)
                />
                <code class="headline" aria-hidden="true">
                    {move || marked_line.get()}
                </code>
                <p class="headline" class:faulty=move || !faults.read().is_empty() aria-hidden="true">
                    {headline}
                </p>
            </Part>
            <div class="stack writing">
                <Part name=PartName::Entry>
                    <Among group=Group::Text>{challenge}</Among>
                    <TextSourceField source test_id="script" editor=editor.into_any() />
                </Part>
                <ErrorMessage message=move || told(&faults.read()) />
                <Part name=PartName::Help>
                    <StatementHelp opener=Memo::new(move |_| opener_of(&marked_line.read())) />
                </Part>
                <Part name=PartName::Builder>
                    <Builder source run ending line on_move=on_point />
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
                    <SaveTrick text=move || source.typed() title />
                </Part>
                <Part name=PartName::Help>
                    <Reference />
                </Part>
            </div>
        </div>
    }
}

#[component]
fn Preview(run: Memo<Option<Run>>) -> impl IntoView {
    let is_dealt = Memo::new(move |_| run.read().is_some());
    move || {
        let first = is_dealt.get().then(|| run.get_untracked())??;
        let run = Signal::derive(move || run.get().unwrap_or_else(|| first.clone()));
        Some(
            view! { <OpenTable run marked=move || Vec::from_iter(run.read().noted()) label=t!("trick-deck") shows_empty=true /> },
        )
    }
}
