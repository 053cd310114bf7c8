//! Dates as spreadsheets print them.

use crate::text::month_called;

const LONGEST: usize = 48;
/// A year of two figures from this on is in the 1900s, as spreadsheets have it.
const CENTURY_TURNS: u32 = 30;

/// How to read a date such as `03/04/2026`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum DateOrder {
    /// The third of April.
    DayFirst,
    /// The fourth of March.
    MonthFirst,
}

/// A year, a month, a day and a second. What was not written is 0.
pub type Date = [u32; 4];

pub fn is_date(text: &str) -> bool {
    [DateOrder::DayFirst, DateOrder::MonthFirst].into_iter().any(|order| date(text, order).is_some())
}

pub fn date(text: &str, order: DateOrder) -> Option<Date> {
    let (day, second) = without_time(Some(text).filter(|text| text.len() <= LONGEST)?)?;
    let parts = day.split(|c: char| c.is_whitespace() || "/-.,".contains(c));
    let (mut named, mut figures) = (None, Vec::new());
    for part in parts.filter(|part| !["", "de", "of"].contains(part)) {
        let digits = ["st", "nd", "rd", "th", "er"].iter().find_map(|end| part.strip_suffix(end)).unwrap_or(part);
        match digits.parse::<u32>() {
            Ok(figure) if digits.len() <= 4 => figures.push((figure, digits.len() == 4)),
            _ if named.is_none() => named = Some(month_called(part)?),
            _ => return None,
        }
    }
    let in_order = |one, other| if order == DateOrder::DayFirst { (other, one) } else { (one, other) };
    let (year, (month, day_of_month)) = match (named, &figures[..]) {
        (Some(month), []) => (None, (month, 0)),
        (Some(month), &[(year, true)]) => (Some(year), (month, 0)),
        (Some(month), &[(day, false)]) => (None, (month, day)),
        (Some(month), &[(day, false), (year, _)] | &[(year, true), (day, false)]) => (Some(year), (month, day)),
        (None, &[(year, true), (month, false), (day, false)]) => (Some(year), (month, day)),
        (None, &[(one, false), (other, false), (year, _)]) => (Some(year), in_order(one, other)),
        // With a point, a comma or a space between them, two figures are a number.
        (None, _) if !day.contains(['/', '-']) && !day.ends_with('.') => return None,
        (None, &[(year, true), (month, false)] | &[(month, false), (year, true)]) => (Some(year), (month, 0)),
        (None, &[(one, false), (other, false)]) if !day.contains('-') => (None, in_order(one, other)),
        _ => return None,
    };
    let year = year.map_or(0, |year| match year {
        ..CENTURY_TURNS => 2000 + year,
        CENTURY_TURNS..100 => 1900 + year,
        _ => year,
    });
    ((1..=12).contains(&month) && day_of_month <= 31).then_some([year, month, day_of_month, second])
}

/// What comes before a time such as `9:15 PM`, and that time in seconds.
fn without_time(text: &str) -> Option<(&str, u32)> {
    let Some(colon) = text.find(':') else { return Some((text, 0)) };
    let day = text[..colon].trim_end_matches(|c: char| c.is_ascii_digit());
    let time = text[day.len()..].to_ascii_lowercase();
    let clock = time.split(|c: char| !c.is_ascii_digit() && c != ':').next()?;
    let mut figures = clock.split(':').map(|figure| figure.parse::<u8>().map_or(0, u32::from));
    let [hour, minute, second] = [(); 3].map(|()| figures.next().unwrap_or(0));
    let hour = match time[clock.len()..].trim_start().get(..2) {
        Some("am") => hour % 12,
        Some("pm") => hour % 12 + 12,
        _ => hour,
    };
    Some((day.strip_suffix('T').unwrap_or(day).trim_end(), 3600 * hour + 60 * minute + second))
}

/// The order that these keys show, or else one of them to ask about. Where both sort them alike, either will do.
pub fn order_of<'a>(keys: impl Iterator<Item = &'a str>) -> Result<DateOrder, &'a str> {
    let (mut votes, mut doubtful) = ([0usize; 2], Vec::new());
    for key in keys {
        match [DateOrder::DayFirst, DateOrder::MonthFirst].map(|order| date(key, order)) {
            [Some(_), None] => votes[0] += 1,
            [None, Some(_)] => votes[1] += 1,
            [Some(day_first), Some(month_first)] => doubtful.push((day_first, month_first, key)),
            [None, None] => {}
        }
    }
    doubtful.sort_unstable();
    let is_alike = votes == [0, 0] && doubtful.is_sorted_by_key(|&(_, month_first, _)| month_first);
    // No one puts the month first between points.
    let asked = doubtful.iter().find(|(one, other, key)| one != other && !key.contains('.'));
    match (votes.map(|votes| votes > 0), asked) {
        ([false, true], _) => Ok(DateOrder::MonthFirst),
        ([true, false], _) | (_, None) => Ok(DateOrder::DayFirst),
        _ if is_alike => Ok(DateOrder::DayFirst),
        (_, Some(&(_, _, key))) => Err(key),
    }
}
