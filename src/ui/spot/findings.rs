//! A faulty deck's causes, each with its repairs.

use crate::ui::markup::{counted, escape, quoted_list};
use crate::ui::prelude::*;
use crate::ui::widgets::pager::paged;
use parlour::spot::{Clash, Fault, Finding, Reading, Repair, Report};
use parlour::text::quoted;
use std::sync::Arc;

const A_PAGE: usize = 10;
/// How many repairs are offered for one finding.
const OFFERED: usize = 4;

pub fn view(reading: Arc<Reading>, report: Report, apply: impl Fn(&Repair) + 'static) -> AnyView {
    let report = Arc::new(report);
    let (listed_reading, listed_report) = (reading.clone(), report.clone());
    let list = paged(report.findings.len(), A_PAGE, move |page| {
        drawing("findings", page.map(|at| finding(&listed_reading, &listed_report, at)).collect())
    });
    let (count, clashes) = (report.clashes.len(), report.clone());
    let pairs = paged(count, 2 * A_PAGE, move |page| {
        drawing(
            "",
            format!("<ul>{}</ul>", clashes.clashes[page].iter().map(|each| clash(&reading, each)).collect::<String>()),
        )
    });
    panel(
        "What to mend",
        [
            picking(list, move |number| apply(&report.findings[number / OFFERED].repairs[number % OFFERED])),
            if count > 0 { fold(&format!("{} of cards affected", counted(count, "pair")), pairs) } else { nothing() },
        ],
    )
}

fn clash(reading: &Reading, clash: &Clash) -> String {
    let [one, other] = clash.cards;
    let shared = reading.deck.names(&reading.deck.shared(one, other));
    let what = if shared.is_empty() {
        "nothing".into()
    } else {
        format!("{}: {}", counted(shared.len(), "symbol"), quoted_list(&shared, usize::MAX))
    };
    format!("<li>Cards {} and {} share {}.</li>", one + 1, other + 1, escape(&what))
}

fn finding(reading: &Reading, report: &Report, at: usize) -> String {
    let Finding { card, fault, repairs, .. } = &report.findings[at];
    let deck = &reading.deck;
    let its_clashes = || report.clashes.iter().filter(|clash| clash.cards.contains(card));
    let cause = match *fault {
        Fault::Duplicate(other) => format!("is the same as card {}, at line {}", other + 1, reading.line(other, 0)),
        Fault::Repeated(symbol) => format!("has {} twice", quoted(&deck.symbols()[symbol])),
        Fault::WrongSize(size) => format!("has {}, where most have {}", counted(size, "symbol"), deck.card_size()),
        _ => format!("does not share exactly one symbol with {}", counted(its_clashes().count(), "other card")),
    };
    let place = repairs.first().and_then(|repair| repair.remove.first()).copied().unwrap_or(0);
    let mut html = format!(
        "<div class='stack'><p><b>Line {}:</b> card {} {}.</p>",
        reading.line(*card, place),
        card + 1,
        escape(&cause)
    );
    if *fault == Fault::Mismatch && its_clashes().nth(3).is_none() {
        html += &format!("<ul>{}</ul>", its_clashes().map(|each| clash(reading, each)).collect::<String>());
    }
    html += match repairs.len() {
        0 => "<p class='note'>No small change makes it fit the other cards.</p>",
        1 => "",
        _ => "<p class='note'>The other cards allow each of these. The closest in spelling is first.</p>",
    };
    html += "<div class='row'>";
    for (choice, repair) in repairs.iter().take(OFFERED).enumerate() {
        html += &repair_button(reading, repair, at * OFFERED + choice, *card);
    }
    html + "</div></div>"
}

fn repair_button(reading: &Reading, repair: &Repair, number: usize, blamed: usize) -> String {
    let symbols: Vec<usize> = repair.remove.iter().map(|&place| reading.deck.cards()[repair.card][place]).collect();
    let (from, to) = (reading.deck.names(&symbols), &repair.add);
    let mut label = match (from.is_empty(), to.is_empty()) {
        _ if repair.drops_card => "Remove this card".into(),
        (true, _) => format!("Add {}", quoted_list(to, usize::MAX)),
        (_, true) => format!("Remove {}", quoted_list(&from, usize::MAX)),
        _ => format!("Change {} to {}", quoted_list(&from, usize::MAX), quoted_list(to, usize::MAX)),
    };
    if repair.card != blamed {
        label += &format!(" on card {}", repair.card + 1);
    }
    format!(
        "<button type='button' class='{}' data-pick='{number}' data-testid='repair' data-from='{}' data-to='{}'>{}</button>",
        if number.is_multiple_of(OFFERED) { "primary" } else { "" },
        escape(&from.join(", ")),
        escape(&to.join(", ")),
        escape(&label)
    )
}
