//! Share: set up a page for others, and take it as a link, a QR code, a snippet or a figure.

mod choices;
mod composition;
mod figures;
mod preview;
mod snippets;

use super::current::{Current, EachVisit};
use super::theme::SiteTheme;
use crate::ui::memo::Memo;
use crate::ui::platform::{history, host};
use crate::ui::routes::Page;
use crate::ui::settings::common::Theme;
use crate::ui::visit::use_visit;
use crate::ui::widgets::{Copyable, Dialog, Fold, QrCode};
use crate::ui::words::{language, t};
use composition::Composition;
use leptos::prelude::*;
use snippets::Embedding;

/// The snippets' height in pixels until the preview has been measured.
const ROUGH_HEIGHT: u32 = 700;

#[component]
pub fn ShareButton(
    /// The visit that is under way.
    current: Current,
    /// The theme in force, which the link starts with.
    theme: SiteTheme,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let dialog = move || {
        // It is about one page, and closes with it.
        on_cleanup(move || _ = open.try_set(false));
        view! {
            <Dialog title=t!("share-title") class="sharing" open>
                <Composer theme=untrack(|| theme.get()) />
            </Dialog>
        }
    };
    view! {
        <button class="tool share" data-testid="share" aria-label=t!("share") on:click=move |_| open.set(true)>
            <svg viewBox="0 0 24 24" aria-hidden="true" class="icon">
                <path d="M12 15V3M7.5 7.5L12 3l4.5 4.5M5 12v8h14v-8" />
            </svg>
            <span>{t!("share")}</span>
        </button>
        <EachVisit current>{dialog()}</EachVisit>
    }
}

#[component]
fn Composer(theme: Theme) -> impl IntoView {
    let (address, left_out) = untrack(|| use_visit().sharing.link());
    let cautions = [left_out.then(|| t!("share-left-out")), untrack(|| use_visit().sharing.warning())];
    let page = address.page().unwrap_or(Page::Home);
    let composition = RwSignal::new(Composition::new(address, theme, language()));
    let link = Memo::new(move |_| history::absolute(&composition.read().link().to_string()));
    view! {
        {cautions.into_iter().flatten().map(|caution| view! { <p class="caution">{caution}</p> }).collect_view()}
        <div class="share-link">
            {move || view! { <QrCode link=link.get() /> }} <div class="stack">
                <Copyable label=t!("share-link") action=t!("share-copy-link") text=link test_id="share-link" />
                {history::is_local().then(|| view! { <p class="note">{t!("share-local")}</p> })}
            </div>
        </div>
        <Fold summary=t!("share-more") test_id="share-more">
            <More page composition />
        </Fold>
    }
}

/// The choices, the figures, and what a lecturer needs to embed the page.
#[component]
fn More(page: Page, composition: RwSignal<Composition>) -> impl IntoView {
    let embed = Memo::new(move |_| composition.read().embed());
    let height = RwSignal::new(ROUGH_HEIGHT);
    let embedding = Memo::new(move |_| Embedding {
        app: history::absolute(""),
        address: embed.get(),
        title: t!("frame-title", title = page.title()),
        height: height.get(),
    });
    view! {
        <div class="columns composer">
            <div class="stack">
                <choices::Choices page composition />
                <figures::SaveFigure page />
            </div>
            <div class="stack">
                <preview::Preview embed height />
                <Snippets embedding />
            </div>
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
