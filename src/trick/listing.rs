//! Searches that try every choice, and so can refute as well as prove.

use super::script::Op;
use super::search::{Ahead, Budget, Found, Search, Stop};
use super::stack::{Cell, FACE_UP, NOTED, Stack};
use super::{Choice, Claim, Move, Script, riffle};
use rustc_hash::{FxHashMap, FxHashSet};

/// In steps: a deal handles each card, and each pile.
pub fn cost(statement: &Move, count: usize, size: usize) -> usize {
    let piles = if let Move::Piles(..) = statement { count } else { 0 };
    if statement.is_deal() { 4 + size / 2 + piles } else { size / 32 }
}

pub fn each_result(
    script: &Script,
    statement: &Move,
    stack: Stack,
    budget: &mut Budget,
    found: &mut Found,
) -> Result<(), Stop> {
    let mut make = |choice: Choice, budget: &mut Budget| {
        let (count, pattern) = choice.parts();
        budget.spend(cost(statement, count, stack.len()))?;
        found(choice, script.apply(statement, stack, count, pattern), budget)
    };
    let Some(count) = statement.count() else { return make(Choice::Next, budget) };
    count.options().try_for_each(|count| match statement.is_riffle() {
        true => riffle::each_different(&statement.halves(&stack, count), budget, |pattern, budget| {
            make(Choice::Riffle(pattern), budget)
        }),
        false => make(Choice::Count(count), budget),
    })
}

/// Follows every card, and gives how many orders with faces the trick can end in.
pub fn plainly(script: &Script, budget: &mut Budget) -> Result<usize, Stop> {
    let results = |_, statement: &Move, stack, budget: &mut Budget, found: &mut Found| {
        each_result(script, statement, stack, budget, found)
    };
    let search = Search::run(script, Stack::dealt(script.size), budget, results)?;
    Ok(FxHashSet::from_iter(search.packets(|ahead| ahead.can_end).map(|stack| stack.map(|cell| cell & !NOTED))).len())
}

/// The packet as dealt, with each card replaced by the first that no claim tells it apart from.
pub fn merged_start(script: &Script, budget: &mut Budget) -> Result<Stack, Stop> {
    budget.spend(script.nodes.len() + script.size * script.claims().count() / 2)?;
    let seen_as = |card: Cell| Vec::from_iter(script.claims().map(|claim| claim.sees(card, &script.cards)));
    let mut firsts = FxHashMap::default();
    Ok((0..script.size as Cell).map(|card| *firsts.entry(seen_as(card)).or_insert(card)).collect())
}

/// What a merged search covered.
pub struct Merged {
    pub packets: usize,
    /// How many different packets had a last riffle walked.
    pub walked: usize,
}

/// Follows only what the claims can see, and walks a riffle that no move follows instead of listing it.
pub fn merged(script: &Script, budget: &mut Budget) -> Result<Merged, Stop> {
    let seen: Cell = if script.claims().any(Claim::sees_faces) { !0 } else { !FACE_UP };
    let mut walked = FxHashSet::default();
    let results = |index: usize, statement: &Move, stack, budget: &mut Budget, found: &mut Found| {
        let after_riffle = statement.is_riffle().then(|| Ahead::of(script, index + 1, budget)).transpose()?;
        if let Some(ahead) = after_riffle.filter(|ahead| ahead.moves.is_empty()) {
            walked.insert(stack);
            return walk(script, statement, stack, &ahead.claims, budget, found);
        }
        each_result(script, statement, stack, budget, &mut |choice, result, budget| {
            found(choice, result.map(|cell| cell & seen), budget)
        })
    };
    let packets = Search::run(script, merged_start(script, budget)?, budget, results)?.visited();
    Ok(Merged { packets, walked: walked.len() })
}

/// Hands on only the riffles that break one of `claims`.
fn walk(
    script: &Script,
    statement: &Move,
    stack: Stack,
    claims: &[usize],
    budget: &mut Budget,
    found: &mut Found,
) -> Result<(), Stop> {
    for count in statement.count().into_iter().flat_map(|count| count.options()) {
        let halves = statement.halves(&stack, count);
        budget.spend(1)?;
        for &index in claims {
            if let Some(Op::Claim(claim)) = script.op(index)
                && let Some(pattern) = riffle::breaking(&halves, claim, &script.cards, budget)?
            {
                found(Choice::Riffle(pattern), script.apply(statement, stack, count, pattern), budget)?;
            }
        }
    }
    Ok(())
}
