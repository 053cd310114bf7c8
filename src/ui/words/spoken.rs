//! The language in force, and what is worked out once for each language.

use crate::ui::language::{ENGLISH, Language};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

thread_local! {
    static SPOKEN: Cell<Option<Language>> = const { Cell::new(None) };
}

pub fn language() -> Language {
    SPOKEN.get().unwrap_or(ENGLISH)
}

/// False if it was in force already.
pub(super) fn change_to(language: Language) -> bool {
    SPOKEN.replace(Some(language)) != Some(language)
}

/// Something that is slow to make, kept until the language changes.
pub(super) struct PerLanguage<T> {
    make: fn() -> T,
    made: RefCell<Option<(Language, Rc<T>)>>,
}

impl<T> PerLanguage<T> {
    pub const fn new(make: fn() -> T) -> PerLanguage<T> {
        PerLanguage { make, made: RefCell::new(None) }
    }

    pub fn get(&self) -> Rc<T> {
        let mut made = self.made.borrow_mut();
        made.take_if(|(made_for, _)| *made_for != language());
        made.get_or_insert_with(|| (language(), Rc::new((self.make)()))).1.clone()
    }
}
