//! A view that is replaced, and not updated in place.

use leptos::prelude::*;
use std::hash::Hash;

/// Builds new elements whenever a value changes, so that their animations play and their state starts again.
#[component]
pub fn Keyed<T, V>(
    /// While there is none, nothing is shown.
    value: impl Fn() -> Option<T> + Send + 'static,
    /// Shows one value.
    children: impl Fn(T) -> V + Clone + Send + 'static,
) -> impl IntoView
where
    T: Clone + Eq + Hash + Send + 'static,
    V: IntoView + 'static,
{
    view! { <For each=value key=T::clone children /> }
}
