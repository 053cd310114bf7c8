//! The links to the demos, and the tabs of the one that is open.

use super::current::{Current, SiteLink};
use super::{projector::ProjectorButton, share::ShareButton, theme::SiteTheme};
use crate::ui::parts::PartName;
use crate::ui::routes::{Demo, Page};
use crate::ui::widgets::Keyed;
use crate::ui::words::t;
use leptos::prelude::*;

#[component]
pub fn SiteHeader(
    /// The visit that is under way.
    current: Current,
    /// The theme in force.
    theme: SiteTheme,
) -> impl IntoView {
    let open_demo = move || current.visit().page.and_then(Page::demo);
    let demo_link = move |demo: Demo| {
        let mark = move || (open_demo() == Some(demo)).then_some("true");
        view! { <SiteLink current to=demo.front_page() text=demo.name() mark /> }
    };
    let tab = move |tab: Page| {
        let mark = move || {
            let page = current.visit().page.filter(|page| page.under() == tab)?;
            Some(if page == tab { "page" } else { "true" })
        };
        view! { <SiteLink current to=tab text=tab.tab() mark /> }
    };
    view! {
        <header>
            <a class="brand" href=move || current.visit().links.href(Page::Home) aria-label=t!("home-link")>
                <svg viewBox="0 0 64 64" aria-hidden="true">
                    <use href="#logo" />
                </svg>
                <span>{t!("parlour")}</span>
            </a>
            <LinkRow current class="demos">
                <nav aria-label=t!("demos")>{Demo::ALL.map(demo_link)}</nav>
            </LinkRow>
            <Show when=move || current.visit().page.is_some()>
                <ShareButton current theme />
            </Show>
            <ProjectorButton current />
            <Keyed value=open_demo let:demo>
                <LinkRow current class="tabs">
                    <nav aria-label=demo.name() data-testid="tabs">{demo.tabs().into_iter().map(tab).collect_view()}</nav>
                </LinkRow>
            </Keyed>
        </header>
    }
}

/// The part that links call `tabs`.
#[component]
fn LinkRow(current: Current, class: &'static str, children: ChildrenFn) -> impl IntoView {
    let (part, parts) = (PartName::Tabs, move || current.visit().parts);
    view! {
        <Show when=move || parts().shows(part)>
            <div class=class data-part=part.name() data-aside=move || parts().is_aside(part)>
                {children()}
            </div>
        </Show>
    }
}
