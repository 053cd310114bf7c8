//! `/key`: group any table by one column, and summarise another.

use super::examples::{EXAMPLES, USUAL};
use super::{settings::Settings, sorter};
use crate::ui::markup::{counted, escape, lines, listed};
use crate::ui::platform::slow;
use crate::ui::prelude::*;
use crate::ui::widgets::{pager::paged, source::Kind, source::Source};
use parlour::key::{Function, Group, MAX_BYTES, Notation, Summary, Table, summarise};
use parlour::text::quoted;
use std::{cell::RefCell, sync::Arc};

const GROUPS_A_PAGE: usize = 100;
const PROBLEMS_A_PAGE: usize = 10;
/// A collected group can run to megabytes. The download has all of it.
const LONGEST_SHOWN: usize = 1000;

thread_local! {
    static TEXT: RefCell<Option<String>> = const { RefCell::new(None) };
}

static TABLE: Kind =
    Kind { noun: "table", label: "Your table", param: params::TABLE, max_bytes: MAX_BYTES, memory: &TEXT };

pub fn page(visit: Visit) -> AnyView {
    let (source, settings) = (Source::new(&TABLE, visit, EXAMPLES[USUAL].text), Settings::new(visit));
    // The first line of the example whose settings are in force.
    let followed = StoredValue::new(String::new());
    let choose = move |at: usize| {
        followed.set_value((EXAMPLES[at].text)().lines().next().unwrap_or_default().into());
        settings.follow(&EXAMPLES[at]);
        source.replace((EXAMPLES[at].text)());
    };
    effect(move || {
        if source.text.with(|text| !text.starts_with(&followed.get_value())) {
            followed.set_value(String::new());
            settings.follow(&EXAMPLES[USUAL]);
        }
    });
    let texts = EXAMPLES.map(|example| (example.text)());
    let chosen = settled(move || source.text.with(|text| index_of(&texts, text)));
    let is_first = StoredValue::new(true);
    let outcome = trailing(move || {
        let table = source.text.with(|text| Table::read(text, settings.options()));
        match (std::mem::take(&mut *is_first.write_value()), &table) {
            (true, Ok(table)) => settings.check_columns(visit, table),
            _ => settings.forget_answers(),
        }
        table.map(Arc::new).map_or_else(
            |cause| refusal(cause.to_string()),
            |table| {
                block(
                    "stack",
                    [untrack(|| settings.grouping(table.clone())), trailing(move || outcome(&table, settings))],
                )
            },
        )
    });
    block(
        "stack",
        [
            lead(
                "Gather the rows that share a key, then count, add or list each group. The histogram of π is the same idea.",
            ),
            block(
                "columns",
                [
                    block(
                        "stack",
                        [
                            segmented(
                                "The article’s examples",
                                &EXAMPLES.map(|example| example.name),
                                move || chosen.get(),
                                choose,
                            ),
                            source.view(Vec::new()),
                            settings.overrules(),
                        ],
                    ),
                    outcome,
                ],
            ),
        ],
    )
}

fn outcome(table: &Table, settings: Settings) -> AnyView {
    let request = settings.request(table);
    let summary = Arc::new(summarise(table, &request));
    let mut views = Vec::new();
    if let Some(rival) = table.rival_separator {
        let [used, other] = [table.separator.name(), rival.name()];
        let words =
            format!("These cells could be separated by {used} or by {other}. Below, it is {used}. Is that right?");
        let choices = [(format!("Yes, {used}"), table.separator), (format!("No, {other}"), rival)];
        views.push(block(
            "panel stack",
            [
                paragraph(words),
                row(choices.map(|(label, separator)| button(&label, move || settings.separate_by(separator)))),
            ],
        ));
    }
    if let Some(cell) = &summary.doubt {
        views.push(question(cell, settings));
    }
    if 2 * summary.problems.len() > table.rows() && request.function.needs_numbers() {
        views.push(paragraph("Most of this column is not numbers. Choose another under “Of”, or count the rows."));
        views.push(row([button("Count the rows", move || settings.apply(Function::Count))]));
    }
    if !summary.problems.is_empty() {
        views.push(problems(summary.clone(), settings));
    }
    if !summary.groups.is_empty() {
        announce(&counted(summary.groups.len(), "group"));
        let [moving, matrix] = sorter::views(table, &request, &summary.groups);
        let (listed, saved) = (summary.clone(), summary.clone());
        views.push(block(
            "panel stack",
            [
                paged(summary.groups.len(), GROUPS_A_PAGE, move |page| {
                    drawing("", groups(&listed.headings, &listed.groups[page]))
                }),
                moving,
                row([button("Save as CSV", move || slow::save("summary.csv", &[&saved.to_csv()]))]),
                matrix,
            ],
        ));
    }
    views.push(note(described(table, &summary, request.function)));

    block("stack", views)
}

