//! What the pages say about a deck: the invariant, the τ evidence and the list of moves.

use crate::hummer::{Action, Deck, Evidence, evidence};
use crate::ui::widgets::packet::PacketState;
use crate::ui::words::{Worded, list, number, t};
use leptos::prelude::*;

/// How many actions the list shows either side of the present.
const LISTED: usize = 40;

/// The live counts of face-up cards.
#[component]
pub fn BalanceCounts(
    /// The packet.
    state: RwSignal<PacketState>,
) -> impl IntoView {
    let balance = Memo::new(move |_| state.read().deck().balance());
    let (odd, even, gap) = (move || balance.get().odd, move || balance.get().even, move || balance.get().gap());
    view! {
        <div class="balance" role="status">
            <div data-testid="odd" data-count=odd>
                <Parity message=t!("face-up-at-odd") class="odd" />
                " "
                <b>{odd}</b>
            </div>
            <div data-testid="even" data-count=even>
                <Parity message=t!("face-up-at-even") class="even" />
                " "
                <b>{even}</b>
            </div>
            <div data-testid="gap" data-count=gap>
                <span>{t!("gap")}</span>
                " "
                <b>{gap}</b>
            </div>
        </div>
    }
}

/// A message whose word between asterisks is drawn as the positions' numbers are.
#[component]
fn Parity(message: String, class: &'static str) -> impl IntoView {
    let mut parts = message.split('*').map(String::from);
    let (before, word, after) = (parts.next(), parts.next(), parts.next());
    view! { <span>{before}<i class=class>{word}</i>{after}</span> }
}

/// Whether the invariant holds and, if not, what broke it.
#[component]
pub fn InvariantStatus(
    /// The packet.
    state: RwSignal<PacketState>,
) -> impl IntoView {
    let words = move || {
        let state = state.read();
        match state.history().last_break() {
            Some(broke) => broke.words(),
            None if state.size() % 2 == 1 => t!("gap-odd-deck"),
            None if state.done() == 0 => t!("gap-challenge"),
            None => t!("gap-holds", gap = state.deck().balance().gap()),
        }
    };
    view! {
        <p class="verdict script" role="status">
            {words}
        </p>
    }
}

/// Which cards have an even τ and which an odd one.
#[component]
pub fn TauSummary(
    /// The packet.
    state: RwSignal<PacketState>,
) -> impl IntoView {
    let words = move || match state.read().deck().odd_tau_positions() {
        odd if odd.is_empty() => t!("tau-all-even"),
        odd if odd.len() == state.read().size() => t!("tau-all-odd"),
        odd => t!("tau-mixed", count = odd.len(), positions = list(odd.iter().copied().map(number))),
    };
    view! {
        <p class="note" role="status">
            {words}
        </p>
    }
}

/// Each card's sum, with the working. From an ordered face-up start, that is τ. An odd deck has none.
#[component]
pub fn EvidenceChips(
    /// The deck to start from.
    start: Deck,
    /// The deck to reach.
    target: Deck,
) -> impl IntoView {
    let from_order = start == start.sorted(true);
    let chip = |(card, tau): (Evidence, usize)| {
        let (sum, working) = match from_order {
            true => (tau, t!("evidence-tau", tau = tau)),
            false => (card.sum(), t!("evidence-sum", start = card.start, target = card.target, sum = card.sum())),
        };
        let (class, parity) = if sum % 2 == 1 { ("odd", t!("odd")) } else { ("even", t!("even")) };
        view! { <span>{t!("numbered-card", number = card.card)} <b>{working}</b> <i class=class>{parity}</i></span> }
    };
    start.size().is_multiple_of(2).then(|| {
        view! {
            <div class="evidence">
                {evidence(&start, &target).into_iter().zip(target.tau()).map(chip).collect_view()}
            </div>
            <p class="note">{if from_order { t!("evidence-rule-tau") } else { t!("evidence-rule-sums") }}</p>
        }
    })
}

/// Everything done and undone. Choosing an entry goes to just after it.
#[component]
pub fn MoveList(
    /// The packet.
    state: RwSignal<PacketState>,
) -> impl IntoView {
    let done = Memo::new(move |_| state.read().done());
    let entries = Memo::new(move |_| {
        let state = state.read();
        let actions = state.history().done().iter().chain(state.history().undone());
        let worded = (1..).zip(actions.copied()).skip(state.done().saturating_sub(LISTED));
        worded.take(2 * LISTED).collect::<Vec<(usize, Action)>>()
    });
    view! {
        <Show when=move || !entries.read().is_empty() fallback=|| view! { <p class="note">{t!("no-moves-yet")}</p> }>
            <ol class="moves" aria-label=t!("moves")>
                <For each=move || entries.get() key=|&entry| entry let((step, action))>
                    <li>
                        <button
                            class:undone=move || { step > done.get() }
                            aria-current=move || (step == done.get()).then_some("step")
                            on:click=move |_| state.write().go_to(step)
                        >
                            {action.words()}
                        </button>
                    </li>
                </For>
            </ol>
        </Show>
    }
}
