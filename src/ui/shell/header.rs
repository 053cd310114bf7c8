//! The links to the demos, and the tabs of the one that is open.

use super::share::ShareButton;
use crate::ui::routes::{Demo, Page};
use crate::ui::visit::use_visit;
use crate::ui::widgets::PageLink;
use crate::ui::words::t;
use leptos::prelude::*;

#[component]
pub fn SiteHeader(
    /// The open page, unless the address names none.
    page: Option<Page>,
) -> impl IntoView {
    let visit = use_visit();
    let open_demo = page.and_then(Page::demo);
    let demo_link = move |demo: Demo| {
        let current = (open_demo == Some(demo)).then_some("true");
        view! {
            <PageLink to=demo.front_page() attr:aria-current=current>
                {demo.name()}
            </PageLink>
        }
    };
    let tab = move |tab: Page| {
        let current = (page == Some(tab)).then_some("page");
        view! {
            <PageLink to=tab attr:aria-current=current>
                {tab.tab()}
            </PageLink>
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
            <nav class="demos" aria-label=t!("demos")>
                {Demo::ALL.map(demo_link)}
            </nav>
            {page.map(|page| view! { <ShareButton page /> })}
            {open_demo
                .map(|demo| {
                    view! {
                        <nav class="tabs" aria-label=demo.name()>
                            {demo.pages().map(tab).collect_view()}
                        </nav>
                    }
                })}
        </header>
    }
}
