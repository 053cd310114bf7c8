//! `/key`: group any table by one column, and summarise another.

use super::controls::{GroupingControls, KeySettings, ReadingControls};
use super::sorter::{Membership, Sorter, TooLarge};
use super::{chart::SummaryChart, examples::ExampleTable, outcome::Outcome};
use crate::jobs::{Columns, Grouped, Summarise};
use crate::key::{MAX_BYTES, TableError};
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::settings::key::{ItemColumn, KeyColumn, TableText};
use crate::ui::visit::{Visit, use_note, use_visit};
use crate::ui::widgets::{
    ErrorMessage, Intro, Part, Segmented, TextSource, TextSourceField, Work, WorkStatus, Workbench,
};
use crate::ui::words::{Worded, t};
use leptos::{either::Either, prelude::*};
use std::sync::Arc;

#[component]
pub fn KeyPage() -> impl IntoView {
    TextSource::with::<TableText, _>(MAX_BYTES, || ExampleTable::Accounts.text(), |source| view! { <Grouper source /> })
}

#[component]
fn Grouper(source: TextSource) -> impl IntoView {
    let settings = KeySettings::new();
    source.open_for_sums();

    // An example's settings hold for as long as the text starts as the example does.
    let followed = use_note("example", || None::<ExampleTable>);
    let show = move |example: Option<ExampleTable>| {
        let Some(example) = example else { return };
        source.show_example(example.text(), || settings.follow(example));
        followed.set(Some(example));
    };
    let forget_earlier_text = move |text: &Arc<String>| {
        settings.forget_answers();
        let has_left = |example: &mut ExampleTable| example.text().lines().next() != text.lines().next();
        if followed.write().take_if(has_left).is_some() {
            settings.follow(ExampleTable::Accounts);
        }
    };
    Effect::watch(move || (source.text(), settings.options()), move |(text, _), _, _| forget_earlier_text(text), false);
    let chosen = Memo::new(move |_| ExampleTable::ALL.into_iter().find(|example| example.text() == *source.text()));

    let work = Work::new();
    let summarised = work.follow(move || settings.job(source.text()));
    // The controls stay while a long table is worked through again.
    let columns = Memo::new(move |before: Option<&Option<Columns>>| match summarised.get() {
        Some((_, answer)) => answer.ok().map(|grouped| grouped.columns.clone()),
        None => before.cloned().flatten(),
    });
    let (visit, linked) = (use_visit(), StoredValue::new(Some(untrack(|| source.text()))));
    Effect::new(move || {
        if let Some((job, answer)) = summarised.get()
            && let (true, Ok(grouped)) = (linked.write_value().take() == Some(job.text), answer)
        {
            untrack(|| refuse_absent_columns(visit, settings, grouped.columns.headings.len()));
        }
    });
    let chart = move |(_, answer): (Summarise, Result<Arc<Grouped>, TableError>)| match answer {
        Ok(grouped) => view! { <Part name=PartName::Chart><SummaryChart grouped /></Part> }.into_any(),
        Err(cause) => view! { <ErrorMessage message=Some(cause.words()) /> }.into_any(),
    };
    let summary = move || {
        let (job, answer) = summarised.get()?;
        answer.ok().map(|grouped| view! { <Part name=PartName::Summary><Outcome settings job grouped /></Part> })
    };
    let sorting = move || {
        let grouped = summarised.get()?.1.ok().filter(|grouped| grouped.groups.count() > 0)?;
        Some(match grouped.small.clone() {
            Some(table) => Either::Left(view! {
                <Sorter table=table.clone() />
                <Membership table />
            }),
            None => Either::Right(view! { <TooLarge /> }),
        })
    };
    view! {
        <Intro text=t!("key-lead") />
        <Workbench work>
            <div class="stack">
                <WorkStatus work label=t!("key-working") />
                {move || summarised.get().map(chart)}
                <Show when=move || columns.read().is_some()>
                    <Part name=PartName::Grouping>
                        <GroupingControls settings columns=move || columns.get().unwrap_or_default() />
                    </Part>
                </Show>
            </div>
            <div class="stack">
                <Part name=PartName::Examples>
                    <Segmented
                        label=t!("key-examples")
                        options=ExampleTable::ALL.map(|example| (Some(example), example.name())).to_vec()
                        chosen
                        on_choose=show
                    />
                </Part>
                <Part name=PartName::Entry>
                    <TextSourceField source label=t!("key-field") test_id="table" />
                </Part>
                <Part name=PartName::Reading>
                    <ReadingControls settings />
                </Part>
            </div>
            <div class="stack">{summary}</div>
        </Workbench>
        <Part name=PartName::Sorter class="columns">
            {sorting}
        </Part>
    }
}

/// Says so if the link names a column that the table lacks.
fn refuse_absent_columns(visit: Visit, settings: KeySettings, columns: usize) {
    let complaint = |column: Option<usize>| {
        column.filter(|&column| column >= columns).map(|column| t!("no-such-column", number = column + 1))
    };
    if let Some(cause) = complaint(settings.by.get().0) {
        visit.refusals.add::<KeyColumn>(cause);
    }
    if let Some(cause) = complaint(settings.of.get().0) {
        visit.refusals.add::<ItemColumn>(cause);
    }
}
