//! What the pages say about a deck: the invariant, the τ evidence and the list of moves.

use crate::hummer::{Action, Deck, Evidence, Obstacle, evidence, obstacle};
use crate::ui::memo::Memo;
use crate::ui::platform::dom;
use crate::ui::widgets::packet::PacketState;
use crate::ui::words::{Worded, list, number, t};
use leptos::{html, prelude::*};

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
            Some(broke) if broke.after == state.history().start().balance().gap() => {
                t!("gap-restored", step = broke.step, action = broke.action.words(), gap = broke.after)
            }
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

/// What stands in the way, if anything does, and each card's sum with the working. From an ordered face-up start the
/// sums are τ. An odd deck has none.
#[component]
pub fn Reason(
    /// The deck to start from.
    start: Deck,
    /// The deck to reach.
    target: Deck,
) -> impl IntoView {
    let from_order = start == start.sorted(true);
    let words = obstacle(&start, &target).map(|obstacle| match obstacle {
        Obstacle::Parity(one, other) if from_order => {
            t!("obstacle-tau", one = one.card, one_tau = one.tau(), other = other.card, other_tau = other.tau())
        }
        _ => obstacle.words(),
    });
    let chip = |card: Evidence| {
        let (sum, working) = match from_order {
            true => (card.tau(), t!("evidence-tau", tau = card.tau())),
            false => (card.sum(), t!("evidence-sum", start = card.start, target = card.target, sum = card.sum())),
        };
        let (class, parity) = if sum % 2 == 1 { ("odd", t!("odd")) } else { ("even", t!("even")) };
        view! { <span>{t!("numbered-card", number = card.card)} <b>{working}</b> <i class=class>{parity}</i></span> }
    };
    let chips = start.size().is_multiple_of(2).then(|| {
        view! {
            <div class="evidence">{evidence(&start, &target).into_iter().map(chip).collect_view()}</div>
            <p class="note">{if from_order { t!("evidence-rule-tau") } else { t!("evidence-rule-sums") }}</p>
        }
    });
    view! {
        {words.map(|words| view! { <p>{words}</p> })}
        {chips}
    }
}

/// A list's reference, which keeps its current entry in view whenever `done` changes.
pub fn following(done: Memo<usize>) -> NodeRef<html::Ol> {
    let list = NodeRef::<html::Ol>::new();
    Effect::new(move || {
        done.track();
        // By the next frame the list has its new entries.
        if let Some(list) = list.get() {
            request_animation_frame(move || dom::centre_within(&list, "[aria-current]"));
        }
    });
    list
}

/// Everything done and undone. Choosing an entry goes to just after it.
#[component]
pub fn MoveList(
    /// The packet.
    state: RwSignal<PacketState>,
) -> impl IntoView {
    let done = Memo::new(move |_| state.read().done());
    let list = following(done);
    let entries = Memo::new(move |_| {
        let state = state.read();
        let actions = state.history().done().iter().chain(state.history().undone());
        let worded = (1..).zip(actions.copied()).skip(state.done().saturating_sub(LISTED));
        worded.take(2 * LISTED).collect::<Vec<(usize, Action)>>()
    });
    view! {
        <Show when=move || !entries.read().is_empty() fallback=|| view! { <p class="note">{t!("no-moves-yet")}</p> }>
            <ol class="moves" aria-label=t!("moves") node_ref=list>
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
