//! How a deck looks. A card is 2000 units across, and a symbol fills a circle of radius 200.

use super::faces::face_of;
use crate::spot::{Deck, Face, Faces, Placement, Plane, Shape, picture_for};
use crate::ui::settings::spot::Margin;
use crate::ui::words::spot::{picture_called, picture_name};
use crate::ui::words::{series, t};
use std::sync::Arc;

/// From a hexagonal card's centre to a corner, which is also the length of a side.
pub const HEXAGON_SIDE: i32 = 1155;
/// Each is dark enough to read on a white card. The first is for words whose colour must say nothing.
const INKS: [&str; 8] = ["#26231f", "#b3261e", "#1558b0", "#1b6b3a", "#7b2d9b", "#a14a00", "#00696f", "#ad1466"];

/// What stands for a symbol, or for one face of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Drawing {
    /// The built-in picture at this index.
    Picture(usize),
    /// The user's image of this name.
    Image(String),
    Word(String),
}

impl Drawing {
    /// A picture or an image that is not to be had gives way to its name.
    pub fn of(face: &str, images: &[String]) -> Drawing {
        let found = match face_of(face) {
            Face::Picture(name) => picture_for(name).or_else(|| picture_called(name)).map(Drawing::Picture),
            Face::Image(name) => images.iter().find(|image| *image == name).cloned().map(Drawing::Image),
            _ => None,
        };
        found.unwrap_or_else(|| Drawing::Word(face_of(face).name().into()))
    }

    pub fn name(&self) -> String {
        match self {
            Drawing::Picture(index) => picture_name(*index),
            Drawing::Image(name) | Drawing::Word(name) => name.clone(),
        }
    }

    pub fn word(&self) -> Option<&str> {
        if let Drawing::Word(word) = self { Some(word) } else { None }
    }
}

/// The id of the page's drawing of one of the user's images.
pub fn image_id(name: &str) -> String {
    name.bytes().fold("image".into(), |id, byte| format!("{id}-{byte:x}"))
}

/// How a deck's symbols are drawn and named.
#[derive(Clone, PartialEq)]
pub enum Look {
    /// Parlour's own pictures, under the catalog's names for them.
    BuiltIn,
    /// The user's names, each drawn as the picture of that name if there is one.
    PicturesOrWords,
    Listed(Arc<Listed>),
}

/// The symbols of a deck that was made from the user's list.
#[derive(PartialEq)]
pub struct Listed {
    /// Each symbol's one or two faces: as they are written, and as they are drawn.
    pub faces: Vec<Vec<(String, Drawing)>>,
    /// If there are two, how they are spread, and which is at each place of each card.
    pub spread: Option<(Faces, Vec<Vec<usize>>)>,
}

/// A symbol as one card shows it.
#[derive(Clone, Copy)]
pub struct PlacedSymbol {
    pub symbol: usize,
    pub face: usize,
    pub place: Placement,
}

/// A deck with its look. Clones share the deck.
#[derive(Clone, PartialEq)]
pub struct IllustratedDeck {
    pub deck: Arc<Deck>,
    pub look: Look,
    pub shape: Shape,
    pub margin: Margin,
    /// Whether each symbol's words have a colour of their own.
    pub is_coloured: bool,
    /// Fixes where the symbols lie.
    pub seed: u64,
}

impl IllustratedDeck {
    pub fn new(deck: Deck, look: Look, seed: u64) -> IllustratedDeck {
        IllustratedDeck {
            deck: Arc::new(deck),
            look,
            shape: Shape::Round,
            margin: Margin::Narrow,
            is_coloured: true,
            seed,
        }
    }

    pub fn of_plane(plane: &Plane, seed: u64) -> IllustratedDeck {
        IllustratedDeck::new(plane.picture_deck(seed), Look::BuiltIn, seed)
    }

    pub fn listed(&self) -> Option<&Listed> {
        if let Look::Listed(listed) = &self.look { Some(listed) } else { None }
    }

    /// The face at each place of each card, if the symbols are pairs.
    pub fn faces(&self) -> Option<&[Vec<usize>]> {
        Some(&self.listed()?.spread.as_ref()?.1)
    }

