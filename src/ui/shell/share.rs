//! The Share dialog: a link, a QR code and snippets for course notes.

use crate::ui::platform::{history, optional};
use crate::ui::routes::Page;
use crate::ui::settings::{Param, common::Embed};
use crate::ui::visit::use_visit;
use crate::ui::widgets::Dialog;
use crate::ui::words::t;
use html_escape::encode_double_quoted_attribute as attribute;
use leptos::{prelude::*, task::spawn_local};
use qrcodegen::{QrCode, QrCodeEcc};

/// A denser code cannot be read from across a room.
const LONGEST_QR: usize = 1200;
/// The blank modules that a reader needs round a code.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn ShareButton(
    /// The page to share.
    page: Page,
) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button class="share" data-testid="share" aria-label=t!("share") on:click=move |_| open.set(true)>
            <svg viewBox="0 0 24 24" aria-hidden="true" class="icon">
                <path d="M12 15V3M7.5 7.5L12 3l4.5 4.5M5 12v8h14v-8" />
            </svg>
            <span>{t!("share")}</span>
        </button>
        <Dialog title=t!("share-title") class="wide" open>
            <WaysToShare page />
        </Dialog>
    }
}

#[component]
fn WaysToShare(
    /// The page to share.
    page: Page,
) -> impl IntoView {
    let (address, left_out) = use_visit().shared();
    let link = history::absolute(&address.to_string());
    let mut embedded = address;
    embedded.query.set(Embed::NAME, &Embed(true).encode());
    let iframe = |extra: &str| {
        format!(
            "<iframe src=\"{}\" title=\"{}\" width=\"100%\" height=\"{}\" style=\"border:0\" loading=\"lazy\" \
             allow=\"screen-wake-lock; clipboard-write; fullscreen\"{extra}></iframe>",
            attribute(&history::absolute(&embedded.to_string())),
            attribute(&t!("frame-title", title = page.title())),
            page.frame_height()
        )
    };
    let (html, quarto) = (iframe(""), format!("```{{=html}}\n{}\n```", iframe(" data-external=\"1\"")));
    let myst = format!("```{{raw}} html\n{html}\n```");
    view! {
        <div class="columns">
            <QrFigure link=link.clone() />
            <div class="stack">
                <Show when=move || left_out>
                    <p class="note">{t!("share-left-out")}</p>
                </Show>
                <Show when=history::is_local>
                    <p class="note">{t!("share-local")}</p>
                </Show>
                <Copyable label=t!("share-link") action=t!("share-copy-link") text=link />
                <Copyable label=t!("share-html") action=t!("share-copy-html") text=html />
                <Copyable label=t!("share-quarto") action=t!("share-copy-quarto") text=quarto />
                <Copyable label=t!("share-myst") action=t!("share-copy-myst") text=myst />
                <p class="note">{t!("share-hosts")}</p>
            </div>
        </div>
    }
}

#[component]
fn Copyable(
    label: String,
    /// The button's words.
    action: String,
    /// What is shown and copied.
    text: String,
) -> impl IntoView {
    let (status, set_status) = signal(String::new());
    let shown = text.clone();
    let copy = move |_| {
        let text = text.clone();
        spawn_local(async move {
            set_status.try_set(if optional::copy(text).await { t!("share-copied") } else { t!("share-blocked") });
        });
    };
    view! {
        <div class="copyable">
            <label class="field">{label} <textarea readonly rows="3" prop:value=shown></textarea></label>
            <button on:click=copy>{action}</button>
            <span role="status">{status}</span>
        </div>
    }
}

#[component]
fn QrFigure(
    /// What the code holds.
    link: String,
) -> impl IntoView {
    let fits = link.len() <= LONGEST_QR;
    let Some(code) = fits.then(|| QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()).flatten() else {
        return view! { <p class="note">{t!("share-no-qr")}</p> }.into_any();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE))
        .collect();
    let side = code.size() + 2 * QUIET_ZONE;
    view! {
        <div class="qr">
            <svg viewBox=format!("0 0 {side} {side}") role="img" aria-label=t!("share-qr")>
                <rect width="100%" height="100%" fill="#fff" />
                <path fill="#000" d=dark />
            </svg>
        </div>
    }
    .into_any()
}
