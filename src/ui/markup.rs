//! Drawings are built as SVG text, which costs far less wasm than a tree of views.

/// Makes any text safe between tags or inside a quoted attribute.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// A picture that a screen reader announces as `label`.
pub fn picture(view_box: &str, label: &str, body: &str) -> String {
    format!("<svg viewBox='{view_box}' role='img' aria-label='{}'>{body}</svg>", escape(label))
}

/// A table whose first row and first column are headings. Cells are plain text.
pub fn table(caption: &str, rows: &[Vec<String>]) -> String {
    let mut html = format!("<table><caption>{}</caption>", escape(caption));
    for (row, cells) in rows.iter().enumerate() {
        html.push_str("<tr>");
        for (column, cell) in cells.iter().enumerate() {
            let cell = escape(cell);
            html.push_str(&match (row, column) {
                (0, _) => format!("<th scope='col'>{cell}</th>"),
                (_, 0) => format!("<th scope='row'>{cell}</th>"),
                _ => format!("<td>{cell}</td>"),
            });
        }
        html.push_str("</tr>");
    }
    html + "</table>"
}

/// `1 card`, `2 cards`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", parlour::text::grouped(count), if count == 1 { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// The first `most` of users' `names`, in quotes and [`listed`].
pub fn quoted_list(names: &[String], most: usize) -> String {
    listed(&names.iter().take(most).map(|name| parlour::text::quoted(name)).collect::<Vec<_>>())
}

/// Milliseconds as `4.2 s`.
pub fn seconds(ms: u32) -> String {
    format!("{}.{} s", ms / 1000, ms % 1000 / 100)
}

/// `units` with a decimal point before its last `places` digits. Formatting a float would add 10 KB of wasm.
pub fn fixed(units: u64, places: usize) -> String {
    let unit = 10u64.pow(places as u32);
    if places == 0 { units.to_string() } else { format!("{}.{:0places$}", units / unit, units % unit) }
}

/// `line 3`, `lines 1 and 2`, `12 lines`.
pub fn lines(numbers: &[usize]) -> String {
    match numbers {
        [only] => format!("line {only}"),
        _ if numbers.len() > 5 => counted(numbers.len(), "line"),
        _ => format!("lines {}", listed(&numbers.iter().map(usize::to_string).collect::<Vec<_>>())),
    }
}
