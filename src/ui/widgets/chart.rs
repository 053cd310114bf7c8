//! A bar chart, and tables of figures.

use super::fold::Fold;
use crate::ui::words::{number, t};
use leptos::prelude::*;

/// With more bars than this, there is no room to write their values.
const MOST_LABELLED: usize = 9;

/// A chart, with the table that says the same folded beneath it.
#[component]
pub fn BarChart(
    /// Its heading.
    title: String,
    /// What the bars' labels are.
    across: String,
    /// What their heights are.
    up: String,
    /// Each bar's label and value.
    bars: Vec<(String, usize)>,
) -> impl IntoView {
    let tallest = bars.iter().map(|&(_, value)| value).max().unwrap_or(0).max(1);
    let bar = |(label, value): &(String, usize)| {
        let written = (bars.len() <= MOST_LABELLED).then(|| number(*value));
        let height = format!("{}%", 100 * *value as u64 / tallest as u64);
        view! {
            <div title=number(*value)>
                <span>
                    <i style:height=height>
                        <b>{written}</b>
                    </i>
                </span>
                {label.clone()}
            </div>
        }
    };
    let drawn = bars.iter().map(bar).collect_view();
    let rows = bars.iter().map(|(label, value)| vec![label.clone(), number(*value)]).collect();
    let (caption, headings) = (title.clone(), vec![across.clone(), up]);
    view! {
        <div class="chart">
            <div data-figure=title.clone()>
                <p class="note">{title.clone()}</p>
                <div class="bars" role="img" aria-label=t!("chart-spoken", title = title.as_str())>
                    {drawn}
                </div>
                <p class="note axis">{across.clone()}</p>
            </div>
            <Fold summary=t!("as-a-table")>
                <DataTable caption headings rows />
            </Fold>
        </div>
    }
}

/// A table that scrolls sideways where it must, so that no cell is broken.
#[component]
pub fn DataTable(
    /// What the table holds.
    caption: String,
    /// One for each column.
    headings: Vec<String>,
    /// The first cell of each row is its heading.
    rows: Vec<Vec<String>>,
) -> impl IntoView {
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        let heading = cells.next();
        view! {
            <tr>
                <th scope="row">{heading}</th>
                {cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <div class="scrolls" tabindex="0">
            <table>
                <caption>{caption}</caption>
                <tr>{headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr>
                {rows.into_iter().map(row).collect_view()}
            </table>
        </div>
    }
}
