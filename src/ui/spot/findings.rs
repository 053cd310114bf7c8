//! A faulty deck's causes, each with its repairs.

use crate::jobs::{Cause, Checkup};
use crate::spot::{Clash, Fault, Finding, Reading, Repair};
use crate::ui::widgets::{Fold, Pager, Panel};
use crate::ui::words::{list, quoted, t};
use leptos::prelude::*;
use std::{ops::Range, sync::Arc};

const FINDINGS_A_PAGE: usize = 10;
const CLASHES_A_PAGE: usize = 20;
const REPAIRS_OFFERED: usize = 4;

#[component]
pub fn Findings(
    /// What the check found.
    checkup: Arc<Checkup>,
    /// Hears the repair that was chosen.
    #[prop(into)]
    on_repair: Callback<Repair>,
) -> impl IntoView {
    let (findings, clashes) = (checkup.causes.count(), checkup.clashes.count());
    let checkup = StoredValue::new(checkup);
    let finding = move |cause: Cause| view! { <FaultyCard checkup=checkup.get_value() cause on_repair /> };
    let clash_items = move |page: Range<usize>| {
        checkup.with_value(|checkup| clash_list(&checkup.reading, &checkup.clashes.get(page)))
    };
    view! {
        <Panel title=t!("findings-title")>
            <Pager count=findings per_page=FINDINGS_A_PAGE let:page>
                <div class="findings">
                    {checkup.read_value().causes.get(page).into_iter().map(finding).collect_view()}
                </div>
            </Pager>
            {(clashes > 0)
                .then(|| {
                    view! {
                        <Fold summary=t!("findings-pairs", pairs = clashes)>
                            <Pager count=clashes per_page=CLASHES_A_PAGE children=clash_items />
                        </Fold>
                    }
                })}
        </Panel>
    }
}

fn quoted_list(names: &[String]) -> String {
    list(names.iter().map(|name| quoted(name)))
}

fn clash_list(reading: &Reading, clashes: &[Clash]) -> impl IntoView + use<> {
    let item = |&Clash { cards: [one, other], .. }: &Clash| {
        let shared = reading.deck.names(&reading.deck.shared(one, other));
        view! { <li>{t!("clash", one = one + 1, other = other + 1, count = shared.len(), symbols = quoted_list(&shared))}</li> }
    };
    view! { <ul>{clashes.iter().map(item).collect_view()}</ul> }
}

#[component]
fn FaultyCard(checkup: Arc<Checkup>, cause: Cause, on_repair: Callback<Repair>) -> impl IntoView {
    let Cause { finding: Finding { card, fault, repairs }, others, clashes } = cause;
    let reading = &checkup.reading;
    let (deck, number) = (&reading.deck, card + 1);
    let cause = match fault {
        Fault::Duplicate(other) => {
            t!("fault-duplicate", card = number, other = other + 1, line = reading.line(other, 0))
        }
        Fault::Repeated(symbol) => t!("fault-repeated", card = number, symbol = quoted(&deck.symbols()[symbol])),
        Fault::WrongSize(size) => t!("fault-size", card = number, size = size, usual = deck.card_size()),
        Fault::Mismatch => t!("fault-mismatch", card = number, others = others),
    };
    let place = repairs.first().and_then(|repair| repair.remove.first()).copied().unwrap_or(0);
    let remark = match repairs.len() {
        0 => Some(t!("repairs-none")),
        1 => None,
        _ => Some(t!("repairs-several")),
    };
    let button = |(rank, repair): (usize, Repair)| {
        view! { <RepairButton checkup=checkup.clone() repair blamed=card on_repair class:primary=rank == 0 /> }
    };
    view! {
        <div class="stack">
            <p>
                <b>{t!("finding-line", line = reading.line(card, place))}</b>
                " "
                {cause}
            </p>
            {(fault == Fault::Mismatch && !clashes.is_empty()).then(|| clash_list(reading, &clashes))}
            {remark.map(|remark| view! { <p class="note">{remark}</p> })}
            <div class="row">{repairs.into_iter().take(REPAIRS_OFFERED).enumerate().map(button).collect_view()}</div>
        </div>
    }
}

#[component]
fn RepairButton(
    checkup: Arc<Checkup>,
    repair: Repair,
    /// The card that the finding is about. A repair may change another.
    blamed: usize,
    on_repair: Callback<Repair>,
) -> impl IntoView {
    let deck = &checkup.reading.deck;
    let symbols: Vec<usize> = repair.remove.iter().map(|&place| deck.cards()[repair.card][place]).collect();
    let (from, to) = (deck.names(&symbols), repair.add.clone());
    let change = match (from.is_empty(), to.is_empty()) {
        _ if repair.drops_card => t!("repair-drop"),
        (true, _) => t!("repair-add", to = quoted_list(&to)),
        (_, true) => t!("repair-remove", from = quoted_list(&from)),
        _ => t!("repair-change", from = quoted_list(&from), to = quoted_list(&to)),
    };
    let label =
        if repair.card == blamed { change } else { t!("repair-elsewhere", change = change, card = repair.card + 1) };
    view! {
        <button
            data-testid="repair"
            data-from=from.join(", ")
            data-to=to.join(", ")
            on:click=move |_| on_repair.run(repair.clone())
        >
            {label}
        </button>
    }
}
