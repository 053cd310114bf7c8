//! How to put a demo in course notes.

use crate::ui::platform::host;
use crate::ui::widgets::{DataTable, Emphasised, Fold};
use crate::ui::words::t;
use leptos::prelude::*;

#[component]
pub fn EmbeddingGuide() -> impl IntoView {
    let item = |line: &str| {
        view! {
            <li>
                <Emphasised message=line.to_owned() />
            </li>
        }
    };
    let row = |parameter: &str, meaning: String| vec![parameter.to_owned(), meaning];
    let parameters = vec![
        row("hide=answers", t!("embedding-answers")),
        row("hide=text,settings", t!("embedding-bare")),
        row("only=deck,moves", t!("embedding-only")),
        row("moves=c7,t2&step=0", t!("embedding-step")),
        row("seed=7", t!("embedding-seed")),
        row("theme=dark", t!("embedding-theme")),
        row("big=1", t!("embedding-big")),
    ];
    view! {
        <ol class="working">{t!("embedding-steps").lines().map(item).collect_view()}</ol>
        <p>{t!("embedding-which")}</p>
        <p>{t!("embedding-figures")}</p>
        <Fold summary=t!("embedding-by-hand")>
            <div class="prose-table">
                <DataTable
                    caption=t!("embedding-parameters")
                    headings=vec![t!("parameter"), t!("effect")]
                    rows=parameters
                />
            </div>
        </Fold>
        {(!host::is_single_file()).then(|| view! { <a href="notes/index.html">{t!("embedding-lesson")}</a> })}
    }
}
