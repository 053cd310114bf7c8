//! Brings the cards in the page up to date, touching as few as it can: a browser lays out anew any that is moved.

use super::drag;
use super::draw::{Appearance, Name, Slot};
use leptos::prelude::document;
use std::ops::Range;
use web_sys::Element;

/// How many cards a slow phone can put in order in the frame that answers a tap: enough for any cut and turn.
const REORDERED_AT_ONCE: usize = 28;

/// The cards in the page, in order, each with what it last showed.
#[derive(Default)]
pub struct Laid(Vec<(Element, Slot)>);

impl Laid {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Where the card with this number lies now.
    fn source(&self, number: u8) -> Option<usize> {
        self.0.iter().position(|(_, was)| was.name.number == number)
    }

    /// Orders and names the elements anew, but leaves them standing where they are.
    /// It does nothing if some are new, or too many must move.
    pub fn reorder(&mut self, holder: &Element, names: Vec<Name>) -> Option<()> {
        let sources: Vec<_> = names.iter().map(|name| self.source(name.number)).collect();
        if names.len() != self.0.len() || names.len() - longest_run(&sources).len() > REORDERED_AT_ONCE {
            return None;
        }
        let unmoved = |(name, source): (Name, &Option<usize>)| {
            let appearance = Appearance { motion: String::new(), ..self.0[(*source)?].1.appearance.clone() };
            Some(Slot { name, appearance })
        };
        let slots = names.into_iter().zip(&sources).map(unmoved).collect::<Option<_>>()?;
        self.lay(holder, slots, &sources)
    }

    pub fn patch(&mut self, holder: &Element, slots: Vec<Slot>) {
        let sources: Vec<_> = slots.iter().map(|slot| self.source(slot.name.number)).collect();
        self.lay(holder, slots, &sources);
    }

    fn lay(&mut self, holder: &Element, slots: Vec<Slot>, sources: &[Option<usize>]) -> Option<()> {
        // A drag changes attributes behind our back.
        let was_dragged = drag::put_down(holder).is_some();
        let old = std::mem::take(&mut self.0);
        old.iter().enumerate().filter(|(at, _)| !sources.contains(&Some(*at))).for_each(|(_, (gone, _))| gone.remove());
        let still = longest_run(sources);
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
    let named = slot.name.attributes.iter().map(|(name, value)| (*name, value.as_str()));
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
