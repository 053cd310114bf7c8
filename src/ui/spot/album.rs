//! A deck's images. They are an attachment, which the deck's address names.

use crate::jobs::{Image, MOST_LISTED};
use crate::text::tidy;
use crate::ui::keeping::{Keeper, Kind, attachments, draft, fresh_number, once_loaded, unused};
use crate::ui::platform::{cards, files, host::Writing};
use crate::ui::query::Query;
use crate::ui::settings::Param;
use crate::ui::settings::common::KeptImages;
use crate::ui::settings::spot::{Art, DeckName, WordsText};
use crate::ui::visit::Visit;
use crate::ui::words::{Worded, quoted, t};
use leptos::prelude::*;
use std::cell::RefCell;
use web_sys::File;

const MAX_MEGABYTES: usize = 20;
/// A browser takes four bytes for each pixel. This allows for a phone's 50-megapixel photographs.
pub const MAX_MEGAPIXELS: usize = 64;
/// Two such names, as a pair, are still within the checker's limit.
const LONGEST_NAME: usize = 45;

/// Images, and the work of adding more, which goes on if the page is left.
#[derive(Clone, Default)]
pub struct Images {
    /// That of the latest change.
    number: Option<u64>,
    list: ArcRwSignal<Vec<Image>>,
    /// How many files wait to be read, and how many were read before them.
    queue: ArcRwSignal<Option<(usize, usize)>>,
}

thread_local! {
    /// Those to which files are being added, for the next page to take over.
    static GROWING: RefCell<Vec<Images>> = const { RefCell::new(Vec::new()) };
}

impl Images {
    /// The images of the page's deck, and whether they have all come.
    pub fn of_page(visit: Visit) -> (Images, ReadSignal<bool>) {
        let named = visit.params.read::<KeptImages>();
        let is_named = |images: &&Images| images.number.map(KeptImages) == named;
        let growing = GROWING.with_borrow(|all| all.iter().find(is_named).cloned());
        let (have_come, set_have_come) = signal(growing.is_some() || named == Some(KeptImages::NONE));
        let images = growing.unwrap_or_default();
        let list = images.list.clone();
        if !have_come.get_untracked() {
            once_loaded(find(visit.params.query(), named), move |found| {
                match found {
                    Ok((kept, found)) => {
                        if let Some(kept) = kept {
                            visit.params.write(&kept);
                        }
                        list.set(named_apart(found));
                    }
                    Err(cause) => visit.refusals.add::<KeptImages>(cause),
                }
                set_have_come.set(true);
            });
        }
        (images, have_come)
    }
}

/// The images that the link names. Failing that, those of the saved deck with its name, or else the draft's, with what
/// the address should now call them.
async fn find(link: Query, named: Option<KeptImages>) -> Result<(Option<KeptImages>, Vec<Image>), String> {
    let found = match named {
        Some(KeptImages(number)) => match attachments::load_images(number).await.map_err(|error| error.words())? {
            Some(images) => return Ok((None, images)),
            None => Some(of_saved_deck(&link).await.ok_or_else(|| t!("images-not-kept"))?),
        },
        None => match of_saved_deck(&link).await {
            None => of_draft(link).await,
            found => found,
        },
    };
    Ok(found.map_or((None, Vec::new()), |(kept, images)| (Some(kept), images)))
}

async fn of_saved_deck(link: &Query) -> Option<(KeptImages, Vec<Image>)> {
    let DeckName(name) = DeckName::of(link).ok()??;
    let images = Kind::Decks.load_named(&name).await.ok()?.images;
    (!images.is_empty()).then(|| (attach(&images), images))
}

/// A link with a list of its own is another deck, and has these only if it would show them.
async fn of_draft(link: Query) -> Option<(KeptImages, Vec<Image>)> {
    let number = draft::number_in(WordsText::PARAMETER, KeptImages::PARAMETER)?;
    let images = attachments::load_images(number).await.ok()?.filter(|images| !images.is_empty())?;
    let shows = |list: String| Art::of(&link) == Ok(Some(Art::Images)) || list.contains("image:");
    let list = attachments::text_of(WordsText::PARAMETER, link.clone()).await.ok()?;
    Some(if list.is_none_or(shows) { (KeptImages(number), images) } else { (KeptImages::NONE, Vec::new()) })
}

/// Stores images, and gives what an address calls them.
pub fn attach(images: &[Image]) -> KeptImages {
    if images.is_empty() {
        return KeptImages::NONE;
    }
    let number = fresh_number();
    attachments::save_images(number, images);
    KeptImages(number)
}

