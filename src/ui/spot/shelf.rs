//! Keeping decks: by name on the device, and as files.

use super::library::{self, Change};
use super::{images, paper::file_name, recipe::Recipe};
use crate::jobs::{DeckFileError, Image, MAX_DECK_FILE, ReadDeckFile, SavedDeck, WriteDeckFile};
use crate::ui::memo::Memo;
use crate::ui::parameters::Scope;
use crate::ui::platform::files;
use crate::ui::query::Query;
use crate::ui::settings::common::Kept;
use crate::ui::settings::spot::{Art, DeckName, WordsText};
use crate::ui::settings::{Param, Setting};
use crate::ui::visit::{Visit, use_visit};
use crate::ui::widgets::{ErrorMessage, FileButton, Fold, TextField, Work, WorkStatus};
use crate::ui::words::{quoted, t};
use leptos::{prelude::*, task::spawn_local};
use std::sync::LazyLock;
use web_sys::File;

const EXTENSION: &str = "parlour.json";

/// Something that can be done, and undone by another of its kind.
enum ShelfStep {
    Store(Vec<Change>),
    /// Takes this deck in hand.
    Open(SavedDeck),
}

/// It outlasts the page, which opening a deck builds anew.
#[derive(Default)]
struct ShelfHistory {
    news: Option<Result<String, String>>,
    to_undo: Vec<ShelfStep>,
    to_redo: Vec<ShelfStep>,
    is_open: bool,
}

static HISTORY: LazyLock<ArcRwSignal<ShelfHistory>> = LazyLock::new(ArcRwSignal::default);

fn complain(cause: String) {
    HISTORY.write().news = Some(Err(cause));
}

#[derive(Clone, Copy)]
struct Shelf {
    recipe: Recipe,
    visit: Visit,
    names: RwSignal<Vec<String>>,
    work: Work,
}

impl Shelf {
    /// Everything on the page, with what its deck does not use.
    fn in_hand(self) -> SavedDeck {
        let mut settings = self.visit.params.query();
        settings.remove_all(Scope::Presentation.names().chain([WordsText::NAME, Kept::NAME, DeckName::NAME]));
        let (name, list) = untrack(|| (self.recipe.name.get().0, self.recipe.list.typed().to_string()));
        SavedDeck { name, settings: settings.to_string(), list, images: images::all() }
    }

    /// The deck on show, without words or images that it does not use: they may be a class's names and faces.
    fn on_show(self) -> SavedDeck {
        let (mut deck, art) = (self.in_hand(), self.recipe.art.get_untracked());
        if art != Art::Words {
            deck.list.clear();
        }
        let is_named =
            |image: &Image| deck.list.contains(&image.name.replace('"', "\"\"")) || deck.list.contains(&image.name);
        deck.images = deck.images.iter().filter(|image| art == Art::Images || is_named(image)).cloned().collect();
        deck
    }

    /// Gives the step that undoes it.
    async fn take(self, step: ShelfStep) -> Option<ShelfStep> {
        match step {
            ShelfStep::Store(changes) => {
                let undoing = library::apply(changes).await.map(ShelfStep::Store);
                self.refresh().await;
                undoing
            }
            ShelfStep::Open(SavedDeck { name, settings, list, images }) => {
                // The user may have left the page while the deck was being read.
                self.names.try_with_untracked(|_| ())?;
                let undoing = ShelfStep::Open(self.in_hand());
                self.visit.checkpoints.reopen(Query::parse(&settings));
                self.recipe.name.set(DeckName(name));
                self.recipe.list.replace(list);
                images::change(|own| *own = images);
                self.visit.bar.flush();
                Some(undoing)
            }
        }
    }

    async fn refresh(self) {
        self.names.try_set(library::names().await.unwrap_or_default());
    }

    /// Takes a new step, and says so.
    async fn act(self, step: ShelfStep, news: String) -> bool {
        let Some(undoing) = self.take(step).await else {
            complain(t!("decks-not-stored"));
            return false;
        };
        HISTORY.update(|history| {
            history.to_undo.push(undoing);
            history.to_redo.clear();
            history.news = Some(Ok(news));
        });
        true
    }

    /// Takes the last step of one stack, and leaves its undoing on the other.
    fn retrace(
        self,
        from: fn(&mut ShelfHistory) -> &mut Vec<ShelfStep>,
        to: fn(&mut ShelfHistory) -> &mut Vec<ShelfStep>,
        news: String,
    ) {
        let Some(step) = from(&mut HISTORY.write()).pop() else { return };
        spawn_local(async move {
            let Some(undoing) = self.take(step).await else { return complain(t!("decks-not-stored")) };
            HISTORY.update(|history| {
                to(history).push(undoing);
                history.news = Some(Ok(news));
            });
        });
    }

