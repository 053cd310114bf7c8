//! `/hummer/ten`: five of ten come up, and a designer for choosing which.

use super::deck::{Look, Rules, Table};
use super::readouts;
use crate::ui::markup::{counted, listed};
use crate::ui::prelude::*;
use crate::ui::widgets::playing_card::numbered_face;
use parlour::Random;
use parlour::hummer::{Action, Deck, tricks};

pub fn page(visit: Visit) -> AnyView {
    let random = visit.random();
    let mode = RwSignal::new(0);
    let trick = trailing(move || {
        let trick = [exactly_five, designer][mode.get()];
        untrack(|| trick(random))
    });
    together([tabs("Trick", &["Exactly five", "Design your own"], mode), trick])
}

/// Free mixing, then the finale. `ending` gives its actions, and `words` what to say before and after it.
fn performance(
    table: Table,
    random: StoredValue<Random>,
    ending: impl Fn(&Deck) -> Vec<Action> + Copy + Send + 'static,
    words: impl Fn(bool) -> String + Send + 'static,
) -> AnyView {
    let ended = move || table.rules() == Rules::Watch;
    let end = move || {
        table.catch_up();
        table.set_rules(Rules::Watch);
        table.play(ending(&table.deck()));
    };
    let again = move || {
        table.go_to(0);
        table.set_rules(Rules::Moves);
    };
    let mixing = move || {
        let mix = button("Mix for me", move || table.mix(4, random));
        together([table.move_buttons(), row([table.undo_button(), mix, button("Flip every second card", end)])])
    };
    let felt = [
        status("verdict script", move || words(ended())),
        table.cards("deck", "Ten cards, top first"),
        when(move || !ended(), mixing),
        when(ended, move || row([primary("Again", again)])),
        readouts::balance(table),
    ];
    together([block("felt stack", felt), row([table.xray_switch()])])
}

fn exactly_five(random: StoredValue<Random>) -> AnyView {
    let table = Table::new(Deck::default(), Look::new(Rules::Moves));
    let words = move |ended| match ended {
        true => format!("Count them: exactly {} are face up.", table.deck().face_up()),
        false => "I predict five face up. Mix as you like, then flip every second card.".into(),
    };
    together([
        performance(table, random, |_| vec![Action::FlipEverySecond], words),
        fold(
            "Why it works",
            paragraph(
                "The moves keep the two counts equal: say k cards are face up at odd positions and k at even ones. \
             Flipping the five even positions leaves 5 − k of them face up, and k + (5 − k) = 5.",
            ),
        ),
    ])
}

fn designer(random: StoredValue<Random>) -> AnyView {
    let chosen = RwSignal::new(vec![2u8, 3, 5, 7]);
    let set_up = move || chosen.with(|chosen| tricks::rigged(&Deck::default(), chosen));
    let table = Table::new(set_up(), Look::xrayed(Rules::Moves));
    let toggle = move |number: u8| {
        chosen.update(|chosen| *chosen = (1..=10).filter(|each| chosen.contains(each) != (*each == number)).collect());
        table.lay(set_up());
        table.set_rules(Rules::Moves);
    };
    effect(move || table.look.update(|look| look.marked = chosen.get()));
    let choices = each(1..=10u8, |number| {
        let markup = format!("<span role='img' aria-label='Card {number}'>{}</span>", numbered_face(number));
        picture_button("card", None, markup, move || chosen.get().contains(&number), move || toggle(number))
    });
    let face_up = |deck: Deck| {
        let numbers: Vec<String> = deck.face_up_numbers().iter().map(u8::to_string).collect();
        if numbers.is_empty() { "none".into() } else { listed(&numbers) }
    };
    let words = move |ended| {
        let turned = table.history.with(|history| history.done().last() == Some(&Action::Turn(10)));
        match ended {
            true => format!(
                "{}Face up: {}.",
                if turned { "The pack needed turning over. " } else { "" },
                face_up(table.deck())
            ),
            false => format!(
                "Set-up: cards in order from the top, with these face up: {}. Now mix freely.",
                face_up(set_up())
            ),
        }
    };
    let prompt =
        move || format!("Choose the cards that should come up. You have {}.", counted(chosen.get().len(), "card"));
    together([
        element("p", "", [text(prompt)]),
        block("hand card-buttons choices", choices),
        performance(table, random, move |deck| tricks::finale(deck, &chosen.get()), words),
        fold(
            "Why it works",
            paragraph(
                "A chosen card is laid face up at an odd position or face down at an even one, and every other card the opposite way. \
             Turning two changes both a card’s face and its parity, so it stays in its group. An odd cut swaps the two groups whole. \
             Flipping every second card then sorts the groups by face.",
            ),
        ),
    ])
}
