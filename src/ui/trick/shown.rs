//! Cards that are held up to be seen, and what the magician names.

use crate::trick::{Face, Value};
use crate::ui::widgets::packet::CardSide;
use crate::ui::words::{Worded, list, t};
use leptos::prelude::*;

/// Face-up cards side by side, which turn over one by one as they appear.
#[component]
pub fn HeldUp(
    /// From the left.
    faces: Vec<Face>,
    /// The index of the one that is being asked about.
    #[prop(optional, into)]
    asked: Signal<Option<usize>>,
) -> impl IntoView {
    let card = |(index, face): (usize, Face)| {
        view! {
            <span
                class="card"
                class:asked=move || asked.get() == Some(index)
                role="img"
                aria-label=face.words()
                data-card=face.to_string()
                style=("--turn", index.to_string())
            >
                <CardSide face face_up=true xray=false.into() />
            </span>
        }
    };
    view! { <div class="held-up" style=("--count", faces.len().to_string())>{faces.iter().copied().enumerate().map(card).collect_view()}</div> }
}

pub fn faces_in(secret: &Value) -> Vec<Face> {
    match secret {
        Value::Card(face) => vec![*face],
        Value::Cards(faces) => faces.clone(),
        _ => Vec::new(),
    }
}

/// With the cards' names in full, since it may be said aloud.
pub fn naming(secret: &Value) -> String {
    let faces = faces_in(secret);
    t!("ending-named", secret = if faces.is_empty() { secret.words() } else { list(faces.iter().map(Face::words)) })
}

#[component]
pub fn Revealed(
    /// What the magician names.
    secret: Value,
) -> impl IntoView {
    match faces_in(&secret) {
        faces if faces.is_empty() => view! {
            <p class="named" data-testid="revealed" data-value=super::asking::code(&secret)>
                {secret.words()}
            </p>
        }
        .into_any(),
        faces => view! { <HeldUp faces attr:data-testid="revealed" /> }.into_any(),
    }
}
