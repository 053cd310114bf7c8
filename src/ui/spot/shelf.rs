//! Keeping decks: by name on the device, and as files.

use super::album::{self, MAX_MEGAPIXELS, named_apart};
use super::{paper::file_name, recipe::Recipe};
use crate::jobs::{DeckFileError, Image, MAX_DECK_FILE, ReadDeckFile, SavedDeck, WriteDeckFile};
use crate::spot::MAX_BYTES;
use crate::ui::keeping::{Clash, Kind, LONGEST_NAME, Thing, attachments, draft};
use crate::ui::platform::files;
use crate::ui::query::Query;
use crate::ui::settings::common::KeptImages;
use crate::ui::settings::spot::{Art, DeckName, WordsText};
use crate::ui::settings::{Param, Setting};
use crate::ui::visit::{Visit, use_visit};
use crate::ui::widgets::{FileButton, Fold, InHand, Library, LibraryList, SaveAs, Work, WorkStatus};
use crate::ui::words::{quoted, t};
use base64::{Engine, prelude::BASE64_STANDARD};
use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

const EXTENSION: &str = "parlour.json";
/// All of a deck's images are shown at once. The 266 that Parlour would draw come to 94.
const MAX_MEGAPIXELS_IN_ALL: usize = 2 * MAX_MEGAPIXELS;

fn megapixels(image: &Image) -> Option<f64> {
    album::megapixels(&BASE64_STANDARD.decode(image.url.split_once(',')?.1).ok()?)
}

/// Takes a deck in hand, in a way that Undo takes back.
fn open(visit: Visit, name: Option<String>, deck: Thing) {
    let mut query = draft::settings_in(WordsText::PARAMETER, &Query::parse(&deck.settings));
    match name {
        Some(name) if name.is_empty() => query.remove(DeckName::NAME),
        Some(name) => query.set(DeckName::NAME, &name),
        // A draft is brought back for its words or images.
        None if query.get(Art::NAME).is_none() => {
            query.set(Art::NAME, &if deck.text.trim().is_empty() { Art::Images } else { Art::Words }.encode());
        }
        None => {}
    }
    query.merge(&attachments::carrying(WordsText::PARAMETER, &deck.text));
    visit.checkpoints.open(query.with(KeptImages::NAME, &album::attach(&deck.images).encode()));
}

#[derive(Clone, Copy)]
struct Shelf {
    recipe: Recipe,
    visit: Visit,
    work: Work,
}

impl Shelf {
    fn in_hand(self) -> Thing {
        let mut settings = draft::settings_in(WordsText::PARAMETER, &self.visit.params.query());
        settings.remove(DeckName::NAME);
        let (text, images) = untrack(|| (self.recipe.list.typed().to_string(), self.recipe.album.list.get()));
        Thing { settings: settings.to_string(), text, images }
    }

    /// A file leaves out words and images that its deck does not use: they may be a class's names and faces.
    fn export(self) {
        let (Thing { settings, text, mut images }, art) = (self.in_hand(), self.recipe.art.get_untracked());
        let list = if art == Art::Words { text } else { String::new() };
        let is_named = |image: &Image| list.contains(&image.name.replace('"', "\"\"")) || list.contains(&image.name);
        images.retain(|image| art == Art::Images || is_named(image));
        let deck = SavedDeck { name: self.recipe.name.get_untracked().0, settings, list, images };
        let name = file_name(&deck.name, EXTENSION);
        self.work.run(WriteDeckFile(deck), move |text| files::save(&name, &[&text]));
    }
}

#[derive(Clone, Copy)]
pub struct DeckOpener {
    recipe: Recipe,
    visit: Visit,
    work: Work,
    complain: Callback<String>,
}

impl DeckOpener {
    pub fn new(recipe: Recipe, complain: Callback<String>) -> DeckOpener {
        DeckOpener { recipe, visit: use_visit(), work: Work::new(), complain }
    }

