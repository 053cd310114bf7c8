//! Finishes the site after Trunk has built it. Trunk runs this as its `post_build` hook.

mod policy;
mod sprite;

use sha2::{Digest, Sha256};
use std::{env, error::Error, fs, path::Path, process::ExitCode};

const PARTS: [&str; 1] = ["cards"];

/// A file that the page's loader fetches by name.
struct Asset {
    name: String,
    bytes: Vec<u8>,
}

fn main() -> ExitCode {
    let staging = env::var("TRUNK_STAGING_DIR").map_err(|_| "run this through `trunk build`".into());
    match staging.and_then(|staging| finish(Path::new(&staging))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("The site could not be finished: {error}");
            ExitCode::FAILURE
        }
    }
}

fn finish(site: &Path) -> Result<(), Box<dyn Error>> {
    let assets = take_assets(site)?;
    let page = trimmed(&fs::read_to_string(site.join("index.html"))?);
    let build = fingerprint([page.as_bytes()].into_iter().chain(assets.iter().map(|asset| &asset.bytes[..])));
    // With the build in every name, no cache can mix one build's files with another's.
    for asset in &assets {
        fs::write(site.join(stamped(&asset.name, &build)), &asset.bytes)?;
    }
    let page = page.replacen("BUILD", &build, 1);
    fs::write(site.join("index.html"), policy::with_policy(&page)?)?;
    Ok(())
}

/// Takes Trunk's output off the disk, and makes the files that Trunk does not.
fn take_assets(site: &Path) -> Result<Vec<Asset>, Box<dyn Error>> {
    let take = |name: String| -> Result<Asset, Box<dyn Error>> {
        let bytes = fs::read(site.join(&name)).map_err(|error| format!("{name}: {error}"))?;
        fs::remove_file(site.join(&name))?;
        Ok(Asset { name, bytes })
    };
    let mut assets = vec![Asset { name: "symbols.svg".into(), bytes: sprite::sprite()?.into() }];
    for part in PARTS {
        // Every part's bindings declare the same global name, so each gets a scope of its own.
        let mut bindings = take(format!("{part}.js"))?;
        let code = trimmed(&String::from_utf8(bindings.bytes)?);
        bindings.bytes =
            format!("(window.parlourParts??={{}}).{part}=(()=>{{{code}\n;return wasm_bindgen}})();").into();
        assets.extend([bindings, take(format!("{part}_bg.wasm"))?]);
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
    let is_comment = |line: &str| line.starts_with("//") || line.starts_with("/*") && line.ends_with("*/");
    code.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line)).collect::<Vec<_>>().join("\n")
}
