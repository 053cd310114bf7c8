//! Turning a file into text.

use super::Job;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// The most that a workbook may unpack to. A million rows of two columns come to about 100 MB.
pub const MAX_UNPACKED: usize = 128 << 20;

#[derive(Default, Serialize, Deserialize)]
pub struct OpenFile {
    pub bytes: ByteBuf,
    /// Which of a workbook's sheets. Without it, the first that holds anything.
    pub sheet: Option<usize>,
    /// The longest text that a sheet may come to.
    pub max_bytes: usize,
    /// Whether a sheet's numbers keep every digit. Otherwise they are as the sheet shows them.
    pub is_for_sums: bool,
    /// The reader's country, such as `PL`, which makes some encodings likelier.
    pub region: String,
    /// Overrules the guess.
    pub encoding: Option<String>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenedFile {
    /// A sheet can be refused while its workbook's others are still on offer.
    pub text: Result<String, FileError>,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    Text { encoding: String, damaged_line: Option<usize> },
    Workbook { sheets: Vec<String>, chosen: usize, news: SheetNews },
}

/// How the text differs from what the user may expect of the sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SheetNews {
    /// How many were left out.
    pub hidden_rows: usize,
    pub hidden_columns: usize,
    /// How many formulas have no saved result, and the row of the first.
    pub uncalculated: Option<(usize, usize)>,
    /// Whether its formats and hidden rows could not be read.
    pub has_only_values: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileError {
    NotText,
    /// It is damaged, has a password, or is some other kind of document.
    NotAWorkbook,
    /// It is over [`MAX_UNPACKED`].
    UnpacksTooLarge,
    SheetTooLarge,
}

impl Job for OpenFile {
    type Answer = Result<OpenedFile, FileError>;
}

#[cfg(feature = "opener")]
impl super::Perform for OpenFile {
    fn perform(self) -> Self::Answer {
        if super::workbook::is_container(&self.bytes) {
            return super::workbook::open(&self);
        }
        let file = crate::text::read_file_from(&self.bytes, &self.region, self.encoding.as_deref())
            .map_err(|_| FileError::NotText)?;
        let origin = Origin::Text { encoding: file.encoding.into(), damaged_line: file.damaged_line };
        Ok(OpenedFile { text: Ok(file.text), origin })
    }
}
