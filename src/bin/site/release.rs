//! Packages the site for others: small, stamped with its build, and with its notices, policy and offline editions.

use super::{assets::Asset, editions, folder::Folder, licences, minify, policy, wording::manifest_in};
use sha2::{Digest, Sha256};
use std::{collections::BTreeMap, error::Error};

const LICENCES: &str = "licences.txt";
const NOTES: &str = "notes/index.html";
/// What is kept for offline use under a name that other pages rely on.
const FIXED_NAMES: [&str; 7] = ["index.html", NOTES, LICENCES, "embed.js", "manifest.json", "icon.svg", "icon-192.png"];

pub fn package(site: &Folder, mut assets: Vec<Asset>) -> Result<(), Box<dyn Error>> {
    site.rewrite("embed.js", minify::script)?;
    site.rewrite("index.html", minify::page)?;
    site.rewrite(NOTES, policy::with_policy)?;
    for script in assets.iter_mut().filter(|asset| asset.name.ends_with(".js")) {
        script.bytes = minify::script(str::from_utf8(&script.bytes)?)?.into();
    }
    let licences = licences::notices()?;
    // Without the mark, a host that names no encoding has the © read wrongly.
    site.write(LICENCES, format!("\u{feff}{licences}"))?;

    let fixed = FIXED_NAMES.iter().map(|name| site.read(name)).collect::<Result<Vec<_>, _>>()?;
    let build = fingerprint(fixed.iter().chain(assets.iter().map(|asset| &asset.bytes)).map(Vec::as_slice));
    site.stamp(&assets, &build)?;
    let mut files = FIXED_NAMES.map(String::from).to_vec();
    let mut translations = BTreeMap::new();
    for asset in assets.iter().filter(|asset| asset.is_kept) {
        match asset.translation {
            Some(language) => drop(translations.insert(language.tag, [asset.stamped(&build), manifest_in(language)])),
            None => files.push(asset.stamped(&build)),
        }
    }
    site.write("sw.js", editions::service_worker(&build, &files, &translations)?)?;
    let page = String::from_utf8(site.read("index.html")?)?;
    site.write("parlour.html", policy::with_policy(&editions::single_file(&page, &assets, &licences))?)?;
    Ok(site.write("index.html", policy::with_policy(&page.replacen("<html", "<html data-offline", 1))?)?)
}

fn fingerprint<'a>(contents: impl Iterator<Item = &'a [u8]>) -> String {
    let digest = contents.fold(Sha256::new(), Digest::chain_update).finalize();
    digest[..5].iter().map(|byte| format!("{byte:02x}")).collect()
}
