//! `/spot/make`: a deck of pictures, words, pairs or the user's images, to keep, print and play.

use super::art::{IllustratedDeck, PlacedSymbol};
use super::card::{SpotCard, can_be_drawn};
use super::columns::ListReading;
use super::images::ImageChooser;
use super::lettering::Lettering;
use super::made::{Made, some_of};
use super::paper::{PrintControls, PrintSettings};
use super::recipe::{DeckSizeMenu, Recipe, WithDeck};
use super::saving::{SaveCardImages, SavePdf};
use super::{export::ExportButtons, rows::PairRows, sheets::Sheets, shelf::DeckOpener, shelf::DeckShelf};
use crate::spot::{Faces, Shape};
use crate::ui::memo::Memo;
use crate::ui::parts::{Group, PartName};
use crate::ui::platform::dom;
use crate::ui::routes::{Page, SpotPage};
use crate::ui::settings::spot::{Art, Colours, DeckSize, DeckText};
use crate::ui::settings::{Choice, reading::MatchCase};
use crate::ui::visit::{use_note, use_setting, use_visit};
use crate::ui::widgets::{Among, Fold, Intro, Part, Printable, Segmented, SettingButtons, SettingSwitch};
use crate::ui::widgets::{ErrorMessage, TextSourceField, UndoButtons};
use crate::ui::words::{number, t};
use indexmap::{IndexMap, IndexSet};
use leptos::prelude::*;

/// Five points. Smaller print cannot be read across a table.
const SMALLEST_TYPE_MM: f64 = 1.75;

#[component]
pub fn MakePage() -> impl IntoView {
    Recipe::with(&[], |recipe| view! { <Maker recipe /> })
}

#[component]
fn Maker(recipe: Recipe) -> impl IntoView {
    let (visit, print) = (use_visit(), PrintSettings::new());
    let (shape, seed) = (use_setting::<Shape>(), RwSignal::new(visit.chance.seed()));
    // A link's deck stays as it was laid out, until its list is changed.
    let let_the_list_decide = move || {
        if untrack(|| recipe.size.get() == DeckSize::Usual && recipe.art.get() != Art::Pictures) {
            recipe.size.set(DeckSize::Best);
        }
    };
    let supplied = Memo::new(move |_| (recipe.list.text(), recipe.album.list.read().len()));
    Effect::watch(move || supplied.get(), move |_, _, _| let_the_list_decide(), false);
    let offers_checked = recipe.art.get_untracked() == Art::Checked || visit.params.text::<DeckText>().is_some();
    let arts = Art::options().into_iter().filter(|&(art, _)| art != Art::Checked || offers_checked).collect();
    let supply = move || match recipe.art.get() {
        Art::Pictures | Art::Checked => view! { <div class="row"><UndoButtons is_shy=true /></div> }.into_any(),
        Art::Images => view! { <Part name=PartName::Entry><ImageChooser album=recipe.album /></Part> }.into_any(),
        Art::Words => view! { <Part name=PartName::Entry><ListEntry recipe /></Part> }.into_any(),
    };
    let checkpoint = Callback::new(move |()| recipe.list.keeper().checkpoint());
    let on_shuffle = Callback::new(move |()| {
        checkpoint.run(());
        seed.set(visit.chance.reseed());
    });
    let shows_all = use_note("all-cards", || visit.parts.selection().is_narrowed());
    let preview = move |made: Made| {
        let art = IllustratedDeck { shape: shape.get(), margin: print.margin.get(), ..made.art };
        view! { <Preview made=Made { art, ..made } recipe print shows_all on_shuffle /> }
    };
    view! {
        <Intro text=t!("make-lead") />
        <div class="columns maker">
            <Part name=PartName::Gallery>
                <WithDeck recipe seed children=preview />
            </Part>
            <div class="stack">
                <Part name=PartName::Switches class="row">
                    <Segmented
                        label=Art::label()
                        options=arts
                        chosen=move || recipe.art.get()
                        on_choose=move |art: Art| recipe.art.set(art)
                    />
                </Part>
                {supply}
                <div class="row">
                    <Part name=PartName::Switches class="row">
                        <SettingButtons setting=shape />
                    </Part>
                    <Part name=PartName::Size>
                        <DeckSizeMenu recipe before_change=checkpoint />
                    </Part>
                </div>
                <Part name=PartName::Printing>
                    <PrintControls print faces=move || recipe.faces.get().filter(|_| recipe.art.get() == Art::Words) />
                </Part>
                <Part name=PartName::Saving>
                    <DeckShelf recipe />
                </Part>
            </div>
        </div>
    }
}

#[component]
fn ListEntry(recipe: Recipe) -> impl IntoView {
    let is_paired = Memo::new(move |_| recipe.faces.get().is_some());
    let about = move || match recipe.faces.get() {
        None => t!("faces-one-about"),
        Some(Faces::Piles) => t!("faces-piles-about"),
        Some(Faces::Mixed) => t!("faces-mixed-about"),
    };
    let refusal = RwSignal::new(None);
    let opener = DeckOpener::new(recipe, Callback::new(move |cause| refusal.set(Some(cause))));
    let on_file = Callback::new(move |file| {
        refusal.set(None);
        opener.open_deck_or_list(file);
    });
    let field = move || {
        let label = if is_paired.get() { t!("make-pairs") } else { t!("make-words") };
        view! {
            <TextSourceField source=recipe.list label test_id="words" on_file>
                <SettingSwitch setting=recipe.case on=MatchCase(Some(true)) />
                <SettingSwitch setting=recipe.colours on=Colours(true) />
            </TextSourceField>
        }
    };
    view! {
        {field}
        <ErrorMessage message=refusal />
        <div class="row">
            <SettingButtons setting=recipe.faces />
        </div>
        <p class="note">{about}</p>
        <ListReading recipe />
        <Show when=move || recipe.could_be_pairs()>
            <div class="row spread caution">
                <p>{t!("make-could-be-pairs")}</p>
                <button on:click=move |_| recipe.faces.set(Some(Faces::Piles))>{t!("make-use-as-pairs")}</button>
            </div>
        </Show>
        <Show when=move || is_paired.get()>
            <Fold summary=t!("rows-title")>
                <PairRows list=recipe.list album=recipe.album columns=move || recipe.columns.get().0 />
            </Fold>
        </Show>
    }
}