fn question(cell: &str, settings: Settings) -> AnyView {
    let mark = if cell.contains(',') { "comma" } else { "point" };
    let [thousands, decimals] = Notation::readings(cell);
    let answer = |kind: &str, (notation, value)| button(&format!("{kind}: {value}"), move || settings.answer(notation));
    block(
        "stack",
        [
            refusal(format!(
                "{} is ambiguous, and nothing else in the table settles it. Does the {mark} mark thousands or decimals?",
                quoted(cell)
            )),
            row([answer("Thousands", thousands), answer("Decimals", decimals)]),
        ],
    )
}

fn problems(summary: Arc<Summary>, settings: Settings) -> AnyView {
    let count = summary.problems.len();
    let list = paged(count, PROBLEMS_A_PAGE, move |page| {
        let items: String =
            summary.problems[page].iter().map(|problem| format!("<li>{}</li>", escape(&problem.to_string()))).collect();
        drawing(
            "",
            format!(
                "<div class='error' role='alert' data-testid='error'>{} cannot be used.<ul>{items}</ul></div>",
                counted(count, "row")
            ),
        )
    });
    block("stack", [list, switch("Go on without these rows", settings.skip_problems, 1)])
}

fn groups(headings: &[String; 2], groups: &[Group]) -> String {
    let shown = |text: &str, empty: &str| match text.char_indices().nth(LONGEST_SHOWN) {
        Some((end, _)) => escape(&text[..end]) + "…",
        None if text.is_empty() => format!("<i>{empty}</i>"),
        None => escape(text),
    };
    let row = |Group { key, value, .. }: &Group| {
        format!(
            "<tr data-key='{}' data-value='{}'><th scope='row'>{}</th><td>{}</td></tr>",
            escape(key),
            escape(value),
            shown(key, "blank"),
            shown(value, "none")
        )
    };
    format!(
        "<table data-testid='groups'><thead><tr><th scope='col'>{}</th><th scope='col'>{}</th></tr></thead>{}</table>",
        escape(&headings[0]),
        escape(&headings[1]),
        groups.iter().map(row).collect::<String>()
    )
}

fn described(table: &Table, summary: &Summary, function: Function) -> String {
    let mut words = format!("Read {} of {}", counted(table.rows(), "row"), counted(table.columns().len(), "column"));
    if table.columns().len() > 1 {
        words += &format!(", separated by {}", table.separator.name());
    }
    words += &table.header_line.map_or(", with no header.".into(), |line| format!(", with line {line} as the header."));
    if !table.title_lines.is_empty() {
        words += &format!(" Skipped as a title: {}.", lines(&table.title_lines));
    }
    words += match summary.notation {
        Some(Notation::Point) => " Numbers have a decimal point, as in 1,234.5.",
        Some(Notation::Comma) => " Numbers have a decimal comma, as in 1.234,5.",
        None => "",
    };
    match &summary.currencies[..] {
        [] => {}
        [only] => words += &format!(" Amounts are in {only}."),
        several => words += &format!(" Take care: {} are mixed, and were not converted.", listed(several)),
    }
    if summary.merged_spellings {
        words += " Keys that differ only in case or spacing are one key.";
    }
    words + if function == Function::Mean { " Means are rounded to six more decimals than the items have." } else { "" }
}
