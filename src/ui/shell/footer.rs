//! The small print and the theme, or an embed's way out.

use crate::ui::platform::{host, storage};
use crate::ui::query::Query;
use crate::ui::settings::{Param, common::Theme};
use crate::ui::visit::use_visit;
use crate::ui::widgets::ChoiceButtons;
use crate::ui::words::t;
use leptos::prelude::*;

/// `public/page/theme.js` reads this record too, before the first paint.
const THEME_RECORD: &str = "theme";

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
                <Show when=|| !host::is_single_file()>
                    <p>
                        <a href="notes/index.html">{t!("footer-notes")}</a>
                        " · "
                        <a href="parlour.html" download="parlour.html">
                            {t!("footer-single-file")}
                        </a>
                    </p>
                </Show>
                <p>{t!("footer-credits")}</p>
            </div>
            <ChoiceButtons chosen=theme.into() on_choose=Callback::new(choose) />
        </footer>
    }
}

/// A link to the full app, in the state that the embed is in.
#[component]
pub fn EmbedFooter() -> impl IntoView {
    let visit = use_visit();
    view! {
        <footer class="way-out">
            <a href=move || visit.shared().0.to_string() target="_blank" rel="noopener">
                {t!("open-in-parlour")}
            </a>
        </footer>
    }
}
