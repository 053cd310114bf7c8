//! Fills in the words that are shown before the app has loaded, and gives each bundle the messages that it uses.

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

/// Messages whose names are put together as the app runs.
const FAMILIES: [&str; 2] = ["picture-", "part-"];

/// The messages that `wasm` names, and those that they refer to.
pub fn used_by(wasm: &[u8]) -> String {
    let mut messages: Vec<(&str, String)> = Vec::new();
    for line in ENGLISH.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        match (line.split_once(" =").filter(|_| !line.starts_with([' ', '}'])), messages.last_mut()) {
            (None, Some((_, text))) => text.extend([line, "\n"]),
            (start, _) => messages.push((start.map_or("", |(name, _)| name), format!("{line}\n"))),
        }
    }
    let program = String::from_utf8_lossy(wasm);
    let is_named = |name: &str| {
        let family = FAMILIES.iter().find(|family| name.starts_with(*family));
        program.contains(family.unwrap_or(&name)) || ENGLISH.contains(&format!("{{ {name} }}"))
    };
    messages.into_iter().filter(|(name, _)| is_named(name)).map(|(_, text)| text).collect()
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

#[test]
fn a_bundle_gets_whole_messages_and_only_its_own() {
    let words = used_by(b"\xff\x00table-readpart-\x00");
    let resource = FluentResource::try_new(words.clone()).unwrap();
    assert!(resource.entries().count() > 1 && words.contains("\npart-deck = ") && words.contains("\n-tau = "));
    assert!(words.contains("} of { $columns ->\n") && !words.contains("shelf-why") && !words.contains("picture-sun"));
}
