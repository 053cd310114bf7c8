//! The links to the demos, and the tabs of the one that is open.

use super::{projector::ProjectorButton, share_button::ShareButton};
use crate::ui::parts::PartName;
use crate::ui::routes::{Demo, Page};
use crate::ui::settings::common::{Big, Theme};
use crate::ui::visit::{Linked, use_visit};
use crate::ui::widgets::{PageLink, Part};
use crate::ui::words::t;
use leptos::prelude::*;

#[component]
pub fn SiteHeader(
    /// The theme in force.
    theme: RwSignal<Theme>,
    /// Whether the page is at a projector's size.
    big: Linked<Big>,
) -> impl IntoView {
    let visit = use_visit();
    let open_demo = visit.page.and_then(Page::demo);
    let demo_link = move |demo: Demo| {
        let current = (open_demo == Some(demo)).then_some("true");
        view! {
            <PageLink to=demo.front_page() attr:aria-current=current>
                {demo.name()}
            </PageLink>
        }
    };
    let tab = move |tab: Page| {
        let current = (visit.page == Some(tab)).then_some("page");
        view! {
            <PageLink to=tab attr:aria-current=current>
                {tab.tab()}
            </PageLink>
        }
    };
    let tabs = move |demo: Demo| {
        view! {
            <Part name=PartName::Tabs class="tabs">
                <nav aria-label=demo.name()>{demo.pages().map(tab).collect_view()}</nav>
            </Part>
        }
    };
    view! {
        <header>
            <a class="brand" href=move || visit.href(Page::Home) aria-label=t!("home-link")>
                <svg viewBox="0 0 64 64" aria-hidden="true">
                    <use href="#logo" />
                </svg>
                <span>{t!("parlour")}</span>
            </a>
            <Part name=PartName::Tabs class="demos">
                <nav aria-label=t!("demos")>{Demo::ALL.map(demo_link)}</nav>
            </Part>
            {visit.page.map(|_| view! { <ShareButton theme /> })}
            <ProjectorButton big />
            {open_demo.map(tabs)}
        </header>
    }
}
