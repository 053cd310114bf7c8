//! How a deck looks. A card is 2000 units across, and a symbol fills a circle of radius 200.

use crate::spot::{Deck, Placement, Plane, Shape, picture_for};
use crate::ui::words::{picture_name, series, t};
use std::sync::Arc;

/// From a hexagonal card's centre to a corner, which is also the length of a side.
pub const HEXAGON_SIDE: i32 = 1155;

/// How a deck's symbols are drawn and named.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// Parlour's own pictures, under the catalog's names for them.
    BuiltIn,
    /// The user's names, each drawn as the picture of that name if there is one.
    PicturesOrWords,
    Words,
    /// The user's images, which `images.rs` defines.
    Images,
}

/// A deck with its look. Clones share the deck.
#[derive(Clone, PartialEq)]
pub struct IllustratedDeck {
    pub deck: Arc<Deck>,
    pub look: Look,
    pub shape: Shape,
    /// Fixes where the symbols lie.
    pub seed: u64,
}

impl IllustratedDeck {
    pub fn new(deck: Deck, look: Look, seed: u64) -> IllustratedDeck {
        IllustratedDeck { deck: Arc::new(deck), look, shape: Shape::Round, seed }
    }

    pub fn of_plane(plane: &Plane, seed: u64) -> IllustratedDeck {
        IllustratedDeck::new(plane.picture_deck(seed), Look::BuiltIn, seed)
    }

    /// The built-in picture that stands for `symbol`, if one does.
    pub fn picture(&self, symbol: usize) -> Option<usize> {
        matches!(self.look, Look::BuiltIn | Look::PicturesOrWords).then(|| picture_for(&self.deck.symbols()[symbol]))?
    }

    /// What to call a symbol.
    pub fn name(&self, symbol: usize) -> String {
        let built_in = self.picture(symbol).filter(|_| self.look == Look::BuiltIn);
        built_in.map_or_else(|| self.deck.symbols()[symbol].clone(), picture_name)
    }

    pub fn names(&self, symbols: &[usize]) -> Vec<String> {
        symbols.iter().map(|&symbol| self.name(symbol)).collect()
    }

    /// A card's title and symbols, for a screen reader.
    pub fn spoken(&self, card: usize, title: &str) -> String {
        t!("spot-card-spoken", title = title, symbols = series(self.names(&self.deck.cards()[card])))
    }

    /// Each of a card's symbols, and where it lies.
    pub fn placed_symbols(&self, card: usize) -> Vec<(usize, Placement)> {
        let places = match self.look {
            Look::Words => self.deck.word_layout(card, self.shape, self.seed),
            _ => self.deck.layout(card, self.shape, self.seed),
        };
        self.deck.cards()[card].iter().copied().zip(places).collect()
    }
}

/// A length on a card, in drawing units.
pub fn units(length: f64) -> i32 {
    (length * 1000.0) as i32
}

/// The path of a card's edge, `reach` units from its centre.
pub fn outline(shape: Shape, reach: i32) -> String {
    let (r, low) = (reach, -reach);
    match shape {
        Shape::Round => format!("M{low} 0a{r} {r} 0 1 0 {} 0a{r} {r} 0 1 0 {} 0z", 2 * r, 2 * low),
        Shape::Square => format!("M{low} {low}H{r}V{r}H{low}z"),
        Shape::Hexagon => {
            let side = r * HEXAGON_SIDE / 2000;
            format!("M0 {}L{r} {}V{side}L0 {}L{low} {side}V{}z", -2 * side, -side, 2 * side, -side)
        }
    }
}

/// How far a card reaches up and down, when it reaches 1000 to each side.
pub fn half_height(shape: Shape) -> i32 {
    if shape == Shape::Hexagon { HEXAGON_SIDE } else { 1000 }
}
