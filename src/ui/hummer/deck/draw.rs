//! What each card and position should show. Cards animate from where they were last drawn to where they are now.

use super::{
    Look,
    geometry::{Geometry, Spot},
};
use crate::ui::widgets::playing_card::{BACK, colour, face, numbered_face, suit_sign};
use parlour::hummer::{Deck, Placed};

/// In tenths of a pixel, as in `style/deck.css`.
const HALF_A_LABEL: (i32, i32) = (220, 80);

/// How many cards of a large deck a phone can keep moving while it answers taps.
const MOVING_ON_A_PHONE: usize = 13;

/// What is on screen.
#[derive(Clone)]
pub struct Drawn {
    pub deck: Deck,
    pub geometry: Geometry,
    /// Changes at each drawing, since a card replays its slide only if the animation's name does.
    pub offbeat: bool,
}

impl Drawn {
    fn index(&self, number: u8) -> Option<usize> {
        self.deck.cards().iter().position(|card| card.number == number)
    }

    fn find(&self, number: u8) -> Option<(Spot, bool)> {
        self.index(number).map(|at| (self.geometry.spots[at], self.deck.cards()[at].face_up))
    }

    /// The cards that go straight to their places on a phone: all but a few of those that travel farthest.
    pub fn hurried(&self, before: &Drawn) -> Vec<u8> {
        let journey = |(at, card): (usize, &Placed)| {
            let changes = before.find(card.number)? != (self.geometry.spots[at], card.face_up);
            changes.then_some((card.number, before.index(card.number)?.abs_diff(at)))
        };
        let journeys: Vec<(u8, usize)> = self.deck.cards().iter().enumerate().filter_map(journey).collect();
        if !self.geometry.is_packed() || journeys.len() <= MOVING_ON_A_PHONE {
            return Vec::new();
        }
        let farthest = journeys.iter().map(|&(_, length)| length).max();
        let mut moving = 0;
        let is_hurried = |&(_, length): &(u8, usize)| {
            moving += usize::from(Some(length) == farthest);
            Some(length) != farthest || moving > MOVING_ON_A_PHONE
        };
        journeys.into_iter().filter(is_hurried).map(|(number, _)| number).collect()
    }
}

/// One side of a card.
pub fn side(card: Placed, look: &Look) -> String {
    let real = look.faces.get(usize::from(card.number) - 1);
    match (card.face_up, look.xray, real) {
        (true, _, Some(&real)) => face(real),
        (true, _, None) => numbered_face(card.number),
        (false, true, Some(real)) => {
            format!("{BACK}<b class='xray {}'>{}{}</b>", colour(real.suit), real.rank.label(), suit_sign(real.suit))
        }
        (false, true, None) => format!("{BACK}<b class='xray black'>{}</b>", card.number),
        (false, false, _) => BACK.into(),
    }
}

/// A face-down card keeps its secret from a screen reader too.
pub fn spoken(card: Placed, look: &Look) -> String {
    let name = look
        .faces
        .get(usize::from(card.number) - 1)
        .map_or_else(|| format!("card {}", card.number), |real| real.name());
    match (card.face_up, look.xray) {
        (true, _) => format!("{name}, face up"),
        (false, true) => format!("{name}, face down"),
        (false, false) => "face down".into(),
    }
}

pub fn spoken_at(position: usize, card: Placed, look: &Look) -> String {
    format!("Position {position}: {}", spoken(card, look))
}

/// The attributes that say which card an element is.
pub type Name = [(&'static str, String); 5];

pub fn names(deck: &Deck, look: &Look) -> Vec<Name> {
    let name = |(at, &card): (usize, &Placed)| {
        [
            ("role", "img".into()),
            ("aria-label", spoken_at(at + 1, card, look)),
            ("data-at", at.to_string()),
            ("data-card", card.number.to_string()),
            ("data-face", if card.face_up { "up" } else { "down" }.into()),
        ]
    };
    deck.cards().iter().enumerate().map(name).collect()
}

/// One card's element.
pub struct Slot {
    /// The card that it draws.
    pub number: u8,
    pub name: Name,
    pub appearance: Appearance,
}

/// The part of a card that is slow to change.
pub struct Appearance {
    pub class: String,
    pub style: String,
    /// The animations that `style/deck.css` should run.
    pub motion: String,
    /// The side on show, and the other too while the card flips.
    pub sides: String,
}

pub fn cards(now: &Drawn, before: Option<&Drawn>, look: &Look, hurried: &[u8]) -> Vec<Slot> {
    let before = before.filter(|before| before.geometry.width == now.geometry.width);
    let mut slots = Vec::new();
    for ((at, &card), name) in now.deck.cards().iter().enumerate().zip(names(&now.deck, look)) {
        let spot = now.geometry.spots[at];
        let before = before.filter(|_| !hurried.contains(&card.number));
        let (mut from, was_up) = before.and_then(|before| before.find(card.number)).unwrap_or((spot, card.face_up));
        // The short way round, so that a cut turns the whole circle one way.
        from.angle = spot.angle + (from.angle - spot.angle + 545) % 360 - 185;
        let listed =
            |flags: [(bool, &str); 2]| flags.iter().filter(|(on, _)| *on).map(|(_, word)| *word).collect::<String>();
        let slide = if now.offbeat { "slides offbeat" } else { "slides" };
        let motion = listed([(from != spot, slide), (was_up != card.face_up, " flips")]);
        let classes =
            listed([(look.marked.contains(&card.number), " marked"), (at + look.dealt >= now.deck.size(), " dealt")]);
        let old_side = if was_up == card.face_up {
            String::new()
        } else {
            format!("<i class='old'>{}</i>", side(Placed { face_up: was_up, ..card }, look))
        };
        let upright = if spot.angle == 0 { String::new() } else { format!(";--upright:-{}deg", spot.angle) };
        let style = format!("{};--from:{}{upright}", now.geometry.card_style(at), from.seen_from(spot, 0));
        let sides = format!("<i>{}</i>{old_side}", side(card, look));
        slots.push(Slot {
            number: card.number,
            name,
            appearance: Appearance { class: format!("slot{classes}"), style, motion, sides },
        });
    }
    slots
}

/// The positions, which stay put while cards move: an outline and a number for each.
pub fn places(now: &Drawn, look: &Look) -> String {
    let crowded = look.circle && now.deck.size() > 30;
    let upright =
        |spot: Spot, inner: String| format!("<span style='{}'>{inner}</span>", spot.style(HALF_A_LABEL, spot.angle));
    let mut html = String::new();
    for (at, tau) in now.deck.tau().into_iter().enumerate() {
        let parity = if at % 2 == 0 { "odd" } else { "even" };
        let number = if at == 0 { "top".into() } else { (at + 1).to_string() };
        html += &format!("<div><i class='outline' style='{}'></i>", now.geometry.card_style(at));
        if !crowded || at == 0 || at % 5 == 4 {
            html += &upright(now.geometry.label(at), format!("<b class='{parity}'>{number}</b>"));
        }
        if look.tau {
            html +=
                &upright(now.geometry.tau_label(at), format!("<em>{}{tau}</em>", if look.circle { "" } else { "τ " }));
        }
        html += "</div>";
    }
    html
}
