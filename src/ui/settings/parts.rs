//! `hide=` and `only=`: which of a page's parts are shown.

use crate::text::list_words;
use crate::ui::parameters::Parameter;
use crate::ui::parts::{Group, PartName};
use crate::ui::query::Query;
use crate::ui::routes::Page;
use crate::ui::words::{quoted, series, t};

const HIDE: &str = Parameter::Hide.name();
const ONLY: &str = Parameter::Only.name();

/// A word of `hide=` or `only=`.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Selector {
    Group(Group),
    Part(PartName),
}

impl Selector {
    fn name(self) -> &'static str {
        match self {
            Selector::Group(group) => group.name(),
            Selector::Part(part) => part.name(),
        }
    }

    fn named(word: &str) -> Option<Selector> {
        let parts = PartName::ALL.iter().map(|&part| Selector::Part(part));
        Group::ALL.map(Selector::Group).into_iter().chain(parts).find(|known| known.name().eq_ignore_ascii_case(word))
    }

    fn covers(self, part: PartName) -> bool {
        match self {
            Selector::Group(group) => part.groups().contains(&group),
            Selector::Part(own) => own == part,
        }
    }
}

/// The words of a list that name something, and the first that does not.
///
/// A misspelt word must not bring back the answers that its neighbour hides, so the rest still count.
#[derive(Clone, Debug, Default, PartialEq)]
struct Selectors {
    known: Vec<Selector>,
    unknown: Option<String>,
}

impl Selectors {
    fn read(text: &str) -> Selectors {
        let mut selectors = Selectors::default();
        for word in list_words(text) {
            match Selector::named(&word) {
                Some(selector) => selectors.set(selector, true),
                None => selectors.unknown = selectors.unknown.or(Some(word)),
            }
        }
        selectors
    }

    fn set(&mut self, selector: Selector, is_listed: bool) {
        self.known.retain(|&other| other != selector);
        self.known.extend(is_listed.then_some(selector));
    }

    fn covers(&self, part: PartName) -> bool {
        self.known.iter().any(|selector| selector.covers(part))
    }

    fn encode(&self) -> String {
        Vec::from_iter(self.known.iter().map(|selector| selector.name())).join(",")
    }
}

/// What the two parameters come to. An empty `only` leaves nothing out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    hide: Selectors,
    only: Selectors,
}

impl Selection {
    pub fn of(query: &Query) -> Selection {
        let read = |name| Selectors::read(query.get(name).unwrap_or_default());
        Selection { hide: read(HIDE), only: read(ONLY) }
    }

    pub fn write_to(&self, query: &mut Query) {
        for (name, selectors) in [(HIDE, &self.hide), (ONLY, &self.only)] {
            query.remove(name);
            if !selectors.known.is_empty() {
                query.set(name, &selectors.encode());
            }
        }
    }

    pub fn shows(&self, part: PartName) -> bool {
        !self.hide.covers(part) && (!self.is_narrowed() || self.only.covers(part))
    }

    /// Whether `only=` is in force.
    pub fn is_narrowed(&self) -> bool {
        !self.only.known.is_empty()
    }

    /// Whether it leaves a figure and not a page.
    pub fn is_compact(&self) -> bool {
        self.is_narrowed() || !self.lists_as_shown(Group::Text)
    }

    /// The part that is shown alone, if one is.
    pub fn alone(&self) -> Option<PartName> {
        if let [Selector::Part(part)] = self.only.known[..] { Some(part) } else { None }
    }

    /// Whether `hide=` does not name the group.
    pub fn lists_as_shown(&self, group: Group) -> bool {
        !self.hide.known.contains(&Selector::Group(group))
    }

    /// Whether the group is left out, even from inside the parts that are shown.
    pub fn hides(&self, group: Group) -> bool {
        let is_asked_for = |part: &PartName| part.groups().contains(&group) && self.only.covers(*part);
        let is_unasked = group == Group::Answers && self.is_narrowed() && !PartName::ALL.iter().any(is_asked_for);
        !self.lists_as_shown(group) || is_unasked
    }

    pub fn show_group(&mut self, group: Group, is_shown: bool) {
        self.hide.set(Selector::Group(group), !is_shown);
    }

