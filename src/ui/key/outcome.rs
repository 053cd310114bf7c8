//! A table's summary, or the questions and problems that stand in its way.

use super::controls::{KeySettings, column_name, result_name, written_result};
use crate::jobs::{Grouped, ShownGroup, Summarise, SummaryCsv};
use crate::key::{DateOrder, Function, Notation, Summary};
use crate::text::Separator;
use crate::ui::language::ENGLISH;
use crate::ui::platform::{dom::announce, files};
use crate::ui::settings::key::{Asides, SkipProblems};
use crate::ui::widgets::{ErrorMessage, Exports, Pager, SettingSwitch, Work, WorkStatus};
use crate::ui::words::{Worded, csv_dialect, language, lines, list, quoted, t};
use leptos::prelude::*;
use std::{ops::Range, sync::Arc};

const GROUPS_A_PAGE: usize = 100;
const PROBLEMS_A_PAGE: usize = 10;
const NAMED_ASIDES: usize = 5;

#[component]
pub fn Outcome(
    /// The choices that the link carries.
    settings: KeySettings,
    /// What was asked.
    job: Summarise,
    /// What was found.
    grouped: Arc<Grouped>,
) -> impl IntoView {
    let is_mostly_words = grouped.columns.function.needs_numbers() && 2 * grouped.problems.count() > grouped.rows;
    let cautions = cautions(&grouped.summary).chain(doubtful_header(&grouped)).map(|caution| {
        view! {
            <p class="caution" data-testid="notice">
                {caution}
            </p>
        }
    });
    view! {
        {grouped.rival_separator.map(|rival| view! { <SeparatorQuestion settings used=grouped.separator rival /> })}
        {grouped.summary.doubt.clone().map(|cell| view! { <NotationQuestion settings cell /> })}
        {grouped.summary.date_doubt.clone().map(|key| view! { <DateQuestion settings key /> })}
        <Show when=move || is_mostly_words>
            <p>{t!("key-mostly-words")}</p>
            <div class="row">
                <button on:click=move |_| settings.function.set(Some(Function::Count))>{t!("key-count-rows")}</button>
            </div>
        </Show>
        {(grouped.problems.count() > 0).then(|| view! { <Problems settings grouped=grouped.clone() /> })}
        <NotData settings grouped=grouped.clone() />
        {cautions.collect_view()}
        {(grouped.groups.count() > 0).then(|| view! { <Groups job grouped=grouped.clone() /> })}
        <p class="note">{described(&grouped)}</p>
    }
}

#[component]
fn SeparatorQuestion(settings: KeySettings, used: Separator, rival: Separator) -> impl IntoView {
    view! {
        <div class="panel stack">
            <p>{t!("key-separator-question", used = used.words(), other = rival.words())}</p>
            <div class="row">
                <button on:click=move |_| {
                    settings.separator.set(Some(used))
                }>{t!("key-separator-yes", separator = used.words())}</button>
                <button on:click=move |_| {
                    settings.separator.set(Some(rival))
                }>{t!("key-separator-no", separator = rival.words())}</button>
            </div>
        </div>
    }
}

#[component]
fn NotationQuestion(
    settings: KeySettings,
    /// A number such as `1,234`, which could be read either way.
    cell: String,
) -> impl IntoView {
    let text = quoted(&cell);
    let question =
        if cell.contains(',') { t!("key-comma-question", text = text) } else { t!("key-point-question", text = text) };
    let [(grouping, large), (decimal, small)] = Notation::readings(&cell);
    view! {
        <ErrorMessage message=Some(question) />
        <div class="row">
            <button on:click=move |_| settings.answer(grouping)>{t!("key-thousands", value = large)}</button>
            <button on:click=move |_| settings.answer(decimal)>{t!("key-decimals", value = small)}</button>
        </div>
    }
}

#[component]
fn DateQuestion(
    settings: KeySettings,
    /// A date such as `03/04/2026`.
    key: String,
) -> impl IntoView {
    view! {
        <ErrorMessage message=Some(t!("key-date-question", text = quoted(&key))) />
        <div class="row">
            <button on:click=move |_| settings.answer_of_dates(DateOrder::DayFirst)>{t!("date-day-first")}</button>
            <button on:click=move |_| settings.answer_of_dates(DateOrder::MonthFirst)>{t!("date-month-first")}</button>
        </div>
    }
}

/// Names the lines that seem to be notes or totals.
#[component]
fn NotData(settings: KeySettings, grouped: Arc<Grouped>) -> impl IntoView {
    // One line above the table is only its title.
    let above = if grouped.title_lines.len() > 1 { &grouped.title_lines[..] } else { &[] };
    let count = grouped.asides.count();
    let named = grouped.asides.get(0..count.min(NAMED_ASIDES)).into_iter();
    let named = named.map(|aside| t!("table-aside", line = aside.line, text = quoted(&aside.label)));
    let rows = list(named.chain((count > NAMED_ASIDES).then(|| t!("so-many-more", count = count - NAMED_ASIDES))));
    let asides = match settings.asides.get_untracked() {
        Asides::LeftOut => t!("table-asides-out", rows = rows),
        Asides::Counted => t!("table-asides-in", rows = rows),
    };
    (count + above.len() > 0).then(|| {
        view! {
            <div class="caution stack" data-testid="notice">
                {(!above.is_empty()).then(|| view! { <p>{t!("skipped-titles", lines = lines(above))}</p> })}
                {(count > 0).then(|| view! { <p>{asides}</p> <SettingSwitch setting=settings.asides on=Asides::LeftOut /> })}
            </div>
        }
    })
}