/// The images of the page's deck.
#[derive(Clone, Copy)]
pub struct Album {
    images: StoredValue<Images>,
    pub list: RwSignal<Vec<Image>>,
    pub queue: RwSignal<Option<(usize, usize)>>,
    visit: Visit,
    keeper: Keeper,
}

impl Album {
    pub fn new(images: Images, visit: Visit, keeper: Keeper) -> Album {
        let (list, queue) = (images.list.clone().into(), images.queue.clone().into());
        Album { images: StoredValue::new(images), list, queue, visit, keeper }
    }

    pub fn names(self) -> Vec<String> {
        self.list.read().iter().map(|image| image.name.clone()).collect()
    }

    /// Gives the images a new number, so that the old one still names them as they were. While files are being added,
    /// every change is part of that one.
    fn start_a_change(self) -> (u64, Images) {
        let mut images = self.images.write_value();
        let number = images.number.filter(|_| self.queue.read_untracked().is_some()).unwrap_or_else(|| {
            self.keeper.checkpoint();
            fresh_number()
        });
        images.number = Some(number);
        self.visit.params.write(&KeptImages(number));
        self.keeper.claim();
        (number, images.clone())
    }

    pub fn remove(self, name: &str) {
        let (number, _) = self.start_a_change();
        self.list.write().retain(|image| image.name != name);
        attachments::save_images(number, &self.list.read_untracked());
    }

    /// One at a time, since a phone cannot hold dozens of photographs at full size. Gives those that were refused.
    pub fn add(self, files: Vec<File>) -> impl Future<Output = Vec<String>> {
        let ((number, images), writing) = (self.start_a_change(), Writing::start());
        attachments::save_images(number, &images.list.read_untracked());
        GROWING.with_borrow_mut(|all| all.push(images.clone()));
        images.queue.update(|queue| queue.get_or_insert_default().0 += files.len());
        async move {
            let (mut added, mut refused) = (Vec::new(), Vec::new());
            for file in files {
                match read(&file, &[images.list.get_untracked(), added.clone()].concat()).await {
                    Ok(image) => added.push(image),
                    Err(why) => refused.push(why),
                }
                let Some((waiting, done)) = images.queue.get_untracked() else { break };
                images.queue.set((waiting > 1).then(|| (waiting - 1, done + 1)));
            }
            images.list.set(named_apart([images.list.get_untracked(), added].concat()));
            attachments::save_images(number, &images.list.read_untracked());
            GROWING.with_borrow_mut(|all| all.retain(|other| other.queue.read_untracked().is_some()));
            drop(writing);
            refused
        }
    }
}

/// A symbol is known by its name, in any case, and two cameras can give one name to different files.
pub fn named_apart(images: Vec<Image>) -> Vec<Image> {
    let mut taken = std::collections::HashSet::new();
    let rename = |image: Image| {
        let name = unused(&tidy(&image.name), |name| taken.contains(&name.to_lowercase()));
        taken.insert(name.to_lowercase());
        Image { name, ..image }
    };
    images.into_iter().map(rename).collect()
}

/// What an image file's header says, so that one too large is never decoded. An SVG has none.
pub fn megapixels(file: &[u8]) -> Option<f64> {
    imagesize::blob_size(file).ok().map(|size| size.width as f64 * size.height as f64 / 1e6)
}

/// `file` as an image to add to `known`, or else its name with the reason why not.
async fn read(file: &File, known: &[Image]) -> Result<Image, String> {
    let name = quoted(&file.name());
    if known.len() >= MOST_LISTED {
        return Err(t!("image-too-many", name = name));
    }
    if file.size() > (MAX_MEGABYTES << 20) as f64 {
        return Err(t!("image-too-large", name = name, megabytes = MAX_MEGABYTES));
    }
    if files::read_bytes(file).await.and_then(|bytes| megapixels(&bytes)) > Some(MAX_MEGAPIXELS as f64) {
        return Err(t!("image-too-many-pixels", name = name, megapixels = MAX_MEGAPIXELS));
    }
    match cards::read_image(file).await {
        None => Err(t!("image-unreadable", name = name)),
        Some(url) if known.iter().any(|image| *image.url == url) => Err(t!("image-repeated", name = name)),
        Some(url) => Ok(Image { name: file.name().chars().take(LONGEST_NAME).collect(), url: url.into() }),
    }
}

#[test]
fn images_that_were_stored_under_one_name_are_told_apart() {
    let stored = ["IMG.jpg", "img.JPG", "IMG.jpg", "cat.png"].map(|name| Image { name: name.into(), url: name.into() });
    let names: Vec<String> = named_apart(stored.into()).into_iter().map(|image| image.name).collect();
    assert_eq!(names, ["IMG.jpg", "img.JPG (2)", "IMG.jpg (3)", "cat.png"]);
}
