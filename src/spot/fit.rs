//! A sound deck for a list of any length.

use super::{Deck, Plane, full_size};

/// The cards for a list, which use its first entries.
///
/// ```
/// use parlour::spot::Fit;
///
/// let fit = Fit::best(30).expect("thirty are plenty");
/// assert_eq!((fit.card_size(), fit.card_count(), fit.used()), (6, 25, 30));
/// assert_eq!(Fit::next_full(30).map(|plane| plane.lines().len()), Some(31));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fit {
    cards: Vec<Vec<usize>>,
    used: usize,
    /// How many entries are on two cards or more, and so can be the match.
    matched: usize,
}

impl Fit {
    /// The fewest entries that make a deck, and the fewest cards that are worth playing with.
    pub const FEWEST: usize = 7;
    /// The most symbols that a made card holds.
    pub const LARGEST_CARD: usize = 12;

    /// The deck in which most of the entries can be the match. A full deck wins a tie.
    pub fn best(entries: usize) -> Option<Fit> {
        let fits = (3..=Self::LARGEST_CARD).rev().filter_map(|size| Fit::of_size(entries, size));
        fits.max_by_key(|fit| fit.matched)
    }

    /// The deck with `card_size` symbols a card, if there are entries enough for seven cards.
    pub fn of_size(entries: usize, card_size: usize) -> Option<Fit> {
        let plane = Plane::new(card_size).ok()?;
        let kept = lines_within(&plane, entries);
        let times = times_on(&kept, plane.lines().len());
        let mut points: Vec<usize> = (0..times.len()).filter(|&point| times[point] > 0).collect();
        points.sort_by_key(|&point| times[point] == 1);
        let entries_of = |line: &&[usize]| line.iter().filter_map(|on| points.iter().position(|p| p == on)).collect();
        (kept.len() >= Self::FEWEST).then(|| Fit {
            cards: kept.iter().map(entries_of).collect(),
            used: points.len(),
            matched: times.iter().filter(|&&times| times > 1).count(),
        })
    }

    /// The smallest plane that needs more than `entries` entries.
    pub fn next_full(entries: usize) -> Option<Plane> {
        (3..=Self::LARGEST_CARD).filter(|&size| full_size(size) > entries).find_map(|size| Plane::new(size).ok())
    }

    /// How many symbols each card has.
    pub fn card_size(&self) -> usize {
        self.cards[0].len()
    }

    /// How many cards there are.
    pub fn card_count(&self) -> usize {
        self.cards.len()
    }

    /// How many entries are on a card. The rest of the list is left out.
    pub fn used(&self) -> usize {
        self.used
    }

    /// The deck in which symbol i is entry i, and is called `name(i)`.
    pub fn deck(&self, name: impl Fn(usize) -> String) -> Deck {
        Deck { symbols: (0..self.used).map(name).collect(), cards: self.cards.clone() }
    }
}

fn times_on(lines: &[&[usize]], points: usize) -> Vec<usize> {
    crate::key::count_by_key(points, lines.iter().flat_map(|line| line.iter().copied()))
}

/// As many lines as can be kept while they cover at most `entries` points.
fn lines_within(plane: &Plane, entries: usize) -> Vec<&[usize]> {
    let (q, lines) = (plane.order(), plane.lines());
    // No line meets the parabola y = x² three times, so giving up its points costs the fewest lines.
    let mut parabola = (0..q).map(|x| lines[x * q][x]).chain([q * q + q]);
    let mut kept: Vec<&[usize]> = lines.iter().map(Vec::as_slice).collect();
    loop {
        let times = times_on(&kept, lines.len());
        let covered = || (0..times.len()).filter(|&point| times[point] > 0);
        if covered().count() <= entries {
            return kept;
        }
        let spare = parabola.next().or_else(|| covered().min_by_key(|&point| times[point]));
        kept.retain(|line| spare.is_some_and(|spare| !line.contains(&spare)));
    }
}
