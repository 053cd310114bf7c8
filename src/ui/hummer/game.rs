//! `/hummer/game`: reach the target, or call it impossible.

use super::deck::{Look, Rules, Table};
use super::{ordered, readouts};
use crate::ui::markup::counted;
use crate::ui::prelude::*;
use parlour::Random;
use parlour::hummer::{Deck, moves_used, random_target, solve};

const SIZES: [usize; 3] = [4, 6, 10];

fn seeded(size: usize, seed: u64) -> Deck {
    random_target(&ordered(size, true), &mut Random::from_seed(seed))
}

pub fn page(visit: Visit) -> AnyView {
    let size = visit.read(&params::DECK_SIZE).map(|deck| deck.size());
    let linked = visit.read(&params::TARGET);
    if let (Some(size), Some(target)) = (size, &linked)
        && size != target.size()
    {
        visit.refuse(
            params::DECK_SIZE.name,
            &format!("It asks for {size} cards, but the target has {}.", target.size()),
        );
    }
    let target = RwSignal::new(linked.unwrap_or_else(|| seeded(size.unwrap_or(SIZES[0]), visit.seed())));
    let size = move || target.with(Deck::size);
    let deal = move |size: usize| {
        visit.erase(params::TARGET.name);
        visit.write(params::DECK_SIZE.name, &size.to_string());
        target.set(seeded(size, visit.reseed()));
    };
    let sizes = SIZES.map(|size| size.to_string());
    together([
        lead("Cut and turn two until your deck matches the target. Some targets cannot be reached."),
        trailing(move || {
            let target = target.get();
            untrack(|| round(target, move || deal(size())))
        }),
        row([
            segmented("Cards", &sizes, move || index_of(&SIZES, &size()), move |at| deal(SIZES[at])),
            button("New target", move || deal(size())),
        ]),
    ])
}

/// What the player has asked for. Until they ask, the page looks the same for every target.
#[derive(Clone, Copy, PartialEq)]
enum Asked {
    Nothing,
    Hint,
    Par,
    Impossible,
}

fn round(target: Deck, again: impl Fn() + Copy + Send + 'static) -> AnyView {
    let start = target.sorted(true);
    let par = solve(&start, &target);
    let (possible, shortest) = (par.is_ok(), par.as_ref().is_ok_and(|par| par.known_shortest));
    let par = par.map_or(0, |par| par.cuts.len());
    let goal = Table::new(target, Look::xrayed(Rules::Watch));
    let table = Table::new(start.clone(), Look::xrayed(Rules::Moves));
    let (asked, told) = (RwSignal::new(Asked::Nothing), RwSignal::new(false));
    let ask = move |question| {
        asked.set(question);
        told.set(true);
    };
    let moves = move || table.history.with(|history| moves_used(history.done(), table.size()));
    let turns = move || table.turns();
    let won = move || table.deck() == goal.deck();
    // A hint answers for one position, and goes when the move is made.
    let turns_made = settled(turns);
    effect(move || {
        turns_made.get();
        if asked.get_untracked() == Asked::Hint && possible {
            asked.set(Asked::Nothing);
        }
    });
    let words = move || match (asked.get(), possible) {
        _ if won() => {
            let last_cut =
                if moves() > turns() { " A closing cut counts as two: cut and turn, then turn back." } else { "" };
            format!(
                "Reached in {}. {}{last_cut}",
                counted(moves(), "move"),
                if moves() <= par { "That is par!".into() } else { format!("Par is {par}.") }
            )
        }
        (Asked::Nothing, _) => "One move is a cut, if you want one, and a turn.".into(),
        (Asked::Impossible, false) => "Right: no moves reach this target.".into(),
        (Asked::Impossible, true) => "No, this one can be reached. Keep trying.".into(),
        (_, false) => "There is none: this target is impossible.".into(),
        (Asked::Par, true) => {
            format!("It can be done in {}{}.", counted(par, "move"), if shortest { ", and no fewer" } else { "" })
        }
        (Asked::Hint, true) => {
            match solve(&table.deck(), &goal.deck()).ok().and_then(|rest| rest.cuts.first().copied()) {
                Some(cut @ 1..) => format!("Hint: cut {cut}, then turn two."),
                _ => "Hint: turn two now.".into(),
            }
        }
    };
    let shows_evidence = move || asked.get() == Asked::Impossible || told.get() && !possible;
    let par_shown = move || match (told.get() || won(), possible) {
        (false, _) => "?".into(),
        (true, true) => par.to_string(),
        (true, false) => "none".into(),
    };
    let yours = table.cards("deck", "Your deck, top first. Arrow keys choose a packet, Enter cuts it, T turns two.");
    let decks = [
        block("", [heading("Target"), goal.cards("target", "The target, top first")]),
        block("", [heading("Your deck"), yours]),
    ];
    let verdict =
        view! { <div class=move || if won() { "won stack" } else { "stack" }>{status("verdict script", words)}</div> };
    block(
        "felt stack game",
        [
            block("columns", decks),
            table.move_buttons(),
            verdict.into_any(),
            when(
                move || won() || asked.get() == Asked::Impossible && !possible,
                move || row([primary("Play again", again)]),
            ),
            when(shows_evidence, move || readouts::evidence_chips(&start, &goal.deck())),
            block(
                "stats",
                [stat("Moves", move || if won() { moves() } else { turns() }.to_string()), stat("Par", par_shown)],
            ),
            row([
                button("Impossible!", move || ask(Asked::Impossible)),
                button("Hint", move || ask(Asked::Hint)),
                button("Show par", move || ask(Asked::Par)),
                table.undo_button(),
                table.reset_button("Retry"),
            ]),
        ],
    )
}
