//! The small print, the language and the theme, or an embed's way out.

use super::current::{Current, SiteLink};
use super::{projector::ProjectorButton, theme::SiteTheme};
use crate::ui::language::{ENGLISH, LANGUAGES, Language};
use crate::ui::parts::Group;
use crate::ui::platform::{dom, host, storage};
use crate::ui::query::Query;
use crate::ui::routes::{Demo, Page};
use crate::ui::settings::Param;
use crate::ui::widgets::{ChoiceButtons, Dialog, ErrorMessage, Select};
use crate::ui::words::{language, t};
use leptos::{ev, prelude::*, task::spawn_local};

/// `public/page/language.js` reads this record.
const LANGUAGE_RECORD: &str = "language";

#[component]
pub fn SiteFooter(
    /// The visit that is under way.
    current: Current,
    /// The theme in force, which the footer can change.
    theme: SiteTheme,
) -> impl IntoView {
    view! {
        <footer>
            <div>
                <Show when=|| !host::is_single_file() fallback=move || view! { <InlinedLicences current /> }>
                    <SmallPrintLinks current />
                </Show>
                <p>{t!("footer-credits")}</p>
                {(language() != ENGLISH).then(|| view! { <p>{t!("language-caveat")}</p> })}
            </div>
            <div class="row">
                <LanguageMenu current />
                <ChoiceButtons
                    chosen=Signal::derive(move || theme.get())
                    on_choose=Callback::new(move |chosen| theme.choose(chosen))
                />
            </div>
        </footer>
    }
}

#[component]
fn LanguageMenu(current: Current) -> impl IntoView {
    let on_choose = move |chosen: Language| {
        storage::save(LANGUAGE_RECORD, &Query::default().with(Language::NAME, chosen.tag));
        current.visit().params.erase::<Language>();
        current.visit().bar.flush();
        host::translate();
    };
    let options = LANGUAGES.iter().map(|&language| (language, language.name.into())).collect();
    view! { <Select label=t!("language") options chosen=language() on_choose attr:data-testid="language" /> }
}

#[component]
fn SmallPrintLinks(current: Current) -> impl IntoView {
    let has_failed = current.page_flag(|| false);
    // A plain link would fail without a word when there is no network.
    let download = move |event: ev::MouseEvent| {
        event.prevent_default();
        has_failed.set(false);
        spawn_local(async move { _ = has_failed.try_set(host::save_single_file().await.is_err()) });
    };
    view! {
        <p>
            <Show when=move || current.visit().page != Some(Page::Lesson)>
                <SiteLink current to=Page::Contents text=Page::Contents.title() />
                " · "
            </Show>
            <Show when=move || !current.visit().parts.hides(Group::Answers) && current.visit().page != Some(Page::Lesson)>
                <SiteLink current to=Page::Teach text=t!("teach-tab") />
                " · "
                <a href="notes/index.html">{t!("footer-notes")}</a>
                " · "
            </Show>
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
fn InlinedLicences(current: Current) -> impl IntoView {
    let open = current.page_flag(|| false);
    view! {
        <p>
            <SiteLink current to=Page::Contents text=Page::Contents.title() />
            " "
            <SiteLink current to=Page::Teach text=t!("teach-tab") />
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
    /// The visit that is under way.
    current: Current,
) -> impl IntoView {
    view! {
        <footer class="way-out">
            <Show when=move || current.visit().page.and_then(Page::demo).is_some_and(Demo::shows_pictures)>
                <p>{t!("pictures-credit")}</p>
            </Show>
            <a href=move || current.visit().sharing.own_link().to_string() target="_blank" rel="noopener">
                {t!("open-in-parlour")}
            </a>
            {document().fullscreen_enabled().then(|| view! { <ProjectorButton current /> })}
        </footer>
    }
}
