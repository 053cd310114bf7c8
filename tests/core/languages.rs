//! Every language says everything, with the same facts.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/locales");
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message must have in any language: its placeholders, and the cases that are not a matter of grammar.
fn needs(pattern: &Pattern<&str>) -> BTreeSet<String> {
    fn of_inline(inline: &InlineExpression<&str>) -> BTreeSet<String> {
        match inline {
            InlineExpression::VariableReference { id } => [format!("${}", id.name)].into(),
            InlineExpression::Placeable { expression } => of_expression(expression),
            _ => BTreeSet::new(),
        }
    }
    fn of_expression(expression: &Expression<&str>) -> BTreeSet<String> {
        match expression {
            Expression::Inline(inline) => of_inline(inline),
            Expression::Select { selector, variants } => {
                let cases = variants.iter().filter_map(|variant| match variant.key {
                    VariantKey::Identifier { name } if !PLURALS.contains(&name) => Some(format!("[{name}]")),
                    _ => None,
                });
                cases
                    .chain(variants.iter().flat_map(|variant| needs(&variant.value)))
                    .chain(of_inline(selector))
                    .collect()
            }
        }
    }
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::Placeable { expression } => of_expression(expression),
        PatternElement::TextElement { .. } => BTreeSet::new(),
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn messages(catalog: &str) -> BTreeMap<&str, Pattern<&str>> {
    let entries = fluent_syntax::parser::parse(catalog).map_err(|(_, errors)| errors).unwrap().body;
    let message =
        |entry| if let Entry::Message(message) = entry { Some((message.id.name, message.value?)) } else { None };
    entries.into_iter().filter_map(message).collect()
}

fn differences(english: &str, translation: &str) -> Vec<String> {
    let [english, translation] = [english, translation].map(messages);
    let names: BTreeSet<&str> = english.keys().chain(translation.keys()).copied().collect();
    let differs = |name: &&str| english.get(name).map(needs) != translation.get(name).map(needs);
    names.into_iter().filter(differs).map(String::from).collect()
}

/// Each language's tag, and its files under their subjects.
fn files() -> BTreeMap<String, BTreeMap<String, String>> {
    let paths = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let name = |path: &Path| path.file_stem().unwrap().display().to_string();
    let file = |path: PathBuf| (name(&path), fs::read_to_string(path).unwrap());
    paths(Path::new(LOCALES)).map(|folder| (name(&folder), paths(&folder).map(file).collect())).collect()
}

/// Each language's tag, and its files end to end.
pub fn catalogs() -> BTreeMap<String, String> {
    files().into_iter().map(|(tag, files)| (tag, files.into_values().collect())).collect()
}

/// The lines of a pattern that has no placeholders.
fn lines(pattern: &Pattern<&str>) -> Vec<String> {
    let text = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => value.to_string(),
        PatternElement::Placeable { .. } => String::new(),
    };
    pattern.elements.iter().map(text).collect::<String>().trim().lines().map(String::from).collect()
}

#[test]
fn a_missing_message_or_placeholder_is_noticed() {
    let english = "a = A\nb = { $n } cards\nc = { $n ->\n [one] one\n *[other] { $n }\n}\n";
    assert_eq!(differences(english, "b = cartes\nc = { $n }\nd = D\n"), ["a", "b", "d"]);
}

#[test]
fn every_language_has_every_message_and_placeholder() {
    let (catalogs, listed) = (files(), include_str!("../../src/ui/language.rs"));
    assert_eq!(catalogs.len(), listed.matches("Language { tag: \"").count());
    for (tag, files) in &catalogs {
        assert!(listed.contains(&format!("tag: \"{tag}\"")), "{tag} is not listed");
        assert!(files.keys().eq(catalogs["en"].keys()), "{tag}");
        for (subject, file) in files {
            assert_eq!(differences(&catalogs["en"][subject], file), [""; 0], "{tag}/{subject}");
        }
    }
}

#[test]
fn a_message_refers_only_to_its_own_file_and_the_shells() {
    let mut count = 0;
    for (tag, files) in files() {
        for (subject, file) in &files {
            let placeables = file.split("{ ").skip(1).filter_map(|rest| Some(rest.split_once(" }")?.0));
            for name in placeables.filter(|name| name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')) {
                let has_it = |file: &String| file.contains(&format!("\n{name} ="));
                assert!(has_it(file) || has_it(&files["shell"]), "{tag}/{subject}: {name}");
                count += 1;
            }
        }
    }
    assert!(count > 0);
}

#[test]
fn the_whole_app_names_every_file() {
    let named = BTreeSet::from_iter(crate::routes::Bundle::Whole.catalog().iter().copied());
    assert!(files()["en"].keys().eq(named));
}

#[test]
fn every_picture_has_a_name_of_its_own() {
    for (tag, catalog) in catalogs() {
        let messages = messages(&catalog);
        let name = |index| {
            lines(&messages[&*format!("picture-{}", parlour::spot::picture_name(index).unwrap().to_lowercase())])
        };
        assert_eq!(
            BTreeSet::from_iter((0..parlour::spot::PICTURE_COUNT).map(name)).len(),
            parlour::spot::PICTURE_COUNT,
            "{tag}"
        );
    }
}

#[test]
fn each_trick_has_a_line_of_patter_for_each_line_of_its_script() {
    for (tag, catalog) in catalogs() {
        let messages = messages(&catalog);
        let [PatternElement::Placeable { expression: Expression::Select { variants, .. } }] =
            &messages["shelf-patter"].elements[..]
        else {
            panic!("{tag} has no patter for each trick");
        };
        for (name, script) in parlour::trick::SHELF {
            let spoken =
                script.lines().filter_map(|line| line.trim().strip_prefix("say ").or(line.strip_prefix("title ")));
            let patter = lines(
                &variants.iter().find(|variant| variant.key == VariantKey::Identifier { name: *name }).unwrap().value,
            );
            assert_eq!(patter.len(), spoken.clone().count(), "{tag} {name}");
            assert!(tag != "en" || spoken.eq(&patter), "{name}");
        }
    }
}
