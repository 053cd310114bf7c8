//! Views that follow signals. Each boxes its closure, so Leptos's machinery is compiled only once.

use super::layout::{block, element, nothing, words};
use leptos::{either::Either, prelude::*};

/// A region that is built afresh whenever a signal that it reads changes.
pub fn live<V: IntoAny>(render: impl Fn() -> V + Send + 'static) -> AnyView {
    fn boxed(render: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        // Changing sides stops Leptos from patching an unrelated view that has the same erased type.
        let mut left = false;
        (move || {
            left = !left;
            if left { Either::Left(render()) } else { Either::Right(render()) }
        })
        .into_any()
    }
    boxed(Box::new(move || render().into_any()))
}

/// Text that is updated in place.
pub fn text(render: impl Fn() -> String + Send + 'static) -> AnyView {
    fn boxed(render: Box<dyn Fn() -> String + Send>) -> AnyView {
        render.into_any()
    }
    boxed(Box::new(render))
}

/// Markup from [`crate::ui::markup`], in which users' text is already escaped.
pub fn drawing(class: &'static str, markup: String) -> AnyView {
    view! { <div class=class inner_html=markup></div> }.into_any()
}

pub fn live_drawing(class: &'static str, markup: impl Fn() -> String + Send + 'static) -> AnyView {
    fn boxed(class: &'static str, markup: Box<dyn Fn() -> String + Send>) -> AnyView {
        view! { <div class=class inner_html=markup></div> }.into_any()
    }
    boxed(class, Box::new(markup))
}

/// One view for each item.
pub fn each<T, V: IntoAny>(items: impl IntoIterator<Item = T>, mut render: impl FnMut(T) -> V) -> Vec<AnyView> {
    let mut views = Vec::new();
    for item in items {
        views.push(render(item).into_any());
    }
    views
}

/// Calls `run` soon, and again whenever a signal that it reads changes.
pub fn effect(run: impl Fn() + 'static) {
    fn boxed(run: Box<dyn Fn()>) {
        Effect::new(run);
    }
    boxed(Box::new(run));
}

/// Follows `condition`, but wakes its readers only when the answer changes.
pub fn settled(condition: impl Fn() -> usize + Send + Sync + 'static) -> Memo<usize> {
    fn boxed(condition: Box<dyn Fn() -> usize + Send + Sync>) -> Memo<usize> {
        Memo::new(move |_| condition())
    }
    boxed(Box::new(condition))
}

/// A view that exists only while `condition` holds.
pub fn when<V: IntoAny>(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    render: impl Fn() -> V + Send + 'static,
) -> AnyView {
    let holds = settled(move || condition().into());
    live(move || if holds.get() == 1 { untrack(&render).into_any() } else { nothing() })
}

/// A sentence that changes, and that a screen reader reads out when it does.
pub fn status(class: &'static str, words: impl Fn() -> String + Send + 'static) -> AnyView {
    fn boxed(class: &'static str, words: AnyView) -> AnyView {
        view! { <p class=class role="status">{words}</p> }.into_any()
    }
    boxed(class, text(words))
}

/// A message about refused input, shown while there is one.
pub fn error(message: impl Fn() -> Option<String> + Send + 'static) -> AnyView {
    live(move || message().map_or_else(nothing, refusal))
}

pub fn refusal(message: String) -> AnyView {
    view! { <p class="error" role="alert" data-testid="error">{message}</p> }.into_any()
}

/// A figure under a small label.
pub fn stat(label: &'static str, value: impl Fn() -> String + Send + 'static) -> AnyView {
    fn boxed(label: &'static str, value: AnyView) -> AnyView {
        block("stat", [element("span", "", [words(label)]), words(" "), element("b", "", [value])])
    }
    boxed(label, text(value))
}