    /// A file that could be neither is refused as a list, without being read.
    pub fn open_deck_or_list(self, file: File) {
        let open_list = move |file| self.recipe.list.open(file);
        match file.name().ends_with(".json") || file.size() <= MAX_BYTES as f64 {
            true => spawn_local(self.import(file, open_list)),
            false => open_list(file),
        }
    }

    async fn import(self, file: File, if_no_deck: impl Fn(File) + Clone + 'static) {
        let (name, complain) = (quoted(&file.name()), move |cause| _ = self.complain.try_run(cause));
        if file.size() > MAX_DECK_FILE as f64 {
            return complain(t!("file-too-large", name = name, megabytes = MAX_DECK_FILE >> 20));
        }
        let Some(bytes) = files::read_bytes(&file).await else { return complain(t!("file-unreadable", name = name)) };
        if self.recipe.album.list.is_disposed() {
            return;
        }
        self.work.run(ReadDeckFile(bytes.into()), move |deck| match deck {
            Ok(deck) => spawn_local(self.keep_and_open(deck, name.clone())),
            Err(DeckFileError::NotADeck) => if_no_deck(file.clone()),
            Err(DeckFileError::Newer(format)) => complain(t!("deck-file-newer", name = name.as_str(), format = format)),
            Err(DeckFileError::Damaged) => complain(t!("deck-file-damaged", name = name.as_str())),
        });
    }

    /// A deck from a file never takes the place of a different one of its name. It opens even if it cannot be saved.
    async fn keep_and_open(self, SavedDeck { name, settings, list, images }: SavedDeck, file: String) {
        let complaint = match images.iter().map(megapixels).sum::<Option<f64>>() {
            None => Some(t!("deck-file-damaged", name = file)),
            Some(all) => (all > MAX_MEGAPIXELS_IN_ALL as f64)
                .then(|| t!("deck-file-too-many-pixels", name = file, megapixels = MAX_MEGAPIXELS_IN_ALL)),
        };
        if let Some(complaint) = complaint {
            self.complain.try_run(complaint);
            return;
        }
        let deck = Thing { settings, text: list, images: named_apart(images) };
        let mut name: String = crate::text::tidy(&name).chars().take(LONGEST_NAME).collect();
        if !name.is_empty()
            && let Ok((saved_as, _)) = Kind::Decks.save(&name, &deck, Clash::KeepBoth).await
        {
            name = saved_as;
        }
        if !self.recipe.album.list.is_disposed() {
            open(self.visit, Some(name), deck);
        }
    }
}

#[component]
pub fn DeckShelf(
    /// The deck in hand.
    recipe: Recipe,
) -> impl IntoView {
    let visit = use_visit();
    let library = Library::new(Kind::Decks);
    let on_open = Callback::new(move |(name, deck)| open(visit, name, deck));
    let opener = DeckOpener::new(recipe, Callback::new(move |cause| library.complain(cause)));
    let shelf = Shelf { recipe, visit, work: opener.work };
    let in_hand = InHand {
        name: Signal::derive(move || recipe.name.get().0),
        on_name: Callback::new(move |name| recipe.name.set(DeckName(name))),
        thing: Callback::new(move |()| shelf.in_hand()),
    };
    let on_files =
        Callback::new(move |files: Vec<File>| {
            if let Some(file) = files.into_iter().next() {
                spawn_local(opener.import(file, move |file| {
                    library.complain(t!("deck-file-not-a-deck", name = quoted(&file.name())))
                }));
            }
        });
    view! {
        <Fold summary=t!("decks-title") detail=move || library.count_in_words()>
            <SaveAs library in_hand label=DeckName::label() />
            <div class="row">
                <button on:click=move |_| shelf.export()>{t!("deck-file-save")}</button>
                <FileButton label=t!("deck-file-open") test_id="saved-deck-file".into() on_files />
            </div>
            <WorkStatus work=shelf.work label=t!("deck-file-working") />
            <LibraryList library label=t!("decks-yours") on_open in_hand />
            <p class="note">{t!("decks-note")}</p>
        </Fold>
    }
}
