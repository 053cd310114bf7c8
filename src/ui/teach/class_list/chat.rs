//! Tells who is speaking in a chat, where each message starts with a time.

/// More words than this, with no colon after them, are a notice and not a name.
const LONGEST_NAME: usize = 4;

fn is_a_time(word: &str) -> bool {
    let figures =
        |part: &str, lengths: &[usize]| lengths.contains(&part.bytes().take_while(u8::is_ascii_digit).count());
    let word = word.trim_start_matches(['[', '(']);
    word.split_once(':').is_some_and(|(hour, minute)| hour.len() < 3 && figures(hour, &[1, 2]) && figures(minute, &[2]))
}

pub fn has_a_time(text: &str) -> bool {
    text.split_whitespace().any(is_a_time)
}

fn is_of_the_stamp(word: &str) -> bool {
    let letters = word.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    word.starts_with(|c: char| c.is_ascii_digit() || c == '[')
        || ["", "am", "pm", "today", "yesterday", "at"].contains(&&*letters)
}

pub fn is_only_a_stamp(line: &str) -> bool {
    has_a_time(line) && line.split_whitespace().all(is_of_the_stamp)
}

/// The name in the start of a line that has a time. It is empty for a notice, which no one said.
pub fn speaker(start: &str) -> Option<String> {
    let words = Vec::from_iter(start.split_whitespace());
    match words.first().copied() {
        Some("From:" | "Von:" | "De:") => return Some(words[1..].join(" ").split('<').next()?.trim().into()),
        // Another line of an email's heading.
        Some(label) if label.ends_with(':') && !is_of_the_stamp(label) => return None,
        _ => {}
    }
    let time = words.iter().position(|word| is_a_time(word))?;
    if !words[..time].iter().all(|word| is_of_the_stamp(word)) {
        // The name comes first, and the message is on the next line.
        let (name, after) = (words.iter().take_while(|word| !is_of_the_stamp(word)), &words[time..]);
        let name = Vec::from_iter(name.copied());
        return (name.len() <= LONGEST_NAME && after.iter().all(|word| is_of_the_stamp(word))).then(|| name.join(" "));
    }
    // A name may be a telephone number.
    let said = Vec::from_iter(
        words[time + 1..].iter().copied().skip_while(|word| is_of_the_stamp(word) && !word.starts_with('+')),
    )
    .join(" ");
    let name = match said.split_once(':') {
        Some((name, _)) => name,
        None if said.split(' ').count() <= LONGEST_NAME => &said,
        None => "",
    };
    // Zoom says who a message was from, and who to.
    let name = name.strip_prefix("From ").map_or(name, |rest| rest.split(" to ").next().unwrap_or(rest));
    Some(name.trim().into())
}
