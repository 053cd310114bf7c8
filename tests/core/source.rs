//! Rules about the source that the compiler does not check.

use crate::languages::catalogs;
use crate::routes::{Bundle, Page};
use crate::{parameters::Parameter, parts::PartName};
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
    let reference = read("docs/links.md");
    for name in Parameter::ALL.iter().map(|parameter| parameter.name()) {
        assert!(reference.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn the_catalog_and_the_reference_list_every_part() {
    let (catalog, reference) = (read("locales/en/shell.ftl"), read("docs/parts.md"));
    for name in PartName::ALL.iter().map(|part| part.name()) {
        assert!(catalog.contains(&format!("\npart-{name} = ")) && reference.contains(&format!("`{name}`")), "{name}");
    }
}

/// `t!` keeps a subject's code to its own words, so what is left is one subject calling another's code.
#[test]
fn a_bundle_has_the_words_of_every_subject_that_its_pages_call() {
    let subjects = || Bundle::Whole.catalog().iter().copied().filter(|&subject| subject != "shell");
    let calls = |folder: &str, subject: &str| {
        let text = all_of(&format!("src/ui/{folder}"));
        let imports = text.split("use crate::ui::").skip(1).filter_map(|rest| rest.split(';').next());
        imports.flat_map(|list| list.split([':', '{', '}', ',', ' ', '\n'])).any(|word| word == subject)
    };
    assert!(calls("teach", "hummer"));
    for (caller, called) in subjects().flat_map(|caller| subjects().map(move |called| (caller, called))) {
        let page = Page::at(&format!("/{caller}")).unwrap();
        assert!(!calls(caller, called) || page.bundle().catalog().contains(&called), "{caller} calls {called}");
    }
    for shared in ["shell", "visit", "widgets"] {
        assert_eq!(subjects().find(|subject| calls(shared, subject)), None, "{shared}");
    }
}

#[test]
fn the_page_holds_every_script_and_sheet() {
    let page = read("public/index.html");
    for (folder, linked_as) in [("public/page", "page"), ("style", "../style")] {
        for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
            let name = file.unwrap().file_name().display().to_string();
            let is_shipped = name.ends_with(".js") || name.ends_with(".css");
            assert!(!is_shipped || page.contains(&format!("\"inline\" href=\"{linked_as}/{name}\"")), "{name}");
        }
    }
}

#[test]
fn every_message_is_used() {
    let users =
        all_of("src/ui") + &["public/index.html", "public/manifest.json", "public/page/boot.js"].map(read).concat();
    let catalog = &catalogs()["en"];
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
    let files = [sources("src/ui"), sources("src/pi")].concat();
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
