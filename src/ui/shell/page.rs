//! One page, with its heading and any message about its link.

use super::{projector::use_projector, way_back::note_demo};
use crate::ui::parts::{Group, PartName};
use crate::ui::platform::{dom, focus, history, storage, timer::Timer};
use crate::ui::routes::Page;
use crate::ui::settings::common::Task;
use crate::ui::visit::{Visit, use_visit};
use crate::ui::widgets::{ErrorMessage, PageCards, PageLink, Part};
use crate::ui::words::{Worded, quoted, t};
use leptos::{ev, html, prelude::*};

#[component]
pub fn PageBody(
    /// Builds a page's contents.
    page_view: fn(Page) -> AnyView,
    /// Whether the user came from another page, and so should be put at the top of this one.
    was_followed: bool,
) -> impl IntoView {
    let visit = use_visit();
    let page = visit.page;
    use_projector();

    let title = match page.and_then(Page::demo).filter(|_| visit.is_staged) {
        Some(demo) => demo.name(),
        None => page.map_or_else(|| t!("no-page-title"), Page::title),
    };
    document().set_title(&if visit.is_staged { title.clone() } else { t!("window-title", title = title.as_str()) });
    dom::mark_root("embedded", visit.is_embedded);
    // The address would otherwise lag behind the page when a link is followed, and Back would lose state.
    dom::use_window_event(ev::click, move |event| {
        if dom::closest(&event, "a").is_some() {
            visit.bar.flush();
        } else {
            // A hand or a game that the page has dealt is kept from the first tap.
            visit.bar.remember();
        }
    });
    Effect::new(move || visit.bar.note_as_seen());
    if visit.is_staged {
        history::absorb_one_back();
    }
    if !visit.is_embedded {
        dom::use_window_event(ev::pagehide, move |_| visit.bar.leave());
    }
    let leave_demo = move |event: ev::MouseEvent| {
        if visit.is_embedded && dom::closest(&event, "a").is_some() {
            note_demo(visit);
        }
    };
    let main = NodeRef::<html::Main>::new();
    Effect::new(move || {
        if let Some(main) = main.get().filter(|_| was_followed) {
            focus::start_of_page(&main);
        }
    });

    let heading = visit.parts.shows(PartName::Title).then(|| {
        view! {
            <h1 tabindex="-1" data-part=PartName::Title.name()>
                {title}
            </h1>
        }
    });
    let task = visit.params.read().filter(|Task(words)| !words.is_empty() && !visit.is_staged);
    dom::mark_root("compact", visit.is_embedded && visit.parts.selection().is_compact());
    let rebuilding = Timer::new();
    let contents = move || {
        visit.checkpoints.reopened.track();
        if let Some(main) = main.get_untracked() {
            dom::hold_height(&main, rebuilding);
        }
        untrack(|| page.map_or_else(|| view! { <NoSuchPage /> }.into_any(), page_view))
    };
    view! {
        <main tabindex="-1" node_ref=main on:click=leave_demo>
            {heading}
            {task.map(|Task(words)| view! {
                <figure class="task">
                    <figcaption class="note">{t!("task-from")}</figcaption>
                    <p dir="auto" data-testid="task">{words}</p>
                </figure>
            })}
            <ErrorMessage message=move || {
                visit.complaint().map(|cause| if visit.is_staged { t!("stage-bad-link") } else { cause })
            } />
            <Show when=|| storage::trouble().is_some()>
                <p class="caution" role="alert" data-testid="notice">
                    {|| storage::trouble().map(|trouble| trouble.words())}
                </p>
            </Show>
            {is_all_held_back(visit).then(|| view! { <p class="note">{t!("parts-all-answers")}</p> })}
            {contents}
            <WayOn />
        </main>
    }
}

/// The pages to go to next. An embed is a figure in someone else's page, so it has them only if `only=` asks.
#[component]
fn WayOn() -> impl IntoView {
    let Visit { page, parts, is_embedded, .. } = use_visit();
    let pages = Vec::from_iter(page.iter().flat_map(|page| page.onward()).copied().filter(|&to| !parts.holds_back(to)));
    (!pages.is_empty() && (!is_embedded || parts.selection().is_narrowed())).then(|| {
        view! {
            <Part name=PartName::Links class="stack way-on">
                <nav class="stack" aria-label=t!("way-on")>
                    <h2>{t!("way-on")}</h2>
                    <PageCards pages />
                </nav>
            </Part>
        }
    })
}

/// Whether the page has nothing but words and answers, and the answers are hidden.
fn is_all_held_back(visit: Visit) -> bool {
    let is_missed = |part: PartName| part == PartName::Tabs || !part.groups().is_empty();
    visit.parts.hides(Group::Answers) && visit.page.is_some_and(|page| page.parts().all(is_missed))
}

#[component]
fn NoSuchPage() -> impl IntoView {
    let path = use_visit().bar.address().get_untracked().path;
    view! {
        <ErrorMessage message=Some(t!("no-page", path = quoted(&path))) />
        <p>
            <PageLink to=Page::Contents>{t!("no-page-link")}</PageLink>
        </p>
    }
}
