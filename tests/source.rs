//! Rules about the source that the compiler does not check.

use std::{fs, path::Path};

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The path and text of every Rust file under `folder`.
fn sources(folder: &str) -> Vec<(String, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = entries.map(|entry| format!("{folder}/{}", entry.unwrap().file_name().display()));
    paths
        .flat_map(|path| if path.ends_with(".rs") { vec![(path.clone(), read(&path))] } else { sources(&path) })
        .collect()
}

fn all_of(folder: &str) -> String {
    sources(folder).into_iter().map(|(_, text)| text).collect()
}

#[test]
fn the_reference_lists_every_parameter() {
    let (settings, reference) = (all_of("src/ui/settings"), read("docs/links.md"));
    let switches = settings.split("\nswitch!(").skip(1).filter_map(|rest| rest.split('"').nth(1));
    let names: Vec<&str> = settings
        .split("const NAME: &str = \"")
        .skip(1)
        .filter_map(|rest| rest.split('"').next())
        .chain(switches)
        .collect();
    assert!(names.contains(&"seed") && names.contains(&"bleed"));
    let unlisted: Vec<_> = names.iter().filter(|name| !reference.contains(&format!("`{name}`"))).collect();
    assert!(unlisted.is_empty(), "{unlisted:?}");
}

#[test]
fn the_catalog_and_the_reference_list_every_part() {
    let (parts, catalog, reference) = (read("src/ui/parts.rs"), read("locales/en/parlour.ftl"), read("docs/parts.md"));
    let names: Vec<&str> = parts.split(" = \"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert!(names.contains(&"deck"));
    for name in names {
        assert!(catalog.contains(&format!("\npart-{name} = ")) && reference.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn every_message_is_used() {
    let users = all_of("src/ui") + &read("index.html") + &read("public/manifest.json") + &read("public/page/boot.js");
    let catalog = read("locales/en/parlour.ftl");
    let names =
        catalog.lines().filter(|line| line.starts_with(char::is_alphabetic)).filter_map(|line| line.split(' ').next());
    let is_used = |name: &str| {
        users.contains(&format!("\"{name}\""))
            || users.contains(&format!("[[{name}]]"))
            || catalog.contains(&format!("{{ {name} }}"))
    };
    let unused: Vec<&str> = names
        .filter(|name| !name.starts_with("picture-") && !is_used(name.trim_start_matches("part-")) && !is_used(name))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn no_string_is_ever_taken_as_markup() {
    for (path, text) in sources("src/ui") {
        assert!(
            !text.contains("inner_html") && !text.contains("outer_html") && !text.contains("adjacent_html"),
            "{path}"
        );
    }
}

#[test]
fn no_two_files_of_a_folder_import_each_other() {
    let files = sources("src/ui");
    let imports = |text: &str, path: &str| {
        let name = path.trim_end_matches("/mod.rs").trim_end_matches(".rs").rsplit('/').next().unwrap();
        let mut imported = text.split("use super::").skip(1).filter_map(|rest| rest.split(';').next());
        imported.any(|list| list.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name))
    };
    for (path, text) in &files {
        let neighbours =
            files.iter().filter(|(other, _)| other != path && Path::new(other).parent() == Path::new(path).parent());
        for (other, other_text) in neighbours {
            assert!(!(imports(text, other) && imports(other_text, path)), "{path} and {other}");
        }
    }
}
