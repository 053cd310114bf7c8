//! The composer in the Share dialog: set up a page for others, and take it as a link, a QR code, a snippet or a figure.

mod choices;
mod composition;
mod figures;
mod preview;
mod snippets;

use crate::ui::platform::{history, host};
use crate::ui::query::Address;
use crate::ui::routes::{Bundle, Page};
use crate::ui::settings::{Param, common::Theme};
use crate::ui::widgets::{Copyable, QrCode};
use crate::ui::words::{language, t, use_messages_of};
use composition::Composition;
use leptos::{mount::mount_to, prelude::*};
use snippets::Embedding;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// The snippets' height in pixels until the preview has been measured.
const ROUGH_HEIGHT: u32 = 700;

/// Offers the composer to the page's loader, for this bundle's Share button or another's.
pub fn offer_composer(bundle: Bundle) {
    let mount = Closure::<dyn Fn(HtmlElement, String, bool, String) -> JsValue>::new(
        move |holder, address: String, left_out, theme: String| {
            use_messages_of(bundle);
            let (address, theme) = (Address::parse(&address), Theme::parse(&theme).unwrap_or(Theme::Auto));
            let page = address.page().unwrap_or(Page::Home);
            let mounted = mount_to(holder, move || view! { <Composer page address left_out theme /> });
            Closure::once_into_js(move || drop(mounted))
        },
    );
    host::register_composer(bundle.name(), mount.into_js_value());
}

#[component]
fn Composer(
    page: Page,
    address: Address,
    /// Whether pasted text was too long for the address.
    left_out: bool,
    theme: Theme,
) -> impl IntoView {
    let composition = RwSignal::new(Composition::new(address, theme, language()));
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
        <div class="columns composer">
            <div class="stack">
                <choices::Choices page composition />
                {move || view! { <QrCode link=link.get() /> }}
                <Copyable label=t!("share-link") action=t!("share-copy-link") text=link test_id="share-link" />
                <Show when=history::is_local>
                    <p class="note">{t!("share-local")}</p>
                </Show>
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
