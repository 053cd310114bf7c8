//! The links in some text, and the pages of Parlour's that they lead to.

use crate::ui::query::Address;
use linkify::{LinkFinder, LinkKind};
use std::ops::Range;

/// How many mail filters and redirects a link may have been through.
const MOST_WRAPPINGS: usize = 4;

pub struct Link {
    pub span: Range<usize>,
    /// Nothing if it leads to some other site.
    pub address: Option<Address>,
}

/// A filter keeps the link that it has wrapped in a parameter of its own.
fn address_in(link: &str, wrappings: usize) -> Option<Address> {
    if let Some((_, fragment)) = link.split_once("#/") {
        return Some(Address::parse(&format!("/{}", html_escape::decode_html_entities(fragment))));
    }
    let (_, query) = link.split_once('?').filter(|_| wrappings < MOST_WRAPPINGS)?;
    form_urlencoded::parse(query.as_bytes()).find_map(|(_, value)| address_in(&value, wrappings + 1))
}

/// A program that has escaped a link's commas has left none in it, so one that is there starts the next cell.
fn own_length(link: &str) -> usize {
    link.find(',').filter(|_| link.contains("%2C") || link.contains("%2c")).unwrap_or(link.len())
}

/// Only the part from the `#` matters, and some people send no more.
fn bare_fragments(text: &str) -> impl Iterator<Item = Range<usize>> {
    let ends = |c: char| c.is_whitespace() || "\"'<>()[]|“”".contains(c);
    let words = text.split(ends).map(|word| word.trim_end_matches(['.', ',', ';', '!']));
    words.filter_map(move |word| {
        let site = word[..word.find("#/")?].rfind([',', ';']).map_or(0, |comma| comma + 1);
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        Some(start + site..start + word.len())
    })
}

pub fn links_in(text: &str) -> Vec<Link> {
    let mut finder = LinkFinder::new();
    let whole = finder
        .kinds(&[LinkKind::Url])
        .links(text)
        .map(|link| link.start()..link.start() + link.as_str().trim_end_matches('”').len());
    let mut spans = Vec::from_iter(whole);
    if spans.is_empty() {
        spans.extend(bare_fragments(text));
    }
    let link = |span: Range<usize>| {
        let span = span.start..span.start + own_length(&text[span]);
        Link { address: address_in(&text[span.clone()], 0), span }
    };
    spans.into_iter().map(link).collect()
}

/// Each once, since mail programs, HTML and Markdown write a link twice.
pub fn addresses_in(text: &str) -> Vec<Address> {
    let mut addresses = Vec::from_iter(links_in(text).into_iter().filter_map(|link| link.address));
    addresses.dedup();
    addresses
}
