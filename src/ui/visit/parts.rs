//! Which of the page's parts the link asks for.

use crate::ui::parts::{Group, OnProjector, PartName};
use crate::ui::query::Address;
use crate::ui::routes::Page;
use crate::ui::settings::parts::Selection;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Parts {
    page: Option<Page>,
    selection: StoredValue<Selection>,
    complaint: StoredValue<Option<String>>,
}

impl Parts {
    pub(super) fn new(address: &Address) -> Parts {
        let (page, asked) = (address.page(), Selection::of(&address.query));
        Parts {
            page,
            selection: StoredValue::new(page.map(|page| asked.on(page)).unwrap_or_default()),
            complaint: StoredValue::new(page.and_then(|page| asked.complaint(page))),
        }
    }

    pub fn shows(self, part: PartName) -> bool {
        // Nothing leads a pupil off a lesson.
        self.selection.read_value().shows(part) && (part, self.page) != (PartName::Tabs, Some(Page::Lesson))
    }

    pub fn hides(self, group: Group) -> bool {
        self.selection.read_value().hides(group)
    }

    /// Whether a projector leaves it off.
    pub fn is_aside(self, part: PartName) -> bool {
        part.on_projector() == OnProjector::Aside && !self.selection.read_value().is_narrowed()
    }

    /// Whether links to `page` are left out, because it gives answers that are hidden here.
    pub fn holds_back(self, page: Page) -> bool {
        page.gives_answers() && self.hides(Group::Answers) && self.page != Some(page)
    }

    pub fn selection(self) -> Selection {
        self.selection.get_value()
    }

    pub(super) fn complaint(self) -> Option<String> {
        self.complaint.get_value()
    }
}
