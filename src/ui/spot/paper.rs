//! How cards are to be printed, and where each lies on the paper. Lengths are in millimetres.

use super::art::{IllustratedDeck, half_height};
use crate::spot::{Faces, Shape};
use crate::ui::settings::spot::{Backs, Bleed, CardWidth, CutMarks, Margin, Paper, RuleCard};
use crate::ui::settings::{Param, Setting};
use crate::ui::visit::{Linked, use_note, use_setting};
use crate::ui::widgets::{Checkbox, Fold, SettingButtons, SettingSwitch, TextField};
use crate::ui::words::t;
use leptos::prelude::*;

/// What nearly every printer leaves blank.
pub const PAGE_MARGIN: i32 = 8;
const BLEED: i32 = 3;
/// Between cards, with room for the cut marks.
const GAP: i32 = 5;
pub const PAIRS_A_KEY: usize = 58;

#[derive(Clone, PartialEq)]
pub struct Printing {
    pub paper: Paper,
    /// Of a card, once cut.
    pub width: i32,
    pub marks: bool,
    pub bleed: bool,
    pub backs: bool,
    /// Whether there is a rule card, and a key to any pairs.
    pub rules: bool,
    /// The deck's, which may be empty.
    pub name: String,
}

/// Something to cut out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Card(usize),
    Rules,
    /// Of a card of this pile, if it has one.
    Back(Option<usize>),
}

/// One side of a sheet: each piece, with its column and row.
pub type Side = Vec<(Piece, i32, i32)>;

impl Printing {
    pub fn bleed(&self) -> i32 {
        if self.bleed { BLEED } else { 0 }
    }

    /// The room that one card takes, across and down.
    pub fn cell(&self, shape: Shape) -> (i32, i32) {
        let across = self.width + 2 * self.bleed();
        (across + GAP, (across * half_height(shape) + 999) / 1000 + GAP)
    }

    /// The paper within its margins.
    fn room(&self) -> (i32, i32) {
        let (width, height) = match self.paper {
            Paper::A4 => (210, 296),
            Paper::Letter => (215, 279),
        };
        (width - 2 * PAGE_MARGIN, height - 2 * PAGE_MARGIN)
    }

    /// How many cards fit across a sheet, and how many down it.
    pub fn grid(&self, shape: Shape) -> (i32, i32) {
        let ((width, height), (across, down)) = (self.room(), self.cell(shape));
        ((width / across).max(1), (height / down).max(1))
    }

    /// The height that is left below the last row of cards.
    pub fn spare(&self, shape: Shape) -> i32 {
        self.room().1 - self.grid(shape).1 * self.cell(shape).1
    }

    pub fn fronts(&self, art: &IllustratedDeck) -> Vec<Piece> {
        art.by_pile().into_iter().map(Piece::Card).chain(self.rules.then_some(Piece::Rules)).collect()
    }

    /// Each side that has cards. Backs follow their fronts, mirrored for a sheet that turns on its long edge.
    pub fn sides(&self, art: &IllustratedDeck) -> Vec<Side> {
        let (columns, rows) = self.grid(art.shape);
        let sheet = |pieces: &[Piece]| {
            let front: Side = pieces.iter().zip(0..).map(|(&piece, at)| (piece, at % columns, at / columns)).collect();
            let back = front.iter().map(|&(piece, column, row)| (piece.back(art), columns - 1 - column, row)).collect();
            [front].into_iter().chain(self.backs.then_some(back))
        };
        self.fronts(art).chunks((columns * rows) as usize).flat_map(sheet).collect()
    }

    /// How many pages the key to the pairs has.
    pub fn key_pages(&self, art: &IllustratedDeck) -> usize {
        if self.rules && art.faces().is_some() { art.deck.symbols().len().div_ceil(PAIRS_A_KEY) } else { 0 }
    }

    pub fn sheet_count(&self, art: &IllustratedDeck) -> usize {
        (self.sides(art).len() + self.key_pages(art)).div_ceil(1 + usize::from(self.backs))
    }

