//! One page, with its heading and whatever stands above and below it.

use super::footer::{EmbedFooter, SiteFooter, use_theme};
use super::header::SiteHeader;
use crate::ui::platform::{dom, focus, storage};
use crate::ui::query::Address;
use crate::ui::routes::{EsmePage, Page};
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
    let (page, path) = (address.page(), address.path.clone());
    let visit = Visit::new(address);
    provide_context(visit);
    storage::use_device(!visit.is_embedded);
    let theme = use_theme();

    let title = page.map_or_else(|| t!("no-page-title"), Page::title);
    document().set_title(&t!("window-title", title = title.as_str()));
    if let Some(root) = document().document_element() {
        let _ = root.class_list().toggle_with_force("embedded", visit.is_embedded);
    }
    // The address would otherwise lag behind the page when a link is followed, and Back would lose state.
    dom::use_window_event(ev::click, move |event| {
        if dom::closest(&event, "a").is_some() {
            visit.flush();
        }
    });
    dom::use_window_event(ev::pagehide, move |_| visit.leave());
    let heading = NodeRef::<html::H1>::new();
    Effect::new(move || {
        if let Some(heading) = heading.get().filter(|_| was_followed) {
            focus::start_of_page(&heading);
        }
    });

    let contents = move || {
        visit.restored.track();
        untrack(|| page.map_or_else(|| view! { <NoSuchPage path=path.clone() /> }.into_any(), page_view))
    };
    view! {
        <div
            class="screen"
            class:on-stage=page == Some(Page::Esme(EsmePage::Perform))
            class:at-home=page == Some(Page::Home)
        >
            <Show when=move || !visit.is_embedded>
                <SiteHeader page />
            </Show>
            <main>
                <h1 tabindex="-1" node_ref=heading>
                    {title}
                </h1>
                <ErrorMessage message=move || visit.complaint() />
                <Show when=storage::has_failed>
                    <p class="caution" role="alert" data-testid="notice">
                        {t!("storage-failed")}
                    </p>
                </Show>
                {contents}
            </main>
            <Show when=move || !visit.is_embedded fallback=move || view! { <EmbedFooter page /> }>
                <SiteFooter theme />
            </Show>
        </div>
    }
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
