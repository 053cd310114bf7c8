//! What the pages say about a deck: the invariant, the τ evidence and the list of moves.

use super::deck::{Table, describe};
use crate::ui::markup::listed;
use crate::ui::prelude::*;
use parlour::hummer::{Action, Break, Deck, evidence};

const TAU: &str = "τ = position + card, plus 1 if it is face up.";

/// The live counts of face-up cards.
pub fn balance(table: Table) -> AnyView {
    let counts = move || {
        let balance = table.deck().balance();
        format!(
            "<div data-testid='odd' data-count='{0}'><span>face up at <i class='odd'>odd</i></span> <b>{0}</b></div>\
             <div data-testid='even' data-count='{1}'><span>face up at <i class='even'>even</i></span> <b>{1}</b></div>\
             <div data-testid='gap' data-count='{2}'><span>gap</span> <b>{2}</b></div>",
            balance.odd,
            balance.even,
            balance.gap()
        )
    };
    view! { <div class="balance" role="status" inner_html=counts></div> }.into_any()
}

/// Whether the invariant holds and, if not, what broke it.
pub fn invariant(table: Table) -> AnyView {
    status("verdict script", move || {
        let deck = table.deck();
        match table.history.with(|history| history.last_break()) {
            Some(broke) => why_it_broke(broke),
            None if deck.size() % 2 == 1 => "An odd deck: see whether a cut can change the gap.".into(),
            None if table.done() == 0 => "Can you change the gap by cutting and turning two?".into(),
            None => format!("The gap is still {}.", deck.balance().gap()),
        }
    })
}

fn why_it_broke(Break { action, step, before, after, .. }: Break) -> String {
    let cause = match action {
        Action::Cut(_) => {
            "In an odd deck the top and bottom are both odd positions, so a cut swaps odd and even for only some of the cards."
        }
        Action::Turn(2..) => "In an odd block no card changes between odd and even, so the flips do not cancel.",
        _ => "One flip changes one count and leaves the other.",
    };
    format!(
        "Broken at step {step} ({}): the gap went from {before} to {after}. {cause}",
        describe(action).to_lowercase()
    )
}

/// Which cards have an even τ and which an odd one.
pub fn tau_summary(deck: &Deck) -> String {
    let odd: Vec<String> = deck.odd_tau_positions().iter().map(usize::to_string).collect();
    let parities = match odd.len() {
        0 => "Every τ is even.".into(),
        count if count == deck.size() => "Every τ is odd.".into(),
        _ => format!("τ is odd at position {}, and even elsewhere.", listed(&odd)),
    };
    format!("{TAU} {parities}")
}

/// Each card's sum, with the working. From an ordered face-up start, that is τ.
pub fn evidence_chips(start: &Deck, target: &Deck) -> AnyView {
    let from_order = *start == start.sorted(true);
    let chips = evidence(start, target).into_iter().zip(target.tau()).map(|(card, tau)| {
        let (working, sum) =
            if from_order { ("τ".into(), tau) } else { (format!("{} + {}", card.start, card.target), card.sum()) };
        let parity = if sum % 2 == 1 { "odd" } else { "even" };
        format!("<span>card {}<b>{working} = {sum}</b><i class='{parity}'>{parity}</i></span>", card.card)
    });
    let rule = match from_order {
        true => format!("{TAU} A target can be reached exactly when every τ is odd or every τ is even."),
        false => "Each card’s position, plus 1 if it is face up: in the start, and in the target.".into(),
    };
    if start.size().is_multiple_of(2) {
        together([drawing("evidence", chips.collect()), note(rule)])
    } else {
        nothing()
    }
}

/// Everything done and undone. Choosing an entry goes to just after it.
pub fn move_list(table: Table) -> AnyView {
    let entries = move || {
        table.history.with(|history| {
            let done = history.done().len();
            let entry = |(&action, step): (&Action, usize)| {
                let state = if step == done {
                    " aria-current='step'"
                } else if step > done {
                    " class='undone'"
                } else {
                    ""
                };
                format!("<li><button type='button' data-pick='{step}'{state}>{}</button></li>", describe(action))
            };
            let steps = history.done().iter().chain(history.undone()).zip(1..);
            steps.skip(done.saturating_sub(LISTED)).take(2 * LISTED).map(entry).collect::<String>()
        })
    };
    let list = view! { <ol class="moves" aria-label="Moves" inner_html=entries></ol> };
    picking(list.into_any(), move |step| table.go_to(step))
}

/// How many actions the list shows either side of the present.
const LISTED: usize = 40;
