//! Symbols with two faces, such as a word and its translation, and which of them each card shows.

use super::Deck;
use crate::Random;

/// How the two faces are spread over a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Faces {
    /// Half the cards show first faces, and the rest second faces.
    Piles,
    /// Each card shows as many of one face as of the other, and so does each symbol, to within one.
    Mixed,
}

impl Deck {
    /// The face, 0 or 1, of each symbol on each card. No seed changes it, so a card can be printed again.
    pub fn faces(&self, faces: Faces) -> Vec<Vec<usize>> {
        match faces {
            Faces::Piles => {
                self.piles().into_iter().zip(&self.cards).map(|(pile, card)| vec![pile; card.len()]).collect()
            }
            Faces::Mixed => self.mixed_faces(),
        }
    }

    /// The pairs of cards that `symbol` matches: under `faces`, a card with its first face and one with its second.
    pub fn matches(&self, symbol: usize, faces: Option<&[Vec<usize>]>) -> Vec<[usize; 2]> {
        let holders = self.holding(&[symbol]);
        let face = |faces: &[Vec<usize>], card: usize| {
            let at = self.cards[card].iter().position(|&held| held == symbol)?;
            faces.get(card)?.get(at).copied()
        };
        let is_a_match = |&[one, other]: &[usize; 2]| {
            faces.map_or(one != other, |faces| face(faces, one) == Some(0) && face(faces, other) == Some(1))
        };
        holders.iter().flat_map(|&one| holders.iter().map(move |&other| [one, other])).filter(is_a_match).collect()
    }

    /// Each card's pile. Cards change piles for as long as that puts more symbols in both.
    fn piles(&self) -> Vec<usize> {
        let in_both = |piles: &[usize]| {
            let mut is_in = vec![[false; 2]; self.symbols.len()];
            for (card, &pile) in self.cards.iter().zip(piles) {
                card.iter().for_each(|&symbol| is_in[symbol][pile] = true);
            }
            is_in.iter().filter(|&&piles| piles == [true; 2]).count()
        };
        let count = self.cards.len();
        let mut piles: Vec<usize> = Random::from_seed(0).permutation(count).iter().map(|rank| rank % 2).collect();
        let swapped = |piles: &[usize], (one, other): (usize, usize)| {
            let mut piles = piles.to_vec();
            piles.swap(one, other);
            piles
        };
        loop {
            let so_far = in_both(&piles);
            let better = (0..count)
                .flat_map(|one| (0..one).map(move |other| (one, other)))
                .filter(|&(one, other)| so_far < self.symbols.len() && piles[one] != piles[other])
                .map(|swap| swapped(&piles, swap))
                .find(|piles| in_both(piles) > so_far);
            match better {
                Some(better) => piles = better,
                None => return piles,
            }
        }
    }

    /// Walks from card to symbol to card, giving the faces in turn. Passing through either takes one of each face,
    /// and walks that begin where an odd number of steps remain end at each such place once.
    fn mixed_faces(&self) -> Vec<Vec<usize>> {
        // Cards are numbered first, then symbols.
        let mut steps: Vec<Vec<Step>> = vec![Vec::new(); self.cards.len() + self.symbols.len()];
        for (card, symbols) in self.cards.iter().enumerate() {
            for (at, symbol) in symbols.iter().map(|symbol| self.cards.len() + symbol).enumerate() {
                steps[card].push(Step { to: symbol, card, at });
                steps[symbol].push(Step { to: card, card, at });
            }
        }
        let mut faces: Vec<Vec<usize>> = self.cards.iter().map(|card| vec![0; card.len()]).collect();
        let mut face = 0;
        let start = |steps: &[Vec<Step>]| {
            steps.iter().position(|left| left.len() % 2 == 1).or_else(|| steps.iter().position(|left| !left.is_empty()))
        };
        while let Some(mut here) = start(&steps) {
            while let Some(Step { to, card, at }) = steps[here].pop() {
                steps[to].retain(|back| (back.card, back.at) != (card, at));
                faces[card][at] = face;
                (here, face) = (to, 1 - face);
            }
        }
        faces
    }
}

/// Between a card and the symbol `at` one of its places.
#[derive(Clone, Copy)]
struct Step {
    to: usize,
    card: usize,
    at: usize,
}
