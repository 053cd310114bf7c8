//! The header, the page and the footer. Only the page is built afresh when a link is followed.

use super::current::{Current, EachVisit};
use super::footer::{EmbedFooter, SiteFooter};
use super::{header::SiteHeader, page::PageBody, theme::use_theme, way_back::WayBack};
use crate::ui::routes::Page;
use leptos::prelude::*;

#[component]
pub fn Screen(
    /// The visit that is under way.
    current: Current,
    /// Builds a page's contents.
    page_view: fn(Page) -> AnyView,
) -> impl IntoView {
    let theme = use_theme(current);
    let is_on_the_site = move || !current.visit().is_staged && !current.visit().is_embedded;
    let is_in_notes = move || !current.visit().is_staged && current.visit().is_embedded;
    view! {
        <div
            class="screen"
            class:on-stage=move || current.visit().page.is_some_and(Page::is_a_show)
            class:staged=move || current.visit().is_staged
            data-page=move || current.visit().page.map(Page::path)
        >
            <Show when=is_on_the_site>
                <SiteHeader current theme />
            </Show>
            <Show when=is_in_notes>
                <EachVisit current>
                    <WayBack />
                </EachVisit>
            </Show>
            <EachVisit current>
                <PageBody page_view was_followed=current.was_followed() />
            </EachVisit>
            <Show when=is_on_the_site>
                <SiteFooter current theme />
            </Show>
            <Show when=is_in_notes>
                <EmbedFooter current />
            </Show>
        </div>
    }
}
