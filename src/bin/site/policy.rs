//! The Content-Security-Policy, which allows no other origin and no script but ours.

use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

const CHARSET: &str = "<meta charset=\"utf-8\">";

/// `html` with a policy that lets its own inline scripts run.
pub fn with_policy(html: &str) -> Result<String, String> {
    let hashes: String = html
        .split("<script")
        .skip(1)
        .filter_map(|script| script.split_once("</script>")?.0.split_once('>'))
        .filter(|(attributes, _)| !attributes.contains("text/plain"))
        .map(|(_, code)| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(code))))
        .collect();
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{hashes}; style-src 'unsafe-inline'; \
         img-src 'self' data: blob:; worker-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'"
    );

    let (head, rest) = html.split_once(CHARSET).ok_or("index.html has no charset to put the policy after")?;
    Ok(format!("{head}{CHARSET}<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">{rest}"))
}
