//! A class's hand-ins, replayed into a table.

use super::class_list::{self, Chosen, Entry, Shape};
use super::reading::HowItWasRead;
use crate::text::export::csv_cell;
use crate::ui::hand_in::Marked;
use crate::ui::memo::Memo;
use crate::ui::platform::{files, history, timer::Timer};
use crate::ui::query::Address;
use crate::ui::routes::{EsmePage, HummerPage, Page};
use crate::ui::settings::{Param, common::Kept, teach::ClassList};
use crate::ui::visit::{use_note, use_visit};
use crate::ui::widgets::{ErrorMessage, Pager, TextSource, TextSourceField};
use crate::ui::words::{Worded, csv_dialect, t};
use crate::ui::{esme, hummer};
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

fn mark(address: Option<&Address>) -> Result<Marked, String> {
    let address = address.ok_or_else(|| t!("marking-no-link"))?;
    match address.page() {
        Some(Page::Hummer(HummerPage::Game)) => hummer::mark(&address.query),
        Some(Page::Esme(EsmePage::Practice)) => esme::mark_practice(&address.query),
        Some(Page::Esme(EsmePage::Crack)) => esme::mark_cracking(&address.query),
        _ => Err(t!("marking-not-a-hand-in")),
    }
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
        <div class="stack" aria-busy=move || is_busy.get().to_string()>
            {move || Some(rows.get()).filter(|rows| !rows.is_empty()).map(|rows| view! { <Marks rows /> })}
        </div>
        <p class="note">{t!("marking-honest")}</p>
    }
}

#[component]
fn Marks(rows: Vec<MarkRow>) -> impl IntoView {
    let mut tasks: Vec<&str> = rows.iter().filter_map(|row| Some(row.marked.as_ref().ok()?.task.as_str())).collect();
    tasks.sort_unstable();
    tasks.dedup();
    let caution = (tasks.len() > 1).then(|| t!("marking-tasks-differ", count = tasks.len()));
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
                    <tbody>{rows.read_value()[page].iter().cloned().map(table_row).collect_view()}</tbody>
                </table>
            </div>
        }
    };
    view! {
        {caution.map(|caution| view! { <p class="caution">{caution}</p> })}
        <Pager count per_page=ROWS_A_PAGE children=page />
        <div class="row">
            <button data-testid="save-marks" on:click=move |_| files::save("hand-ins.csv", &[&csv(&rows.read_value())])>
                {t!("save-csv")}
            </button>
        </div>
    }
}

fn table_row(MarkRow { entry: Entry { line, name, named_on, address }, marked }: MarkRow) -> impl IntoView {
    let score = marked.as_ref().ok().and_then(|marked| marked.outcome.score().0);
    let cells = match marked {
        Ok(Marked { task, outcome }) => view! {
            <td>
                // Only the part after the `#` is followed, so that a hand-in can lead nowhere but to this site.
                <a href=address.map(|address| address.to_string())>{outcome.words()}</a>
            </td>
            <td>{task}</td>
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
        <tr data-name=name data-score=score>
            <th scope="row">
                {shown}
                {named_on.map(|named| view! { " " <small class="note" data-testid="notice">{t!("marking-named-on", link = line, name = named)}</small> })}
            </th>
            {cells}
        </tr>
    }
}

fn csv(rows: &[MarkRow]) -> String {
    let line = |MarkRow { entry, marked }: &MarkRow| {
        let (page, link) = (entry.address.as_ref())
            .map_or_else(Default::default, |address| (address.path.clone(), history::absolute(&address.to_string())));
        let (task, result, (score, most)) = match marked {
            Ok(Marked { task, outcome }) => (task.clone(), outcome.words(), outcome.score()),
            Err(cause) => (String::new(), cause.clone(), (None, None)),
        };
        let [score, most] = [score, most].map(|figure| figure.map(|figure| figure.to_string()).unwrap_or_default());
        csv_dialect().row([&entry.name, &page, &task, &result, &score, &most, &link].map(|cell| csv_cell(cell)))
    };
    csv_dialect().row(t!("marking-csv-headings").split(',').map(String::from))
        + &String::from_iter(rows.iter().map(line))
}