    /// The card's pile, 0 or 1, if there are piles.
    pub fn pile(&self, card: usize) -> Option<usize> {
        let (spread, faces) = self.listed()?.spread.as_ref()?;
        (*spread == Faces::Piles).then(|| faces[card][0])
    }

    /// Every card, the first pile's before the second's.
    pub fn by_pile(&self) -> Vec<usize> {
        let mut cards: Vec<usize> = (0..self.deck.cards().len()).collect();
        cards.sort_by_key(|&card| self.pile(card));
        cards
    }

    pub fn drawing(&self, symbol: usize, face: usize) -> Drawing {
        let name = &self.deck.symbols()[symbol];
        match self.listed() {
            Some(listed) => listed.faces[symbol][face].1.clone(),
            None => picture_for(name)
                .or_else(|| picture_called(name))
                .map_or_else(|| Drawing::Word(name.clone()), Drawing::Picture),
        }
    }

    /// Every face of every symbol.
    pub fn drawings(&self) -> impl Iterator<Item = Drawing> {
        let faces = if self.faces().is_some() { 2 } else { 1 };
        (0..self.deck.symbols().len()).flat_map(move |symbol| (0..faces).map(move |face| self.drawing(symbol, face)))
    }

    pub fn has_words(&self) -> bool {
        self.drawings().any(|drawing| drawing.word().is_some())
    }

    pub fn has_pictures(&self) -> bool {
        self.drawings().any(|drawing| matches!(drawing, Drawing::Picture(_)))
    }

    /// A face as the list writes it.
    pub fn written(&self, symbol: usize, face: usize) -> &str {
        self.listed().map_or(&self.deck.symbols()[symbol], |listed| &listed.faces[symbol][face].0)
    }

    pub fn ink(&self, symbol: usize) -> &'static str {
        INKS[if self.is_coloured { symbol % INKS.len() } else { 0 }]
    }

    /// What to call one face of a symbol.
    pub fn face_name(&self, symbol: usize, face: usize) -> String {
        match self.look {
            Look::PicturesOrWords => self.deck.symbols()[symbol].clone(),
            _ => self.drawing(symbol, face).name(),
        }
    }

    /// What to call a symbol.
    pub fn name(&self, symbol: usize) -> String {
        let first = self.face_name(symbol, 0);
        match self.faces().map(|_| self.face_name(symbol, 1)) {
            Some(second) if second != first => t!("pair-name", first = first, second = second),
            _ => first,
        }
    }

    pub fn names(&self, symbols: &[usize]) -> Vec<String> {
        symbols.iter().map(|&symbol| self.name(symbol)).collect()
    }

    /// Each of a card's symbols, with the face that it shows.
    fn shown(&self, card: usize) -> impl Iterator<Item = (usize, usize)> {
        let face = move |at: usize| self.faces().map_or(0, |faces| faces[card][at]);
        self.deck.cards()[card].iter().enumerate().map(move |(at, &symbol)| (symbol, face(at)))
    }

    /// A card's title and symbols, for a screen reader.
    pub fn spoken(&self, card: usize, title: &str) -> String {
        let names = self.shown(card).map(|(symbol, face)| self.face_name(symbol, face));
        t!("spot-card-spoken", title = title, symbols = series(names))
    }

    pub fn placed_symbols(&self, card: usize) -> Vec<PlacedSymbol> {
        let shown: Vec<(usize, usize)> = self.shown(card).collect();
        let word = |at: usize| self.listed().and_then(|listed| listed.faces[shown[at].0][shown[at].1].1.word());
        let places = self.deck.layout_for(card, self.shape, self.seed, |at| word(at).unwrap_or_default());
        let placed = |(&(symbol, face), mut place): (&(usize, usize), Placement)| {
            [place.x, place.y, place.radius] =
                [place.x, place.y, place.radius].map(|length| length * self.margin.scale());
            PlacedSymbol { symbol, face, place }
        };
        shown.iter().zip(places).map(placed).collect()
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
