//! A link as a QR code.

use crate::ui::words::t;
use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

/// A denser code cannot be read from across a room.
const LONGEST_QR: usize = 1200;
/// The blank modules that a reader needs round a code.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn QrCode(
    /// What the code holds.
    link: String,
) -> impl IntoView {
    let fits = link.len() <= LONGEST_QR;
    let Some(code) = fits.then(|| qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()).flatten()
    else {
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
