//! An explanation in numbered steps. On a projector they are slides.

use super::part::Among;
use crate::ui::memo::Memo;
use crate::ui::parts::{Group, OnProjector, PartName};
use crate::ui::settings::common::SlideNumber;
use crate::ui::visit::use_visit;
use crate::ui::words::t;
use leptos::{context::Provider, html, prelude::*};

/// The step that a projector shows.
#[derive(Clone, Copy)]
struct Slide(Memo<Option<PartName>>);

/// The heading of the step that a component is in.
#[derive(Clone)]
pub struct StepTitle(pub String);

/// Holds a [`Step`] for each of the page's slides.
#[component]
pub fn Steps(
    /// Whether these steps are soon replaced by others, so that the link should not say which is shown.
    #[prop(optional)]
    is_passing: bool,
    /// Whether the reader has been through them already, so that they open on the last.
    #[prop(optional)]
    was_read: bool,
    /// Whether they are read one at a time off a projector too, unless `only=` has picked some out.
    #[prop(optional)]
    is_paced: bool,
    /// The steps.
    children: Children,
) -> impl IntoView {
    let visit = use_visit();
    let is_slide = |part: &PartName| part.on_projector() == OnProjector::Slide && visit.parts.shows(*part);
    let slides: Vec<PartName> = visit.page.into_iter().flat_map(|page| page.parts()).filter(is_slide).collect();
    let linked = visit
        .params
        .read()
        .filter(|_| !is_passing)
        .map_or(if was_read { slides.len() } else { 1 }, |SlideNumber(number)| number);
    let (count, at) = (slides.len(), RwSignal::new(linked.min(slides.len()).saturating_sub(1)));
    let (is_paced, list) = (is_paced && !visit.parts.selection().is_narrowed(), NodeRef::<html::Ol>::new());
    let show = move |to: usize| {
        at.set(to);
        if let Some(list) = list.get().filter(|list| is_paced && list.get_bounding_client_rect().top() < 0.0) {
            list.scroll_into_view();
        }
        if !is_passing {
            visit.params.write(&SlideNumber(to + 1));
        }
    };
    let slide = Slide(Memo::new(move |_| slides.get(at.get()).copied()));
    let list = view! {
        <ol class="steps" class:single=count == 1 class:paced=is_paced node_ref=list>
            <Provider value=slide>{children()}</Provider>
        </ol>
    };
    view! {
        {(count > 0).then_some(list)}
        {(count > 1)
            .then(|| {
                view! { <Stepper at count on_step=show first=1 class:projector-only=!is_paced /> }
            })}
    }
}

#[component]
pub fn Step(
    /// The part that it is.
    name: PartName,
    /// Its heading.
    title: String,
    /// A paragraph on each line.
    text: String,
    /// What stands beside the text.
    children: Children,
) -> impl IntoView {
    let Slide(slide) = expect_context();
    use_visit().parts.shows(name).then(|| {
        let value = StepTitle(title.clone());
        view! {
            <li data-part=name.name() class:slide=move || slide.get() == Some(name)>
                <Among group=Group::Text>
                    <div class="stack">
                        <h2>{title}</h2>
                        {text.lines().map(|paragraph| view! { <p>{paragraph.to_owned()}</p> }).collect_view()}
                    </div>
                </Among>
                <Provider value>{children()}</Provider>
            </li>
        }
    })
}

/// Back and Next, which a clicker's keys press too.
#[component]
pub fn Stepper(
    /// How many steps have been taken.
    #[prop(into)]
    at: Signal<usize>,
    /// The number of the last place.
    #[prop(into)]
    count: Signal<usize>,
    /// The number of the place before any step.
    #[prop(optional)]
    first: usize,
    /// What the next step does, where "Next" says too little.
    #[prop(optional, into)]
    next: Signal<Option<String>>,
    /// Words for the number of this place and of the last.
    #[prop(default = |count, total| t!("so-many-of", count = count, total = total))]
    counted: fn(usize, usize) -> String,
    /// Hears how many steps should now have been taken.
    #[prop(into)]
    on_step: Callback<usize>,
) -> impl IntoView {
    view! {
        <div class="row paging">
            <button
                data-step="back"
                disabled=move || at.get() == 0
                on:click=move |_| on_step.run(at.get().saturating_sub(1))
            >
                {t!("back")}
            </button>
            <span class="note" role="status">
                {move || counted(first + at.get(), count.get())}
            </span>
            <button
                class="primary"
                data-step="next"
                disabled=move || { first + at.get() >= count.get() }
                on:click=move |_| on_step.run(at.get() + 1)
            >
                {move || next.get().unwrap_or_else(|| t!("next"))}
            </button>
        </div>
    }
}
