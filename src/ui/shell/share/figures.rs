//! Saves what the page has marked `data-figure`. The drawing is done by `public/page/figures.js`.

use crate::ui::platform::{dom, files};
use crate::ui::routes::Page;
use crate::ui::widgets::{ErrorMessage, Select};
use crate::ui::words::t;
use leptos::{prelude::*, task::spawn_local};

fn figures() -> Vec<web_sys::Element> {
    let mut all = dom::all("main [data-figure]");
    all.retain(|figure| figure.get_bounding_client_rect().width() > 0.0);
    all
}

#[component]
pub fn SaveFigure(
    /// The page, which names the file.
    page: Page,
) -> impl IntoView {
    let name = |figure: &web_sys::Element| figure.get_attribute("data-figure").unwrap_or_default();
    let options: Vec<(usize, String)> = figures().iter().map(name).enumerate().collect();
    let (count, chosen, has_failed) = (options.len(), RwSignal::new(0), RwSignal::new(false));
    let save = move |format: &'static str| {
        let name = format!("parlour{}.{format}", page.path().replace('/', "-"));
        let figure = figures().into_iter().nth(chosen.get());
        spawn_local(async move {
            let is_saved = match figure {
                Some(figure) => files::save_figure(&figure, &name, &t!("pictures-credit")).await.is_ok(),
                None => false,
            };
            has_failed.try_set(!is_saved);
        });
    };
    (count > 0).then(|| {
        view! {
            <div class="row">
                <Select label=t!("figure") options chosen on_choose=move |index: usize| chosen.set(index) />
                <button data-testid="save-svg" on:click=move |_| save("svg")>
                    {t!("save-svg")}
                </button>
                <button data-testid="save-png" on:click=move |_| save("png")>
                    {t!("save-png")}
                </button>
            </div>
            <ErrorMessage message=move || has_failed.get().then(|| t!("figure-failed")) />
        }
    })
}
