//! A faulty deck's causes, each with its repairs.

use crate::spot::{Clash, Fault, Finding, Reading, Repair, Report};
use crate::ui::widgets::{Fold, Pager, Panel};
use crate::ui::words::{list, quoted, t};
use leptos::prelude::*;
use std::{ops::Range, sync::Arc};

const FINDINGS_A_PAGE: usize = 10;
const CLASHES_A_PAGE: usize = 20;
const REPAIRS_OFFERED: usize = 4;
/// A finding spells out its clashes if it has at most this many.
const CLASHES_LISTED: usize = 3;

#[component]
pub fn Findings(
    /// The deck, and the lines that it came from.
    reading: Arc<Reading>,
    /// What the check found.
    report: Arc<Report>,
    /// Hears the repair that was chosen.
    #[prop(into)]
    on_repair: Callback<Repair>,
) -> impl IntoView {
    let (findings, clashes) = (report.findings.len(), report.clashes.len());
    let checked = StoredValue::new((reading, report));
    let finding = move |index: usize| {
        let (reading, report) = checked.get_value();
        view! { <Cause reading report index on_repair /> }
    };
    let clash_items =
        move |page: Range<usize>| checked.with_value(|(reading, report)| clash_list(reading, &report.clashes[page]));
    view! {
        <Panel title=t!("findings-title")>
            <Pager count=findings per_page=FINDINGS_A_PAGE let:page>
                <div class="findings">{page.map(finding).collect_view()}</div>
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
fn Cause(
    reading: Arc<Reading>,
    report: Arc<Report>,
    /// Which of the report's findings it is.
    index: usize,
    on_repair: Callback<Repair>,
) -> impl IntoView {
    let Finding { card, fault, repairs } = report.findings[index].clone();
    let clashes: Vec<Clash> = report.clashes.iter().filter(|clash| clash.cards.contains(&card)).copied().collect();
    let (deck, number) = (&reading.deck, card + 1);
    let cause = match fault {
        Fault::Duplicate(other) => {
            t!("fault-duplicate", card = number, other = other + 1, line = reading.line(other, 0))
        }
        Fault::Repeated(symbol) => t!("fault-repeated", card = number, symbol = quoted(&deck.symbols()[symbol])),
        Fault::WrongSize(size) => t!("fault-size", card = number, size = size, usual = deck.card_size()),
        Fault::Mismatch => t!("fault-mismatch", card = number, others = clashes.len()),
    };
    let place = repairs.first().and_then(|repair| repair.remove.first()).copied().unwrap_or(0);
    let remark = match repairs.len() {
        0 => Some(t!("repairs-none")),
        1 => None,
        _ => Some(t!("repairs-several")),
    };
    let button = |(rank, repair): (usize, Repair)| {
        view! { <RepairButton reading=reading.clone() repair blamed=card on_repair class:primary=rank == 0 /> }
    };
    view! {
        <div class="stack">
            <p>
                <b>{t!("finding-line", line = reading.line(card, place))}</b>
                " "
                {cause}
            </p>
            {(fault == Fault::Mismatch && clashes.len() <= CLASHES_LISTED).then(|| clash_list(&reading, &clashes))}
            {remark.map(|remark| view! { <p class="note">{remark}</p> })}
            <div class="row">{repairs.into_iter().take(REPAIRS_OFFERED).enumerate().map(button).collect_view()}</div>
        </div>
    }
}

#[component]
fn RepairButton(
    reading: Arc<Reading>,
    repair: Repair,
    /// The card that the finding is about. A repair may change another.
    blamed: usize,
    on_repair: Callback<Repair>,
) -> impl IntoView {
    let symbols: Vec<usize> = repair.remove.iter().map(|&place| reading.deck.cards()[repair.card][place]).collect();
    let (from, to) = (reading.deck.names(&symbols), repair.add.clone());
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
