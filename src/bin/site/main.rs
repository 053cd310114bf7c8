//! Finishes the site after Trunk has built it. Trunk runs this as its `post_build` hook.
//! Given an address instead, it prints a QR code for `scripts/serve`.

mod editions;
mod licences;
mod minify;
mod policy;
mod qr;
mod sprite;
mod wording;
// The builder needs only the languages, the paths, the bundles and the names of the parts.
#[allow(dead_code)]
#[path = "../../ui/language.rs"]
mod language;
#[allow(dead_code)]
#[path = "../../ui/parts.rs"]
mod parts;
#[allow(dead_code)]
#[path = "../../ui/routes.rs"]
mod routes;

use language::{ENGLISH, LANGUAGES, Language};
use routes::Bundle;
use sha2::{Digest, Sha256};
use std::{collections::BTreeMap, env, error::Error, fs, path::Path, process::ExitCode};

/// The scripts that ship with some binaries' bindings.
const OWN_SCRIPTS: [(&[&str], &str); 6] = [
    (&["lessons", "hummer", "spot", "pi", "trick", "whole"], include_str!("../../../public/page/figures.js")),
    (&["spot", "whole"], include_str!("../../../public/page/cards.js")),
    (&["pi", "whole"], include_str!("../../../public/page/pi.js")),
    (&["lessons", "spot", "pi", "trick", "whole"], include_str!("../../../public/page/jobs.js")),
    (&["reader", "prover", "opener"], include_str!("../../../public/page/job-worker.js")),
    (&["pi_worker"], include_str!("../../../public/page/pi-worker.js")),
];
/// A first visit fetches one of these. What is kept on the device has [`Bundle::Whole`] in their place.
const FIRST_VISITS: [Bundle; 6] =
    [Bundle::Esme, Bundle::Lessons, Bundle::Hummer, Bundle::Spot, Bundle::Pi, Bundle::Trick];
/// The performer's bundle needs none of these sheets. They are fetched, as one file, with any other.
const DEMO_STYLES: [&str; 8] = ["crack", "packet", "hummer", "charts", "spot", "pi", "key", "trick"];
const WORKERS: [&str; 4] = ["pi_worker", "reader", "prover", "opener"];
const MANIFEST: &str = "manifest.json";
const LICENCES: &str = "licences.txt";
const NOTES: &str = "notes/index.html";
/// What is kept for offline use under a name that other pages rely on.
const FIXED_NAMES: [&str; 7] = ["index.html", NOTES, LICENCES, "embed.js", MANIFEST, "icon.svg", "icon-192.png"];

/// A file that the page's loader fetches by name.
struct Asset {
    name: String,
    bytes: Vec<u8>,
    /// Whether it is a script that runs in the page.
    is_page_script: bool,
    /// Whether it is kept for offline use, and is in the single file.
    is_kept: bool,
    /// The translation that it belongs to. Such a file is kept for offline use only once it has been needed.
    translation: Option<Language>,
}

