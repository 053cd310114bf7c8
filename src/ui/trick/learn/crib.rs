//! All that a performer needs, on one page: the set-up, the steps, and the table from answers to secrets.

use crate::jobs::WriteCrib;
use crate::trick::crib::{CribRow, MOST_ROWS};
use crate::trick::syntax::Form;
use crate::trick::{Colour, Script, Value};
use crate::ui::platform::dom;
use crate::ui::trick::chosen::Chosen;
use crate::ui::trick::setup::{FaceChip, Instructions, SetUp};
use crate::ui::trick::shown::faces_in;
use crate::ui::widgets::{Printable, Work, WorkStatus};
use crate::ui::words::trick::{Instruction, Plain};
use crate::ui::words::{Worded, t};
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn Crib(
    /// The trick.
    chosen: Chosen,
    /// Its steps.
    lines: Vec<Instruction>,
) -> impl IntoView {
    let (Chosen { text, script, .. }, work) = (chosen, Work::new());
    let reveals = script.statements().iter().any(|statement| matches!(statement.form, Form::Reveal(_)));
    let (script, found) = (StoredValue::new(script), reveals.then(|| work.follow(move || WriteCrib(text.clone()))));
    let table = move || {
        Some(match found?.get()?.1 {
            Some(rows) => view! { <Table script=script.get_value() rows /> }.into_any(),
            None => view! { <p class="caution">{t!("crib-no-table", most = MOST_ROWS)}</p> }.into_any(),
        })
    };
    view! {
        <div class="stack" aria-busy=move || work.is_busy().to_string()>
            <div class="row">
                <button disabled=move || work.is_busy() on:click=|_| dom::print()>
                    {t!("learn-print")}
                </button>
            </div>
            <WorkStatus work label=t!("crib-working") />
            {table}
        </div>
        <Printable>
            <div class="trick-crib">
                <h1>{script.read_value().title().map(String::from)}</h1>
                <SetUp script=script.get_value() />
                <Instructions lines=lines.clone() />
                {table()}
            </div>
        </Printable>
    }
}

/// Short enough to find at a glance.
fn brief(answer: &Value) -> String {
    let letter = |colour: &Colour| match colour {
        Colour::Red => t!("crib-red"),
        Colour::Black => t!("crib-black"),
        Colour::Neither => "★".into(),
    };
    match answer {
        Value::Colours(colours) => colours.iter().map(letter).collect(),
        Value::Order(_) | Value::Groups(_) => answer.to_string(),
        other => other.words(),
    }
}

fn key(answer: &Value) -> Option<String> {
    match answer {
        Value::Colours(_) => Some(t!("crib-colours-key")),
        Value::Order(_) => Some(t!("crib-order-key")),
        Value::Groups(_) => Some(t!("crib-groups-key")),
        _ => None,
    }
}

#[component]
fn Table(script: Arc<Script>, rows: Vec<CribRow>) -> impl IntoView {
    let row = |CribRow { answers, secret, .. }: &CribRow| {
        let faces = faces_in(secret);
        view! {
            <div>
                <dt>{Vec::from_iter(answers.iter().map(brief)).join(" · ")}</dt>
                <dd>{faces.is_empty().then(|| secret.words())} {faces.iter().map(|&face| view! { <FaceChip face /> }).collect_view()}</dd>
            </div>
        }
    };
    let of_one_reveal = |rows: &[CribRow]| {
        let keys = indexmap::IndexSet::<_>::from_iter(rows[0].answers.iter().filter_map(key));
        let about =
            Vec::from_iter(Plain::of(&script, rows[0].statement).instruction().into_iter().chain(keys)).join(" ");
        view! {
            <p class="note">{about}</p>
            <dl class="crib-table" data-testid="crib-table">{rows.iter().map(row).collect_view()}</dl>
        }
    };
    view! {
        <h3>{t!("crib-table")}</h3>
        {rows.chunk_by(|one, other| one.statement == other.statement).map(of_one_reveal).collect_view()}
    }
}
