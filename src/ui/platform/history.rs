//! The address bar and the history.

use super::dom::{closest, use_window_event};
use super::timer::now;
use leptos::{ev, prelude::*};
use std::{cell::RefCell, collections::VecDeque};

/// Safari throws after 100 address changes in this time.
const COUNTED_MS: u32 = 30_000;
const PROMPT_CHANGES: usize = 30;
const LATER_DELAY_MS: u32 = 500;
/// The state of each entry in the history that has been shown.
const VISITED: &str = "visited";

thread_local! {
    /// When the latest changes were made.
    static CHANGES: RefCell<VecDeque<u32>> = const { RefCell::new(VecDeque::new()) };
    /// The address as the open page last saw or wrote it.
    static KNOWN: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Notes the fragment as the open page's own. True if it was reached by Back, Forward or a reload.
pub fn arrive() -> bool {
    let is_a_return = window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_string());
    if !is_a_return {
        replace(&fragment());
    }
    KNOWN.set(fragment());
    is_a_return
}

/// The open page's address, even while the address bar has moved on.
pub fn standing() -> String {
    KNOWN.with_borrow(Clone::clone)
}

/// How long to put off a change of address: not at all, so that a reload loses nothing, until there have been many.
pub fn delay_ms() -> u32 {
    CHANGES.with_borrow_mut(|times| {
        times.retain(|&time| now() - time < COUNTED_MS);
        if times.len() < PROMPT_CHANGES { 0 } else { LATER_DELAY_MS }
    })
}

/// Updates the open page's address, unless a navigation has just changed it.
pub fn rewrite(new: &str) {
    if KNOWN.with_borrow(|known| *known == fragment() && known != new) {
        replace(new);
        arrive();
    }
}

/// Has `public/page/address.js` move to `wanted`, if this page is next reloaded.
pub fn leave_for_reload(wanted: &str) {
    if let Ok(Some(session)) = window().session_storage() {
        let _ = session.set_item("parlour.reload", &format!("{}\n{wanted}", fragment()));
    }
}

fn replace(fragment: &str) -> bool {
    CHANGES.with_borrow_mut(|times| times.push_back(now()));
    let url = absolute(fragment);
    window().history().and_then(|history| history.replace_state_with_url(&VISITED.into(), "", Some(&url))).is_ok()
}

/// Goes to another address, as a link would.
pub fn go(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Goes to another address in place of this one, so that Back does not return here.
pub fn go_instead(fragment: &str) {
    let _ = window().location().replace(&absolute(fragment));
}

/// While the calling component lives, it takes Back twice in a row to leave the page. One may be a slip of the thumb.
pub fn absorb_one_back() {
    const BENEATH: &str = "beneath";
    let is_armed = StoredValue::new(is_framed());
    // Browsers skip an entry that was added with no tap.
    use_window_event(ev::click, move |_| {
        if let (false, Ok(history)) = (is_armed.get_value(), window().history()) {
            let _ = history.replace_state(&BENEATH.into(), "").and(history.push_state(&VISITED.into(), ""));
            is_armed.set_value(true);
        }
    });
    use_window_event(ev::popstate, move |event| {
        if event.state() == BENEATH {
            replace(&standing());
            is_armed.set_value(false);
        }
    });
}

pub fn absolute(fragment: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}{fragment}", href.split('#').next().unwrap_or_default())
}

/// Browsers refuse to frame a page in itself, unless the addresses differ before the `#`.
pub fn for_a_frame(fragment: &str) -> String {
    let page = absolute("");
    format!("{page}{}framed{fragment}", if page.contains('?') { '&' } else { '?' })
}

/// Sends a frame elsewhere with no step in the history, which a new `src` would add.
pub fn redirect(frame: &web_sys::HtmlIFrameElement, address: &str) {
    if let Some(window) = frame.content_window() {
        let _ = window.location().replace(address);
    }
}

/// Whether a link to this copy of the app would be useless to anyone else.
pub fn is_local() -> bool {
    ["", "localhost", "127.0.0.1", "[::1]"].contains(&window().location().hostname().unwrap_or_default().as_str())
}

pub fn is_framed() -> bool {
    !window().parent().ok().flatten().is_some_and(|parent| js_sys::Object::is(&parent, &window()))
}

/// Calls back whenever a link, Back or an edit of the address leads somewhere.
pub fn on_navigate(navigated: impl Fn() + Copy + 'static) {
    use_window_event(ev::hashchange, move |event| {
        // The address has been put back since, so nothing has changed.
        let is_undone = fragment() == standing() && event.new_url() != absolute(&fragment());
        if !is_undone {
            navigated();
        }
    });
    if !is_framed() {
        return;
    }
    // A frame's own links would otherwise fill the host's Back history.
    use_window_event(ev::click, move |event| {
        let link = closest(&event, "a[href^='#']:not([target])").and_then(|link| link.get_attribute("href"));
        if let Some(href) = link {
            event.prevent_default();
            if replace(&href) {
                navigated();
            } else {
                go_instead(&href);
            }
        }
    });
}
