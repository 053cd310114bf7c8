//! The two ways to use the site with no network: a service worker, and one file that holds everything.

use super::{assets::Asset, minify};
use base64::{Engine, prelude::BASE64_STANDARD};
use std::collections::BTreeMap;

const SERVICE_WORKER: &str = include_str!("../../../public/offline/sw.js");
const ICON: &[u8] = include_bytes!("../../../public/icon.svg");

pub fn service_worker(
    build: &str,
    files: &[String],
    translations: &BTreeMap<&str, [String; 2]>,
) -> Result<String, String> {
    Ok(format!(
        "const BUILD = {build:?};\nconst FILES = {files:?};\nconst TRANSLATIONS = {translations:?};\n{}",
        minify::script(SERVICE_WORKER)?
    ))
}

/// `page` with every asset inside it. Bindings become scripts; `boot.js` decodes the rest when it needs them.
pub fn single_file(page: &str, assets: &[Asset], licences: &str) -> String {
    let licences = format!("<pre id=\"licences\" hidden>{}</pre>\n", html_escape::encode_text(licences));
    let inlined = |Asset { name, bytes, is_page_script, .. }: &Asset| {
        if *is_page_script {
            format!("<script>{}</script>\n", String::from_utf8_lossy(bytes))
        } else {
            format!("<script type=\"text/plain\" id=\"file:{name}\">{}</script>\n", BASE64_STANDARD.encode(bytes))
        }
    };
    let is_outside_link = |line: &&str| {
        ["manifest", "apple-touch-icon"].iter().any(|rel| line.starts_with(&format!("<link rel=\"{rel}\"")))
    };
    let page = page.lines().filter(|line| !is_outside_link(line)).collect::<Vec<_>>().join("\n");
    page.replacen("<html", "<html data-single-file", 1)
        .replacen(
            "href=\"icon.svg\"",
            &format!("href=\"data:image/svg+xml;base64,{}\"", BASE64_STANDARD.encode(ICON)),
            1,
        )
        .replacen(
            "</body>",
            &(assets.iter().filter(|asset| asset.is_kept).map(inlined).collect::<String>() + &licences + "</body>"),
            1,
        )
}