#[component]
fn Problems(settings: KeySettings, grouped: Arc<Grouped>) -> impl IntoView {
    let count = grouped.problems.count();
    let page = move |page: Range<usize>| {
        view! {
            <div class="error" role="alert" data-testid="error">
                {t!("key-problems", count = count)}
                <ul>
                    {grouped
                        .problems
                        .get(page)
                        .iter()
                        .map(|problem| view! { <li>{problem.words()}</li> })
                        .collect_view()}
                </ul>
            </div>
        }
    };
    view! {
        <Pager count per_page=PROBLEMS_A_PAGE children=page />
        <SettingSwitch setting=settings.skip_problems on=SkipProblems(true) />
    }
}

#[component]
fn Groups(job: Summarise, grouped: Arc<Grouped>) -> impl IntoView {
    let count = grouped.groups.count();
    announce(&t!("key-groups", count = count));
    let columns = &grouped.columns;
    let headings = [column_name(&columns.headings, columns.key), result_name(columns)];
    let translated = (language() != ENGLISH).then(|| headings.clone());
    let page = move |page: Range<usize>| {
        view! {
            <div class="scrolls" tabindex="0">
                <table data-testid="groups">
                    <thead>
                        <tr>{headings.clone().map(|heading| view! { <th scope="col">{heading}</th> })}</tr>
                    </thead>
                    <tbody>{grouped.groups.get(page).into_iter().map(|group| group_row(group, &grouped)).collect_view()}</tbody>
                </table>
            </div>
        }
    };
    let saving = Work::new();
    let save = move |_| {
        saving.run(SummaryCsv { job: job.clone(), dialect: csv_dialect(), headings: translated.clone() }, |csv| {
            if let Ok(csv) = csv {
                files::save("summary.csv", &[&csv]);
            }
        })
    };
    view! {
        <div class="panel stack">
            <Pager count per_page=GROUPS_A_PAGE children=page />
            <Exports>
                <div class="row">
                    <button on:click=save>{t!("save-csv")}</button>
                </div>
            </Exports>
            <WorkStatus work=saving label=t!("saving") />
        </div>
    }
}

fn group_row(ShownGroup { key, value }: ShownGroup, grouped: &Grouped) -> impl IntoView + use<> {
    let shown = |text: &str, if_empty: String| match text {
        "" => view! { <i>{if_empty}</i> }.into_any(),
        _ => text.to_owned().into_any(),
    };
    let written = written_result(&value, grouped);
    view! {
        <tr data-key=key.clone() data-value=value.clone()>
            <th scope="row">{shown(&key, t!("blank"))}</th>
            <td>{shown(&written, t!("none"))}</td>
        </tr>
    }
}

/// What could make the result differ from what the user expects.
fn cautions(Summary { missing, lookalike_keys, .. }: &Summary) -> impl Iterator<Item = String> + use<> {
    let sentences = [
        missing.first().map(|first| t!("table-missing", count = missing.len(), line = first)),
        lookalike_keys.as_ref().map(|[one, other]| t!("table-lookalikes", one = quoted(one), other = quoted(other))),
    ];
    sentences.into_iter().flatten()
}

/// A row of marks can look like the numbers of tests.
fn doubtful_header(Grouped { columns, header_line, .. }: &Grouped) -> Option<String> {
    let is_a_mark = |heading: &String| heading.parse::<u8>().is_ok();
    let line = header_line.filter(|_| columns.headings.iter().flatten().any(is_a_mark))?;
    Some(t!("table-numbers-as-header", line = line))
}

fn described(table: &Grouped) -> String {
    let (summary, function) = (&table.summary, table.columns.function);
    let currencies = &summary.currencies;
    let sentences = [
        Some(t!(
            "table-read",
            rows = table.rows,
            columns = table.columns.headings.len(),
            separator = table.separator.words()
        )),
        Some(table.header_line.map_or_else(|| t!("table-no-header"), |line| t!("table-header", line = line))),
        (table.title_lines.len() == 1).then(|| t!("skipped-titles", lines = lines(&table.title_lines))),
        summary
            .notation
            .map(|notation| if notation == Notation::Point { t!("table-point") } else { t!("table-comma") }),
        (!currencies.is_empty())
            .then(|| t!("table-currencies", count = currencies.len(), currencies = list(currencies.clone()))),
        summary.merged_spellings.then(|| t!("table-merged")),
        (function == Function::Mean).then(|| t!("table-means")),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
