//! The licence notices of everything that is compiled into the site.

use serde_json::Value;
use std::{collections::BTreeMap, error::Error, fs, path::Path, process::Command};

const SHIPPED: [&str; 3] = ["--locked", "--features", "app,worker,opener"];
const TARGET: &str = "wasm32-unknown-unknown";
const NOTICE_FILES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];
const OPENING: &str = "Parlour is under the MIT licence. It holds the work of others, under the terms below.

The pictures are adapted from Twemoji, © Twitter, Inc. and other contributors, under CC BY 4.0:
https://creativecommons.org/licenses/by/4.0/

Rust's standard library is © The Rust Project Contributors, under MIT OR Apache-2.0.
";

fn cargo(arguments: &[&str]) -> Result<String, Box<dyn Error>> {
    let output = Command::new(env!("CARGO")).args(arguments).args(SHIPPED).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// Each crate with its licence and authors, then each different notice under the crates that carry it.
pub fn notices() -> Result<String, Box<dyn Error>> {
    let tree = cargo(&["tree", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none"])?;
    let metadata: Value =
        serde_json::from_str(&cargo(&["metadata", "--format-version", "1", "--filter-platform", TARGET])?)?;
    let (mut listing, mut texts) = (String::new(), BTreeMap::<String, Vec<String>>::new());
    for package in metadata["packages"].as_array().ok_or("cargo lists no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if !tree.lines().any(|line| line.split(" (").next() == Some(&name)) {
            continue;
        }
        let authors = package["authors"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|author| author.as_str()?.split(" <").next());
        listing += &format!("{name} ({}) {}\n", field("license"), Vec::from_iter(authors).join(", "));
        for file in fs::read_dir(Path::new(field("manifest_path")).with_file_name(""))? {
            let file = file?;
            let file_name = file.file_name().to_string_lossy().to_uppercase();
            if NOTICE_FILES.iter().any(|start| file_name.starts_with(start)) && file.path().is_file() {
                texts.entry(fs::read_to_string(file.path())?.trim().into()).or_default().push(name.clone());
            }
        }
    }
    let section =
        |(text, crates): (String, Vec<String>)| format!("\n{}\n{}\n\n{text}\n", "=".repeat(78), crates.join(", "));
    Ok(format!("{OPENING}\n{listing}{}", String::from_iter(texts.into_iter().map(section))))
}
