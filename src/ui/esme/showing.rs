//! The four cards on stage. The fifth is nowhere in the page until it is revealed.

use super::spoken;
use crate::ui::platform::{focus, stagecraft, storage};
use crate::ui::prelude::*;
use crate::ui::widgets::{
    dialog::dialog,
    playing_card::{card, cards},
};
use parlour::{cards::Card, esme::Showing};

/// As long as the fill in `style/stage.css`.
const HOLD_MS: u32 = 800;
const RECORD: &str = "esme.stage";

pub fn showing(showing: Showing, picked: RwSignal<Vec<Card>>) -> AnyView {
    let shown = showing.shown.cards();
    let speaking = RwSignal::new(storage::load_number(RECORD, "speak") == Some(1));
    let say = move |words: &str| {
        announce(words);
        if speaking.get_untracked() {
            stagecraft::speak(words);
        }
    };
    say(&spoken(&shown));
    // The announcement of the revealed card must not linger either.
    on_cleanup(|| announce(""));
    let toggle_speech = move || {
        speaking.set(!speaking.get_untracked());
        storage::save_number(RECORD, "speak", speaking.get_untracked().into());
        stagecraft::speak(&if speaking.get_untracked() { spoken(&shown) } else { String::new() });
    };
    let (singly, revealed) = (RwSignal::new(false), RwSignal::new(false));
    let finale = move || {
        say(&format!("The hidden card is the {}", showing.hidden.name()));
        on_cleanup(|| announce(""));
        drawing("big-card", card(showing.hidden, ""))
    };
    let four = view! {
        <div class="shown" data-testid="shown" role="group" aria-label="Show these, in this order" inner_html=cards(&shown)></div>
    };
    let actions = move || {
        together([
            button("One at a time", move || singly.set(true)),
            if stagecraft::can_speak() { pressable("Speak", move || speaking.get(), toggle_speech) } else { nothing() },
            button("Undo last", move || picked.update(|picked| picked.truncate(4))),
            primary("New hand", move || picked.set(Vec::new())),
            // This lies under the dialog's last button, where a stray second tap does no harm.
            hold_to_reveal(revealed),
        ])
    };
    let dialogs = move || {
        together([
            dialog("One at a time", "full felt", singly, move || one_at_a_time(shown, singly, say)),
            dialog("The hidden card", "full felt", revealed, finale),
        ])
    };
    together([four.into_any(), block("stage-actions", [trailing(actions)]), trailing(dialogs)])
}

fn hold_to_reveal(revealed: RwSignal<bool>) -> AnyView {
    let holding = RwSignal::new(false);
    let timer = Timer::new();
    let release = move || {
        holding.set(false);
        timer.cancel();
    };
    let press = move || {
        holding.set(true);
        timer.after(HOLD_MS, move || {
            holding.set(false);
            revealed.set(true);
        });
    };
    let on_key = move |event: web_sys::KeyboardEvent| {
        if !event.repeat() && [" ", "Enter"].contains(&event.key().as_str()) {
            press();
        }
    };
    view! {
        <button type="button" class=move || if holding.get() { "hold holding" } else { "hold" }
            on:pointerdown=move |event| if event.button() == 0 { press() }
            on:pointerup=move |_| release() on:pointerleave=move |_| release() on:pointercancel=move |_| release()
            on:keydown=on_key on:keyup=move |_| release() on:blur=move |_| release()
            on:contextmenu=|event| event.prevent_default()>
            "Hold to reveal"
        </button>
    }
    .into_any()
}

fn one_at_a_time(shown: [Card; 4], open: RwSignal<bool>, say: impl Fn(&str) + Copy + 'static) -> AnyView {
    let at = RwSignal::new(0usize);
    effect(move || say(&shown[at.get()].name()));
    // By then these contents are in the page.
    Timer::new().after_paint(|| {
        focus::give_to_first("button.big-card");
        stagecraft::fill_screen("dialog[open] > div");
    });
    on_cleanup(stagecraft::leave_full_screen);
    let next = move || if at.get_untracked() == 3 { open.set(false) } else { at.update(|at| *at += 1) };
    let back = move || at.update(|at| *at = at.saturating_sub(1));
    let on_key = move |event: web_sys::KeyboardEvent| match event.key().as_str() {
        "ArrowRight" | "PageDown" => next(),
        "ArrowLeft" | "PageUp" => back(),
        _ => {}
    };
    let big_card = view! {
        <button type="button" class="big-card" on:click=move |_| next() on:keydown=on_key inner_html=move || card(shown[at.get()], "")></button>
    };
    let place = element("b", "", [text(move || format!("{} of 4", at.get() + 1))]);
    together([
        big_card.into_any(),
        block(
            "row spread",
            [
                button_if("Back", move || at.get() > 0, back),
                place,
                changing_button("primary", move || if at.get() == 3 { "Done" } else { "Next" }.into(), next),
            ],
        ),
    ])
}
