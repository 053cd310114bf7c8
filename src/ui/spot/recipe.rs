//! The settings that say which deck Make prints and Play deals.

use super::album::{Album, Images};
use super::art::IllustratedDeck;
use super::card::Pictures;
use super::faces::face_of;
use super::images::ImageDefinitions;
use super::made::{Made, Supply, Unmade, asked_size};
use super::reading::ReadingSettings;
use super::size::{NoSuchDeck, size_caption};
use crate::jobs::{CheckDeck, ReadWords, Words, WordsError};
use crate::spot::{Deck, Face, Faces, MAX_BYTES, ReadError};
use crate::text::ListOptions;
use crate::ui::memo::Memo;
use crate::ui::settings::reading::{Header, MatchCase};
use crate::ui::settings::spot::{Art, Colours, DeckName, DeckSize, DeckText, PairColumns, SymbolsPerCard, WordsText};
use crate::ui::settings::{Param, Setting, common::Kept};
use crate::ui::visit::{Linked, Visit, use_setting, use_visit};
use crate::ui::widgets::{ErrorMessage, Select, TextSource, Work, WorkStatus};
use crate::ui::words::{Worded, t};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub list: TextSource,
    pub album: Album,
    pub art: Linked<Art>,
    pub size: Linked<DeckSize>,
    pub faces: Linked<Option<Faces>>,
    pub case: Linked<MatchCase>,
    pub header: Linked<Header>,
    pub columns: Linked<PairColumns>,
    pub colours: Linked<Colours>,
    pub name: Linked<DeckName>,
    visit: Visit,
    work: Work,
    read: RwSignal<Option<ReadText>>,
}

/// What the worker made of the user's text.
#[derive(Clone, PartialEq)]
enum ReadText {
    List(Result<Words, WordsError>, Option<Faces>),
    /// With whether it is sound.
    Checked(Result<(Deck, bool), ReadError>),
}

impl Recipe {
    /// Builds `page` round the link's deck. `withheld` is what else the page keeps out of a shared link.
    pub fn with<V: IntoView + 'static>(withheld: &'static [&'static str], page: fn(Recipe) -> V) -> impl IntoView {
        let visit = use_visit();
        let (images, have_come) = Images::of_page(visit);
        let can_show_images = matches!(visit.params.read(), Some(Art::Words | Art::Images));
        let is_ready = Memo::new(move |_| !can_show_images || have_come.get());
        let build = move |images: Images| {
            TextSource::with::<WordsText, _>(MAX_BYTES, String::new, move |list| {
                page(Recipe::new(list, Album::new(images.clone(), visit, list.keeper()), withheld))
            })
        };
        move || match is_ready.get() {
            true => untrack(|| build(images.clone())).into_any(),
            false => view! { <div aria-busy="true"></div> }.into_any(),
        }
    }

    fn new(list: TextSource, album: Album, withheld: &'static [&'static str]) -> Recipe {
        let recipe = Recipe {
            list,
            album,
            art: use_setting(),
            size: use_setting(),
            faces: use_setting(),
            case: use_setting(),
            header: use_setting(),
            columns: use_setting(),
            colours: use_setting(),
            name: use_setting(),
            visit: use_visit(),
            work: Work::new(),
            read: RwSignal::new(None),
        };
        let reading = ReadingSettings::new();
        Effect::new(move || recipe.visit.sharing.withhold([withheld, &recipe.texts_not_on_show()].concat()));
        Effect::new(move || recipe.visit.sharing.warn(recipe.shows_images().then(|| t!("share-no-images"))));
        Effect::new(move || recipe.read_afresh(reading));
        recipe
    }

    /// Words that are not on show may be a class's names.
    fn texts_not_on_show(self) -> Vec<&'static str> {
        let art = self.art.get();
        let texts = [(Art::Words, WordsText::NAME), (Art::Words, Kept::NAME), (Art::Checked, DeckText::NAME)];
        texts.into_iter().filter(|&(shown_by, _)| shown_by != art).map(|(_, name)| name).collect()
    }

    fn shows_images(self) -> bool {
        let is_an_image = |face: &String| matches!(face_of(face), Face::Image(_));
        match self.art.get() {
            Art::Images => true,
            Art::Words => self.words(|words| words.entries.iter().flatten().any(is_an_image)) == Some(true),
            Art::Pictures | Art::Checked => false,
        }
    }

    fn read_afresh(self, reading: ReadingSettings) {
        match self.art.get() {
            Art::Pictures | Art::Images => self.work.abandon(),
            Art::Words => {
                let (faces, match_case) = (self.faces.get(), self.case.get() == MatchCase(Some(true)));
                let options = ListOptions { has_header: self.header.get().0, columns: self.columns.get().0 };
                let job = ReadWords { text: self.list.text(), match_case, is_paired: faces.is_some(), options };
                untrack(|| self.work.run(job, move |words| self.read.set(Some(ReadText::List(words, faces)))));
            }
            Art::Checked => {
                let text = self.visit.params.text::<DeckText>().unwrap_or_else(|| Deck::CLASSIC.into());
                let job = CheckDeck { text: text.into(), options: reading.options() };
                untrack(|| {
                    self.work.run(job, move |checkup| {
                        let deck = checkup.map(|checkup| (checkup.reading.deck.clone(), checkup.causes.count() == 0));
                        self.read.set(Some(ReadText::Checked(deck)));
                    });
                });
            }
        }
    }

    pub fn words<T>(self, read: impl FnOnce(&Words) -> T) -> Option<T> {
        if let Some(ReadText::List(Ok(words), _)) = &*self.read.read() { Some(read(words)) } else { None }
    }

    /// Whether a list that is taken as single words looks like pairs.
    pub fn could_be_pairs(self) -> bool {
        self.faces.get().is_none() && self.words(|words| words.could_be_pairs) == Some(true)
    }

    /// Nothing while its text is being read.
    fn made(self, seed: u64) -> Option<Result<Made, Unmade>> {
        let (size, refused) = (self.size.get(), |cause: String| Err(Unmade::Refused(cause)));
        let made = match (self.art.get(), &*self.read.read()) {
            (Art::Pictures, _) => Made::of_pictures(size, seed),
            (Art::Images, _) => Made::of_images(&self.album.names(), size, seed),
            (Art::Words, Some(ReadText::List(Ok(words), faces))) => {
                Made::of_list(words, faces.map_or(Supply::Words, Supply::Pairs), &self.album.names(), size, seed)
            }
            (Art::Words, Some(ReadText::List(Err(cause), _))) => refused(cause.words()),
            (Art::Checked, Some(ReadText::Checked(Ok((deck, is_sound))))) => {
                Made::of_checked(deck.clone(), *is_sound, seed)
            }
            (Art::Checked, Some(ReadText::Checked(Err(cause)))) => refused(cause.words()),
            (Art::Words | Art::Checked, _) => return None,
        };
        let is_coloured = self.colours.get().0;
        Some(made.map(|made| Made { art: IllustratedDeck { is_coloured, ..made.art }, ..made }))
    }
}

