//! The choice of how many symbols a card has.

use crate::ui::prelude::*;
use parlour::spot::Plane;

pub fn chooser(symbols: RwSignal<usize>) -> AnyView {
    let sizes = params::SYMBOLS.least..=params::SYMBOLS.most;
    let label = |size: usize| match Plane::new(size) {
        Ok(plane) => format!("{size} ({} cards)", plane.lines().len()),
        Err(_) => format!("{size} (no full deck)"),
    };
    let least = *sizes.start();
    select(
        "Symbols a card",
        sizes.map(label).collect(),
        move || symbols.get() - least,
        move |at| symbols.set(at + least),
    )
}

/// Shows `render` of the plane of the chosen size, or else why there is none and the nearest that there are.
pub fn with_plane(symbols: RwSignal<usize>, render: impl Fn(Plane) -> AnyView + Send + 'static) -> AnyView {
    trailing(move || {
        let size = symbols.get();
        Plane::new(size).map_or_else(
            |why| {
                let nearest =
                    [size - 1, size + 1].map(|near| button(&format!("Use {near} symbols"), move || symbols.set(near)));
                block("stack", [refusal(why.to_string()), row(nearest)])
            },
            &render,
        )
    })
}
