//! The small print, the language and the theme, or an embed's way out.

use super::projector::ProjectorButton;
use crate::ui::language::{ENGLISH, LANGUAGES, Language};
use crate::ui::parts::Group;
use crate::ui::platform::{dom, host, storage};
use crate::ui::query::Query;
use crate::ui::routes::Page;
use crate::ui::settings::{
    Param,
    common::{Big, Theme},
};
use crate::ui::visit::{Linked, use_visit};
use crate::ui::widgets::{Among, ChoiceButtons, Dialog, ErrorMessage, PageLink, Select};
use crate::ui::words::{language, t};
use leptos::{ev, prelude::*, task::spawn_local};

/// `public/page/theme.js` reads this record too, before the first paint.
const THEME_RECORD: &str = "theme";
/// `public/page/language.js` reads this one.
const LANGUAGE_RECORD: &str = "language";

/// The link's theme, else the saved one. The page follows it.
pub fn use_theme() -> RwSignal<Theme> {
    let saved = || Theme::parse(storage::load(THEME_RECORD).get(Theme::NAME)?).ok();
    let theme = RwSignal::new(use_visit().read().or_else(saved).unwrap_or(Theme::Auto));
    Effect::new(move || host::set_theme(&theme.get().encode()));
    theme
}

#[component]
pub fn SiteFooter(
    /// The theme in force, which the footer can change.
    theme: RwSignal<Theme>,
) -> impl IntoView {
    let visit = use_visit();
    let choose = move |chosen: Theme| {
        theme.set(chosen);
        visit.erase::<Theme>();
        visit.flush();
        storage::save(THEME_RECORD, &Query::default().with(Theme::NAME, &chosen.encode()));
    };
    view! {
        <footer>
            <div>
                <Show when=|| !host::is_single_file() fallback=InlinedLicences>
                    <SiteLinks />
                </Show>
                <p>{t!("footer-credits")}</p>
                {(language() != ENGLISH).then(|| view! { <p>{t!("language-caveat")}</p> })}
            </div>
            <div class="row">
                <LanguageMenu />
                <ChoiceButtons chosen=theme.into() on_choose=Callback::new(choose) />
            </div>
        </footer>
    }
}

#[component]
fn LanguageMenu() -> impl IntoView {
    let visit = use_visit();
    let on_choose = move |chosen: Language| {
        storage::save(LANGUAGE_RECORD, &Query::default().with(Language::NAME, chosen.tag));
        visit.erase::<Language>();
        visit.flush();
        host::translate();
    };
    let options = LANGUAGES.iter().map(|&language| (language, language.name.into())).collect();
    view! { <Select label=t!("language") options chosen=language() on_choose attr:data-testid="language" /> }
}

#[component]
fn SiteLinks() -> impl IntoView {
    let (has_failed, set_failed) = signal(false);
    // A plain link would fail without a word when there is no network.
    let download = move |event: ev::MouseEvent| {
        event.prevent_default();
        set_failed.set(false);
        spawn_local(async move { _ = set_failed.try_set(host::save_single_file().await.is_err()) });
    };
    view! {
        <p>
            <Among group=Group::Answers>
                <PageLink to=Page::Teach>{t!("teach-tab")}</PageLink>
                " · "
                <a href="notes/index.html">{t!("footer-notes")}</a>
                " · "
            </Among>
            <a href="parlour.html" download="parlour.html" on:click=download>
                {t!("footer-single-file")}
            </a>
            " · "
            <a href="licences.txt">{t!("footer-licences")}</a>
        </p>
        <Show when=move || has_failed.get()>
            <ErrorMessage message=Some(t!("footer-download-failed")) />
            <button on:click=download>{t!("try-again")}</button>
        </Show>
    }
}

/// The notices that the single file holds.
#[component]
fn InlinedLicences() -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <p>
            <PageLink to=Page::Teach>{t!("teach-tab")}</PageLink>
        </p>
        <button on:click=move |_| open.set(true)>{t!("footer-licences")}</button>
        <Dialog title=t!("footer-licences") class="wide" open>
            <pre class="licences">{dom::by_id("licences").and_then(|notices| notices.text_content())}</pre>
        </Dialog>
    }
}

/// A link to the full app, in the state that the embed is in.
#[component]
pub fn EmbedFooter(
    /// Whether the page is at a projector's size.
    big: Linked<Big>,
) -> impl IntoView {
    let visit = use_visit();
    let shows_pictures = matches!(visit.page, Some(Page::Spot(_)));
    view! {
        <footer class="way-out">
            {shows_pictures.then(|| view! { <p>{t!("pictures-credit")}</p> })}
            <a href=move || visit.own_link().to_string() target="_blank" rel="noopener">
                {t!("open-in-parlour")}
            </a> {(document().fullscreen_enabled()).then(|| view! { <ProjectorButton big /> })}
        </footer>
    }
}
