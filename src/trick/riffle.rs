//! Two ways to cover a riffle's interleavings, of which 52 cards have too many to list.

use super::budget::{Budget, Stop};
use super::claim::Memory;
use super::table::Cell;
use super::{Claim, Script};

/// A riffle that is under way. Bit i is set if card i came from the first half.
type Pattern = u64;

/// Each card that can drop next at `place`, with the pattern that it makes.
fn drops(halves: &[Vec<Cell>; 2], pattern: Pattern, place: usize) -> impl Iterator<Item = (Cell, Pattern)> {
    let taken = pattern.count_ones() as usize;
    let first = halves[0].get(taken).map(|&cell| (cell, pattern | 1 << place));
    first.into_iter().chain(halves[1].get(place - taken).map(|&cell| (cell, pattern)))
}

/// Calls `found` with one pattern for each different packet that the halves can make.
pub fn each_different(
    halves: &[Vec<Cell>; 2],
    budget: &mut Budget,
    mut found: impl FnMut(Pattern, &mut Budget) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let size = halves[0].len() + halves[1].len();
    // Each entry is some patterns that have all dropped the same cards so far.
    let mut waiting = vec![(0, vec![0])];
    while let Some((place, patterns)) = waiting.pop() {
        budget.spend(1 + patterns.len())?;
        if place == size {
            found(patterns[0], budget)?;
            continue;
        }
        let mut next = Vec::from_iter(patterns.into_iter().flat_map(|pattern| drops(halves, pattern, place)));
        next.sort_unstable_by_key(|&(cell, pattern)| (cell, pattern.count_ones()));
        next.dedup_by_key(|&mut (cell, pattern)| (cell, pattern.count_ones()));
        let alike = next.chunk_by(|one, other| one.0 == other.0);
        waiting.extend(alike.map(|drops| (place + 1, drops.iter().map(|&(_, pattern)| pattern).collect())));
    }
    Ok(())
}

/// Walks every riffle beside the claim, card by card, and gives one that breaks it if any does. Riffles that have
/// dropped as many from each half, and that the claim remembers alike, have the same future.
pub fn breaking(
    halves: &[Vec<Cell>; 2],
    claim: &Claim,
    script: &Script,
    budget: &mut Budget,
) -> Result<Option<Pattern>, Stop> {
    let size = halves[0].len() + halves[1].len();
    let mut walks: Vec<(Pattern, Memory)> = vec![(0, 0)];
    for place in 0..size {
        budget.spend(1 + walks.len())?;
        let mut next = Vec::with_capacity(2 * walks.len());
        for (pattern, memory) in walks {
            for (cell, pattern) in drops(halves, pattern, place) {
                let Some(memory) = claim.read(memory, place, size, cell, script) else {
                    let finish =
                        |pattern, place| drops(halves, pattern, place).next().map_or(pattern, |(_, longer)| longer);
                    return Ok(Some((place + 1..size).fold(pattern, finish)));
                };
                next.push((pattern, memory));
            }
        }
        next.sort_unstable_by_key(|&(pattern, memory)| (pattern.count_ones(), memory));
        next.dedup_by_key(|&mut (pattern, memory)| (pattern.count_ones(), memory));
        walks = next;
    }
    Ok(None)
}
