//! Whether Esme speaks aloud, which is remembered on the device.

use crate::ui::platform::{optional, storage};
use crate::ui::words::language;

const RECORD: &str = "esme.stage";

pub fn is_on() -> bool {
    storage::load_number(RECORD, "speak") == Some(1)
}

pub fn turn(on: bool) {
    storage::save_number(RECORD, "speak", on.into());
}

/// Says `words`, if she speaks.
pub fn speak(words: &str) {
    if is_on() {
        optional::speak(words, language().locale);
    }
}