/// Each word, with its smallest size as a share of a card's width.
fn type_sizes(art: &IllustratedDeck, layouts: &[Vec<PlacedSymbol>]) -> Vec<(String, f64)> {
    let mut radii = IndexMap::new();
    for &PlacedSymbol { symbol, face, place } in layouts.iter().flatten() {
        let radius = radii.entry((symbol, face)).or_insert(place.radius);
        *radius = place.radius.min(*radius);
    }
    let size = |((symbol, face), radius): (_, f64)| {
        let word = art.drawing(symbol, face).word()?.to_owned();
        let size = f64::from(Lettering::of(&word).font_size) * radius / 400.0;
        Some((word, size))
    };
    radii.into_iter().filter_map(size).collect()
}

#[component]
fn Preview(
    made: Made,
    recipe: Recipe,
    print: PrintSettings,
    shows_all: RwSignal<bool>,
    on_shuffle: Callback<()>,
) -> impl IntoView {
    let (visit, Made { art, remarks, cautions }) = (use_visit(), made);
    let layouts = Vec::from_iter((0..art.deck.cards().len()).map(|card| art.placed_symbols(card)));
    let (deck, sizes, art) = (art.deck.clone(), type_sizes(&art, &layouts), StoredValue::new(art));
    let printing = Memo::new(move |_| print.for_deck(&art.read_value(), recipe.name.get().0));
    let further = remarks[1..].join(" ");
    let summary = move || {
        let (art, printing) = (art.read_value(), printing.read());
        t!(
            "make-summary",
            cards = art.deck.cards().len(),
            sheets = printing.sheet_count(&art),
            remark = remarks[0].as_str()
        )
    };
    let too_small = move || {
        let is_too_small = |(_, size): &&(String, f64)| size * f64::from(printing.read().width) < SMALLEST_TYPE_MM;
        let words: IndexSet<String> = sizes.iter().filter(is_too_small).map(|(word, _)| word.clone()).collect();
        let caution = (!words.is_empty()).then(|| t!("make-small-type", names = some_of(words.clone(), words.len())));
        caution.map(|caution| view! { <p class="caution">{caution}</p> })
    };
    let is_ready = Signal::derive(move || can_be_drawn(&art.read_value()));
    view! {
        {cautions.into_iter().map(|caution| view! { <p class="caution">{caution}</p> }).collect_view()}
        {too_small}
        <div class="felt stack">
            <div class="stack" class:sampled=move || !shows_all.get() data-testid="made">
                <Piles art=art.get_value() layouts />
            </div>
            <div class="stack" role="status">
                <p class="verdict">{summary}</p>
                <p class="note">{further}</p>
            </div>
            <div class="row">
                <button class="primary" disabled=move || !is_ready.get() on:click=|_| dom::print()>
                    {t!("print")}
                </button>
                <SavePdf printing is_ready />
                <button on:click=move |_| on_shuffle.run(())>{t!("make-shuffle")}</button>
                <Among group=Group::Text>
                    <a class="button" href=move || visit.links.href(Page::Spot(SpotPage::Play))>
                        {t!("make-play")}
                    </a>
                </Among>
                <button data-testid="all-cards" aria-pressed=move || shows_all.get().to_string() data-aside on:click=move |_| shows_all.set(!shows_all.get())>
                    {t!("make-all-cards")}
                </button>
            </div>
            <ExportButtons deck>
                <SaveCardImages art=art.get_value() printing is_ready />
            </ExportButtons>
        </div>
        <Printable>
            <Sheets art=art.get_value() printing=printing.get() />
        </Printable>
    }
}

/// Every card, under the heading of its pile if it has one.
#[component]
fn Piles(art: IllustratedDeck, layouts: Vec<Vec<PlacedSymbol>>) -> impl IntoView {
    let card = |card: usize| {
        view! {
            <figure data-card=card + 1 data-pile=art.pile(card).map(|pile| pile + 1)>
                <SpotCard art=art.clone() card layout=layouts[card].clone() />
                <figcaption aria-hidden="true">{number(card + 1)}</figcaption>
            </figure>
        }
    };
    let pile = |cards: &[usize]| {
        let heading = art.pile(cards[0]).map(|pile| t!("pile-heading", pile = pile + 1, cards = cards.len()));
        view! {
            {heading.map(|heading| view! { <h2>{heading}</h2> })}
            <div class="gallery large" class:wordy=art.has_words() class:wordless=!art.has_words()>
                {cards.iter().copied().map(card).collect_view()}
            </div>
        }
    };
    art.by_pile().chunk_by(|&one, &other| art.pile(one) == art.pile(other)).map(pile).collect_view()
}
