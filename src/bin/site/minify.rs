//! Minifies scripts and styles.

use lightningcss::stylesheet::{ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::Browsers;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::minifier::{Minifier, MinifierOptions};
use oxc::{allocator::Allocator, parser::Parser, span::SourceType};

/// The oldest Safari that `docs/hosting.md` names, which is the browser with the least of today's CSS.
const SAFARI: u32 = 16 << 16;

/// A classic script, whose top-level names are kept.
pub fn script(code: &str) -> Result<String, String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, code, SourceType::cjs()).parse();
    if let Some(error) = parsed.errors.first() {
        return Err(error.to_string());
    }
    // Rewriting the code too would bring in syntax newer than its own.
    let options = MinifierOptions { compress: None, ..MinifierOptions::default() };
    let minified = Minifier::new(options).minify(&allocator, &mut parsed.program);
    Ok(Codegen::new().with_options(CodegenOptions::minify()).with_scoping(minified.scoping).build(&parsed.program).code)
}

pub fn style(code: &str) -> Result<String, String> {
    let sheet = StyleSheet::parse(code, ParserOptions::default()).map_err(|error| error.to_string())?;
    let targets = Browsers { safari: Some(SAFARI), ..Browsers::default() }.into();
    let printed = sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() });
    printed.map(|printed| printed.code).map_err(|error| error.to_string())
}

/// `html` with the scripts and styles that Trunk has inlined minified.
pub fn page(html: &str) -> Result<String, String> {
    within(&within(html, "script", script)?, "style", style)
}

fn within(html: &str, tag: &str, minify: fn(&str) -> Result<String, String>) -> Result<String, String> {
    let (open, close) = (format!("<{tag}>"), format!("</{tag}>"));
    let mut pieces = html.split(&open);
    let mut minified = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (code, rest) = piece.split_once(&close).ok_or(format!("a {tag} is not closed"))?;
        minified.extend([&open, &minify(code)?, &close, rest]);
    }
    Ok(minified)
}

#[test]
fn only_scripts_and_styles_change() {
    let html = "<p>a  b</p><script>// Why.\nlet name = '  // kept';</script><style>/* Why. */ * { margin: 0 }</style>";
    assert_eq!(page(html).unwrap(), "<p>a  b</p><script>let name=`  // kept`;</script><style>*{margin:0}</style>");
}
