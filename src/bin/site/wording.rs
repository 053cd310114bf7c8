//! Fills in the words that are shown before the app has loaded, and gives each bundle its files of the catalog.

use super::language::{ENGLISH, LANGUAGES, Language};
use super::{ROOT, routes::Bundle};
use fluent::{FluentBundle, FluentResource};
use std::collections::BTreeMap;
use std::fs;

/// What the page's own scripts may have to say.
const EARLY: [&str; 11] = [
    "site-description",
    "site-loading",
    "site-no-wasm",
    "site-not-loaded",
    "site-stopped",
    "site-page-not-loaded",
    "site-language-not-loaded",
    "site-advice",
    "try-again",
    "close",
    "start-again",
];

fn file(subject: &str, language: Language) -> Result<String, String> {
    let path = format!("{ROOT}/locales/{}/{subject}.ftl", language.tag);
    fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))
}

/// `template` with each `[[name]]` replaced by that message of the catalog, written by `escape`.
pub fn filled(template: &str, language: Language, escape: fn(&str) -> String) -> Result<String, String> {
    let faulty = |errors: &dyn std::fmt::Debug| format!("the catalog for {}: {errors:?}", language.tag);
    let resource = FluentResource::try_new(file("shell", language)?).map_err(|(_, errors)| faulty(&errors))?;
    let mut catalog = FluentBundle::default();
    catalog.add_resource(resource).map_err(|errors| faulty(&errors))?;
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

/// The early messages of every language, as JSON.
pub fn early() -> Result<String, String> {
    let template = serde_json::json!(BTreeMap::from(EARLY.map(|name| (name, format!("[[{name}]]"))))).to_string();
    let entry = |&language: &Language| Ok(format!("{:?}:{}", language.tag, filled(&template, language, in_json)?));
    Ok(format!("{{{}}}", LANGUAGES.iter().map(entry).collect::<Result<Vec<_>, String>>()?.join(",")))
}

/// The files that a bundle names, end to end, without their comments.
pub fn messages(bundle: Bundle, language: Language) -> Result<String, String> {
    let files = bundle.catalog().iter().map(|subject| file(subject, language)).collect::<Result<Vec<_>, _>>()?;
    let lines = files.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#') && !line.is_empty());
    Ok(lines.flat_map(|line| [line, "\n"]).collect())
}

/// `public/page/language.js` forms the same names.
pub fn manifest_in(language: Language) -> String {
    if language == ENGLISH { "manifest.json".into() } else { format!("manifest_{}.json", language.tag) }
}

pub fn in_html(words: &str) -> String {
    html_escape::encode_double_quoted_attribute(words).into()
}

pub fn in_json(words: &str) -> String {
    words.replace('\\', "\\\\").replace('"', "\\\"")
}

#[test]
fn a_message_is_filled_in_and_a_wrong_name_is_refused() {
    assert_eq!(filled("<b>[[close]]</b>", Language::tagged("fr").unwrap(), in_html).unwrap(), "<b>Fermer</b>");
    assert_eq!(filled("[[nonsense]]", ENGLISH, in_html).unwrap_err(), "no message nonsense");
}

#[test]
fn a_bundle_gets_whole_messages_from_its_own_files() {
    let words = messages(Bundle::Hummer, ENGLISH).unwrap();
    let resource = FluentResource::try_new(words.clone()).unwrap();
    assert!(resource.entries().count() > 1 && words.contains("\npart-deck = ") && words.contains("\n-tau = "));
    assert!(!words.contains("shelf-why") && !words.contains("picture-sun"));
}
