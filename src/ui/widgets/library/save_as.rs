//! The name of the thing in hand, and Save.

use super::state::{InHand, Library};
use crate::text::tidy;
use crate::ui::visit::{use_note, use_visit};
use crate::ui::{widgets::TextField, words::t};
use leptos::prelude::*;

#[component]
pub fn SaveAs(
    /// Where it is saved.
    library: Library,
    /// What is saved.
    in_hand: InHand,
    /// The words beside the name.
    label: String,
) -> impl IntoView {
    // The text as it was typed, with the name that the thing had then. It is shown until the thing is named otherwise.
    let typed = use_note("name", || None::<(String, String)>);
    let shown = move || match (typed.get(), in_hand.name.get()) {
        (Some((text, then)), name) if then == name => text,
        (_, name) => name,
    };
    let type_name = move |text: String| {
        if library.checked(&text).is_ok() || tidy(&text).is_empty() {
            in_hand.on_name.run(tidy(&text).into());
        }
        typed.set(Some((text, in_hand.name.get())));
    };
    let save = Callback::new(move |()| {
        if let Ok(name) = library.checked(&shown()) {
            in_hand.on_name.run(name.clone());
            library.save(name, in_hand.thing.run(()));
        }
    });
    let error = move || library.checked(&shown()).err();
    // An embed keeps nothing on the device.
    match use_visit().is_embedded {
        true => view! { <TextField label value=shown on_input=type_name /> }.into_any(),
        false => {
            view! { <TextField label value=shown on_input=type_name error submit=(t!("save"), save) /> }.into_any()
        }
    }
}
