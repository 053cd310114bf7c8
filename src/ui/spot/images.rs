//! The images of the deck in hand. They are kept on the device.

use super::art::{Drawing, image_id};
use super::card::DrawingTile;
use crate::jobs::{Image, MOST_LISTED};
use crate::ui::platform::{cards, database, dom};
use crate::ui::visit::use_visit;
use crate::ui::widgets::{DropZone, ErrorMessage, FileButton, Progress};
use crate::ui::words::{list, quoted, t};
use leptos::{portal::Portal, prelude::*, task::spawn_local};
use std::cell::Cell;
use std::sync::LazyLock;
use web_sys::File;

const MAX_MEGABYTES: usize = 20;
/// Two such names, as a pair, are still within the checker's limit.
const LONGEST_NAME: usize = 45;
const KEPT_AS: &str = "images";

/// They outlast the page, and so does the work of adding them. Nothing until they have been loaded.
static IMAGES: LazyLock<ArcRwSignal<Option<Vec<Image>>>> = LazyLock::new(ArcRwSignal::default);
/// The files that wait to be read, and how many were read before them.
static QUEUE: LazyLock<ArcRwSignal<Option<(usize, usize)>>> = LazyLock::new(ArcRwSignal::default);

pub fn change(change: impl FnOnce(&mut Vec<Image>)) {
    change(IMAGES.write().get_or_insert_default());
    database::save(KEPT_AS, &all());
}

pub fn all() -> Vec<Image> {
    IMAGES.get_untracked().unwrap_or_default()
}

/// Nothing while they are being loaded.
pub fn names() -> Option<Vec<String>> {
    Some(IMAGES.read().as_ref()?.iter().map(|image| image.name.clone()).collect())
}

/// An embed has images of its own, and sees none of the user's.
fn load_once(is_embedded: bool) {
    thread_local! {
        static LOADED_FOR: Cell<Option<bool>> = const { Cell::new(None) };
    }
    if LOADED_FOR.replace(Some(is_embedded)) != Some(is_embedded) {
        IMAGES.set(None);
        spawn_local(async {
            let kept: Vec<Image> = database::load(KEPT_AS).await.unwrap_or_default();
            IMAGES.set(Some(named_apart(kept.into_iter().chain(all()))));
        });
    }
}

/// A symbol is known by its name, in any case, and two cameras can give one name to different files.
fn named_apart(images: impl Iterator<Item = Image>) -> Vec<Image> {
    let key = |name: &str| crate::text::tidy(name).to_lowercase();
    images.fold(Vec::new(), |mut known: Vec<Image>, image| {
        let name =
            unused(&crate::text::tidy(&image.name), |name| known.iter().any(|image| key(&image.name) == key(name)));
        known.push(Image { name, ..image });
        known
    })
}

/// `name`, or else the first of `name (2)`, `name (3)`… that is not taken.
pub fn unused(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = std::iter::once(name.into()).chain((2..).map(|count| format!("{name} ({count})")));
    names.find(|name| !is_taken(name)).unwrap_or_default()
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
    match cards::read_image(file).await {
        None => Err(t!("image-unreadable", name = name)),
        Some(url) if known.iter().any(|image| *image.url == url) => Err(t!("image-repeated", name = name)),
        Some(url) => Ok(Image { name: file.name().chars().take(LONGEST_NAME).collect(), url: url.into() }),
    }
}

/// One at a time, since a phone cannot hold dozens of photographs at full size. Gives those that were refused.
async fn add(files: Vec<File>) -> Vec<String> {
    let (mut added, mut refused) = (Vec::new(), Vec::new());
    QUEUE.update(|queue| queue.get_or_insert_default().0 += files.len());
    for file in files {
        match read(&file, &[all(), added.clone()].concat()).await {
            Ok(image) => added.push(image),
            Err(why) => refused.push(why),
        }
        let Some((waiting, done)) = QUEUE.get_untracked() else { break };
        QUEUE.set((waiting > 1).then(|| (waiting - 1, done + 1)));
    }
    change(|images| *images = named_apart(images.drain(..).chain(added)));
    refused
}

