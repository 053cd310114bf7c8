//! `/hummer/solve`: moves between any two decks, or why there are none.

use super::deck::{Look, Rules, Table};
use super::{ordered, readouts};
use crate::ui::markup::counted;
use crate::ui::params::Param;
use crate::ui::platform::dom;
use crate::ui::prelude::*;
use parlour::hummer::{Action, Deck, Obstacle, Solution, random_target, solve};

const EXAMPLE: &str = "6d,5d,4d,3d,2d,1d";
const STEP_MS: u32 = 380;

/// One of the two decks: its cards and its text, each following the other.
#[derive(Clone, Copy)]
struct Pattern {
    table: Table,
    typed: RwSignal<String>,
}

fn spaced(deck: &Deck) -> String {
    deck.to_string().replace(',', " ")
}

impl Pattern {
    fn new(deck: Deck, refused_text: Option<String>) -> Pattern {
        let typed = RwSignal::new(refused_text.unwrap_or_else(|| spaced(&deck)));
        Pattern { table: Table::new(deck, Look::xrayed(Rules::Edit)), typed }
    }

    fn set(self, deck: Deck) {
        self.typed.set(spaced(&deck));
        self.table.lay(deck);
    }

    /// The deck, unless the text is faulty: then the cards on show are not what the user means.
    fn deck(self) -> Option<Deck> {
        self.typed.with(|typed| typed.parse().ok())
    }

    fn editor(self, visit: Visit, param: &'static Param<Deck>, name: &'static str, id: &'static str) -> AnyView {
        let table = self.table;
        effect(move || {
            let deck = table.deck();
            if table.history.with(|history| history.done().len() + history.undone().len() > 0) {
                self.typed.set(spaced(&deck));
            }
        });
        effect(move || {
            if let Some(deck) = self.deck() {
                untrack(|| visit.write(param.name, &deck.to_string()));
            }
        });
        let enter = move |text: &str| {
            visit.refusals.set(Vec::new());
            params::parsed(text).map(|deck| table.lay(deck))
        };
        block(
            "stack",
            [entry(name, self.typed, enter), block("felt stack", [table.cards(id, name), table.edit_buttons()])],
        )
    }
}

pub fn page(visit: Visit) -> AnyView {
    let (start, target) = (visit.read(&params::DECK), visit.read(&params::TARGET));
    let refused = |param: &Param<Deck>, deck: &Option<Deck>| visit.raw(param.name).filter(|_| deck.is_none());
    let (start_text, target_text) = (refused(&params::DECK, &start), refused(&params::TARGET, &target));
    let turned_over = |start: &Deck| start.clone().after(Action::Turn(start.size()));
    let target = target.or(start.as_ref().map(turned_over)).or(EXAMPLE.parse().ok()).unwrap_or_default();
    let start = Pattern::new(start.unwrap_or_else(|| target.sorted(true)), start_text);
    let target = Pattern::new(target, target_text);
    let random = visit.random();
    let shuffle = move || target.set(random_target(&start.table.deck(), &mut random.write_value()));
    let resize = move |size| {
        start.set(ordered(size, true));
        shuffle();
    };
    together([
        lead("Drag a card to move it and double-tap to flip it, or type: 3u is card 3 face up."),
        block(
            "columns",
            [
                start.editor(visit, &params::DECK, "Start", "start"),
                target.editor(visit, &params::TARGET, "Target", "target"),
            ],
        ),
        row([start.table.size_menu(resize), button("Random target", shuffle)]),
        trailing(move || {
            start.deck().zip(target.deck()).map_or_else(nothing, |(start, target)| untrack(|| answer(start, &target)))
        }),
    ])
}

fn answer(start: Deck, target: &Deck) -> AnyView {
    match solve(&start, target) {
        Ok(solution) => named("solution", playback(start, &solution)),
        Err(sizes @ Obstacle::Sizes(..)) => refusal(sizes.to_string()),
        Err(obstacle) => named(
            "unreachable",
            panel("Impossible", [paragraph(obstacle.to_string()), readouts::evidence_chips(&start, target)]),
        ),
    }
}

fn named(test_id: &'static str, contents: AnyView) -> AnyView {
    view! { <div data-testid=test_id>{contents}</div> }.into_any()
}

fn playback(start: Deck, solution: &Solution) -> AnyView {
    let table = Table::new(start, Look::xrayed(Rules::Watch));
    let mut list = String::new();
    table.history.update(|history| {
        for (&cut, actions) in solution.cuts.iter().zip(solution.moves()) {
            actions.into_iter().for_each(|action| history.apply(action));
            let label = if cut > 0 { format!("Cut {cut}, turn") } else { "Turn".into() };
            list += &format!(
                "<li data-cut='{cut}'><button type='button' data-pick='{}'>{label}</button></li>",
                history.done().len()
            );
        }
    });
    let last = table.done();
    table.go_to(0);
    let (playing, timer, moves) = (RwSignal::new(false), Timer::new(), NodeRef::<leptos::html::Ol>::new());
    let go = move |done: usize| {
        playing.set(false);
        table.go_to(done);
    };
    let toggle = move || {
        playing.set(!playing.get_untracked());
        if table.done() == last {
            table.go_to(0);
        }
        timer.play(STEP_MS, move || {
            if playing.get_untracked() {
                table.go_to(table.done() + 1);
                playing.set(table.done() < last);
            }
            playing.get_untracked()
        });
    };
    let turns = move || table.turns();
    let (marked, marking) = (StoredValue::new(0), Timer::new());
    effect(move || {
        let (made, Some(list)) = (turns(), moves.get()) else { return };
        // A large deck's solution has hundreds of moves, so the cards go first.
        marking.after_paint(move || {
            let before = std::mem::replace(&mut *marked.write_value(), made);
            for at in before.min(made)..before.max(made) {
                list.children().item(at as u32).inspect(|entry| dom::set_class(entry, "made", at < made));
            }
        });
    });
    let count = solution.cuts.len();
    let title = match (count, solution.known_shortest) {
        (0, _) => "No moves needed: the decks are the same.".into(),
        (_, true) => format!("{}: the shortest solution.", counted(count, "move")),
        (_, false) => format!("{}. This may not be the shortest.", counted(count, "move")),
    };
    announce(&title);
    let list = view! { <ol class="moves" aria-label="The moves" node_ref=moves inner_html=list></ol> };
    block(
        "felt stack",
        [
            element("h2", "verdict", [words(title)]),
            table.cards("deck", "The solution, played back"),
            row([
                button_if("Back", move || table.done() > 0, move || go(table.done() - 1)),
                pressable("Play", move || playing.get(), toggle),
                button_if("Step", move || table.done() < last, move || go(table.done() + 1)),
                button_if("End", move || table.done() < last, move || go(last)),
            ]),
            status("note", move || format!("{} of {count} made", turns())),
            picking(list.into_any(), go),
        ],
    )
}
