//! A class's hand-ins, replayed into a table.

use super::class_list::{self, Chosen, Entry, Shape};
use super::{lesson, reading::HowItWasRead, replay};
use crate::text::export::csv_cell;
use crate::ui::hand_in::Marked;
use crate::ui::memo::Memo;
use crate::ui::platform::{files, history, timer::Timer};
use crate::ui::query::Address;
use crate::ui::routes::Page;
use crate::ui::settings::{Param, common::Kept, teach::ClassList};
use crate::ui::visit::{use_note, use_visit};
use crate::ui::widgets::{ErrorMessage, Pager, TextField, TextSource, TextSourceField};
use crate::ui::words::{Worded, csv_dialect, t};
use leptos::prelude::*;
use std::ops::Range;

const MAX_BYTES: usize = 1 << 20;
const MOST_ENTRIES: usize = 2000;
const ROWS_A_PAGE: usize = 100;
/// How many hand-ins are replayed in one task.
const A_SLICE: usize = 10;

#[derive(Clone, PartialEq)]
struct MarkRow {
    entry: Entry,
    marked: Result<Marked, String>,
}

impl MarkRow {
    fn differs_from(&self, task: &str) -> bool {
        self.marked.as_ref().is_ok_and(|marked| marked.task != task)
    }
}

fn mark(address: Option<&Address>) -> Result<Marked, String> {
    let address = address.ok_or_else(|| t!("marking-no-link"))?;
    if address.page() == Some(Page::Lesson) { lesson::mark(&address.query) } else { replay::mark(address) }
}

/// The task that most of the class did, and the earliest of two that tie.
fn commonest_task(rows: &[MarkRow]) -> Option<String> {
    let mut counts = indexmap::IndexMap::<&str, usize>::new();
    rows.iter()
        .filter_map(|row| row.marked.as_ref().ok())
        .for_each(|marked| *counts.entry(&marked.task).or_default() += 1);
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(task, _)| task.into())
}

fn read(text: &str, chosen: &Chosen) -> Result<(Vec<Entry>, Shape), String> {
    let read = (text.len() <= MAX_BYTES).then(|| class_list::read(text, chosen));
    let too_long = || t!("marking-too-long", megabytes = MAX_BYTES >> 20, most = MOST_ENTRIES);
    read.filter(|(entries, _)| entries.len() <= MOST_ENTRIES).ok_or_else(too_long)
}

#[component]
pub fn Marking() -> impl IntoView {
    // A class's names are not for a shared link.
    use_visit().sharing.withhold(vec![ClassList::NAME, Kept::NAME]);
    TextSource::with::<ClassList, _>(MAX_BYTES, String::new, |source| view! { <Marker source /> })
}

#[component]
fn Marker(source: TextSource) -> impl IntoView {
    let chosen = use_note("class-columns", Chosen::default);
    // What was said of one table does not hold for one with other columns.
    let first_line = Memo::new(move |_| source.text().lines().next().map(String::from));
    Effect::watch(move || first_line.get(), move |_, _, _| chosen.set(Chosen::default()), false);
    let entries = Memo::new(move |_| read(&source.text(), &chosen.get()));
    let shape = Memo::new(move |_| entries.read().as_ref().map_or(Shape::Lines, |(_, shape)| shape.clone()));
    let set_link = use_note("set-link", String::new);
    let set = Memo::new(move |_| {
        let link = Some(set_link.get()).filter(|link| !link.trim().is_empty())?;
        Some(mark(class_list::addresses_in(&link).first()).map(|marked| marked.task))
    });
    let (rows, is_busy, timer) = (RwSignal::new(Vec::new()), RwSignal::new(false), Timer::new());
    Effect::new(move || {
        let (mut waiting, mut done) =
            (entries.get().map(|(entries, _)| entries).unwrap_or_default().into_iter(), Vec::new());
        is_busy.set(true);
        timer.repeat(0, move || {
            let slice = waiting.by_ref().take(A_SLICE);
            done.extend(slice.map(|entry| MarkRow { marked: mark(entry.address.as_ref()), entry }));
            if waiting.len() == 0 {
                rows.set(std::mem::take(&mut done));
                is_busy.set(false);
            }
            waiting.len() > 0
        });
    });
    view! {
        <p>{t!("marking")}</p>
        <TextSourceField source label=t!("marking-field") test_id="class" />
        <ErrorMessage message=move || entries.read().as_ref().err().cloned() />
        <HowItWasRead shape chosen />
        <TextField
            label=t!("marking-set-link")
            value=set_link
            on_input=move |link: String| set_link.set(link)
            error=move || set.get()?.err()
            attr:data-testid="set-link"
        />
        <div class="stack" aria-busy=move || is_busy.get().to_string()>
            {move || Some(rows.get()).filter(|rows| !rows.is_empty()).map(|rows| view! { <Marks rows set=set.get().and_then(Result::ok) /> })}
        </div>
        <p class="note">{t!("marking-honest")}</p>
    }
}

