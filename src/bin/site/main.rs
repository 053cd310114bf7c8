//! Compiles the wasm and finishes the site, as Trunk's `post_build` hook.
//! Given an address instead, it prints a QR code for `scripts/serve`.

mod assets;
mod editions;
mod folder;
mod licences;
mod minify;
mod policy;
mod programs;
mod qr;
mod release;
mod sprite;
mod wording;
// The app's own tables, of which the builder needs only some.
#[allow(dead_code)]
#[path = "../../ui/language.rs"]
mod language;
#[allow(dead_code)]
#[path = "../../ui/parameters.rs"]
mod parameters;
#[allow(dead_code)]
#[path = "../../ui/parts.rs"]
mod parts;
#[allow(dead_code)]
#[path = "../../ui/routes.rs"]
mod routes;
#[path = "../../jobs/worker.rs"]
mod worker;

use folder::Folder;
use language::{ENGLISH, LANGUAGES};
use parameters::Parameter;
use routes::{Bundle, Page};
use serde_json::json;
use std::{collections::BTreeMap, env, error::Error, process::ExitCode, time::Instant};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Clone, Copy, PartialEq)]
enum Edition {
    /// For `scripts/dev`: one bundle, quick to build, and not packaged.
    Draft,
    Release,
}

fn main() -> ExitCode {
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let outcome = match (env::args().nth(1), env::var_os("TRUNK_STAGING_DIR")) {
        (Some(address), _) => qr::for_terminal(&address).map(|code| print!("{code}")).map_err(Into::into),
        (None, Some(staging)) => {
            build(&Folder(staging.into()), if is_release { Edition::Release } else { Edition::Draft })
        }
        (None, None) => Err("run this through `scripts/build` or `scripts/dev`".into()),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("The site could not be built: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn build(site: &Folder, edition: Edition) -> Result<(), Box<dyn Error>> {
    let start = Instant::now();
    programs::build(edition)?;
    fill_in(site, edition)?;
    list_for_tests(site)?;
    let assets = assets::all(edition)?;
    match edition {
        Edition::Draft => site.stamp(&assets, "draft")?,
        Edition::Release => release::package(site, assets)?,
    }
    eprintln!("Built in {:.1} s", start.elapsed().as_secs_f64());
    Ok(())
}

/// Puts the words, the languages and the bundles into the files that Trunk has copied.
fn fill_in(site: &Folder, edition: Edition) -> Result<(), String> {
    let tags = Vec::from_iter(LANGUAGES.iter().map(|language| language.tag)).join(" ");
    site.rewrite("embed.js", |script| Ok(script.replacen("LANGUAGES", &tags, 1)))?;
    let manifest = String::from_utf8_lossy(&site.read(&wording::manifest_in(ENGLISH))?).into_owned();
    for &language in LANGUAGES {
        site.write(&wording::manifest_in(language), wording::filled(&manifest, language, wording::in_json)?)?;
    }
    // With these, the page's loader can ask for the right bundle first.
    let bundle = |page: &Page| if edition == Edition::Draft { Bundle::Whole } else { page.bundle() };
    let bundles = Vec::from_iter(Page::ALL.iter().map(|page| format!("{}={}", page.path(), bundle(page).name())));
    site.rewrite("index.html", |page| {
        let page = wording::filled(page, ENGLISH, wording::in_html)?.replacen("BUNDLES", &bundles.join(" "), 1);
        Ok(page.replacen("WORDS", &wording::in_html(&wording::early()?), 1))
    })
}

/// Every path, parameter and part, so that a new one cannot escape the tests that cover them all.
fn list_for_tests(site: &Folder) -> Result<(), String> {
    let groups = |part: parts::PartName| Vec::from_iter(part.groups().iter().map(|group| group.name()));
    let parts = |page: &Page| BTreeMap::from_iter(page.parts().map(|part| (part.name(), groups(part))));
    let lists = [
        ("routes.json", json!(Vec::from_iter(Page::ALL.iter().map(|page| page.path())))),
        ("parameters.json", json!(Vec::from_iter(Parameter::ALL.iter().map(|parameter| parameter.name())))),
        ("parts.json", json!(BTreeMap::from_iter(Page::ALL.iter().map(|page| (page.path(), parts(page)))))),
    ];
    lists.iter().try_for_each(|(name, list)| site.write(name, list.to_string()))
}
