//! A table's summary, or the questions and problems that stand in its way.

use super::controls::{KeySettings, column_name};
use super::sorter::{Membership, Sorter, can_be_shown_moving};
use crate::key::{Function, Group, Notation, Request, Summary, Table, summarise_collated};
use crate::text::Separator;
use crate::ui::platform::{dom::announce, files};
use crate::ui::settings::{Choice, key::SkipProblems};
use crate::ui::widgets::{ErrorMessage, Pager, SettingSwitch};
use crate::ui::words::{Collated, Worded, lines, list, quoted, t};
use leptos::prelude::*;
use std::{ops::Range, sync::Arc};

const GROUPS_A_PAGE: usize = 100;
const PROBLEMS_A_PAGE: usize = 10;
/// A collected group can run to megabytes. The download has all of it.
const LONGEST_SHOWN: usize = 1000;

#[component]
pub fn Outcome(
    /// The choices that the link carries.
    settings: KeySettings,
    /// The table that was read.
    table: Arc<Table>,
    /// What to work out.
    request: Request,
) -> impl IntoView {
    let summary = Arc::new(summarise_collated(&table, &request, Collated::new));
    let is_mostly_words = request.function.needs_numbers() && 2 * summary.problems.len() > table.rows();
    let description = described(&table, &summary, request.function);
    view! {
        {table.rival_separator.map(|rival| view! { <SeparatorQuestion settings used=table.separator rival /> })}
        {summary.doubt.clone().map(|cell| view! { <NotationQuestion settings cell /> })}
        <Show when=move || is_mostly_words>
            <p>{t!("key-mostly-words")}</p>
            <div class="row">
                <button on:click=move |_| settings.function.set(Function::Count)>{t!("key-count-rows")}</button>
            </div>
        </Show>
        {(!summary.problems.is_empty()).then(|| view! { <Problems settings summary=summary.clone() /> })}
        {(!summary.groups.is_empty()).then(|| view! { <Groups table request summary /> })}
        <p class="note">{description}</p>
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
fn Problems(settings: KeySettings, summary: Arc<Summary>) -> impl IntoView {
    let count = summary.problems.len();
    let page = move |page: Range<usize>| {
        view! {
            <div class="error" role="alert" data-testid="error">
                {t!("key-problems", count = count)}
                <ul>
                    {summary.problems[page].iter().map(|problem| view! { <li>{problem.words()}</li> }).collect_view()}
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
fn Groups(table: Arc<Table>, request: Request, summary: Arc<Summary>) -> impl IntoView {
    let count = summary.groups.len();
    announce(&t!("key-groups", count = count));
    let items = column_name(&table, request.value_column);
    let result = match request.function {
        Function::Count => Function::Count.caption(),
        Function::Collect => items,
        function => t!("key-result", function = function.caption(), column = items),
    };
    let headings = [column_name(&table, request.key_column), result];
    let stored = StoredValue::new(summary.clone());
    let page = move |page: Range<usize>| {
        view! {
            <div class="scrolls" tabindex="0">
                <table data-testid="groups">
                    <thead>
                        <tr>{headings.clone().map(|heading| view! { <th scope="col">{heading}</th> })}</tr>
                    </thead>
                    <tbody>{stored.read_value().groups[page].iter().map(group_row).collect_view()}</tbody>
                </table>
            </div>
        }
    };
    let moving = can_be_shown_moving(&table, &summary.groups);
    view! {
        <div class="panel stack">
            <Pager count per_page=GROUPS_A_PAGE children=page />
            {moving.is_ok().then(|| view! { <Sorter table=table.clone() request groups=summary.groups.clone() /> })}
            <div class="row">
                <button on:click=move |_| files::save(
                    "summary.csv",
                    &[&stored.read_value().to_csv()],
                )>{t!("save-csv")}</button>
            </div>
            {match moving {
                Ok(()) => view! { <Membership rows=table.rows() groups=summary.groups.clone() /> }.into_any(),
                Err(why_not) => view! { <p class="note">{why_not}</p> }.into_any(),
            }}
        </div>
    }
}

fn group_row(Group { key, value, .. }: &Group) -> impl IntoView + use<> {
    let shown = |text: &str, if_empty: String| match text.char_indices().nth(LONGEST_SHOWN) {
        Some((end, _)) => format!("{}…", &text[..end]).into_any(),
        None if text.is_empty() => view! { <i>{if_empty}</i> }.into_any(),
        None => text.to_owned().into_any(),
    };
    view! {
        <tr data-key=key.clone() data-value=value.clone()>
            <th scope="row">{shown(key, t!("blank"))}</th>
            <td>{shown(value, t!("none"))}</td>
        </tr>
    }
}

fn described(table: &Table, summary: &Summary, function: Function) -> String {
    let currencies = &summary.currencies;
    let sentences = [
        Some(t!(
            "table-read",
            rows = table.rows(),
            columns = table.columns().len(),
            separator = table.separator.words()
        )),
        Some(table.header_line.map_or_else(|| t!("table-no-header"), |line| t!("table-header", line = line))),
        (!table.title_lines.is_empty()).then(|| t!("table-titles", lines = lines(&table.title_lines))),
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
