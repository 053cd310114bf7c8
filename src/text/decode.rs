//! The older way from a file's bytes to text, which is kept for those who call it.

use std::fmt;

/// How a file's characters were stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// With or without a byte-order mark.
    Utf8,
    /// Either byte order, with or without a mark.
    Utf16,
    /// The guess for whatever is not valid UTF-8.
    Windows1252,
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["UTF-8", "UTF-16", "Windows-1252"][*self as usize])
    }
}

/// A file that is not text at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NotText;

impl fmt::Display for NotText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "This is not a text file. If it is a spreadsheet, save it as CSV, or copy its cells and paste them.",
        )
    }
}

impl std::error::Error for NotText {}

/// What Windows-1252 has at 0x80 to 0x9F. Elsewhere it agrees with Unicode.
const WINDOWS_EXTRAS: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

/// Reads a file as text, with every kind of line end turned into `\n`.
#[deprecated = "`read_file` knows more encodings, and keeps the rest of a file that has one bad byte"]
pub fn decode(bytes: &[u8]) -> Result<(String, Encoding), NotText> {
    let zeros_from = |first: usize| bytes.iter().take(4000).skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even_zeros, odd_zeros) = (zeros_from(0), zeros_from(1));
    let many = bytes.len().min(4000) / 20;
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        (char::decode_utf16(units).map(|c| c.unwrap_or('\u{fffd}')).collect(), Encoding::Utf16)
    };
    let (text, encoding): (String, _) = if bytes.starts_with(&[0xff, 0xfe]) || odd_zeros > many + 4 * even_zeros {
        utf16(u16::from_le_bytes)
    } else if bytes.starts_with(&[0xfe, 0xff]) || even_zeros > many + 4 * odd_zeros {
        utf16(u16::from_be_bytes)
    } else if let Ok(text) = str::from_utf8(bytes) {
        (text.into(), Encoding::Utf8)
    } else {
        let extra = |byte: u8| WINDOWS_EXTRAS.chars().nth(byte.checked_sub(0x80).filter(|&at| at < 32)?.into());
        let unmarked = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
        (unmarked.iter().map(|&byte| extra(byte).unwrap_or(byte.into())).collect(), Encoding::Windows1252)
    };
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\0');
    if text.bytes().any(|byte| byte < 9) {
        return Err(NotText);
    }
    Ok((text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(super::split::is_line_end, "\n"), encoding))
}