fn main() -> ExitCode {
    let outcome = match (env::args().nth(1), env::var("TRUNK_STAGING_DIR")) {
        (Some(address), _) => qr::for_terminal(&address).map(|code| print!("{code}")).map_err(Into::into),
        (None, Ok(staging)) => {
            finish(Path::new(&staging), env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release"))
        }
        (None, Err(_)) => Err("run this through `trunk build`".into()),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("The site could not be finished: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn finish(site: &Path, is_release: bool) -> Result<(), Box<dyn Error>> {
    let assets = take_assets(site)?;
    let read = |name: &str| fs::read_to_string(site.join(name));
    let tags = Vec::from_iter(LANGUAGES.iter().map(|language| language.tag)).join(" ");
    fs::write(site.join("embed.js"), minify::script(&read("embed.js")?.replacen("LANGUAGES", &tags, 1))?)?;
    let manifest = read(MANIFEST)?;
    for &language in LANGUAGES {
        fs::write(site.join(manifest_in(language)), wording::filled(&manifest, language, wording::in_json)?)?;
    }
    fs::write(
        site.join("routes.json"),
        format!("{:?}\n", Vec::from_iter(routes::ROUTES.iter().map(|(_, path)| path))),
    )?;
    fs::write(site.join("parts.json"), parts_by_route())?;
    let page = wording::filled(&minify::page(&read("index.html")?)?, ENGLISH, wording::in_html)?;
    let page = page.replacen("WORDS", &wording::in_html(&wording::early()?), 1);
    fs::write(site.join("index.html"), with_bundles(&page))?;
    fs::write(site.join(NOTES), policy::with_policy(&read(NOTES)?)?)?;
    // Without the mark, a host that names no encoding has the © read wrongly.
    let licences = licences::notices()?;
    fs::write(site.join(LICENCES), format!("\u{feff}{licences}"))?;
    let fixed = FIXED_NAMES.iter().map(|name| fs::read(site.join(name))).collect::<Result<Vec<_>, _>>()?;
    let build = fingerprint(fixed.iter().chain(assets.iter().map(|asset| &asset.bytes)).map(Vec::as_slice));
    // With the build in every name, no cache can mix one build's files with another's.
    let mut files = FIXED_NAMES.map(String::from).to_vec();
    let mut translations = BTreeMap::new();
    for asset in &assets {
        let name = stamped(&asset.name, &build);
        fs::write(site.join(&name), &asset.bytes)?;
        match asset.translation {
            _ if !asset.is_kept => {}
            Some(language) => drop(translations.insert(language.tag, [name, manifest_in(language)])),
            None => files.push(name),
        }
    }
    let page = read("index.html")?.replacen("BUILD", &build, 1);
    fs::write(site.join("parlour.html"), policy::with_policy(&editions::single_file(&page, &assets, &licences))?)?;
    fs::write(site.join("sw.js"), editions::service_worker(&build, &files, &translations)?)?;
    // The policy and the service worker would each defeat Trunk's reloading while developing.
    let page = if is_release { policy::with_policy(&page.replacen("<html", "<html data-offline", 1))? } else { page };
    Ok(fs::write(site.join("index.html"), page)?)
}

/// `public/page/language.js` forms the same names.
fn manifest_in(language: Language) -> String {
    if language == ENGLISH { MANIFEST.into() } else { format!("manifest_{}.json", language.tag) }
}

/// For each path, its parts and the groups that each is in.
fn parts_by_route() -> String {
    let groups = |part: parts::PartName| Vec::from_iter(part.groups().iter().map(|group| group.name()));
    let parts = |page: routes::Page| BTreeMap::from_iter(page.parts().map(|part| (part.name(), groups(part))));
    serde_json::json!(BTreeMap::from_iter(routes::ROUTES.iter().map(|&(page, path)| (path, parts(page))))).to_string()
}

/// `page`, with the bundle that each path needs, so that its loader can ask for the right one first.
fn with_bundles(page: &str) -> String {
    let entry = |(page, path): &(routes::Page, &str)| Some(format!("{path}={}", page.bundle()?.name()));
    page.replacen("BUNDLES", &routes::ROUTES.iter().filter_map(entry).collect::<Vec<_>>().join(" "), 1)
}

/// Takes Trunk's output off the disk, and makes the files that Trunk does not.
fn take_assets(site: &Path) -> Result<Vec<Asset>, Box<dyn Error>> {
    let take = |name: &str| -> Result<Vec<u8>, Box<dyn Error>> {
        let bytes = fs::read(site.join(name)).map_err(|error| format!("{name}: {error}"))?;
        fs::remove_file(site.join(name))?;
        Ok(bytes)
    };
    let sheet = |name| fs::read_to_string(format!("{}/style/{name}.css", env!("CARGO_MANIFEST_DIR")));
    let styles = minify::style(&DEMO_STYLES.into_iter().map(sheet).collect::<Result<String, _>>()?)?;
    let shared = |(name, text): (&str, String)| Asset {
        name: name.into(),
        bytes: text.into(),
        is_page_script: false,
        is_kept: true,
        translation: None,
    };
    let mut assets = Vec::from([("symbols.svg", sprite::sprite()?), ("demos.css", styles)].map(shared));
    for binary in FIRST_VISITS.map(Bundle::name).into_iter().chain([Bundle::Whole.name()]).chain(WORKERS) {
        let is_kept = !FIRST_VISITS.map(Bundle::name).contains(&binary);
        let (script, wasm, is_bundle) =
            (format!("{binary}.js"), format!("{binary}_bg.wasm"), !WORKERS.contains(&binary));
        let mut code = String::from_utf8(take(&script)?)?;
        if is_bundle {
            // Every bundle's bindings declare the same global name, so each gets a scope of its own.
            code =
                format!("(window.parlourBindings ??= {{}}).{binary} = (() => {{ {code}; return wasm_bindgen; }})();");
        }
        code.extend(OWN_SCRIPTS.iter().filter(|(owners, _)| owners.contains(&binary)).map(|(_, own)| *own));
        assets.push(Asset {
            name: script,
            bytes: minify::script(&code)?.into(),
            is_page_script: is_bundle,
            is_kept,
            translation: None,
        });
        let program = take(&wasm)?;
        let said = wording::named_in(&program)?;
        for &language in LANGUAGES.iter().filter(|_| is_bundle) {
            // Not `.ftl`, which some hosts refuse to serve.
            let (name, bytes) = (format!("{binary}_{}.txt", language.tag), wording::messages(&said, language)?.into());
            let translation = (language != ENGLISH).then_some(language);
            assets.push(Asset { name, bytes, is_page_script: false, is_kept, translation });
        }
        assets.push(Asset { bytes: program, name: wasm, is_page_script: false, is_kept, translation: None });
    }
    Ok(assets)
}

fn fingerprint<'a>(contents: impl Iterator<Item = &'a [u8]>) -> String {
    let digest = contents.fold(Sha256::new(), Digest::chain_update).finalize();
    digest[..5].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// `public/page/boot.js` forms the same names.
fn stamped(name: &str, build: &str) -> String {
    name.replacen('.', &format!("-{build}."), 1)
}
