//! What a link's `hide=` and `only=` can leave out.

use crate::ui::parts::{Group, PartName};
use crate::ui::visit::use_visit;
use leptos::prelude::*;

/// One of the parts that `parts.rs` lists for the page. A part that is left out is never built.
#[component]
pub fn Part(
    /// Which it is.
    name: PartName,
    /// How its contents are set out.
    #[prop(default = "stack")]
    class: &'static str,
    /// What it holds.
    children: Children,
) -> impl IntoView {
    let visit = use_visit();
    visit.parts.shows(name).then(|| {
        view! {
            <div class=class data-part=name.name() data-aside=visit.parts.is_aside(name)>
                {children()}
            </div>
        }
    })
}

/// Something inside a part that goes when its group is hidden.
#[component]
pub fn Among(
    /// The group that it belongs to.
    group: Group,
    /// What it holds.
    children: Children,
) -> impl IntoView {
    (!use_visit().parts.hides(group)).then(children)
}

/// The sentence that opens a page.
#[component]
pub fn Intro(
    /// What it says.
    text: String,
) -> impl IntoView {
    view! {
        <Part name=PartName::Intro>
            <p class="lead">{text}</p>
        </Part>
    }
}