/// Loads the images, and defines them outside the page, where the printed sheets can use them too.
#[component]
pub fn ImageDefinitions() -> impl IntoView {
    load_once(use_visit().is_embedded);
    let definition = |Image { name, url }: Image| {
        let (id, edge) = (image_id(&name), format!("{}-edge", image_id(&name)));
        // Leptos puts a wholly static element in a group, and a group clips everything away.
        let (clip, radius) = (format!("url(#{edge})"), 200);
        view! {
            <g id=id>
                <clipPath id=edge>
                    <circle r=radius />
                </clipPath>
                <image x="-200" y="-200" width="400" height="400" clip-path=clip href=url />
            </g>
        }
    };
    dom::by_id("images").map(|holder| {
        view! {
            <Portal mount=holder>
                <svg>
                    <defs>
                        <For each=|| IMAGES.get().unwrap_or_default() key=Clone::clone children=definition />
                    </defs>
                </svg>
            </Portal>
        }
    })
}

/// Takes images that are chosen or dropped.
#[component]
pub fn ImageAdder(
    /// More controls, to stand beside Add.
    #[prop(optional)]
    controls: Option<AnyView>,
    /// What is shown of the images.
    children: Children,
) -> impl IntoView {
    let (refused, set_refused) = signal(Vec::new());
    let on_files = Callback::new(move |files: Vec<File>| {
        set_refused.set(Vec::new());
        if !files.is_empty() {
            spawn_local(async move { drop(set_refused.try_set(add(files).await)) });
        }
    });
    let complaint = move || (!refused.read().is_empty()).then(|| t!("images-not-used", files = list(refused.get())));
    let percent = Signal::derive(|| QUEUE.get().map_or(0, |(waiting, done)| 100 * done / (waiting + done)));
    view! {
        <DropZone on_files>
            <div class="row">
                <FileButton
                    label=t!("images-add")
                    test_id="images-file".into()
                    accept="image/*"
                    multiple=true
                    on_files
                />
                {controls}
            </div>
            <Show when=|| QUEUE.read().is_some()>
                <Progress label=t!("images-adding") percent on_cancel=|()| QUEUE.set(None) />
            </Show>
            <ErrorMessage message=complaint />
            {children()}
        </DropZone>
    }
}

#[component]
pub fn ImageChooser() -> impl IntoView {
    let removed = RwSignal::new(Vec::new());
    let remove = move |name: &str| {
        change(|images| {
            let index = images.iter().position(|image| image.name == name);
            removed.write().extend(index.map(|index| (index, images.remove(index))));
        });
    };
    let undo = move |_| {
        if let Some((index, image)) = removed.write().pop() {
            change(|images| {
                images.insert(index.min(images.len()), image);
                *images = named_apart(images.drain(..));
            });
        }
    };
    let controls = view! {
        <button disabled=move || removed.read().is_empty() on:click=undo>
            {t!("undo")}
        </button>
    };
    let tile = move |name: String| {
        let (label, drawing) = (t!("image-remove", name = name.as_str()), Drawing::Image(name.clone()));
        view! {
            <button aria-label=label on:click=move |_| remove(&name)>
                <DrawingTile drawing />
            </button>
        }
    };
    view! {
        <ImageAdder controls=controls.into_any()>
            <p class="note">{t!("images-note")}</p>
            <div class="gallery tiles">
                <For each=|| names().unwrap_or_default() key=Clone::clone children=tile />
            </div>
        </ImageAdder>
    }
}

#[test]
fn images_that_were_stored_under_one_name_are_told_apart() {
    let stored = ["IMG.jpg", "img.JPG", "IMG.jpg", "cat.png"].map(|name| Image { name: name.into(), url: name.into() });
    let names: Vec<String> = named_apart(stored.into_iter()).into_iter().map(|image| image.name).collect();
    assert_eq!(names, ["IMG.jpg", "img.JPG (2)", "IMG.jpg (3)", "cat.png"]);
}
