//! The Share dialog: compose a page for others, and take it as a link, a QR code, a snippet or a figure.

mod choices;
mod composition;
mod figures;
mod preview;
mod snippets;

use crate::ui::platform::{history, host};
use crate::ui::routes::Page;
use crate::ui::settings::common::Theme;
use crate::ui::visit::use_visit;
use crate::ui::widgets::{Copyable, Dialog, QrCode};
use crate::ui::words::t;
use composition::Composition;
use leptos::prelude::*;
use snippets::Embedding;

/// The snippets' height in pixels until the preview has been measured.
const ROUGH_HEIGHT: u32 = 700;

#[component]
pub fn ShareButton(
    /// The page to share.
    page: Page,
    /// The theme in force, which the composer starts from.
    theme: RwSignal<Theme>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button class="tool share" data-testid="share" aria-label=t!("share") on:click=move |_| open.set(true)>
            <svg viewBox="0 0 24 24" aria-hidden="true" class="icon">
                <path d="M12 15V3M7.5 7.5L12 3l4.5 4.5M5 12v8h14v-8" />
            </svg>
            <span>{t!("share")}</span>
        </button>
        <Dialog title=t!("share-title") class="wide" open>
            <Composer page theme=theme.get_untracked() />
        </Dialog>
    }
}

#[component]
fn Composer(page: Page, theme: Theme) -> impl IntoView {
    let (address, left_out) = untrack(|| use_visit().shared());
    let composition = RwSignal::new(Composition::new(address, theme));
    let link = Memo::new(move |_| history::absolute(&composition.read().link().to_string()));
    let embed = Memo::new(move |_| composition.read().embed());
    let height = RwSignal::new(ROUGH_HEIGHT);
    let embedding = Memo::new(move |_| Embedding {
        app: history::absolute(""),
        address: embed.get(),
        title: t!("frame-title", title = page.title()),
        height: height.get(),
    });
    view! {
        <Show when=move || left_out>
            <p class="caution">{t!("share-left-out")}</p>
        </Show>
        <div class="composer">
            <choices::Choices page composition />
            <div class="stack">
                {move || view! { <QrCode link=link.get() /> }}
                <Copyable label=t!("share-link") action=t!("share-copy-link") text=link test_id="share-link" />
                <Show when=history::is_local>
                    <p class="note">{t!("share-local")}</p>
                </Show> <figures::SaveFigure page />
            </div>
            <preview::Preview embed height />
            <Snippets embedding />
        </div>
    }
}

#[component]
fn Snippets(embedding: Memo<Embedding>) -> impl IntoView {
    let snippet = move |write: fn(&Embedding) -> String| Signal::derive(move || write(&embedding.read()));
    view! {
        <div class="stack">
            <Copyable
                label=t!("share-html")
                action=t!("share-copy-html")
                text=snippet(Embedding::html)
                test_id="snippet-html"
            />
            <Show when=|| !host::is_single_file()>
                <Copyable
                    label=t!("share-element")
                    action=t!("share-copy-element")
                    text=snippet(Embedding::element)
                    test_id="snippet-element"
                />
            </Show>
            <Copyable
                label=t!("share-quarto")
                action=t!("share-copy-quarto")
                text=snippet(Embedding::quarto)
                test_id="snippet-quarto"
            />
            <Copyable
                label=t!("share-myst")
                action=t!("share-copy-myst")
                text=snippet(Embedding::myst)
                test_id="snippet-myst"
            />
            <p class="note">{t!("share-hosts")}</p>
        </div>
    }
}
