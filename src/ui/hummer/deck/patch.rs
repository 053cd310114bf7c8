//! Brings the cards in the page up to date, touching as few as it can: a browser lays out anew any that is moved.

use super::drag;
use super::draw::{ATTRIBUTES, Slot};
use leptos::prelude::document;
use std::ops::Range;
use web_sys::Element;

/// The cards in the page, in order, each with what it last showed.
#[derive(Default)]
pub struct Laid(Vec<(Element, Slot)>);

impl Laid {
    pub fn patch(&mut self, holder: &Element, slots: Vec<Slot>) -> Option<()> {
        // A drag changes attributes behind our back.
        let was_dragged = drag::put_down(holder).is_some();
        let old = std::mem::take(&mut self.0);
        let sources: Vec<Option<usize>> =
            slots.iter().map(|slot| old.iter().position(|(_, was)| was.number == slot.number)).collect();
        old.iter().enumerate().filter(|(at, _)| !sources.contains(&Some(*at))).for_each(|(_, (gone, _))| gone.remove());
        let still = longest_run(&sources);
        let anchor = sources[still.clone()].first().and_then(|&at| Some(old[at?].0.as_ref()));
        for (at, slot) in slots.into_iter().enumerate() {
            let (element, was) = match sources[at].map(|source| &old[source]) {
                Some((element, was)) => (element.clone(), Some(was)),
                None => (document().create_element("div").ok()?, None),
            };
            for (index, (name, value)) in ATTRIBUTES.iter().zip(&slot.attributes).enumerate() {
                if was_dragged || was.is_none_or(|was| was.attributes[index] != *value) {
                    element.set_attribute(name, value).ok()?;
                }
            }
            if was.is_none_or(|was| was.sides != slot.sides) {
                element.set_inner_html(&slot.sides);
            }
            if !still.contains(&at) {
                holder.insert_before(&element, anchor.filter(|_| at < still.start)).ok()?;
            }
            self.0.push((element, slot));
        }
        Some(())
    }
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