/// Shows its children for the recipe's deck, or else why there is none.
#[component]
pub fn WithDeck<V: IntoView + 'static>(
    /// Which deck.
    recipe: Recipe,
    /// Fixes its layout, and the order of any built-in pictures.
    #[prop(into)]
    seed: Signal<u64>,
    /// Shows the deck.
    children: impl Fn(Made) -> V + Send + Sync + 'static,
) -> impl IntoView {
    let made = Memo::new(move |_| recipe.made(seed.get()).filter(|_| !recipe.work.is_stale()));
    let has_pictures = Memo::new(move |_| matches!(&*made.read(), Some(Ok(made)) if made.art.has_pictures()));
    let resize = move |size: usize| recipe.size.set(DeckSize::Of(size));
    let shown = move |made: Result<Made, Unmade>| match made {
        Ok(made) => children(made).into_any(),
        Err(Unmade::NoPlane(size, why)) => view! { <NoSuchDeck size why on_choose=resize /> }.into_any(),
        Err(Unmade::Refused(why)) => view! { <ErrorMessage message=Some(why) /> }.into_any(),
        Err(Unmade::Empty(advice)) => view! {
            <div class="panel">
                <p>{advice}</p>
            </div>
        }
        .into_any(),
    };
    view! {
        <ImageDefinitions album=recipe.album />
        <Show when=move || has_pictures.get()>
            <Pictures />
        </Show>
        <div class="stack" aria-busy=move || recipe.work.is_busy().to_string()>
            <WorkStatus work=recipe.work label=t!("make-reading") />
            {move || made.get().map(&shown)}
        </div>
    }
}

#[component]
pub fn DeckSizeMenu(
    /// Whose size it shows and changes.
    recipe: Recipe,
    /// Called just before the size changes.
    #[prop(optional, into)]
    before_change: Option<Callback<()>>,
) -> impl IntoView {
    let chosen = Signal::derive(move || {
        let (is_plain, entries) = match recipe.art.get() {
            Art::Words => (recipe.faces.get().is_none(), recipe.words(|words| words.count).unwrap_or(0)),
            Art::Images => (true, recipe.album.list.read().len()),
            Art::Pictures | Art::Checked if recipe.size.get() == DeckSize::Best => {
                return DeckSize::Of(SymbolsPerCard::usual().0);
            }
            Art::Pictures | Art::Checked => (true, usize::MAX),
        };
        asked_size(recipe.size.get(), is_plain, entries).map_or(DeckSize::Best, DeckSize::Of)
    });
    let on_choose = Callback::new(move |size: DeckSize| {
        if let Some(before_change) = before_change {
            before_change.run(());
        }
        let is_usual = recipe.art.get() == Art::Pictures && size == DeckSize::Of(SymbolsPerCard::usual().0);
        recipe.size.set(if is_usual { DeckSize::Usual } else { size });
    });
    move || {
        let best = (recipe.art.get() != Art::Pictures).then(|| (DeckSize::Best, t!("size-best")));
        let sizes = SymbolsPerCard::RANGE.map(|size| (DeckSize::Of(size), size_caption(size)));
        let options = best.into_iter().chain(sizes).collect();
        (recipe.art.get() != Art::Checked)
            .then(|| view! { <Select label=DeckSize::label() options chosen on_choose /> })
    }
}
