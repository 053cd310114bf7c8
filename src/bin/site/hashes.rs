//! wasm-bindgen ends each name that a binary shares with its bindings in a hash, and hashes do not compress.

const LENGTH: usize = 16;

/// Swaps each hash for a serial number in both files. The length is kept, so the wasm needs no other change.
pub fn renumber(bindings: &mut [u8], wasm: &mut [u8]) {
    let mut hashes: Vec<Vec<u8>> = Vec::new();
    for word in bindings.split(|byte| !byte.is_ascii_alphanumeric()) {
        let hash = word.strip_prefix(b"h").unwrap_or(word);
        // Digits alone could be a number in the code.
        let is_hash = hash.len() == LENGTH && is_hex(hash) && !hash.iter().all(u8::is_ascii_digit);
        if is_hash && !hashes.iter().any(|known| known == hash) {
            hashes.push(hash.into());
        }
    }
    for file in [bindings, wasm] {
        for start in 0..(file.len() + 1).saturating_sub(LENGTH) {
            let window = &mut file[start..start + LENGTH];
            if is_hex(window)
                && let Some(index) = hashes.iter().position(|hash| hash == window)
            {
                window.copy_from_slice(format!("{index:_>LENGTH$}").as_bytes());
            }
        }
    }
}

fn is_hex(bytes: &[u8]) -> bool {
    bytes.iter().all(u8::is_ascii_hexdigit)
}

#[test]
fn both_files_get_the_same_numbers_and_other_numbers_stay() {
    let mut bindings = *b"f_f249a2a76caa9a55: 9007199254740991, g_h0123456789abcdef;";
    let mut wasm = *b"g_h0123456789abcdef\0f_f249a2a76caa9a55";
    renumber(&mut bindings, &mut wasm);
    assert_eq!(&bindings, b"f________________0: 9007199254740991, g_h_______________1;");
    assert_eq!(&wasm, b"g_h_______________1\0f________________0");
}
