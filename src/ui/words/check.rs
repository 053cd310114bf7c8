//! What `t!` checks as it is compiled.

/// A message of the English catalog.
struct Message {
    name: &'static str,
    /// The file that it is in.
    subject: &'static str,
    placeholders: &'static [&'static str],
}

/// `build.rs` lists them, in the order of their names.
const MESSAGES: &[Message] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// Panics unless the catalog has this message, with just these placeholders, in the shell's file or that of
/// the subject that `module` is in.
pub const fn check_message(name: &str, placeholders: &[&str], module: &str) {
    let Some(message) = find(name) else { panic!("locales/en has no message of this name") };
    assert!(placeholders.len() == message.placeholders.len(), "the message has other placeholders");
    let mut at = 0;
    while at < placeholders.len() {
        assert!(is_among(message.placeholders[at], placeholders), "the message has other placeholders");
        at += 1;
    }
    let is_sent = compare(message.subject, "shell") == 0 || has_segment(module, message.subject);
    assert!(is_sent, "the message is in another subject's file: move it to shell.ftl");
}

const fn find(name: &str) -> Option<&'static Message> {
    let (mut low, mut high) = (0, MESSAGES.len());
    while low < high {
        let middle = (low + high) / 2;
        match compare(MESSAGES[middle].name, name) {
            0 => return Some(&MESSAGES[middle]),
            ..0 => low = middle + 1,
            _ => high = middle,
        }
    }
    None
}

/// Less than 0 if `one` comes first. A constant cannot call `Ord`.
const fn compare(one: &str, other: &str) -> isize {
    let (mut one, mut other) = (one.as_bytes(), other.as_bytes());
    loop {
        match (one, other) {
            ([a, rest @ ..], [b, other_rest @ ..]) if *a == *b => (one, other) = (rest, other_rest),
            ([a, ..], [b, ..]) => return *a as isize - *b as isize,
            _ => return one.len() as isize - other.len() as isize,
        }
    }
}

const fn is_among(word: &str, words: &[&str]) -> bool {
    matches!(words, [first, rest @ ..] if compare(first, word) == 0 || is_among(word, rest))
}

const fn has_segment(path: &str, segment: &str) -> bool {
    let mut end = 0;
    while end < path.len() && path.as_bytes()[end] != b':' {
        end += 1;
    }
    let (first, rest) = path.split_at(end);
    compare(first, segment) == 0 || !rest.is_empty() && has_segment(rest.split_at("::".len()).1, segment)
}

#[test]
fn a_wrong_name_placeholder_or_subject_is_refused() {
    let passes = |name, placeholders: &[&str], module| {
        std::panic::catch_unwind(|| check_message(name, placeholders, module)).is_ok()
    };
    assert!(MESSAGES.iter().all(|message| passes(message.name, message.placeholders, message.subject)));
    assert!(passes("so-many-of", &["total", "count"], "parlour::ui::spot"));
    assert!(passes("make-lead", &[], "parlour::ui::settings::spot::deck"));
    assert!(!passes("so-many", &["total", "count"], "parlour::ui::spot"));
    for placeholders in [&["count"][..], &["count", "count"], &["count", "totals"], &["count", "total", "name"]] {
        assert!(!passes("so-many-of", placeholders, "parlour::ui::spot"), "{placeholders:?}");
    }
    for module in ["parlour::ui::hummer::game", "parlour::ui::widgets", "parlour::ui::spotless"] {
        assert!(!passes("make-lead", &[], module), "{module}");
    }
}
