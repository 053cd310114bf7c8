//! One page, with its heading and whatever stands above and below it.

use super::footer::{EmbedFooter, SiteFooter, use_theme};
use super::way_back::{WayBack, note_demo};
use super::{header::SiteHeader, projector::use_projector};
use crate::ui::parts::{Group, PartName};
use crate::ui::platform::{dom, focus, history, storage};
use crate::ui::query::Address;
use crate::ui::routes::Page;
use crate::ui::visit::Visit;
use crate::ui::widgets::{ErrorMessage, PageLink};
use crate::ui::words::{quoted, t};
use leptos::{ev, html, prelude::*};

#[component]
pub fn Screen(
    /// Where the visit starts.
    address: Address,
    /// Builds a page's contents.
    page_view: fn(Page) -> AnyView,
    /// Whether the user came from another page, and so should be put at the top of this one.
    was_followed: bool,
) -> impl IntoView {
    let path = address.path.clone();
    let visit = Visit::new(address);
    provide_context(visit);
    let (page, theme, big) = (visit.page, use_theme(), use_projector());

    let title = if visit.is_staged { t!("demo-esme") } else { page.map_or_else(|| t!("no-page-title"), Page::title) };
    document().set_title(&if visit.is_staged { title.clone() } else { t!("window-title", title = title.as_str()) });
    dom::mark_root("embedded", visit.is_embedded);
    // The address would otherwise lag behind the page when a link is followed, and Back would lose state.
    dom::use_window_event(ev::click, move |event| {
        if dom::closest(&event, "a").is_some() {
            visit.flush();
        }
    });
    if visit.is_staged {
        history::absorb_one_back();
    }
    dom::use_window_event(ev::pagehide, move |_| visit.leave());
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

    let heading = visit.shows(PartName::Title).then(|| {
        view! {
            <h1 tabindex="-1" data-part=PartName::Title.name()>
                {title}
            </h1>
        }
    });
    let header =
        move || if visit.is_embedded { WayBack().into_any() } else { view! { <SiteHeader theme big /> }.into_any() };
    let footer = move || {
        if visit.is_embedded {
            view! { <EmbedFooter big /> }.into_any()
        } else {
            view! { <SiteFooter theme /> }.into_any()
        }
    };
    let contents = move || {
        visit.restored.track();
        untrack(|| page.map_or_else(|| view! { <NoSuchPage path=path.clone() /> }.into_any(), page_view))
    };
    view! {
        <div
            class="screen"
            class:on-stage=page.is_some_and(Page::is_a_show)
            class:staged=visit.is_staged
            data-page=page.map(Page::path)
        >
            {(!visit.is_staged).then(header)}
            <main tabindex="-1" node_ref=main on:click=leave_demo>
                {heading}
                <ErrorMessage message=move || {
                    visit.complaint().map(|cause| if visit.is_staged { t!("stage-bad-link") } else { cause })
                } />
                <Show when=storage::has_failed>
                    <p class="caution" role="alert" data-testid="notice">
                        {t!("storage-failed")}
                    </p>
                </Show>
                {is_all_held_back(visit).then(|| view! { <p class="note">{t!("parts-all-answers")}</p> })}
                {contents}
            </main>
            {(!visit.is_staged).then(footer)}
        </div>
    }
}

/// Whether the page has nothing but words and answers, and the answers are hidden.
fn is_all_held_back(visit: Visit) -> bool {
    let is_missed = |part: PartName| part == PartName::Tabs || !part.groups().is_empty();
    visit.hides(Group::Answers) && visit.page.is_some_and(|page| page.parts().all(is_missed))
}

#[component]
fn NoSuchPage(
    /// What the address asked for.
    path: String,
) -> impl IntoView {
    view! {
        <ErrorMessage message=Some(t!("no-page", path = quoted(&path))) />
        <p>
            <PageLink to=Page::Home>{t!("no-page-link")}</PageLink>
        </p>
    }
}