    fn save(self) {
        let deck = self.on_show();
        spawn_local(async move {
            let (name, earlier) = (quoted(&deck.name), library::load(&deck.name).await);
            let is_replaced = earlier.is_some_and(|earlier| earlier != deck);
            let news = if is_replaced { t!("saved-replaced", name = name) } else { t!("saved", name = name) };
            self.act(ShelfStep::Store(vec![(deck.name.clone(), Some(deck))]), news).await;
        });
    }

    /// Does something with the saved deck of this name.
    fn with<Then: Future>(self, name: &str, then: impl FnOnce(SavedDeck) -> Then + 'static) {
        let name = name.to_owned();
        spawn_local(async move {
            match library::load(&name).await {
                Some(deck) => drop(then(deck).await),
                None => {
                    complain(t!("decks-gone", name = quoted(&name)));
                    self.refresh().await;
                }
            }
        });
    }

    async fn open(self, deck: SavedDeck) {
        let news = t!("decks-opened", name = quoted(&deck.name));
        self.act(ShelfStep::Open(deck), news).await;
    }

    async fn copy(self, deck: SavedDeck) {
        let (name, taken) = (deck.name.clone(), library::names().await.unwrap_or_default());
        let copy = unused(&name, &taken);
        let news = t!("decks-copied", name = quoted(&name), copy = quoted(&copy));
        self.act(ShelfStep::Store(vec![(copy, Some(deck))]), news).await;
    }

    async fn rename(self, deck: SavedDeck, new: String) {
        let (old, news) = (deck.name.clone(), t!("decks-renamed", name = quoted(&deck.name), new = quoted(&new)));
        if library::names().await.unwrap_or_default().contains(&new) {
            return complain(t!("decks-name-taken", name = quoted(&new)));
        }
        let is_done = self.act(ShelfStep::Store(vec![(old.clone(), None), (new.clone(), Some(deck))]), news).await;
        if is_done && self.names.try_with_untracked(|_| self.recipe.name.get_untracked().0 == old) == Some(true) {
            self.recipe.name.set(DeckName(new));
        }
    }

    async fn delete(self, deck: SavedDeck) {
        let news = t!("saved-deleted", name = quoted(&deck.name));
        self.act(ShelfStep::Store(vec![(deck.name, None)]), news).await;
    }

    fn export(self) {
        let deck = self.on_show();
        let name = file_name(&deck.name, EXTENSION);
        self.work.run(WriteDeckFile(deck), move |text| files::save(&name, &[&text]));
    }

    async fn import(self, file: File) {
        let name = quoted(&file.name());
        if file.size() > MAX_DECK_FILE as f64 {
            return complain(t!("file-too-large", name = name, megabytes = MAX_DECK_FILE >> 20));
        }
        let Some(bytes) = files::read_bytes(&file).await else { return complain(t!("file-unreadable", name = name)) };
        if self.names.is_disposed() {
            return;
        }
        self.work.run(ReadDeckFile(bytes.into()), move |deck| match deck {
            Ok(deck) => spawn_local(self.keep_and_open(deck)),
            Err(DeckFileError::NotADeck) => complain(t!("deck-file-not-a-deck", name = name.as_str())),
            Err(DeckFileError::Newer(format)) => complain(t!("deck-file-newer", name = name.as_str(), format = format)),
            Err(DeckFileError::Damaged) => complain(t!("deck-file-damaged", name = name.as_str())),
        });
    }

    /// A deck from a file never takes the place of a different one of its name.
    async fn keep_and_open(self, mut deck: SavedDeck) {
        let is_new = !self.visit.is_embedded && library::load(&deck.name).await.as_ref() != Some(&deck);
        if is_new && !deck.name.is_empty() {
            deck.name = unused(&deck.name, &library::names().await.unwrap_or_default());
            let news = t!("saved", name = quoted(&deck.name));
            self.act(ShelfStep::Store(vec![(deck.name.clone(), Some(deck.clone()))]), news).await;
        }
        self.open(deck).await;
    }
}

/// `name`, or else a numbered form of it that is within the limit.
fn unused(name: &str, taken: &[String]) -> String {
    let is_taken = |name: &str| taken.iter().any(|other| other == name);
    let short: String = name.chars().take(DeckName::LONGEST - " (99)".len()).collect();
    if is_taken(name) { images::unused(&short, is_taken) } else { name.into() }
}

fn checked_name(text: &str) -> Result<DeckName, String> {
    DeckName::parse(text).and_then(|name| if name.0.is_empty() { Err(t!("saved-no-name")) } else { Ok(name) })
}

