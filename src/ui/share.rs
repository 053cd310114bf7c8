//! The Share dialog: a link, a QR code and snippets for course notes.

use super::markup::{escape, picture};
use super::platform::{address, clipboard};
use super::prelude::*;
use super::routes::Route;
use super::widgets::{dialog::dialog, icons};
use qrcodegen::{QrCode, QrCodeEcc};

/// Mail programs and learning platforms cut longer links.
pub const LONGEST_LINK: usize = 8000;
/// A denser code cannot be read from across a room.
const LONGEST_QR: usize = 1200;
const PASTED: [&str; 3] = [params::CARDS, params::TABLE, params::WORDS];
const PERMISSIONS: &str = "screen-wake-lock; clipboard-write; fullscreen";

/// The route within the length of a link, and whether pasted text had to be left out for that.
pub fn fitted(mut route: Route) -> (Route, bool) {
    let too_long = |text: &str| text.len() > LONGEST_LINK;
    let left_out = PASTED.iter().filter_map(|name| route.query.get(name)).any(too_long) || too_long(&route.fragment());
    if left_out {
        PASTED.iter().for_each(|name| route.query.remove(name));
    }
    (route, left_out)
}

pub fn share(visit: Visit, page: Page) -> AnyView {
    let open = RwSignal::new(false);
    view! {
        <button type="button" class="share" aria-label="Share" inner_html=icons::SHARE on:click=move |_| open.set(true)></button>
        {dialog("Share this page", "wide", open, move || contents(visit, page))}
    }
    .into_any()
}

fn contents(visit: Visit, page: Page) -> AnyView {
    let (mut route, left_out) = fitted(visit.shared());
    let link = address::absolute(&route.fragment());
    route.query.set(params::EMBED.name, "1");
    let row = page.row();
    let iframe = |extra: &str| {
        format!(
            "<iframe src=\"{}\" title=\"Parlour: {}\" width=\"100%\" height=\"{}\" style=\"border:0\" \
             loading=\"lazy\" allow=\"{PERMISSIONS}\"{extra}></iframe>",
            escape(&address::absolute(&route.fragment())),
            row.title,
            row.height
        )
    };
    let qr = if link.len() <= LONGEST_QR {
        let link = link.clone();
        block("qr", [trailing(move || drawing("", qr_code(&link).unwrap_or_default()))])
    } else {
        note("This link is too long for a QR code that a phone could read. Copy it instead.")
    };
    let remarks = [
        (
            left_out,
            "Your text is too long to travel in a link, so the link opens the page without it. Send the file separately.",
        ),
        (
            address::is_local(),
            "This copy of Parlour is on your own device, so the link works only here. Put Parlour on a web site to share it.",
        ),
    ];
    let remarks = each(remarks.into_iter().filter(|(applies, _)| *applies), |(_, remark)| note(remark));
    let (html, quarto) = (iframe(""), format!("```{{=html}}\n{}\n```", iframe(" data-external=\"1\"")));
    let fields = [("Link", link), ("HTML", html), ("Quarto", quarto)];
    let fields = trailing(move || together(each(fields.clone(), |(label, contents)| copyable(label, contents))));
    block("columns", [qr, block("stack", [together(remarks), fields])])
}

fn copyable(label: &'static str, contents: String) -> AnyView {
    let status = RwSignal::new(String::new());
    let shown = contents.clone();
    let copy = move || {
        clipboard::copy(&contents, move |copied| {
            status.try_set(
                if copied { "Copied." } else { "Copying is blocked here: select the text and copy it." }.into(),
            );
        });
    };
    view! {
        <div class="copyable">
            <label class="field">{label}<textarea readonly rows="3" prop:value=shown></textarea></label>
            {button(&format!("Copy {}", if label == "Link" { "link" } else { label }), copy)}
            <span role="status">{text(move || status.get())}</span>
        </div>
    }
    .into_any()
}

fn qr_code(link: &str) -> Option<String> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut dark = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            dark.push_str(&format!("M{x} {y}h1v1h-1z"));
        }
    }
    let side = code.size() + 8;
    let body = format!("<path fill='#fff' d='M-4-4h{side}v{side}h-{side}z'/><path fill='#000' d='{dark}'/>");
    Some(picture(&format!("-4 -4 {side} {side}"), "QR code for the link", &body))
}