    /// What to call a file of this deck.
    pub fn file_name(&self, extension: &str) -> String {
        file_name(&self.name, extension)
    }
}

/// The browser takes out whatever its system does not allow.
pub fn file_name(deck: &str, extension: &str) -> String {
    format!("{}.{extension}", if deck.is_empty() { "deck" } else { deck })
}

impl Piece {
    pub fn back(self, art: &IllustratedDeck) -> Piece {
        Piece::Back(if let Piece::Card(card) = self { art.pile(card) } else { None })
    }
}

#[derive(Clone, Copy)]
pub struct PrintSettings {
    paper: Linked<Paper>,
    width: Linked<CardWidth>,
    marks: Linked<CutMarks>,
    bleed: Linked<Bleed>,
    backs: Linked<Backs>,
    rules: Linked<RuleCard>,
    pub margin: Linked<Margin>,
}

impl PrintSettings {
    pub fn new() -> PrintSettings {
        PrintSettings {
            paper: use_setting(),
            width: use_setting(),
            marks: use_setting(),
            bleed: use_setting(),
            backs: use_setting(),
            rules: use_setting(),
            margin: use_setting(),
        }
    }

    pub fn for_deck(self, art: &IllustratedDeck, name: String) -> Printing {
        Printing {
            paper: self.paper.get(),
            width: self.width.get().0 as i32,
            marks: self.marks.get().0,
            bleed: self.bleed.get().0,
            backs: self.backs.get().0.unwrap_or(art.pile(0).is_some()),
            rules: self.rules.get().0,
            name,
        }
    }
}

#[component]
pub fn PrintControls(
    /// What they show and change.
    print: PrintSettings,
    /// How the deck's pairs are spread, if it has any.
    #[prop(into)]
    faces: Signal<Option<Faces>>,
) -> impl IntoView {
    let typed = use_note("width", || print.width.get().encode());
    let type_width = move |text: String| {
        if let Ok(width) = CardWidth::parse(&text) {
            print.width.set(width);
        }
        typed.set(text);
    };
    let has_backs = move || print.backs.get().0.unwrap_or(faces.get() == Some(Faces::Piles));
    view! {
        <Fold summary=t!("make-printing")>
            <div class="row">
                <SettingButtons setting=print.paper />
                <SettingButtons setting=print.margin />
                <TextField
                    label=CardWidth::label()
                    value=typed
                    on_input=type_width
                    error=move || CardWidth::parse(&typed.read()).err()
                />
            </div>
            <div class="row">
                <SettingSwitch setting=print.marks on=CutMarks(true) />
                <SettingSwitch setting=print.bleed on=Bleed(true) />
                <SettingSwitch setting=print.rules on=RuleCard(true) />
                <Checkbox label=Backs::label() checked=has_backs on_change=move |on: bool| print.backs.set(Backs(Some(on))) />
            </div>
            <p class="note">{t!("make-bleed-note")} " " {t!("make-backs-note")}</p>
        </Fold>
    }
}

#[test]
fn each_back_lies_behind_its_card_when_the_sheet_is_turned() {
    use super::made::{Made, Supply};
    use crate::ui::settings::spot::DeckSize;
    let entries = (0..13).map(|number| vec![format!("a{number}"), format!("b{number}")]).collect();
    let words = crate::jobs::Words { entries, count: 13, ..Default::default() };
    let art = Made::of_list(&words, Supply::Pairs(Faces::Piles), &[], DeckSize::Best, 1).unwrap().art;
    let printing = Printing {
        paper: Paper::A4,
        width: 55,
        marks: true,
        bleed: false,
        backs: true,
        rules: true,
        name: String::new(),
    };
    let sides = printing.sides(&art);
    assert_eq!((printing.grid(art.shape), sides.len(), printing.sheet_count(&art)), ((3, 4), 4, 3));
    assert_eq!(sides[2], [(Piece::Card(*art.by_pile().last().unwrap()), 0, 0), (Piece::Rules, 1, 0)]);
    assert_eq!(sides[3], [(Piece::Back(Some(1)), 2, 0), (Piece::Back(None), 1, 0)]);
}