#[component]
pub fn DeckShelf(
    /// The deck in hand.
    recipe: Recipe,
) -> impl IntoView {
    let shelf = Shelf { recipe, visit: use_visit(), names: RwSignal::default(), work: Work::new() };
    spawn_local(shelf.refresh());
    let typed = RwSignal::new(recipe.name.get_untracked().0);
    Effect::new(move || {
        if DeckName::parse(&typed.read_untracked()) != Ok(recipe.name.get()) {
            typed.set(recipe.name.get().0);
        }
    });
    let type_name = move |text: String| {
        if let Ok(name) = DeckName::parse(&text) {
            recipe.name.set(name);
        }
        typed.set(text);
    };
    let error = Signal::derive(move || checked_name(&typed.read()).err());
    let save = Callback::new(move |()| {
        if error.get().is_none() {
            shelf.save();
        }
    });
    let on_files = Callback::new(move |files: Vec<File>| {
        if let Some(file) = files.into_iter().next() {
            spawn_local(shelf.import(file));
        }
    });
    let summary = move || match shelf.names.read().len() {
        0 => t!("decks-title"),
        count => t!("decks-title-counted", count = count),
    };
    let note_whether_open = |event: web_sys::Event| {
        HISTORY.write().is_open = event_target::<web_sys::Element>(&event).has_attribute("open");
    };
    // An embed keeps nothing on the device.
    let name_field = match shelf.visit.is_embedded {
        true => view! { <TextField label=DeckName::label() value=typed on_input=type_name /> }.into_any(),
        false => view! { <TextField label=DeckName::label() value=typed on_input=type_name error submit=(t!("save"), save) /> }
            .into_any(),
    };
    view! {
        <Fold summary open=HISTORY.read_untracked().is_open on:toggle=note_whether_open>
            {name_field}
            <div class="row">
                <button on:click=move |_| shelf.export()>{t!("deck-file-save")}</button>
                <FileButton label=t!("deck-file-open") test_id="saved-deck-file".into() on_files />
            </div>
            <WorkStatus work=shelf.work label=t!("deck-file-working") />
            <News shelf />
            <Show when=move || !shelf.names.read().is_empty()>
                <ul class="stack yours" data-testid="saved" aria-label=t!("decks-yours")>
                    <For each=move || shelf.names.get() key=Clone::clone let:name>
                        <Saved shelf name />
                    </For>
                </ul>
            </Show>
            <p class="note">{t!("decks-note")}</p>
        </Fold>
    }
}

#[component]
fn News(shelf: Shelf) -> impl IntoView {
    let news = Memo::new(|_| HISTORY.read().news.clone());
    let undo =
        move |_| shelf.retrace(|history| &mut history.to_undo, |history| &mut history.to_redo, t!("decks-undone"));
    let redo =
        move |_| shelf.retrace(|history| &mut history.to_redo, |history| &mut history.to_undo, t!("decks-redone"));
    view! {
        <ErrorMessage message=move || news.get()?.err() />
        <Show when=|| HISTORY.with(|history| history.to_undo.len() + history.to_redo.len() > 0)>
            <div class="row spread">
                <p class="note" role="status">
                    {move || news.get().and_then(Result::ok)}
                </p>
                <span class="row">
                    <button disabled=|| HISTORY.read().to_undo.is_empty() on:click=undo>
                        {t!("undo")}
                    </button>
                    <Show when=|| !HISTORY.read().to_redo.is_empty()>
                        <button on:click=redo>{t!("redo")}</button>
                    </Show>
                </span>
            </div>
        </Show>
    }
}

#[component]
fn Saved(shelf: Shelf, name: String) -> impl IntoView {
    let (name, typed) = (StoredValue::new(name), RwSignal::new(None::<String>));
    let new_name = move || checked_name(&typed.get().unwrap_or_default());
    let rename = Callback::new(move |()| match new_name() {
        Ok(DeckName(new)) if new == *name.read_value() => typed.set(None),
        Ok(DeckName(new)) => shelf.with(&name.get_value(), move |deck| shelf.rename(deck, new)),
        Err(_) => {}
    });
    let renaming = move || {
        let node_ref = NodeRef::<leptos::html::Input>::new();
        node_ref.on_load(|input| request_animation_frame(move || drop(input.focus().map(|()| input.select()))));
        view! {
            <TextField
                label=t!("decks-new-name")
                value=move || typed.get().unwrap_or_default()
                on_input=move |text: String| typed.set(Some(text))
                error=move || new_name().err()
                submit=(t!("decks-rename"), rename)
                node_ref
            />
            <button on:click=move |_| typed.set(None)>{t!("cancel")}</button>
        }
    };
    view! {
        <li class="row spread" data-name=name.get_value()>
            <Show when=move || typed.read().is_none() fallback=renaming>
                <b dir="auto">{name.get_value()}</b>
                <span class="row">
                    <button on:click=move |_| shelf.with(&name.get_value(), move |deck| shelf.open(deck))>{t!("decks-open")}</button>
                    <button on:click=move |_| shelf.with(&name.get_value(), move |deck| shelf.copy(deck))>{t!("decks-copy")}</button>
                    <button on:click=move |_| typed.set(Some(name.get_value()))>{t!("decks-rename")}</button>
                    <button on:click=move |_| shelf.with(&name.get_value(), move |deck| shelf.delete(deck))>{t!("delete")}</button>
                </span>
            </Show>
        </li>
    }
}
