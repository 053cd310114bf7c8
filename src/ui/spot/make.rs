//! `/spot/make`: a full deck of pictures, words or the user's images, to print.

use super::art::{IllustratedDeck, Look};
use super::card::{Pictures, SpotCard};
use super::images::{ImageChooser, image_names};
use super::sheets::{Printing, Sheets};
use super::size::{SizeMenu, WithPlane};
use super::{export::ExportButtons, gallery::A_PAGE};
use crate::spot::{MAX_BYTES, Plane, Shape};
use crate::text::read_list;
use crate::ui::platform::dom;
use crate::ui::settings::spot::{Art, Bleed, CardWidth, CutMarks, Paper, SymbolsPerCard, WordList};
use crate::ui::settings::{Param, Setting, reading::MatchCase};
use crate::ui::visit::{Linked, use_setting, use_visit};
use crate::ui::widgets::{ErrorMessage, Fold, Pager, Printable, SettingButtons, SettingSwitch};
use crate::ui::widgets::{TextField, TextSource, TextSourceField};
use crate::ui::words::{list, quoted, t};
use leptos::prelude::*;

#[component]
pub fn MakePage() -> impl IntoView {
    let visit = use_visit();
    let (size, art, shape) = (use_setting::<SymbolsPerCard>(), use_setting::<Art>(), use_setting::<Shape>());
    let (words, case) = (TextSource::new::<WordList>(String::new), use_setting::<MatchCase>());
    let print =
        PrintSettings { paper: use_setting(), width: use_setting(), marks: use_setting(), bleed: use_setting() };
    let seed = RwSignal::new(visit.seed());

    let supply = move || match art.get() {
        Art::Pictures => view! { <Pictures /> }.into_any(),
        Art::Images => view! { <ImageChooser /> }.into_any(),
        Art::Words => view! {
            <TextSourceField source=words label=t!("make-words") test_id="words" max_bytes=MAX_BYTES>
                <SettingSwitch setting=case on=MatchCase(Some(true)) />
            </TextSourceField>
        }
        .into_any(),
    };
    let preview = move |deck, look, remark: String| {
        let art = IllustratedDeck { shape: shape.get(), ..IllustratedDeck::new(deck, look, seed.get()) };
        view! { <Preview art remark print on_shuffle=move |()| seed.set(visit.reseed()) /> }.into_any()
    };
    let deck = move |plane: Plane| {
        let needed = plane.lines().len();
        let (look, (names, repeated)) = match art.get() {
            Art::Pictures => {
                return preview(
                    plane.picture_deck(seed.get()),
                    Look::BuiltIn,
                    t!("make-uses-pictures", needed = needed),
                );
            }
            Art::Words => (Look::Words, read_list(&words.text(), case.get() == MatchCase(Some(true)))),
            Art::Images => (Look::Images, (image_names(), Vec::new())),
        };
        let (supplied, remark) = (names.len(), supply_remark(look, needed, names.len(), &repeated));
        if supplied < needed {
            return view! { <Shortage remark supplied size /> }.into_any();
        }
        preview(plane.deck(|point| names[point].clone()), look, remark)
    };
    view! {
        <p class="lead">{t!("make-lead")}</p>
        <div class="stack">
            <div class="row">
                <SizeMenu setting=size />
                <SettingButtons setting=art />
                <SettingButtons setting=shape />
            </div>
            {supply}
            <PrintControls print />
        </div>
        <WithPlane setting=size children=deck />
    }
}

/// How the user's words or images compare with what the deck needs.
fn supply_remark(look: Look, needed: usize, supplied: usize, repeated: &[String]) -> String {
    let remark = match (look, needed.checked_sub(supplied)) {
        (Look::Images, Some(0)) => t!("make-uses-all-images", needed = needed),
        (Look::Images, Some(more)) => t!("make-needs-images", needed = needed, supplied = supplied, more = more),
        (Look::Images, None) => t!("make-uses-some-images", needed = needed, supplied = supplied),
        (_, Some(0)) => t!("make-uses-all-words", needed = needed),
        (_, Some(more)) => t!("make-needs-words", needed = needed, supplied = supplied, more = more),
        (_, None) => t!("make-uses-some-words", needed = needed, supplied = supplied),
    };
    if repeated.is_empty() {
        return remark;
    }
    t!("make-repeats", remark = remark, words = list(repeated.iter().take(5).map(|word| quoted(word))))
}

/// What is lacking, and the largest deck that could be made without it.
#[component]
fn Shortage(
    remark: String,
    /// How many words or images there are.
    supplied: usize,
    size: Linked<SymbolsPerCard>,
) -> impl IntoView {
    let fits = Plane::largest_within(supplied).map(|plane| plane.order() + 1);
    view! {
        <div class="stack">
            {match supplied {
                0 => {
                    view! {
                        <div class="panel">
                            <p>{remark}</p>
                        </div>
                    }
                        .into_any()
                }
                _ => view! { <ErrorMessage message=Some(remark) /> }.into_any(),
            }}
            {fits
                .map(|fits| {
                    view! {
                        <div class="row">
                            <button on:click=move |_| {
                                size.set(SymbolsPerCard(fits))
                            }>{t!("make-smaller", size = fits)}</button>
                        </div>
                    }
                })}
        </div>
    }
}

#[derive(Clone, Copy)]
struct PrintSettings {
    paper: Linked<Paper>,
    width: Linked<CardWidth>,
    marks: Linked<CutMarks>,
    bleed: Linked<Bleed>,
}

impl PrintSettings {
    fn get(self) -> Printing {
        Printing {
            paper: self.paper.get(),
            width: self.width.get().0 as i32,
            marks: self.marks.get().0,
            bleed: self.bleed.get().0,
        }
    }
}

#[component]
fn PrintControls(print: PrintSettings) -> impl IntoView {
    let typed = RwSignal::new(print.width.get().encode());
    let type_width = move |text: String| {
        if let Ok(width) = CardWidth::parse(&text) {
            print.width.set(width);
        }
        typed.set(text);
    };
    view! {
        <Fold summary=t!("make-printing")>
            <div class="row">
                <SettingButtons setting=print.paper />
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
            </div>
            <p class="note">{t!("make-bleed-note")}</p>
        </Fold>
    }
}

#[component]
fn Preview(
    art: IllustratedDeck,
    /// What the deck is made from.
    remark: String,
    print: PrintSettings,
    #[prop(into)] on_shuffle: Callback<()>,
) -> impl IntoView {
    let (deck, cards, shape) = (art.deck.clone(), art.deck.cards().len(), art.shape);
    let art = StoredValue::new(art);
    let summary = move || {
        t!(
            "make-summary",
            cards = cards,
            sheets = cards.div_ceil(print.get().cards_a_sheet(shape)),
            remark = remark.as_str()
        )
    };
    view! {
        <div class="felt stack">
            <p class="verdict" role="status">
                {summary}
            </p>
            <div class="row">
                <button class="primary" on:click=|_| dom::print()>
                    {t!("print")}
                </button>
                <button on:click=move |_| on_shuffle.run(())>{t!("make-shuffle")}</button>
            </div>
            <Pager count=cards per_page=A_PAGE let:page>
                <div class="gallery large">
                    {page.map(|card| view! { <SpotCard art=art.get_value() card /> }).collect_view()}
                </div>
            </Pager>
            <ExportButtons deck />
        </div>
        <Printable>
            <Sheets art=art.get_value() printing=print.get() />
        </Printable>
    }
}
