//! The home page: a table for each demo.

use super::prelude::*;
use super::routes::Demo;
use super::widgets::playing_card::{BACK, face, numbered_face};
use parlour::cards::Card;

const BLURBS: [[&str; 2]; 4] = [
    ["Name the fifth card", "See four cards and know the fifth. Your phone is the magician’s assistant."],
    ["Mix it all you like", "Cut the deck and turn two over, again and again. One thing never changes."],
    ["Always exactly one match", "Find out why the game works, mend a broken deck, and print your own."],
    ["Count ten million digits", "Watch the histogram settle, and find your birthday along the way."],
];

pub fn page(visit: Visit) -> AnyView {
    let tile = move |demo: Demo| {
        let [title, blurb] = BLURBS[demo as usize];
        format!(
            "<a class='tile' href='{}'><div class='felt' aria-hidden='true'>{}</div><div><small>{}</small><h2>{title}</h2><p>{blurb}</p></div></a>",
            super::markup::escape(&visit.route_to(demo.front_page()).fragment()),
            art(demo),
            demo.name()
        )
    };
    block(
        "stack",
        [
            lead("Four things to perform, take apart and teach with. Pick one up."),
            live_drawing("tiles-of-demos", move || Demo::ALL.map(tile).concat()),
        ],
    )
}

fn art(demo: Demo) -> String {
    let turning = |front: String| format!("<span class='turning'>{front}{BACK}</span>");
    match demo {
        Demo::Esme => {
            let [a, b, c, d, hidden] =
                ["9D", "AD", "2C", "TH", "5C"].map(|code| code.parse::<Card>().map(face).unwrap_or_default());
            format!("<div class='fan'>{a}{b}{c}{d}{}</div>", turning(hidden))
        }
        Demo::Hummer => format!(
            "<div class='packet'>{}{}{BACK}{}{BACK}</div>",
            turning(numbered_face(1)),
            turning(numbered_face(2)),
            numbered_face(4)
        ),
        Demo::Spot => include_str!("spot.svg").into(),
        Demo::Pi => {
            let bars: String = (0..10).map(|digit| format!("<i style='--digit:{digit}'></i>")).collect();
            format!("<div class='settling'><b>π</b>{bars}</div>")
        }
    }
}
