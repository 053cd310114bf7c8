//! From a file's bytes to text.

use super::{NotText, split::is_line_end};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector runs dozens of decoders side by side, so it is given only this much past the opening ASCII.
const EVIDENCE: usize = 256 << 10;

/// A file's text, with every kind of line end turned into `\n`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileText {
    /// The text.
    pub text: String,
    /// The standard name of its encoding, such as `UTF-8`.
    pub encoding: &'static str,
    /// The line, from 1, of the first bytes that meant nothing in that encoding. They are now `�`.
    pub damaged_line: Option<usize>,
}

/// Reads a file as text, in whatever encoding it was saved. Of the older ones, it favours Western Europe's.
///
/// ```
/// assert_eq!(parlour::text::read_file(b"tea,\xa35\r\n")?.text, "tea,£5\n");
/// # Ok::<(), parlour::text::NotText>(())
/// ```
pub fn read_file(bytes: &[u8]) -> Result<FileText, NotText> {
    read_file_from(bytes, "GB", None)
}

/// Like [`read_file`], for a reader in the country with the code `region`, who may have chosen an `encoding` by name.
///
/// ```
/// use parlour::text::read_file_from;
///
/// assert_eq!(read_file_from(b"s\xb3o\xf1", "PL", None)?.text, "słoń");
/// assert_eq!(read_file_from(b"s\xb3o\xf1", "GB", Some("windows-1250"))?.text, "słoń");
/// # Ok::<(), parlour::text::NotText>(())
/// ```
pub fn read_file_from(bytes: &[u8], region: &str, encoding: Option<&str>) -> Result<FileText, NotText> {
    let evidence = bytes.len().min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + EVIDENCE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..evidence], evidence == bytes.len());
    // With no region to go by, a short file's £ is taken for Ł.
    let domain = Vec::from_iter(region.to_ascii_lowercase().bytes().filter(u8::is_ascii_lowercase));
    let chosen = encoding.and_then(|name| encoding_rs::Encoding::for_label(name.as_bytes()));
    let (text, encoding, is_damaged) =
        chosen.unwrap_or(detector.guess(Some(&domain), Utf8Detection::Allow)).decode(bytes);
    let text = text.trim_end_matches('\0');
    if text.bytes().any(|byte| byte < b'\t') {
        return Err(NotText);
    }
    let text = with_newlines(text);
    let damaged_line = is_damaged.then(|| text.lines().take_while(|line| !line.contains('\u{fffd}')).count() + 1);
    Ok(FileText { text, encoding: encoding.name(), damaged_line })
}

/// Some programs write `\r\r\n` for one line end.
fn with_newlines(mut rest: &str) -> String {
    let mut text = String::with_capacity(rest.len());
    while let Some((at, end)) = rest.match_indices(is_line_end).next() {
        text.extend([&rest[..at], "\n"]);
        let end = ["\r\r\n", "\r\n"].into_iter().find(|longer| rest[at..].starts_with(longer)).unwrap_or(end);
        rest = &rest[at + end.len()..];
    }
    text + rest
}
