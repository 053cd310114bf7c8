//! Writes users' text so that it stays text.

/// Whether a spreadsheet would run `text`, were any apostrophes before it gone.
pub fn looks_like_a_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// How a spreadsheet expects a CSV file, which goes by the language that it is set to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Dialect {
    /// With decimal points.
    Commas,
    /// With decimal commas.
    Semicolons,
}

impl Dialect {
    pub fn separator(self) -> &'static str {
        if self == Dialect::Commas { "," } else { ";" }
    }

    /// From a plain decimal.
    pub fn number(self, number: &str) -> String {
        if self == Dialect::Commas { number.into() } else { number.replace('.', ",") }
    }

    pub fn row(self, cells: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(cells).join(self.separator()) + "\n"
    }
}

pub fn csv_cell(text: &str) -> String {
    if text.contains([',', ';', '"', '\n', '\r', '\t']) || text.starts_with(['\'', '“', '‘', '`']) {
        quoted_cell(text)
    } else {
        guarded(text)
    }
}

/// Like [`csv_cell`], but in quotation marks whether it needs them or not.
pub fn quoted_cell(text: &str) -> String {
    format!("\"{}\"", guarded(text).replace('"', "\"\""))
}

fn guarded(text: &str) -> String {
    format!("{}{text}", if looks_like_a_formula(text) { "'" } else { "" })
}

pub fn json_string(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        ..' ' => format!("\\u{:04x}", c as u32),
        _ => c.into(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
