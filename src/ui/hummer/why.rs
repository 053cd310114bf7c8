//! `/hummer/why`: the proofs, each beside something to try.

use super::deck::{Look, Rules, Table};
use super::{distances, ordered, readouts};
use crate::ui::markup::counted;
use crate::ui::prelude::*;
use parlour::hummer::{Action, Deck, solve};

/// Headings and paragraphs, in the order of [`experiments`].
const PROOFS: &str = include_str!("why.txt");

pub fn page(visit: Visit) -> AnyView {
    let sections = each(PROOFS.split("\n\n").zip(experiments(visit)), |(proof, experiment)| {
        let mut lines = proof.lines();
        let title = heading(lines.next().unwrap_or_default());
        element("li", "", [block("stack", [title, together(each(lines, paragraph))]), experiment])
    });
    together([
        lead(
            "A move is a cut, perhaps of no cards, and then a turn of the top two. Everything here is proved for every deck size, except where it says “computed”.",
        ),
        element("ol", "steps proofs", sections),
    ])
}

fn experiments(visit: Visit) -> [AnyView; 8] {
    let random = visit.random();
    let six = |look| Table::new(ordered(6, true), look);
    let with_tau = |rules| Look { tau: true, ..Look::xrayed(rules) };
    let invariant = Table::new(ordered(6, false).after(Action::Flip(3)), Look::new(Rules::Moves));
    let blocks = Table::new(ordered(6, false), Look::new(Rules::Free));
    let (kept, reached, odd, other, strong) = (
        six(with_tau(Rules::Moves)),
        six(with_tau(Rules::Edit)),
        Table::new(ordered(5, true), Look::xrayed(Rules::Moves)),
        six(Look::xrayed(Rules::Edit)),
        six(Look::xrayed(Rules::Watch)),
    );
    let turn = move |count: usize| button(&format!("Turn {count}"), move || blocks.apply(Action::Turn(count)));
    let imitate = move |count: usize| {
        button(&format!("Turn {count}, by twos"), move || {
            strong.catch_up();
            if let Ok(solution) = solve(&strong.deck(), &strong.deck().after(Action::Turn(count))) {
                strong.play(solution.moves().concat());
            }
        })
    };
    let distance = move |from: &Deck, to: &Deck| {
        solve(from, to).map_or("out of reach".into(), |found| format!("{} away", counted(found.cuts.len(), "move")))
    };
    let from_order = move || format!("This is {}.", distance(&ordered(6, true), &reached.deck()));
    let from_other =
        move || format!("From this start, 1 to 6 face up is {}.", distance(&other.deck(), &ordered(6, true)));
    let lap = move || odd.play([Action::Turn(2), Action::Cut(1)].repeat(odd.size() - 1));
    let mix = move |table: Table| row([button("Mix", move || table.mix(3, random)), table.reset_button("Reset")]);
    [
        felt(invariant, [invariant.move_buttons(), readouts::balance(invariant)]),
        felt(
            blocks,
            [
                row([turn(3), turn(4), turn(6), blocks.reset_button("Reset")]),
                readouts::balance(blocks),
                readouts::invariant(blocks),
            ],
        ),
        felt(kept, [kept.move_buttons(), mix(kept), status("note", move || readouts::tau_summary(&kept.deck()))]),
        felt(reached, [reached.edit_buttons(), status("verdict", from_order)]),
        felt(
            odd,
            [
                odd.move_buttons(),
                row([button("Carry the top card round", lap)]),
                status("verdict", move || format!("{} face up.", odd.deck().face_up())),
            ],
        ),
        block("stack", [felt(other, [other.edit_buttons(), status("verdict", from_other)]), distances::counts()]),
        felt(
            strong,
            [
                row([imitate(4), imitate(6), strong.reset_button("Reset")]),
                status("verdict", move || format!("{} so far.", counted(strong.turns(), "move"))),
            ],
        ),
        distances::chart(),
    ]
}

fn felt(table: Table, below: impl Into<Vec<AnyView>>) -> AnyView {
    block("felt stack", [table.cards("deck", "A deck to try, top first"), together(below)])
}
