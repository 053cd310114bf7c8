//! A cell's value as text.

use calamine::{Data, ExcelDateTime};

/// Excel shows these as its user's region writes dates, whatever they say.
const REGIONAL_DATES: [&str; 4] = ["mm-dd-yy", "m/d/yy", "m/d/yyyy", "m/d/yy h:mm"];

/// What the text is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Lettering {
    /// For cards and names, with each cell's format applied.
    AsShown,
    /// For sums, with no digit rounded away.
    Exact,
}

impl Lettering {
    pub fn text(self, value: &Data, format: Option<&str>) -> String {
        let format = format.filter(|&code| !["", "General", "@"].contains(&code) && !REGIONAL_DATES.contains(&code));
        let shown = |number: f64| {
            let text =
                ssfmt::format_default(number, format.filter(|code| self == Lettering::AsShown || is_for_months(code))?)
                    .ok()?;
            Some(Vec::from_iter(text.split_whitespace()).join(" ")).filter(|text| !text.is_empty())
        };
        match value {
            Data::Int(number) => self.text(&Data::Float(*number as f64), format),
            Data::Float(number) => shown(*number).unwrap_or_else(|| match format {
                Some(code) if is_for_percentages(code) => self.percentage(*number),
                _ => self.number(*number),
            }),
            Data::DateTime(moment) => shown(days_since_1900(moment)).unwrap_or_else(|| moment_text(moment)),
            Data::DateTimeIso(moment) => without_seconds(moment.replace('T', " ")),
            Data::DurationIso(duration) => iso_seconds(duration).map_or_else(|| duration.clone(), clock),
            Data::Bool(truth) => truth.to_string().to_uppercase(),
            other => other.to_string(),
        }
    }

    pub fn percentage(self, share: f64) -> String {
        self.number(100.0 * share) + "%"
    }

    /// To the 15 digits that a spreadsheet shows, so that 0.1 + 0.2 is 0.3.
    fn number(self, number: f64) -> String {
        let text =
            if number.fract() == 0.0 { number } else { format!("{number:.14e}").parse().unwrap_or(number) }.to_string();
        // A fourth place keeps 1.234 from being taken for over a thousand.
        let could_be_thousands =
            (1.0..1000.0).contains(&number.abs()) && text.split_once('.').is_some_and(|(_, places)| places.len() == 3);
        if could_be_thousands && self == Lettering::Exact { text + "0" } else { text }
    }
}

/// A sign in quotation marks, or after a backslash, is only a label.
fn is_for_percentages(code: &str) -> bool {
    code.split('"').step_by(2).any(|part| part.replace("\\%", "").contains('%'))
}

fn is_for_months(code: &str) -> bool {
    let code = code.to_ascii_lowercase();
    code.contains("mmm") && code.contains("yyyy") && !code.contains(['d', 'h'])
}

/// Some workbooks count their days from 1904.
fn days_since_1900(moment: &ExcelDateTime) -> f64 {
    let from_1900 = ExcelDateTime::new(moment.as_f64(), calamine::ExcelDateTimeType::DateTime, false);
    let is_from_1904 = !moment.is_duration() && from_1900.to_ymd_hms_milli() != moment.to_ymd_hms_milli();
    moment.as_f64() + if is_from_1904 { 1462.0 } else { 0.0 }
}

/// From `PT09H30M00S`.
fn iso_seconds(duration: &str) -> Option<f64> {
    let figures = duration.trim_start_matches('-').strip_prefix("PT")?.split_terminator(['H', 'M', 'S']);
    let figures: Vec<f64> = figures.map(|figure| figure.parse().ok()).collect::<Option<_>>()?;
    let [hours, minutes, seconds] = figures[..] else { return None };
    Some((3600.0 * hours + 60.0 * minutes + seconds) * if duration.starts_with('-') { -1.0 } else { 1.0 })
}

fn clock(seconds: f64) -> String {
    let (sign, seconds) = (if seconds < 0.0 { "-" } else { "" }, seconds.abs().round() as u64);
    without_seconds(format!("{sign}{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60))
}

fn without_seconds(time: String) -> String {
    time.strip_suffix(":00").map(String::from).unwrap_or(time)
}

fn moment_text(moment: &ExcelDateTime) -> String {
    if moment.is_duration() || moment.as_f64() < 1.0 {
        return clock(moment.as_f64() * 86_400.0);
    }
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, _) => {
            without_seconds(format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}"))
        }
    }
}
