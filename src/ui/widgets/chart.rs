//! A bar chart, and tables of figures.

use super::fold::Fold;
use crate::ui::words::{number, percent, t};
use leptos::prelude::*;

/// With more bars than this, there is no room to write their values.
const MOST_LABELLED: usize = 9;
/// Or all of their labels.
const MOST_NAMED: usize = 24;

pub struct Bar {
    pub label: String,
    pub count: usize,
    /// For a part of a whole: what `data-value` calls it, and its share.
    pub share: Option<(String, f64)>,
}

impl Bar {
    pub fn new(label: String, count: usize) -> Bar {
        Bar { label, count, share: None }
    }

    fn written(&self) -> String {
        self.share.as_ref().map_or_else(|| number(self.count), |&(_, share)| percent(share, 1))
    }
}

/// A chart, with the table that says the same folded beneath it.
#[component]
pub fn BarChart(
    /// Its heading.
    title: String,
    /// What the bars' labels are.
    across: String,
    /// What their heights are.
    up: String,
    /// From the left.
    bars: Vec<Bar>,
) -> impl IntoView {
    let tallest = bars.iter().map(|bar| bar.count).max().unwrap_or(0).max(1);
    let named_every = bars.len().div_ceil(MOST_NAMED);
    let bar = |(index, bar): (usize, &Bar)| {
        let height = format!("{}%", 100 * bar.count as u64 / tallest as u64);
        let (value, share) = bar.share.clone().unzip();
        view! {
            <div title=bar.written() data-value=value data-percent=share.map(|share| format!("{:.1}", 100.0 * share))>
                <span>
                    <i style:height=height>
                        <b>{(bars.len() <= MOST_LABELLED).then(|| bar.written())}</b>
                    </i>
                </span>
                {index.is_multiple_of(named_every).then(|| bar.label.clone())}
            </div>
        }
    };
    let drawn = bars.iter().enumerate().map(bar).collect_view();
    let rows = bars.iter().map(|bar| vec![bar.label.clone(), bar.written()]).collect();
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
    /// Whether those headings are words of a script.
    #[prop(optional)]
    is_of_code: bool,
) -> impl IntoView {
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        let heading = cells.next();
        view! {
            <tr>
                <th scope="row">{if is_of_code { view! { <code>{heading}</code> }.into_any() } else { heading.into_any() }}</th>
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
