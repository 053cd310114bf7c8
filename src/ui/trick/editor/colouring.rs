//! Splits a script's lines into stretches of one colour.

use crate::trick::editing::{Role, roles};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    pub text: String,
    pub class: String,
}

fn class(role: Option<Role>, is_faulty: bool) -> String {
    let role = role.map(|role| match role {
        Role::Opener => "opener",
        Role::Keyword => "keyword",
        Role::Literal => "literal",
        Role::Name => "name",
        Role::Prose => "prose",
        Role::Comment => "comment",
    });
    Vec::from_iter(role.into_iter().chain(is_faulty.then_some("fault"))).join(" ")
}

pub fn lines(text: &str, faults: impl Iterator<Item = Range<usize>>) -> Vec<Vec<Stretch>> {
    let mut inks = vec![(None, false); text.len()];
    for (span, role) in roles(text) {
        inks[span].fill((Some(role), false));
    }
    for span in faults {
        inks.get_mut(span).into_iter().flatten().for_each(|(_, is_faulty)| *is_faulty = true);
    }
    let letters = Vec::from_iter(text.char_indices().map(|(at, letter)| (letter, inks[at])));
    let stretch = |alike: &[(char, (Option<Role>, bool))]| {
        let (role, is_faulty) = alike[0].1;
        Stretch { text: alike.iter().map(|&(letter, _)| letter).collect(), class: class(role, is_faulty) }
    };
    let lines = letters.split(|&(letter, _)| letter == '\n');
    lines.map(|line| line.chunk_by(|one, other| one.1 == other.1).map(stretch).collect()).collect()
}

#[test]
fn the_stretches_spell_the_text_and_mark_each_fault() {
    let text = "cards 8 # é\n\ncut n\nsay Hi\nturn 9\n";
    let faults = crate::trick::Script::check(text).unwrap_err();
    let lines = lines(text, faults.into_iter().map(|fault| fault.span));
    let spelt = |line: &Vec<Stretch>| String::from_iter(line.iter().map(|stretch| &*stretch.text));
    assert_eq!(Vec::from_iter(lines.iter().map(spelt)).join("\n"), text);
    let marked = lines.iter().flatten().filter(|stretch| stretch.class.ends_with("fault"));
    assert_eq!(Vec::from_iter(marked.map(|stretch| &*stretch.text)), ["n", "9"]);
}
