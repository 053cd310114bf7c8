//! Cards that are typed, by their codes or by their names in the page's language.

use crate::esme::Hand;
use crate::ui::words::{Worded, letter_caution, typed_cards};
use leptos::prelude::*;

/// The hand, or a sentence that says what is wrong with the text.
pub fn typed_hand(text: &str) -> Result<Hand, String> {
    typed_cards(text).and_then(|cards| Hand::new(&cards)).map_err(|error| error.words())
}

#[component]
pub fn LetterCaution(
    /// What is in the field above.
    #[prop(into)]
    typed: Signal<String>,
) -> impl IntoView {
    move || letter_caution(&typed.read()).map(|caution| view! { <p class="caution" data-testid="notice">{caution}</p> })
}
