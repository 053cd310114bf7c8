//! Keeps a page's text in its address, and once the user has changed it, as the draft of its kind.

use super::{attachments, draft, fresh_number, replaced};
use crate::ui::parameters::{Parameter, Scope};
use crate::ui::query::Query;
use crate::ui::visit::{LONGEST_LINK, Visit, use_note};
use leptos::prelude::*;

const KEPT: &str = Parameter::Kept.name();

#[derive(Clone, Copy)]
pub struct Keeper {
    visit: Visit,
    kind: Parameter,
    /// The text or its number. The address may lack this until the text is changed: it could be a class's names.
    place: StoredValue<Query>,
    /// The number of the long text that typing goes on changing.
    typing_into: StoredValue<Option<u64>>,
    /// Whether the user has changed this work, and not only looked at it.
    is_own: RwSignal<bool>,
    /// The draft as this page last saw it. If it is different now, another tab has been at work.
    seen: StoredValue<Query>,
}

impl Keeper {
    /// Says where the page's text is: in the link, or else in the draft, which brings its settings. Where the page has
    /// an example, a link with settings and no text means that.
    pub fn locate(visit: Visit, kind: Parameter, has_example: bool) -> Query {
        let linked = visit.params.query().only([kind.name(), KEPT]);
        if linked != Query::default() || has_example && !visit.params.is_bare() {
            return linked;
        }
        let draft = draft::load(kind);
        let place = draft.only([kind.name(), KEPT]);
        let mut brought = draft.only(Scope::WithText.names());
        if has_example {
            // Or a reload after a change of setting would bring the example.
            brought.merge(&place);
        }
        for (name, value) in brought.merged(&visit.params.query()).pairs() {
            visit.params.edit(name, Some(value.into()));
        }
        place
    }

    pub fn new(visit: Visit, kind: Parameter, place: Query, text: &str) -> Keeper {
        // Undo must be able to name the example too.
        let place = if place == Query::default() { place.with(kind.name(), text) } else { place };
        let keeper = Keeper {
            visit,
            kind,
            place: StoredValue::new(place),
            typing_into: StoredValue::new(None),
            is_own: use_note("own", || false),
            seen: StoredValue::new(draft::load(kind)),
        };
        keeper.attach_to_share(text);
        if !visit.checkpoints.is_retracing() {
            // A link that says nothing of images may yet be given the draft's.
            let opened = keeper.seen.read_value().only([Parameter::Images.name()]).merged(&keeper.work());
            replaced::set_aside(kind, keeper.seen.get_value(), opened);
        }
        Effect::new(move || {
            visit.bar.address().track();
            if keeper.is_own.get() { keeper.save_draft() } else { keeper.pass_on_settings() }
        });
        keeper
    }

    /// Call this before replacing the text or the images, so that Undo can bring them back.
    pub fn checkpoint(self) {
        self.put_in_address();
        self.typing_into.set_value(None);
        self.visit.checkpoints.add();
    }

    /// For when the user is about to drop all of their own text.
    pub fn set_aside(self) {
        if draft::contents_of(self.kind, &self.seen.read_value()) == draft::contents_of(self.kind, &self.work()) {
            replaced::set_aside(self.kind, self.work(), Query::default());
        }
    }

    /// The parameter that holds the text.
    pub fn kind(self) -> Parameter {
        self.kind
    }

    /// Only the user's own text becomes the draft.
    pub fn keep(self, text: &str, is_own: bool) {
        self.attach_to_share(text);
        self.place.set_value(if attachments::is_long(text) {
            let number = *self.typing_into.write_value().get_or_insert_with(fresh_number);
            attachments::save_text(self.kind, number, text);
            Query::default().with(KEPT, &number.to_string())
        } else {
            Query::default().with(self.kind.name(), text)
        });
        self.put_in_address();
        self.is_own.set(is_own);
    }

    /// Notes that the user has changed this work.
    pub fn claim(self) {
        self.is_own.set(true);
    }

    fn work(self) -> Query {
        self.visit.params.query().merged(&self.place.read_value())
    }

    fn put_in_address(self) {
        let place = self.place.get_value();
        for name in [self.kind.name(), KEPT] {
            self.visit.refusals.withdraw(name);
            self.visit.params.edit(name, place.get(name).map(String::from));
        }
    }

    fn attach_to_share(self, text: &str) {
        // One character too many is enough to tell Share that it does not fit.
        let start: String = text.chars().take(LONGEST_LINK + 1).collect();
        self.visit.sharing.attach(Query::default().with(self.kind.name(), &start));
    }

    fn save_draft(self) {
        let stored = draft::load(self.kind);
        if draft::contents_of(self.kind, &stored) != draft::contents_of(self.kind, &self.seen.read_value()) {
            replaced::set_aside(self.kind, stored, self.work());
        }
        draft::save(self.kind, &self.work());
        self.seen.set_value(draft::load(self.kind));
    }

    /// While the page shows the draft's text, the draft learns how that is to be read.
    fn pass_on_settings(self) {
        let (stored, place) = (draft::load(self.kind), self.place.get_value());
        let mut updated = stored.clone();
        updated.copy(&self.work(), Scope::WithText.names());
        if place == stored.only([self.kind.name(), KEPT]) && updated != stored {
            draft::save(self.kind, &updated);
        }
    }
}
