//! Users' text, with a way back from whatever replaces it.

use std::sync::Arc;

const UNDO_STEPS: usize = 30;
/// Older texts are forgotten once those kept for Undo come to more than this.
const UNDO_BYTES: usize = 80 << 20;

#[derive(Clone, Debug)]
pub struct Draft {
    text: Arc<String>,
    earlier: Vec<Arc<String>>,
}

impl Draft {
    pub fn new(text: Arc<String>) -> Draft {
        Draft { text, earlier: Vec::new() }
    }

    pub fn text(&self) -> &Arc<String> {
        &self.text
    }

    /// Typing, which the text area undoes by itself.
    pub fn edit(&mut self, text: String) {
        self.text = text.into();
    }

    /// Any other change.
    pub fn replace(&mut self, text: String) {
        self.earlier.push(std::mem::replace(&mut self.text, text.into()));
        let kept = |earlier: &[Arc<String>]| earlier.iter().map(|text| text.len()).sum::<usize>();
        while self.earlier.len() > UNDO_STEPS || self.earlier.len() > 1 && kept(&self.earlier) > UNDO_BYTES {
            self.earlier.remove(0);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(text) = self.earlier.pop() {
            self.text = text;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn undo_brings_back_what_was_typed_before_a_replacement() {
        let mut draft = Draft::new(Arc::new("a".into()));
        draft.edit("ab".into());
        assert!(!draft.can_undo());
        draft.replace(String::new());
        draft.undo();
        assert_eq!((draft.text().as_str(), draft.can_undo()), ("ab", false));
    }

    #[test]
    fn only_the_latest_steps_are_kept() {
        let mut draft = Draft::new(Arc::new("0".into()));
        (1..=100).for_each(|step| draft.replace(step.to_string()));
        (0..100).for_each(|_| draft.undo());
        assert_eq!(draft.text().as_str(), "70");
    }
}
