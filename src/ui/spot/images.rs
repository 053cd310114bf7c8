//! The user's own images. They are kept on the device.

use crate::spot::PICTURE_COUNT;
use crate::ui::platform::{database, dom, files};
use crate::ui::visit::use_visit;
use crate::ui::widgets::{DropZone, ErrorMessage, FileButton};
use crate::ui::words::{list, quoted, t};
use leptos::{portal::Portal, prelude::*, task::spawn_local};
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::sync::{Arc, LazyLock};
use web_sys::File;

const MAX_MEGABYTES: usize = 20;

const KEPT_AS: &str = "images";

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Image {
    name: String,
    url: Arc<str>,
}

/// They outlast the page, and so does the work of adding them.
static IMAGES: LazyLock<ArcRwSignal<Vec<Image>>> = LazyLock::new(ArcRwSignal::default);

fn change(change: impl FnOnce(&mut Vec<Image>)) {
    IMAGES.update(change);
    database::save(KEPT_AS, &*IMAGES.read_untracked());
}

/// An embed has images of its own, and sees none of the user's.
fn load_once(is_embedded: bool) {
    thread_local! {
        static LOADED_FOR: Cell<Option<bool>> = const { Cell::new(None) };
    }
    if LOADED_FOR.replace(Some(is_embedded)) != Some(is_embedded) {
        IMAGES.write().clear();
        spawn_local(async {
            let kept: Vec<Image> = database::load(KEPT_AS).await.unwrap_or_default();
            IMAGES.update(|images| drop(images.splice(..0, kept)));
        });
    }
}

pub fn image_names() -> Vec<String> {
    IMAGES.read().iter().map(|image| image.name.clone()).collect()
}

/// `file` as an image to add to `known`, or else its name with the reason why not.
async fn read(file: &File, known: &[Image]) -> Result<Image, String> {
    let name = quoted(&file.name());
    if known.len() >= PICTURE_COUNT {
        return Err(t!("image-too-many", name = name));
    }
    if file.size() > (MAX_MEGABYTES << 20) as f64 {
        return Err(t!("image-too-large", name = name, megabytes = MAX_MEGABYTES));
    }
    match files::read_image(file).await {
        None => Err(t!("image-unreadable", name = name)),
        Some(url) if known.iter().any(|image| *image.url == url) => Err(t!("image-repeated", name = name)),
        Some(url) => Ok(Image { name: file.name(), url: url.into() }),
    }
}

/// One at a time, since a phone cannot hold dozens of photographs at full size. Gives those that were refused.
async fn add(files: Vec<File>) -> Vec<String> {
    let (mut added, mut refused) = (Vec::new(), Vec::new());
    for file in files {
        let known = [IMAGES.get_untracked(), added.clone()].concat();
        match read(&file, &known).await {
            Ok(image) => added.push(image),
            Err(why) => refused.push(why),
        }
    }
    change(|images| images.extend(added));
    refused
}

#[component]
pub fn ImageChooser() -> impl IntoView {
    load_once(use_visit().is_embedded);
    let removed = RwSignal::new(Vec::new());
    let remove = move |index: usize| change(|images| removed.write().push((index, images.remove(index))));
    let undo = move |_| {
        if let Some((index, image)) = removed.write().pop() {
            change(|images| images.insert(index.min(images.len()), image));
        }
    };
    let (refused, set_refused) = signal(Vec::new());
    let on_files = Callback::new(move |files: Vec<File>| {
        set_refused.set(Vec::new());
        spawn_local(async move { drop(set_refused.try_set(add(files).await)) });
    });
    let complaint = move || (!refused.read().is_empty()).then(|| t!("images-not-used", files = list(refused.get())));
    let numbered = || IMAGES.get().into_iter().enumerate();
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
                <button disabled=move || removed.read().is_empty() on:click=undo>
                    {t!("undo")}
                </button>
            </div>
            <p class="note">{t!("images-note")}</p>
            <ErrorMessage message=complaint />
            <div class="gallery tiles">
                <For each=numbered key=|(index, image)| (*index, image.name.clone()) let((index, image))>
                    <button aria-label=t!("image-remove", name = image.name) on:click=move |_| remove(index)>
                        <svg viewBox="-200 -200 400 400">
                            <use href=format!("#image-{index}") />
                        </svg>
                    </button>
                </For>
            </div>
        </DropZone>
        // Outside the page, where the printed sheets can use them too.
        {dom::by_id("images")
            .map(|holder| {
                view! {
                    <Portal mount=holder>
                        <svg>
                            <defs>
                                <For each=numbered key=Clone::clone let((index, image))>
                                    <image
                                        id=format!("image-{index}")
                                        x="-200"
                                        y="-200"
                                        width="400"
                                        height="400"
                                        href=image.url
                                    />
                                </For>
                            </defs>
                        </svg>
                    </Portal>
                }
            })}
    }
}
