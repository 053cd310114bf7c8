//! Walks through one of the XML files in a workbook.

use quick_xml::{Reader, XmlVersion, escape, events::BytesStart, events::Event};
use std::io::{BufReader, Cursor};

pub type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

pub enum Piece<'a> {
    /// An element's name, without any prefix, and its attributes.
    Start(&'a str, Attributes<'a>),
    Text(&'a str),
    End(&'a str),
}

pub struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    /// The first with this name, whatever its prefix.
    pub fn get(&self, name: &str) -> Option<String> {
        let found =
            self.0.attributes().with_checks(false).flatten().find(|found| found.key.local_name().as_ref() == name)?;
        Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
    }

    pub fn count(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }

    pub fn is_true(&self, name: &str) -> bool {
        matches!(self.get(name).as_deref(), Some("1" | "true"))
    }
}

/// Nothing if the file is absent or malformed.
pub fn walk(archive: &mut Archive, path: &str, mut visit: impl FnMut(Piece)) -> Option<()> {
    let mut reader = Reader::from_reader(BufReader::new(archive.by_name(path).ok()?));
    reader.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) => visit(Piece::Start(tag.local_name().as_ref(), Attributes(&tag))),
            Event::Text(text) => visit(Piece::Text(&text.into_inner())),
            Event::GeneralRef(name) => visit(Piece::Text(&escape::unescape(&format!("&{};", name.into_inner())).ok()?)),
            Event::End(tag) => visit(Piece::End(tag.local_name().as_ref())),
            Event::Eof => return Some(()),
            _ => {}
        }
        buffer.clear();
    }
}
