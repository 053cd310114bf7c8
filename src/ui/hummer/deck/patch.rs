//! Brings the cards in the page up to date, touching as few as it can: a browser lays out anew any that is moved.

use super::drag;
use super::draw::{Appearance, Name, Slot};
use leptos::prelude::document;
use std::ops::Range;
use web_sys::Element;

/// The cards in the page, in order, each with what it last showed.
#[derive(Default)]
pub struct Laid(Vec<(Element, Slot)>);

impl Laid {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Names each element for the card that is about to take its place, which costs no styling or layout.
    pub fn rename(&mut self, names: Vec<Name>) {
        for ((element, slot), name) in self.0.iter_mut().zip(names) {
            for (old, new) in slot.name.iter().zip(&name) {
                if old != new {
                    let _ = element.set_attribute(new.0, &new.1);
                }
            }
            slot.name = name;
        }
    }

    pub fn patch(&mut self, holder: &Element, slots: Vec<Slot>) -> Option<()> {
        let source = |slot: &Slot| self.0.iter().position(|(_, was)| was.number == slot.number);
        let sources: Vec<_> = slots.iter().map(source).collect();
        // A drag changes attributes behind our back.
        let was_dragged = drag::put_down(holder).is_some();
        let old = std::mem::take(&mut self.0);
        old.iter().enumerate().filter(|(at, _)| !sources.contains(&Some(*at))).for_each(|(_, (gone, _))| gone.remove());
        let still = longest_run(&sources);
        let anchor = sources[still.clone()].first().and_then(|&at| Some(old[at?].0.as_ref()));
        for (at, slot) in slots.into_iter().enumerate() {
            let (element, was) = match sources[at].map(|source| &old[source]) {
                Some((element, was)) => (element.clone(), Some(was)),
                None => (document().create_element("div").ok()?, None),
            };
            let before = was.filter(|_| !was_dragged).map(attributes);
            for (index, (name, value)) in attributes(&slot).into_iter().enumerate() {
                if before.as_ref().is_none_or(|before| before[index].1 != value) {
                    element.set_attribute(name, value).ok()?;
                }
            }
            if was.is_none_or(|was| was.appearance.sides != slot.appearance.sides) {
                element.set_inner_html(&slot.appearance.sides);
            }
            if !still.contains(&at) {
                holder.insert_before(&element, anchor.filter(|_| at < still.start)).ok()?;
            }
            self.0.push((element, slot));
        }
        Some(())
    }
}

fn attributes(slot: &Slot) -> Vec<(&'static str, &str)> {
    let Appearance { class, style, motion, .. } = &slot.appearance;
    let named = slot.name.iter().map(|(name, value)| (*name, value.as_str()));
    named.chain([("class", class.as_str()), ("style", style), ("data-motion", motion)]).collect()
}

/// The longest stretch of cards that already lie side by side.
fn longest_run(sources: &[Option<usize>]) -> Range<usize> {
    let (mut longest, mut start) = (0..0, 0);
    for (at, source) in sources.iter().enumerate() {
        if at > 0 && sources[at - 1].map(|before| before + 1) != *source {
            start = at;
        }
        if source.is_some() && at + 1 - start > longest.len() {
            longest = start..at + 1;
        }
    }
    longest
}
