//! The parameters that say how a deck is printed.

use crate::spot::Shape;
use crate::ui::settings::declare::{choice, number, overruling, switch};
use crate::ui::words::t;

choice! {
    /// The clear band inside a card's edge.
    enum Margin { name: Margin, label: t!("margin") }
    "narrow" => Narrow, t!("margin-narrow");
    "medium" => Medium, t!("margin-medium");
    "wide" => Wide, t!("margin-wide");
}

impl Margin {
    /// What the symbols and their places shrink by.
    pub fn scale(self) -> f64 {
        [1.0, 0.92, 0.84][self as usize]
    }
}

overruling! {
    /// Whether the cards' backs are printed. Left to itself, it is so where there are piles to tell apart.
    Backs { name: Backs, yes: "1", no: "0", label: t!("backs") }
}

choice! {
    Shape { name: Shape, label: t!("shape") }
    "round" => [Self::Round], t!("shape-round");
    "square" => [Self::Square], t!("shape-square");
    "hexagon" => [Self::Hexagon], t!("shape-hexagon");
}

number! {
    /// A printed card's width in millimetres.
    CardWidth { name: Mm, range: 40..=150, usual: 75, label: t!("card-width") }
}

choice! {
    enum Paper { name: Paper, label: t!("paper") }
    "a4" => A4, t!("paper-a4");
    "letter" => Letter, t!("paper-letter");
}

impl Paper {
    /// Its width and height.
    pub fn millimetres(self) -> [f32; 2] {
        match self {
            Paper::A4 => [210.0, 297.0],
            Paper::Letter => [215.9, 279.4],
        }
    }
}

switch! { CutMarks { name: Marks, usual: true, label: t!("cut-marks") } }
switch! { Bleed { name: Bleed, usual: false, label: t!("bleed") } }
switch! { RuleCard { name: Rules, usual: true, label: t!("rule-card") } }
