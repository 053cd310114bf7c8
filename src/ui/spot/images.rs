//! Showing a deck's images, adding to them and taking them away.

use super::album::Album;
use super::art::{Drawing, image_id};
use super::card::DrawingTile;
use crate::jobs::Image;
use crate::ui::platform::dom;
use crate::ui::widgets::{DropZone, ErrorMessage, FileButton, Progress, UndoButtons};
use crate::ui::words::{list, t};
use leptos::{portal::Portal, prelude::*, task::spawn_local};
use web_sys::File;

/// Defines the images outside the page, where the printed sheets can use them too.
#[component]
pub fn ImageDefinitions(
    /// The images.
    album: Album,
) -> impl IntoView {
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
                        <For each=move || album.list.get() key=Clone::clone children=definition />
                    </defs>
                </svg>
            </Portal>
        }
    })
}

/// Takes images that are chosen or dropped.
#[component]
pub fn ImageAdder(
    /// What they are added to.
    album: Album,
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
            let adding = album.add(files);
            spawn_local(async move { drop(set_refused.try_set(adding.await)) });
        }
    });
    let complaint = move || (!refused.read().is_empty()).then(|| t!("images-not-used", files = list(refused.get())));
    let percent = Signal::derive(move || album.queue.get().map_or(0, |(waiting, done)| 100 * done / (waiting + done)));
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
            <Show when=move || album.queue.read().is_some()>
                <Progress label=t!("images-adding") percent on_cancel=move |()| album.queue.set(None) />
            </Show>
            <ErrorMessage message=complaint />
            {children()}
        </DropZone>
    }
}

#[component]
pub fn ImageChooser(
    /// The images.
    album: Album,
) -> impl IntoView {
    let tile = move |name: String| {
        let (label, drawing) = (t!("image-remove", name = name.as_str()), Drawing::Image(name.clone()));
        view! {
            <button aria-label=label data-row=name.clone() on:click=move |_| album.remove(&name)>
                <DrawingTile drawing />
            </button>
        }
    };
    view! {
        <ImageAdder album controls=view! { <UndoButtons /> }.into_any()>
            <p class="note">{t!("images-note")}</p>
            <div class="gallery tiles">
                <For each=move || album.names() key=Clone::clone children=tile />
            </div>
        </ImageAdder>
    }
}
