//! Fills in the words that are shown before the app has loaded.

use fluent::{FluentBundle, FluentResource};

const ENGLISH: &str = include_str!("../../../locales/en/parlour.ftl");

/// `template` with each `[[name]]` replaced by that message of the catalog, written by `escape`.
pub fn filled(template: &str, escape: fn(&str) -> String) -> Result<String, String> {
    let resource = FluentResource::try_new(ENGLISH.into()).map_err(|(_, errors)| format!("the catalog: {errors:?}"))?;
    let mut catalog = FluentBundle::default();
    catalog.add_resource(resource).map_err(|errors| format!("the catalog: {errors:?}"))?;
    let mut pieces = template.split("[[");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once("]]").ok_or("a [[ is not closed")?;
        let pattern =
            catalog.get_message(name).and_then(|message| message.value()).ok_or(format!("no message {name}"))?;
        text += &escape(&catalog.format_pattern(pattern, None, &mut Vec::new()));
        text += rest;
    }
    Ok(text)
}

pub fn in_html(words: &str) -> String {
    html_escape::encode_double_quoted_attribute(words).into()
}

pub fn in_json(words: &str) -> String {
    words.replace('\\', "\\\\").replace('"', "\\\"")
}

#[test]
fn a_message_is_filled_in_and_a_wrong_name_is_refused() {
    assert_eq!(filled("<b>[[close]]</b>", in_html).unwrap(), "<b>Close</b>");
    assert_eq!(filled("[[nonsense]]", in_html).unwrap_err(), "no message nonsense");
}
