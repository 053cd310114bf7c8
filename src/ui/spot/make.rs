//! `/spot/make`: a full deck of pictures, words or the user's images, to print.

use super::art::{IllustratedDeck, Look};
use super::card::{Pictures, SpotCard, can_be_drawn};
use super::images::{ImageChooser, image_names};
use super::sheets::{Printing, Sheets};
use super::size::{SizeMenu, WithPlane};
use super::{export::ExportButtons, gallery::A_PAGE, pdf::SavePdf};
use crate::jobs::{ReadWords, Words};
use crate::spot::{MAX_BYTES, Plane, Shape};
use crate::ui::parts::PartName;
use crate::ui::platform::dom;
use crate::ui::settings::spot::{Art, Bleed, CardWidth, CutMarks, Paper, SymbolsPerCard, WordList};
use crate::ui::settings::{Param, Setting, common::Kept, reading::MatchCase};
use crate::ui::visit::{Linked, use_setting, use_visit};
use crate::ui::widgets::{ErrorMessage, Fold, Intro, Pager, Part, Printable, SettingButtons, SettingSwitch};
use crate::ui::widgets::{TextField, TextSource, TextSourceField, Work, WorkStatus};
use crate::ui::words::{Worded, lines, list, quoted, t};
use leptos::prelude::*;

#[component]
pub fn MakePage() -> impl IntoView {
    TextSource::with::<WordList, _>(MAX_BYTES, String::new, |words| view! { <Maker words /> })
}

#[component]
fn Maker(words: TextSource) -> impl IntoView {
    let visit = use_visit();
    let (size, art, shape) = (use_setting::<SymbolsPerCard>(), use_setting::<Art>(), use_setting::<Shape>());
    let case = use_setting::<MatchCase>();
    let print =
        PrintSettings { paper: use_setting(), width: use_setting(), marks: use_setting(), bleed: use_setting() };
    let seed = RwSignal::new(visit.seed());
    // Words that are not on show may be a class's names.
    Effect::new(move || {
        visit.withhold(if art.get() == Art::Words { Vec::new() } else { vec![WordList::NAME, Kept::NAME] })
    });

    let supply = move || match art.get() {
        Art::Pictures => view! { <Pictures /> }.into_any(),
        Art::Images => view! {
            <Part name=PartName::Entry>
                <ImageChooser />
            </Part>
        }
        .into_any(),
        Art::Words => view! {
            <Part name=PartName::Entry>
                <TextSourceField source=words label=t!("make-words") test_id="words">
                    <SettingSwitch setting=case on=MatchCase(Some(true)) />
                </TextSourceField>
            </Part>
        }
        .into_any(),
    };
    let preview = move |deck, look, remark: String| {
        let art = IllustratedDeck { shape: shape.get(), ..IllustratedDeck::new(deck, look, seed.get()) };
        view! { <Preview art remark print on_shuffle=move |()| seed.set(visit.reseed()) /> }.into_any()
    };
    let from_supply = move |plane: &Plane, look, names: &[String], supplied: usize, remark: String| {
        if supplied < plane.lines().len() {
            return view! { <Shortage remark supplied size /> }.into_any();
        }
        preview(plane.deck(|point| names[point].clone()), look, remark)
    };
    let deck = move |plane: Plane| {
        let needed = plane.lines().len();
        match art.get() {
            Art::Pictures => {
                preview(plane.picture_deck(seed.get()), Look::BuiltIn, t!("make-uses-pictures", needed = needed))
            }
            Art::Images => {
                let names = image_names();
                from_supply(&plane, Look::Images, &names, names.len(), images_remark(needed, names.len()))
            }
            Art::Words => {
                let deck = move |words: Words| {
                    from_supply(&plane, Look::Words, &words.list.words, words.count, words_remark(needed, &words))
                };
                view! { <WithWords source=words case children=deck /> }.into_any()
            }
        }
    };
    view! {
        <Intro text=t!("make-lead") />
        <div class="stack">
            <div class="row">
                <Part name=PartName::Size>
                    <SizeMenu setting=size />
                </Part>
                <Part name=PartName::Switches class="row">
                    <SettingButtons setting=art />
                    <SettingButtons setting=shape />
                </Part>
            </div>
            {supply}
            <Part name=PartName::Printing>
                <PrintControls print />
            </Part>
        </div>
        <Part name=PartName::Gallery>
            <WithPlane setting=size children=deck />
        </Part>
    }
}

/// Reads the user's words, and shows what is made of them or why they cannot be used.
#[component]
fn WithWords(
    source: TextSource,
    case: Linked<MatchCase>,
    children: impl Fn(Words) -> AnyView + Send + Sync + 'static,
) -> impl IntoView {
    let work = Work::new();
    let read = work.follow(move || ReadWords { text: source.text(), match_case: case.get() == MatchCase(Some(true)) });
    view! {
        <div class="stack" aria-busy=move || work.is_busy().to_string()>
            <WorkStatus work label=t!("make-reading") />
            {move || {
                read.get()
                    .map(|(_, words)| {
                        words
                            .map_or_else(
                                |cause| view! { <ErrorMessage message=Some(cause.words()) /> }.into_any(),
                                &children,
                            )
                    })
            }}
        </div>
    }
}

fn images_remark(needed: usize, supplied: usize) -> String {
    match needed.checked_sub(supplied) {
        Some(0) => t!("make-uses-all-images", needed = needed),
        Some(more) => t!("make-needs-images", needed = needed, supplied = supplied, more = more),
        None => t!("make-uses-some-images", needed = needed, supplied = supplied),
    }
}

fn words_remark(needed: usize, Words { list: read, count }: &Words) -> String {
    let sentences = [
        Some(match needed.checked_sub(*count) {
            Some(0) => t!("make-uses-all-words", needed = needed),
            Some(more) => t!("make-needs-words", needed = needed, supplied = count, more = more),
            None => t!("make-uses-some-words", needed = needed, supplied = count),
        }),
        (!read.repeated.is_empty())
            .then(|| t!("make-repeats", words = list(read.repeated.iter().map(|word| quoted(word))))),
        (!read.title_lines.is_empty()).then(|| t!("skipped-titles", lines = lines(&read.title_lines))),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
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
    let (deck, cards, shape, look) = (art.deck.clone(), art.deck.cards().len(), art.shape, art.look);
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
                <button class="primary" disabled=move || !can_be_drawn(look) on:click=|_| dom::print()>
                    {t!("print")}
                </button>
                <SavePdf paper=move || print.paper.get() is_ready=move || can_be_drawn(look) />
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
