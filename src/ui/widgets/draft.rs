//! Users' text, with a way back from whatever replaces it.

use std::sync::Arc;

const UNDO_STEPS: usize = 30;
/// Older texts are forgotten once those kept for Undo come to more than this.
const UNDO_BYTES: usize = 80 << 20;

#[derive(Clone, Debug)]
pub struct Draft {
    text: Arc<String>,
    earlier: Vec<Arc<String>>,
    /// What Undo took away. Typing does not clear it, so no text is ever out of reach.
    later: Vec<Arc<String>>,
}

impl Draft {
    pub fn new(text: Arc<String>) -> Draft {
        Draft { text, earlier: Vec::new(), later: Vec::new() }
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
        if text == *self.text {
            return;
        }
        self.earlier.append(&mut self.later);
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
            self.later.push(std::mem::replace(&mut self.text, text));
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub fn redo(&mut self) {
        if let Some(text) = self.later.pop() {
            self.earlier.push(std::mem::replace(&mut self.text, text));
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
    fn what_was_typed_after_a_replacement_outlasts_undo() {
        let mut draft = Draft::new(Arc::new("old".into()));
        draft.replace(String::new());
        draft.edit("new".into());
        draft.undo();
        draft.edit("older".into());
        draft.redo();
        assert_eq!(draft.text().as_str(), "new");
        draft.undo();
        assert_eq!(draft.text().as_str(), "older");
    }

    #[test]
    fn only_the_latest_steps_are_kept() {
        let mut draft = Draft::new(Arc::new("0".into()));
        (1..=100).for_each(|step| draft.replace(step.to_string()));
        (0..100).for_each(|_| draft.undo());
        assert_eq!(draft.text().as_str(), "70");
    }
}
