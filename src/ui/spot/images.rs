//! The user's own images. They are kept in memory only.

use crate::spot::PICTURE_COUNT;
use crate::ui::platform::{dom, files};
use crate::ui::widgets::{DropZone, ErrorMessage, FileButton};
use crate::ui::words::{list, quoted, t};
use leptos::{portal::Portal, prelude::*, task::spawn_local};
use std::sync::{Arc, LazyLock};
use web_sys::File;

const MAX_MEGABYTES: usize = 20;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Image {
    name: String,
    url: Arc<str>,
}

/// They outlast the page, and so does the work of adding them.
static IMAGES: LazyLock<ArcRwSignal<Vec<Image>>> = LazyLock::new(ArcRwSignal::default);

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
    IMAGES.write().extend(added);
    refused
}

#[component]
pub fn ImageChooser() -> impl IntoView {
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
            </div>
            <p class="note">{t!("images-note")}</p>
            <ErrorMessage message=complaint />
            <div class="gallery tiles">
                <For each=numbered key=|(index, image)| (*index, image.name.clone()) let((index, image))>
                    <button
                        aria-label=t!("image-remove", name = image.name)
                        on:click=move |_| drop(IMAGES.write().remove(index))
                    >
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
