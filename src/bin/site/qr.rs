//! A QR code for a terminal.

use qrcodegen::{DataTooLong, QrCode, QrCodeEcc};

const QUIET: i32 = 3;

/// Two rows of modules a line, black on white whatever the terminal's colours.
pub fn for_terminal(text: &str) -> Result<String, DataTooLong> {
    let code = QrCode::encode_text(text, QrCodeEcc::Medium)?;
    let span = || -QUIET..code.size() + QUIET;
    let line = |y: i32| {
        let block =
            |x| [' ', '▄', '▀', '█'][2 * usize::from(code.get_module(x, y)) + usize::from(code.get_module(x, y + 1))];
        format!("\x1b[30;107m{}\x1b[0m\n", span().map(block).collect::<String>())
    };
    Ok(span().step_by(2).map(line).collect())
}
