//! Shared by the core's tests.

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(52), failure_persistence: None, ..Config::default() }
}

/// The files in `tests/samples` whose names start so.
pub fn samples(prefix: &str) -> Vec<std::path::PathBuf> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples")).unwrap().flatten();
    files.filter(|file| file.file_name().to_string_lossy().starts_with(prefix)).map(|file| file.path()).collect()
}

/// `text` as it reads after being saved with each kind of line end, in each Unicode encoding.
pub fn saved_again(text: &str) -> Vec<String> {
    let encoded = |text: String| {
        let marked = format!("\u{feff}{text}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        [text.into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.into_bytes()]
    };
    let files = ["\n", "\r\n", "\r"].into_iter().flat_map(|end| encoded(text.replace('\n', end)));
    files.map(|bytes: Vec<u8>| parlour::text::read_file(&bytes).unwrap().text).collect()
}
