//! `/spot/make`: a full deck of pictures, words or the user's images, to print.

use super::art::{Art, Drawn, pictures};
use super::sheets::{Paper, Printing};
use super::{export_buttons, gallery::gallery, images::Images, size};
use crate::ui::markup::{counted, quoted_list};
use crate::ui::platform::dom;
use crate::ui::prelude::*;
use crate::ui::widgets::source::{Kind, Source};
use parlour::spot::{MAX_BYTES, Plane, Shape};
use parlour::text::read_list;
use std::cell::RefCell;

thread_local! {
    static TEXT: RefCell<Option<String>> = const { RefCell::new(None) };
}

static WORDS: Kind = Kind {
    noun: "words",
    label: "Your words, on separate lines or between commas",
    param: params::WORDS,
    max_bytes: MAX_BYTES,
    memory: &TEXT,
};

const ARTS: [Art; 3] = [Art::Pictures, Art::Words, Art::Images];
const SHAPES: [Shape; 3] = [Shape::Round, Shape::Square, Shape::Hexagon];

#[derive(Clone, Copy)]
struct Design {
    symbols: RwSignal<usize>,
    art: RwSignal<usize>,
    shape: RwSignal<usize>,
    seed: RwSignal<u64>,
    case: RwSignal<usize>,
    words: Source,
    images: Images,
}

pub fn page(visit: Visit) -> AnyView {
    let design = Design {
        symbols: visit.number(&params::SYMBOLS),
        art: visit.choice(&params::ART),
        shape: visit.choice(&params::SHAPE),
        seed: RwSignal::new(visit.seed()),
        case: visit.choice(&params::CASE),
        words: Source::new(&WORDS, visit, String::new),
        images: Images::new(),
    };
    let (printing, printing_controls) = printing(visit);
    let supply = live(move || match ARTS[design.art.get()] {
        Art::Pictures => pictures(),
        Art::Words => design.words.view(vec![switch("Letter case matters", design.case, 1)]),
        Art::Images => design.images.view(),
    });
    let shape = tabs("Shape", &["Round", "Square", "Hexagon"], design.shape);
    let controls = block(
        "stack",
        [
            row([
                size::chooser(design.symbols),
                tabs("Made from", &["Pictures", "Words", "Images"], design.art),
                shape,
            ]),
            supply,
            fold("Paper, size and cutting", printing_controls),
        ],
    );
    let deck = size::with_plane(design.symbols, move |plane| match design.drawn(&plane) {
        Ok((drawn, remark)) => preview(drawn, remark, printing, move || design.seed.set(visit.reseed())),
        Err(shortage) => shortage,
    });
    block("stack", [lead("Choose a size, from 7 cards for small children to 133, then print and cut."), controls, deck])
}

fn printing(visit: Visit) -> (impl Fn() -> Printing + Copy + Send + 'static, AnyView) {
    let [paper, marks, bleed] = [&params::PAPER, &params::MARKS, &params::BLEED].map(|choice| visit.choice(choice));
    let width = visit.number(&params::WIDTH);
    let set_width = move |text: &str| params::WIDTH.read(text).map(|mm| width.set(mm));
    let controls = block(
        "stack",
        [
            row([
                tabs("Paper", &Paper::NAMES, paper),
                entry("Card width in mm", RwSignal::new(width.get().to_string()), set_width),
            ]),
            row([switch("Cut marks", marks, 0), switch("3 mm bleed", bleed, 1)]),
            note(
                "Bleed carries the rim past the cut, so a wandering cut leaves no white edge. Print at 100%, not “fit to page”.",
            ),
        ],
    );
    (
        move || Printing {
            paper: Paper::ALL[paper.get()],
            width: width.get() as i32,
            marks: marks.get() == 0,
            bleed: bleed.get() == 1,
        },
        controls,
    )
}

impl Design {
    /// The deck and a remark on what went unused, or else what is lacking.
    fn drawn(self, plane: &Plane) -> Result<(Drawn, String), AnyView> {
        let (art, needed, seed) = (ARTS[self.art.get()], plane.lines().len(), self.seed.get());
        let look = |deck| Drawn { art, shape: SHAPES[self.shape.get()], ..Drawn::new(deck, seed) };
        let (noun, (names, repeated)) = match art {
            Art::Pictures => return Ok((look(plane.picture_deck(seed)), format!("It uses {needed} pictures."))),
            Art::Words => ("word", self.words.text.with(|text| read_list(text, self.case.get() == 1))),
            Art::Images => ("image", (self.images.names(), Vec::new())),
        };
        let repeats = if repeated.is_empty() {
            String::new()
        } else {
            format!(" Repeats count once: {}.", quoted_list(&repeated, 5))
        };
        if names.len() < needed {
            let words = format!(
                "This deck needs {}, and has {}: add {} more.{repeats}",
                counted(needed, noun),
                names.len(),
                needed - names.len()
            );
            return Err(self.shortage(words, names.len()));
        }
        let spare = if names.len() > needed {
            format!("the first {needed} of your {}", names.len())
        } else {
            format!("all {needed}")
        };
        Ok((look(plane.deck(|point| names[point].clone())), format!("It uses {spare} {noun}s.{repeats}")))
    }

    fn shortage(self, words: String, supplied: usize) -> AnyView {
        let fits = Plane::largest_within(supplied).map(|plane| plane.order() + 1);
        let smaller = fits.map(|size| button(&format!("Use {size} symbols a card"), move || self.symbols.set(size)));
        block(
            "stack",
            [
                if supplied == 0 { block("panel", [paragraph(words)]) } else { refusal(words) },
                row(Vec::from_iter(smaller)),
            ],
        )
    }
}

fn preview(
    drawn: Drawn,
    remark: String,
    printing: impl Fn() -> Printing + Copy + Send + 'static,
    shuffle: impl Fn() + 'static,
) -> AnyView {
    let (cards, shape, kept) = (drawn.deck.cards().len(), drawn.shape, StoredValue::new(drawn.clone()));
    dom::printable(move || printing().sheets(&kept.get_value()));
    let summary = move || {
        format!("{cards} cards on {}. {remark}", counted(cards.div_ceil(printing().cards_a_sheet(shape)), "sheet"))
    };
    block(
        "felt stack",
        [
            status("verdict", summary),
            row([primary("Print", dom::print), button("Shuffle the layout", shuffle)]),
            gallery("gallery large", cards, move |card| drawn.numbered_card(card, &[])),
            export_buttons(move || (*kept.get_value().deck).clone()),
        ],
    )
}
