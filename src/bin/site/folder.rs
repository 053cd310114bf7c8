//! The folder in which the site is put together.

use super::assets::Asset;
use std::{fs, path::PathBuf};

pub struct Folder(pub PathBuf);

impl Folder {
    pub fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        fs::read(self.0.join(name)).map_err(|error| format!("{name}: {error}"))
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<(), String> {
        fs::write(self.0.join(name), contents).map_err(|error| format!("{name}: {error}"))
    }

    pub fn rewrite(&self, name: &str, change: impl Fn(&str) -> Result<String, String>) -> Result<(), String> {
        self.write(name, change(&String::from_utf8_lossy(&self.read(name)?))?)
    }

    /// Writes each asset under its name in this build, and tells the page which build that is.
    pub fn stamp(&self, assets: &[Asset], build: &str) -> Result<(), String> {
        assets.iter().try_for_each(|asset| self.write(&asset.stamped(build), &asset.bytes))?;
        self.rewrite("index.html", |page| Ok(page.replacen("BUILD", build, 1)))
    }
}