    pub fn show_part(&mut self, part: PartName, is_shown: bool) {
        let is_last = !is_shown && self.alone() == Some(part);
        if self.is_narrowed() && !is_last {
            self.only.set(Selector::Part(part), is_shown);
        }
        self.hide.set(Selector::Part(part), false);
        if self.shows(part) && !is_shown {
            self.hide.set(Selector::Part(part), true);
        }
    }

    pub fn show_alone(&mut self, part: Option<PartName>) {
        self.only.known = Vec::from_iter(part.map(Selector::Part));
        if let Some(part) = part {
            self.hide.set(Selector::Part(part), false);
        }
    }

    /// The same choice for a link to another page. Every page has tabs, a title and links, so those do not count as its own.
    pub fn carried_to(&self, page: Page) -> Selection {
        self.among(page.parts().filter(|part| ![PartName::Tabs, PartName::Title, PartName::Links].contains(part)))
    }

    /// The choice as it holds on `page`.
    pub fn on(&self, page: Page) -> Selection {
        self.among(page.parts())
    }

    /// Where `only=` names none of `parts`, it becomes the groups that it left out.
    fn among(&self, mut parts: impl Iterator<Item = PartName>) -> Selection {
        if !self.is_narrowed() || parts.any(|part| self.only.covers(part)) {
            return self.clone();
        }
        let mut carried = Selection { hide: self.hide.clone(), ..Selection::default() };
        for group in Group::ALL {
            let is_kept = PartName::ALL.iter().any(|&part| part.groups().contains(&group) && self.shows(part));
            carried.show_group(group, is_kept);
        }
        carried
    }

    /// What is wrong with the words of the link, for someone on `page`.
    pub fn complaint(&self, page: Page) -> Option<String> {
        let names = || series(page.parts().map(|part| part.name().to_owned()));
        match self.hide.unknown.as_ref().or(self.only.unknown.as_ref()) {
            Some(word) => Some(t!("parts-unknown", text = quoted(word), parts = names())),
            None => (self.on(page) != *self).then(|| t!("parts-elsewhere", parts = names())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::routes::{HummerPage, PiPage};

    const GAME: Page = Page::Hummer(HummerPage::Game);

    fn selection(query: &str) -> Selection {
        Selection::of(&Query::parse(query))
    }

    fn written(selection: &Selection) -> String {
        let mut query = Query::default();
        selection.write_to(&mut query);
        query.to_string()
    }

    fn shown(query: &str) -> Vec<&'static str> {
        GAME.parts().filter(|&part| selection(query).shows(part)).map(PartName::name).collect()
    }

    #[test]
    fn hide_wins_over_only() {
        assert_eq!(shown("only=Deck, answers&hide=par"), ["deck", "evidence", "hints"]);
    }

    #[test]
    fn a_misspelt_word_does_not_bring_the_answers_back() {
        assert_eq!(shown("hide=txet,answers"), shown("hide=answers"));
        assert!(!shown("hide=answers").contains(&"par"));
    }

    #[test]
    fn only_holds_the_answers_back_unless_it_names_one() {
        let hides = |query| selection(query).hides(Group::Answers);
        assert_eq!(["", "only=deck", "only=gap", "hide=answers"].map(hides), [false, true, false, true]);
    }

    #[test]
    fn only_becomes_groups_on_a_page_that_it_would_empty() {
        let deck = selection("only=tabs,deck,size&hide=par");
        assert_eq!(deck.carried_to(GAME), deck);
        assert_eq!(written(&deck.carried_to(Page::Pi(PiPage::Key))), "hide=par,answers,text");
    }

    #[test]
    fn a_tick_changes_just_its_own_part() {
        for query in ["", "hide=deck", "only=deck", "only=deck,target", "only=answers"] {
            for (part, is_shown) in GAME.parts().flat_map(|part| [(part, true), (part, false)]) {
                let (before, mut after) = (selection(query), selection(query));
                after.show_part(part, is_shown);
                let expected = |other: PartName| if other == part { is_shown } else { before.shows(other) };
                assert!(GAME.parts().all(|other| after.shows(other) == expected(other)), "{query} {part:?}");
            }
        }
    }

    #[test]
    fn names_are_different_and_every_part_is_on_a_page() {
        for &part in PartName::ALL {
            assert_eq!(Selector::named(part.name()), Some(Selector::Part(part)));
            assert!(Page::ALL.iter().any(|page| page.parts().any(|own| own == part)), "{part:?}");
        }
    }
}
