//! The files that the page's loader fetches by name.

use super::language::{ENGLISH, LANGUAGES, Language};
use super::{Edition, programs::Program, routes::Bundle, sprite, wording, worker::Worker};
use std::{error::Error, fs};

pub struct Asset {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Whether it is a script that runs in the page.
    pub is_page_script: bool,
    /// Whether it is kept for offline use, and is in the single file.
    pub is_kept: bool,
    /// The translation that it belongs to. Such a file is kept for offline use only once it has been needed.
    pub translation: Option<Language>,
}

impl Asset {
    fn kept(name: String, bytes: impl Into<Vec<u8>>) -> Asset {
        Asset { name, bytes: bytes.into(), is_page_script: false, is_kept: true, translation: None }
    }

    /// With the build in every name, no cache can mix one build's files with another's. `public/page/boot.js` forms the
    /// same names.
    pub fn stamped(&self, build: &str) -> String {
        self.name.replacen('.', &format!("-{build}."), 1)
    }
}

pub fn all(edition: Edition) -> Result<Vec<Asset>, Box<dyn Error>> {
    let mut assets = vec![Asset::kept("symbols.svg".into(), sprite::sprite()?)];
    for program in Program::all(edition) {
        let (name, [bindings, wasm]) = (program.name(), program.files(edition));
        let script = Asset::kept(format!("{name}.js"), script(program, &fs::read_to_string(bindings)?));
        let wasm = Asset::kept(format!("{name}_bg.wasm"), fs::read(wasm)?);
        let Program::Bundle(bundle) = program else {
            assets.extend([script, wasm]);
            continue;
        };
        // The device keeps the whole app, in place of the bundles for first visits.
        let is_kept = bundle == Bundle::Whole;
        assets.extend([Asset { is_page_script: true, is_kept, ..script }, Asset { is_kept, ..wasm }]);
        for &language in LANGUAGES {
            // Not `.ftl`, which some hosts refuse to serve.
            let words = Asset::kept(format!("{name}_{}.txt", language.tag), wording::messages(bundle, language)?);
            assets.push(Asset { is_kept, translation: (language != ENGLISH).then_some(language), ..words });
        }
    }
    Ok(assets)
}

fn script(program: Program, bindings: &str) -> String {
    let messages = match program {
        // Every bundle's bindings declare the same global name, so each gets a scope of its own.
        Program::Bundle(bundle) => {
            let name = bundle.name();
            return format!(
                "(window.parlourBindings ??= {{}}).{name} = (() => {{ {bindings}; return wasm_bindgen; }})();"
            );
        }
        Program::Worker(Worker::Pi) => include_str!("../../../public/workers/pi.js"),
        Program::Worker(Worker::Reader | Worker::Prover | Worker::Opener) => {
            include_str!("../../../public/workers/job.js")
        }
    };
    [bindings, messages].concat()
}
