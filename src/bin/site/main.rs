//! Finishes the site after Trunk has built it. Trunk runs this as its `post_build` hook.
//! Given an address instead, it prints a QR code for `scripts/serve`.

mod editions;
mod licences;
mod minify;
mod policy;
mod qr;
mod sprite;
mod wording;
// The builder needs only the paths and the bundles.
#[allow(dead_code)]
#[path = "../../ui/routes.rs"]
mod routes;

use sha2::{Digest, Sha256};
use std::{env, error::Error, fs, path::Path, process::ExitCode};

/// The scripts that ship with some binaries' bindings.
const OWN_SCRIPTS: [(&str, &str); 8] = [
    ("spot", include_str!("../../../public/page/files.js")),
    ("pi", include_str!("../../../public/page/files.js")),
    ("pi", include_str!("../../../public/page/pi.js")),
    ("spot", include_str!("../../../public/page/jobs.js")),
    ("pi", include_str!("../../../public/page/jobs.js")),
    ("reader", include_str!("../../../public/page/job-worker.js")),
    ("opener", include_str!("../../../public/page/job-worker.js")),
    ("pi_worker", include_str!("../../../public/page/pi-worker.js")),
];
const WORKERS: [&str; 3] = ["pi_worker", "reader", "opener"];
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
    fs::write(site.join("embed.js"), minify::script(&read("embed.js")?)?)?;
    fs::write(site.join(MANIFEST), wording::filled(&read(MANIFEST)?, wording::in_json)?)?;
    fs::write(
        site.join("routes.json"),
        format!("{:?}\n", Vec::from_iter(routes::ROUTES.iter().map(|(_, path)| path))),
    )?;
    let page = wording::filled(&minify::page(&read("index.html")?)?, wording::in_html)?;
    fs::write(site.join("index.html"), with_bundles(&page))?;
    fs::write(site.join(NOTES), policy::with_policy(&read(NOTES)?)?)?;
    // Without the mark, a host that names no encoding has the © read wrongly.
    let licences = licences::notices()?;
    fs::write(site.join(LICENCES), format!("\u{feff}{licences}"))?;
    let fixed = FIXED_NAMES.iter().map(|name| fs::read(site.join(name))).collect::<Result<Vec<_>, _>>()?;
    let build = fingerprint(fixed.iter().chain(assets.iter().map(|asset| &asset.bytes)).map(Vec::as_slice));
    // With the build in every name, no cache can mix one build's files with another's.
    let mut files = FIXED_NAMES.map(String::from).to_vec();
    for asset in &assets {
        files.push(stamped(&asset.name, &build));
        fs::write(site.join(stamped(&asset.name, &build)), &asset.bytes)?;
    }
    let page = read("index.html")?.replacen("BUILD", &build, 1);
    fs::write(site.join("parlour.html"), policy::with_policy(&editions::single_file(&page, &assets, &licences))?)?;
    fs::write(site.join("sw.js"), editions::service_worker(&build, &files)?)?;
    // The policy and the service worker would each defeat Trunk's reloading while developing.
    let page = if is_release { policy::with_policy(&page.replacen("<html", "<html data-offline", 1))? } else { page };
    Ok(fs::write(site.join("index.html"), page)?)
}

/// `page`, with the bundle that each path needs, so that its loader can ask for the right one first.
fn with_bundles(page: &str) -> String {
    let entry = |(page, path): &(routes::Page, &str)| Some(format!("{path}={}", page.demo()?.bundle()));
    page.replacen("BUNDLES", &routes::ROUTES.iter().filter_map(entry).collect::<Vec<_>>().join(" "), 1)
}

/// Takes Trunk's output off the disk, and makes the files that Trunk does not.
fn take_assets(site: &Path) -> Result<Vec<Asset>, Box<dyn Error>> {
    let take = |name: &str| -> Result<Vec<u8>, Box<dyn Error>> {
        let bytes = fs::read(site.join(name)).map_err(|error| format!("{name}: {error}"))?;
        fs::remove_file(site.join(name))?;
        Ok(bytes)
    };
    let mut assets = vec![Asset { name: "symbols.svg".into(), bytes: sprite::sprite()?.into(), is_page_script: false }];
    for binary in routes::Demo::ALL.map(routes::Demo::bundle).into_iter().chain(WORKERS) {
        let (script, wasm, is_bundle) =
            (format!("{binary}.js"), format!("{binary}_bg.wasm"), !WORKERS.contains(&binary));
        let mut code = String::from_utf8(take(&script)?)?;
        if is_bundle {
            // Every bundle's bindings declare the same global name, so each gets a scope of its own.
            code =
                format!("(window.parlourBindings ??= {{}}).{binary} = (() => {{ {code}; return wasm_bindgen; }})();");
        }
        code.extend(OWN_SCRIPTS.iter().filter(|(owner, _)| *owner == binary).map(|(_, own)| *own));
        assets.push(Asset { name: script, bytes: minify::script(&code)?.into(), is_page_script: is_bundle });
        assets.push(Asset { bytes: take(&wasm)?, name: wasm, is_page_script: false });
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
