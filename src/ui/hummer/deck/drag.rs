//! A drag, from press to release. Pointer events only note a position; the animation frame draws.

use super::{Rules, draw::Drawn};
use crate::ui::platform::dom::{children, set_class, set_style};
use leptos::prelude::document;
use parlour::hummer::Action;
use std::ops::Range;
use web_sys::Element;

/// A shorter press is a tap.
const SLOP: i32 = 8;
/// A packet let go nearer than this to where it began goes back.
const COMMIT: i32 = 20;

#[derive(Clone)]
pub struct Drag {
    pub pointer: i32,
    /// The index of the card pressed.
    pub at: usize,
    pub rules: Rules,
    pub origin: (i32, i32),
    pub offset: (i32, i32),
    pub lifted: bool,
}

impl Drag {
    pub fn move_to(&mut self, x: i32, y: i32) {
        self.offset = (x - self.origin.0, y - self.origin.1);
        self.lifted |= self.distance() > SLOP;
    }

    fn distance(&self) -> i32 {
        self.offset.0.abs().max(self.offset.1.abs())
    }

    fn held(&self) -> Range<usize> {
        if self.rules == Rules::Edit { self.at..self.at + 1 } else { 0..self.at + 1 }
    }

    /// Where the held cards would land if let go now.
    fn landing(&self, drawn: &Drawn) -> Range<usize> {
        let (size, spot) = (drawn.deck.size(), drawn.geometry.spots[self.at]);
        if self.distance() < COMMIT {
            self.held()
        } else if self.rules == Rules::Edit {
            let to = drawn.geometry.nearest(spot.x + self.offset.0, spot.y + self.offset.1);
            to..to + 1
        } else {
            size - self.at - 1..size
        }
    }

    /// What letting go now would do.
    pub fn action(&self, drawn: &Drawn) -> Option<Action> {
        let landing = self.landing(drawn);
        let action =
            if self.rules == Rules::Edit { Action::Carry(self.at + 1, landing.end) } else { Action::Cut(self.at + 1) };
        (landing != self.held()).then_some(action)
    }

    /// How far each card is from its place: held ones follow the pointer, and the rest make room.
    pub fn offsets(&self, drawn: &Drawn) -> Vec<(i32, i32)> {
        let (spots, held, landing) = (&drawn.geometry.spots, self.held(), self.landing(drawn));
        let mut free = (0..spots.len()).filter(|to| !landing.contains(to));
        let offset = |at: usize| match held.contains(&at) {
            true => self.offset,
            false => free.next().map_or((0, 0), |to| (spots[to].x - spots[at].x, spots[to].y - spots[at].y)),
        };
        (0..spots.len()).map(offset).collect()
    }

    pub fn draw(&self, drawn: &Drawn, cards: &Element, places: &Element) -> Option<()> {
        let (held, landing) = (self.held(), self.landing(drawn));
        let packet = cards.query_selector(".held").ok()?.or_else(|| lift(cards, held.clone()))?;
        let shift = |card: &Element, (x, y): (i32, i32)| set_style(card, "translate", &format!("{x}px {y}px"));
        shift(&packet, self.offset);
        // The other cards move only when the landing place does.
        let place = Some(landing.start.to_string());
        if packet.get_attribute("data-landing") != place {
            packet.set_attribute("data-landing", &place?).ok()?;
            let offsets = self.offsets(drawn);
            children(cards)
                .zip((0..=held.start).chain(held.end..offsets.len()))
                .for_each(|(card, at)| shift(&card, offsets[at]));
            children(places).enumerate().for_each(|(at, place)| set_class(&place, "landing", landing.contains(&at)));
        }
        Some(())
    }
}

/// Gathers the held cards into one element, since moving each by itself is too slow for a phone.
fn lift(cards: &Element, held: Range<usize>) -> Option<Element> {
    put_down(cards);
    set_class(cards, "making-room", true);
    let packet = document().create_element("div").ok()?;
    packet.set_class_name("lifted held");
    let members: Vec<Element> = children(cards).skip(held.start).take(held.len()).collect();
    members.first()?.before_with_node_1(&packet).ok()?;
    for card in members {
        // Being moved would replay its animations.
        card.remove_attribute("data-motion").ok()?;
        packet.append_child(&card).ok()?;
    }
    Some(packet)
}

pub fn is_lifted(cards: &Element) -> bool {
    cards.query_selector(".held").is_ok_and(|packet| packet.is_some())
}

/// Undoes [`lift`], if there is anything to undo.
pub fn put_down(cards: &Element) -> Option<()> {
    let packet = cards.query_selector(".lifted").ok()??;
    while let Some(card) = packet.first_element_child() {
        packet.before_with_node_1(&card).ok()?;
    }
    packet.remove();
    set_class(cards, "making-room", false);
    Some(())
}

/// Lets every card slide back to its place.
pub fn settle(cards: &Element, places: &Element) {
    for card in children(cards) {
        set_class(&card, "held", false);
        set_style(&card, "translate", "");
    }
    unmark_landing(places);
}

pub fn unmark_landing(places: &Element) {
    children(places).for_each(|place| set_class(&place, "landing", false));
}
