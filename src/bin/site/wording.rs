//! Fills in the words that are shown before the app has loaded, and gives each bundle the messages that it uses.

use super::language::{ENGLISH, LANGUAGES, Language};
use aho_corasick::AhoCorasick;
use fluent::{FluentBundle, FluentResource};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

/// What the page's own scripts may have to say.
const EARLY: [&str; 10] = [
    "site-description",
    "site-loading",
    "site-no-wasm",
    "site-not-loaded",
    "site-stopped",
    "site-page-not-loaded",
    "site-language-not-loaded",
    "site-advice",
    "try-again",
    "start-again",
];

fn catalog(language: Language) -> Result<String, String> {
    let path = format!("{}/locales/{}/parlour.ftl", env!("CARGO_MANIFEST_DIR"), language.tag);
    fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))
}

/// `template` with each `[[name]]` replaced by that message of the catalog, written by `escape`.
pub fn filled(template: &str, language: Language, escape: fn(&str) -> String) -> Result<String, String> {
    let faulty = |errors: &dyn std::fmt::Debug| format!("the catalog for {}: {errors:?}", language.tag);
    let resource = FluentResource::try_new(catalog(language)?).map_err(|(_, errors)| faulty(&errors))?;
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

/// Messages whose names are put together as the app runs.
const FAMILIES: [&str; 2] = ["picture-", "part-"];

/// A catalog's messages and terms: each one's name, and its whole text.
fn entries(catalog: &str) -> Vec<(&str, String)> {
    let mut entries: Vec<(&str, String)> = Vec::new();
    for line in catalog.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        match (line.split_once(" =").filter(|_| !line.starts_with([' ', '}'])), entries.last_mut()) {
            (None, Some((_, text))) => text.extend([line, "\n"]),
            (start, _) => entries.push((start.map_or("", |(name, _)| name), format!("{line}\n"))),
        }
    }
    entries
}

/// The names of the messages that a program can say.
pub fn named_in(wasm: &[u8]) -> Result<BTreeSet<String>, String> {
    let catalog = catalog(ENGLISH)?;
    let names = Vec::from_iter(entries(&catalog).into_iter().map(|(name, _)| name));
    let sought = |name: &&str| FAMILIES.into_iter().find(|family| name.starts_with(family)).unwrap_or(name).to_owned();
    let search = AhoCorasick::new(names.iter().map(sought)).map_err(|error| error.to_string())?;
    let found = BTreeSet::from_iter(search.find_overlapping_iter(wasm).map(|found| found.pattern()));
    Ok(found.into_iter().map(|pattern| names[pattern].into()).collect())
}

/// The messages with these `names`, and those that messages refer to.
pub fn messages(names: &BTreeSet<String>, language: Language) -> Result<String, String> {
    let catalog = catalog(language)?;
    let references = BTreeSet::from_iter(catalog.split("{ ").filter_map(|rest| Some(rest.split_once(" }")?.0)));
    let is_needed = |name: &str| name.starts_with('-') || names.contains(name) || references.contains(name);
    Ok(entries(&catalog).into_iter().filter(|(name, _)| is_needed(name)).map(|(_, text)| text).collect())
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
fn a_bundle_gets_whole_messages_and_only_its_own() {
    let words = messages(&named_in(b"\xff\x00table-readpart-\x00").unwrap(), ENGLISH).unwrap();
    let resource = FluentResource::try_new(words.clone()).unwrap();
    assert!(resource.entries().count() > 1 && words.contains("\npart-deck = ") && words.contains("\n-tau = "));
    assert!(words.contains("} of { $columns ->\n") && !words.contains("shelf-why") && !words.contains("picture-sun"));
}
