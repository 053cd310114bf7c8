//! Saving what would be printed: the sheets as a PDF, or each card as an image.

use super::art::{IllustratedDeck, half_height};
use super::paper::{Piece, Printing};
use super::{pdf, pieces::PieceDrawing};
use crate::jobs::Archive;
use crate::ui::memo::Memo;
use crate::ui::platform::cards::{Photograph, photograph};
use crate::ui::platform::{dom, files};
use crate::ui::widgets::{ErrorMessage, Progress, Work, WorkStatus};
use crate::ui::words::t;
use leptos::{prelude::*, task::spawn_local};
use web_sys::Element;

/// Paints drawings one at a time.
#[derive(Clone, Copy)]
struct Darkroom {
    percent: RwSignal<Option<usize>>,
    has_failed: RwSignal<bool>,
    /// Each run has a number, so that one which was cancelled cannot finish in a later one's place.
    latest: StoredValue<usize>,
}

impl Darkroom {
    fn new() -> Darkroom {
        Darkroom { percent: RwSignal::new(None), has_failed: RwSignal::new(false), latest: StoredValue::new(0) }
    }

    fn is_busy(self) -> bool {
        self.percent.read().is_some()
    }

    /// `drawings` is asked for once the page has had time to show that it is busy.
    fn paint(
        self,
        drawings: fn() -> Vec<Element>,
        media_type: &'static str,
        then: impl FnOnce(Vec<Photograph>) + 'static,
    ) {
        let run = self.latest.get_value();
        self.percent.set(Some(0));
        self.has_failed.set(false);
        spawn_local(async move {
            leptos::task::tick().await;
            let (drawings, mut taken) = (drawings(), Vec::<Photograph>::new());
            for drawing in &drawings {
                // Most sheets of backs are alike.
                let first = drawings.iter().position(|other| other.is_equal_node(Some(drawing))).unwrap_or(taken.len());
                let next = if first < taken.len() {
                    Some(taken[first].clone())
                } else {
                    photograph(drawing, media_type).await
                };
                if self.latest.try_get_value() != Some(run) {
                    return;
                }
                let Some(next) = next else {
                    self.has_failed.set(true);
                    return self.percent.set(None);
                };
                taken.push(next);
                self.percent.set(Some(100 * taken.len() / drawings.len()));
            }
            then(taken);
            self.percent.set(None);
        });
    }

    fn status(self) -> impl IntoView {
        let cancel = move |()| {
            *self.latest.write_value() += 1;
            self.percent.set(None);
        };
        view! {
            <Show when=move || self.is_busy()>
                <Progress label=t!("saving") percent=Signal::derive(move || self.percent.get().unwrap_or(0)) on_cancel=cancel />
            </Show>
            <ErrorMessage message=move || self.has_failed.get().then(|| t!("pdf-failed")) />
        }
    }
}

/// Saves the sheets that the page would print.
#[component]
pub fn SavePdf(
    /// How they are printed.
    #[prop(into)]
    printing: Signal<Printing>,
    /// False while the cards would be blank.
    #[prop(into)]
    is_ready: Signal<bool>,
) -> impl IntoView {
    let darkroom = Darkroom::new();
    let save = move |_| {
        let printing = printing.get();
        darkroom.paint(dom::printed_sheets, "image/jpeg", move |sheets| {
            files::save_bytes(&printing.file_name("pdf"), &pdf::document(&sheets, &printing));
        });
    };
    view! {
        <button data-testid="save-pdf" disabled=move || darkroom.is_busy() || !is_ready.get() on:click=save>
            {t!("save-pdf")}
        </button>
        {darkroom.status()}
    }
}

/// Each card, and each different back, with the name of its file.
fn pieces(art: &IllustratedDeck, printing: &Printing) -> Vec<(String, Piece)> {
    let mut backs: Vec<Piece> =
        printing.fronts(art).iter().filter(|_| printing.backs).map(|piece| piece.back(art)).collect();
    backs.dedup();
    let pile = |pile: Option<usize>| pile.map(|pile| format!("pile-{}-", pile + 1)).unwrap_or_default();
    let name = |piece: Piece| match piece {
        Piece::Card(card) => format!("{}card-{:03}.png", pile(art.pile(card)), card + 1),
        Piece::Back(of) => format!("{}back.png", pile(of)),
        Piece::Rules => "rules.png".into(),
    };
    printing.fronts(art).into_iter().chain(backs).map(|piece| (name(piece), piece)).collect()
}

/// Saves a ZIP of the cards for a print shop, which wants no cut marks.
#[component]
pub fn SaveCardImages(
    /// The deck, and how it looks.
    art: IllustratedDeck,
    /// How they are printed.
    #[prop(into)]
    printing: Signal<Printing>,
    /// False while the cards would be blank.
    is_ready: Signal<bool>,
) -> impl IntoView {
    let (darkroom, work, art) = (Darkroom::new(), Work::new(), StoredValue::new(art));
    let is_busy = Memo::new(move |_| darkroom.is_busy());
    let drawings = move || {
        let (art, printing) = (art.get_value(), Printing { marks: false, ..printing.get_untracked() });
        let across = printing.width + 2 * printing.bleed();
        let (x, y) = (1000 * across / printing.width, half_height(art.shape) * across / printing.width);
        let drawing = |(_, piece): (String, Piece)| {
            view! {
                <svg width=across height=f64::from(across * y) / f64::from(x) viewBox=format!("{} {} {} {}", -x, -y, 2 * x, 2 * y)>
                    <PieceDrawing art=art.clone() piece printing=printing.clone() />
                </svg>
            }
        };
        view! { <div class="card-images" hidden>{pieces(&art, &printing).into_iter().map(drawing).collect_view()}</div> }
    };
    let save = move |_| {
        let (art, printing) = (art.get_value(), printing.get());
        darkroom.paint(
            || dom::all(".card-images > svg"),
            "image/png",
            move |images| {
                let names = pieces(&art, &printing).into_iter().map(|(name, _)| name);
                let credit =
                    art.has_pictures().then(|| ("credit.txt".into(), t!("pictures-credit").into_bytes().into()));
                let files = names.zip(images.into_iter().map(|image| image.bytes.into())).chain(credit).collect();
                work.run(Archive(files), move |zip| files::save_bytes(&printing.file_name("zip"), &zip));
            },
        );
    };
    view! {
        <button disabled=move || is_busy.get() || work.is_busy() || !is_ready.get() on:click=save>
            {t!("save-card-images")}
        </button>
        {darkroom.status()}
        <WorkStatus work label=t!("saving") />
        {move || is_busy.get().then(drawings)}
    }
}