#[component]
fn Marks(
    rows: Vec<MarkRow>,
    /// The task of the teacher's own link.
    set: Option<String>,
) -> impl IntoView {
    let (is_given, set) = (set.is_some(), set.or_else(|| commonest_task(&rows)).unwrap_or_default());
    let others = rows.iter().filter(|row| row.differs_from(&set)).count();
    let known = if is_given {
        t!("marking-task-given", task = set.as_str())
    } else {
        t!("marking-task-commonest", task = set.as_str())
    };
    let caution = (others > 0).then(|| format!("{known} {}", t!("marking-tasks-differ", count = others)));
    let set = StoredValue::new(set);
    let (count, rows) = (rows.len(), StoredValue::new(rows));
    let page = move |page: Range<usize>| {
        view! {
            <div class="scrolls prose-table" tabindex="0">
                <table data-testid="marks">
                    <thead>
                        <tr>
                            {[t!("name"), t!("result"), t!("task")]
                                .map(|heading| view! { <th scope="col">{heading}</th> })}
                        </tr>
                    </thead>
                    <tbody>{rows.read_value()[page].iter().map(|row| table_row(row.clone(), row.differs_from(&set.read_value()))).collect_view()}</tbody>
                </table>
            </div>
        }
    };
    view! {
        {caution.map(|caution| view! { <p class="caution" data-testid="notice">{caution}</p> })}
        <Pager count per_page=ROWS_A_PAGE children=page />
        <div class="row">
            <button data-testid="save-marks" on:click=move |_| files::save("hand-ins.csv", &[&csv(&rows.read_value(), &set.read_value())])>
                {t!("save-csv")}
            </button>
        </div>
    }
}

fn table_row(
    MarkRow { entry: Entry { line, name, named_on, address }, marked }: MarkRow,
    differs: bool,
) -> impl IntoView {
    let score = marked.as_ref().ok().and_then(|marked| marked.outcome.score().0);
    let cells = match marked {
        Ok(Marked { task, outcome }) => view! {
            <td>
                // Only the part after the `#` is followed, so that a hand-in can lead nowhere but to this site.
                <a href=address.map(|address| address.to_string())>{outcome.words()}</a>
            </td>
            <td>{differs.then(|| view! { <b class="differs">{t!("marking-differs")}</b> })} {task}</td>
        }
        .into_any(),
        Err(cause) => view! {
            <td colspan="2">
                <ErrorMessage message=Some(t!("at-line", line = line, cause = cause)) />
            </td>
        }
        .into_any(),
    };
    let shown = if name.is_empty() { t!("marking-unnamed", line = line) } else { name.clone() };
    view! {
        <tr data-name=name data-score=score data-differs=differs.then_some("true")>
            <th scope="row">
                {shown}
                {named_on.map(|named| view! { " " <small class="note" data-testid="notice">{t!("marking-named-on", link = line, name = named)}</small> })}
            </th>
            {cells}
        </tr>
    }
}

fn csv(rows: &[MarkRow], set: &str) -> String {
    let line = |row @ MarkRow { entry, marked }: &MarkRow| {
        let warning = if row.differs_from(set) { t!("marking-differs") } else { String::new() };
        let (page, link) = (entry.address.as_ref())
            .map_or_else(Default::default, |address| (address.path.clone(), history::absolute(&address.to_string())));
        let (task, result, (score, most)) = match marked {
            Ok(Marked { task, outcome }) => (task.clone(), outcome.words(), outcome.score()),
            Err(cause) => (String::new(), cause.clone(), (None, None)),
        };
        let [score, most] = [score, most].map(|figure| figure.map(|figure| figure.to_string()).unwrap_or_default());
        csv_dialect()
            .row([&entry.name, &page, &task, &result, &score, &most, &link, &warning].map(|cell| csv_cell(cell)))
    };
    csv_dialect().row(t!("marking-csv-headings").split(',').map(String::from))
        + &String::from_iter(rows.iter().map(line))
}
