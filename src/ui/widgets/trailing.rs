//! Regions too large for a slow phone to rebuild in the frame that answers a tap.

use super::{layout::nothing, live::live};
use crate::ui::platform::{dom::is_handling_tap, timer::Timer};
use leptos::prelude::*;
use leptos::reactive::graph::{ToAnySubscriber, WithObserver};

/// Like [`live`], but after a tap it waits for one paint, so that the control and what is near it answer first.
/// Until then a new region is empty, and an old one keeps its contents, which must therefore be safe to use.
/// Typing updates it at once.
pub fn trailing<V: IntoAny>(render: impl Fn() -> V + Send + 'static) -> AnyView {
    boxed(Box::new(move || render().into_any()))
}

fn boxed(render: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let (is_due, timer) = (RwSignal::new(!is_handling_tap()), Timer::new());
    // Whatever `render` reads wakes this effect, and not the region itself.
    let watcher = RenderEffect::new(move |earlier: Option<()>| {
        if is_handling_tap() {
            timer.after_paint(move || is_due.set(true));
        } else if earlier.is_some() {
            timer.cancel();
            is_due.set(true);
        }
    });
    live(move || if is_due.get() { watcher.to_any_subscriber().with_observer(&render) } else { nothing() })
}
