//! Finishes the site after Trunk has built it. Trunk runs this as its `post_build` hook.
//! Given an address instead, it prints a QR code for `scripts/serve`.

mod editions;
mod hashes;
mod policy;
mod qr;
mod sprite;
mod tokens;

use sha2::{Digest, Sha256};
use std::{env, error::Error, fs, path::Path, process::ExitCode};

/// Each wasm binary, and the script that ships with its bindings.
const BINARIES: [(&str, &str); 3] = [
    ("cards", ""),
    ("tables", concat!(include_str!("../../../public/page/tables.js"), include_str!("../../../public/page/stills.js"))),
    ("pi_worker", include_str!("../../../public/page/worker.js")),
];
const WORKER_SCRIPT: &str = "pi_worker.js";
/// Has Chromium compile a script while it loads, and not during the first tap.
const COMPILE_EAGERLY: &str = "//# allFunctionsCalledOnLoad\n";
const NOTES: &str = "notes/index.html";
/// What is kept for offline use under a name that other pages rely on.
const FIXED_NAMES: [&str; 6] = ["index.html", NOTES, "embed.js", "manifest.webmanifest", "icon.svg", "icon-192.png"];

/// A file that the page's loader fetches by name.
struct Asset {
    name: String,
    bytes: Vec<u8>,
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
    fs::write(site.join("embed.js"), trimmed(&read("embed.js")?))?;
    fs::write(site.join(NOTES), policy::with_policy(&read(NOTES)?)?)?;
    let fixed = FIXED_NAMES.iter().map(|name| fs::read(site.join(name))).collect::<Result<Vec<_>, _>>()?;
    let build = fingerprint(fixed.iter().chain(assets.iter().map(|asset| &asset.bytes)).map(Vec::as_slice));
    // With the build in every name, no cache can mix one build's files with another's.
    let mut files = FIXED_NAMES.map(String::from).to_vec();
    for asset in &assets {
        files.push(stamped(&asset.name, &build));
        fs::write(site.join(stamped(&asset.name, &build)), &asset.bytes)?;
    }
    let page = trimmed(&tokens::resolved(&read("index.html")?)).replacen("BUILD", &build, 1);
    fs::write(site.join("parlour.html"), policy::with_policy(&editions::single_file(&page, &assets))?)?;
    fs::write(site.join("sw.js"), editions::service_worker(&build, &files))?;
    // The policy and the service worker would each defeat Trunk's reloading while developing.
    let page = if is_release { policy::with_policy(&page.replacen("<html", "<html data-offline", 1))? } else { page };
    Ok(fs::write(site.join("index.html"), page)?)
}

/// Takes Trunk's output off the disk, and makes the files that Trunk does not.
fn take_assets(site: &Path) -> Result<Vec<Asset>, Box<dyn Error>> {
    let take = |name: String| -> Result<Asset, Box<dyn Error>> {
        let bytes = fs::read(site.join(&name)).map_err(|error| format!("{name}: {error}"))?;
        fs::remove_file(site.join(&name))?;
        Ok(Asset { name, bytes })
    };
    let mut assets = vec![Asset { name: "symbols.svg".into(), bytes: sprite::sprite()?.into() }];
    for (binary, own_script) in BINARIES {
        let (mut script, mut wasm) = (take(format!("{binary}.js"))?, take(format!("{binary}_bg.wasm"))?);
        hashes::renumber(&mut script.bytes, &mut wasm.bytes);
        let mut code = String::from_utf8(script.bytes)?;
        if script.name != WORKER_SCRIPT {
            // Both parts' bindings declare the same global name, so each gets a scope of its own.
            code = format!("(window.parlourParts??={{}}).{binary}=(()=>{{{code}\n;return wasm_bindgen}})()");
        }
        script.bytes = [COMPILE_EAGERLY, &trimmed(&format!("{code};\n{own_script}"))].concat().into();
        assets.extend([script, wasm]);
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

/// HTML, CSS or JavaScript without indentation, blank lines and whole-line comments.
fn trimmed(code: &str) -> String {
    let mut in_comment = false;
    let is_code = |line: &&str| {
        let was_in_comment = in_comment;
        in_comment = (in_comment || line.starts_with("/*")) && !line.contains("*/");
        let is_comment = was_in_comment || in_comment || line.starts_with("/*") && line.ends_with("*/");
        !(is_comment || line.is_empty() || line.starts_with("//"))
    };
    code.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

#[test]
fn trimming_drops_comments_and_keeps_a_rule_that_starts_with_a_star() {
    let code = "/**\n * Why.\n */\n  * { margin: 0 }\n\n// Why.\n/* Why. */\n/** @type {A} */ (a).b();";
    assert_eq!(trimmed(code), "* { margin: 0 }\n/** @type {A} */ (a).b();");
}
