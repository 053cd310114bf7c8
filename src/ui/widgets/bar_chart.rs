//! A bar chart, with the table that says the same.

use crate::ui::markup::{escape, table};
use parlour::text::grouped;

/// `headings` name the labels and the values. Labels are plain text.
pub fn bar_chart(title: &str, headings: [&str; 2], bars: &[(String, usize)]) -> String {
    let tallest = bars.iter().map(|(_, value)| *value).max().unwrap_or(0).max(1) as u64;
    let mut rows = vec![headings.map(String::from).to_vec()];
    let mut columns = String::new();
    for (label, value) in bars {
        let height = *value as u64 * 100 / tallest;
        let shown = if bars.len() <= 9 { grouped(value) } else { String::new() };
        columns += &format!(
            "<div title='{}'><span><i style='height:{height}%'><b>{shown}</b></i></span>{}</div>",
            grouped(value),
            escape(label)
        );
        rows.push(vec![label.clone(), grouped(value)]);
    }
    format!(
        "<p class='note'>{0}</p><div class='bars' role='img' aria-label='{0}. The table below has the figures.'>{columns}</div>\
         <p class='note axis'>{1}</p><details><summary>As a table</summary>{2}</details>",
        escape(title),
        headings[0],
        table(title, &rows)
    )
}
