//! A step's words. The catalog has them as lines, and the sign that starts each says what it is.

use super::lessons::Step;
use crate::ui::words::t;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wording {
    pub goal: String,
    pub question: String,
    pub choices: Vec<String>,
    /// From the gentlest.
    pub hints: Vec<String>,
    /// Told once the check is passed.
    pub reason: String,
    /// For the teacher to say.
    pub patter: String,
}

impl Wording {
    pub fn of(step: &Step) -> Wording {
        Wording::read(&t!("lesson-step", name = step.name))
    }

    fn read(text: &str) -> Wording {
        let mut wording = Wording::default();
        for line in text.lines().map(str::trim) {
            match line.split_once(' ') {
                Some(("+", words)) => wording.question = words.into(),
                Some(("-", words)) => wording.choices.push(words.into()),
                Some((">", words)) => wording.hints.push(words.into()),
                Some(("=", words)) => wording.reason = words.into(),
                Some(("@", words)) => wording.patter = words.into(),
                _ => wording.goal += line,
            }
        }
        wording
    }
}

#[test]
fn every_step_has_all_its_words_in_every_language() {
    use super::lessons::{Check, Lesson};
    let catalog =
        |tag| std::fs::read_to_string(format!("{}/locales/{tag}/teach.ftl", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let catalogs = Vec::from_iter(crate::ui::language::LANGUAGES.iter().map(|language| catalog(language.tag)));
    for step in Lesson::all().flat_map(|lesson| lesson.steps) {
        let shapes = Vec::from_iter(catalogs.iter().map(|catalog| {
            let (_, rest) = catalog.split_once(&format!("[{}]\n", step.name)).expect(step.name);
            let lines = Vec::from_iter(rest.lines().take_while(|line| line.starts_with("        ")));
            let Wording { goal, question, choices, hints, reason, patter } = Wording::read(&lines.join("\n"));
            assert!([goal, reason, patter].iter().all(|words| !words.is_empty()), "{}", step.name);
            match step.check {
                Check::Guess => assert!(!question.is_empty() && choices.len() > 1),
                Check::Choice(right) => assert!(!question.is_empty() && right < choices.len() && hints.len() > 1),
                Check::Result => assert!(choices.is_empty() && hints.len() > 1),
            }
            (choices.len(), hints.len())
        }));
        assert!(shapes.iter().all(|&shape| shape == shapes[0]), "{}", step.name);
    }
}
