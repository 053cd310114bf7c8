//! The four cards on stage. The fifth is nowhere in the page until it is revealed.

use crate::ui::platform::dom::{announce, use_window_event};
use crate::ui::platform::{focus, optional, timer::Timer};
use crate::ui::widgets::voice;
use crate::ui::widgets::{Dialog, HoldButton, Keyed, playing_card::PlayingCard};
use crate::ui::words::{Worded, language, spoken_cards, t};
use crate::{
    cards::Card,
    esme::{Showing, Shown},
};
use leptos::{ev, html, prelude::*};

/// The four cards, from left to right.
#[component]
pub fn InOrder(
    /// The four cards.
    shown: Shown,
) -> impl IntoView {
    let card = |(index, card): (usize, Card)| view! { <PlayingCard card attr:data-place=t!("place-short", place = index + 1) /> };
    view! {
        <div
            class="shown"
            data-testid="shown"
            data-figure=t!("figure-shown")
            role="group"
            aria-label=t!("perform-shown")
        >
            {shown.cards().into_iter().enumerate().map(card).collect_view()}
        </div>
    }
}

#[component]
pub fn ShownCards(
    /// The four to show, and the one kept back.
    showing: Showing,
    /// The five cards, which Undo last changes.
    picked: RwSignal<Vec<Card>>,
    /// Hears New hand.
    #[prop(into)]
    on_new: Callback<()>,
) -> impl IntoView {
    let shown = showing.shown.cards();
    let (is_speaking, set_speaking) = signal(voice::is_on());
    let say = Callback::new(move |words: String| {
        announce(&words);
        voice::speak(&words);
    });
    Effect::new(move || say.run(spoken_cards(&shown)));
    on_cleanup(|| announce(""));
    let toggle_speech = move |_| {
        set_speaking.set(!is_speaking.get());
        voice::turn(is_speaking.get());
        optional::speak(&if is_speaking.get() { spoken_cards(&shown) } else { String::new() }, language().locale);
    };

    let (is_single, is_revealed) = (RwSignal::new(false), RwSignal::new(false));
    let (single_button, single_sheet) = (NodeRef::<html::Button>::new(), NodeRef::new());
    // A dialog that closes in full screen cannot give the focus back until that has ended.
    use_window_event(ev::fullscreenchange, move |_| {
        if let Some(button) = single_button.get().filter(|_| !is_single.get()) {
            focus::give_to(&button);
        }
    });
    view! {
        <InOrder shown=showing.shown />
        <div class="stage-actions">
            <button node_ref=single_button on:click=move |_| is_single.set(true)>
                {t!("perform-singly")}
            </button>
            <Show when=optional::can_speak>
                <button aria-pressed=move || is_speaking.get().to_string() on:click=toggle_speech>
                    {t!("perform-speak")}
                </button>
            </Show>
            <button on:click=move |_| picked.write().truncate(4)>{t!("perform-undo")}</button>
            <button on:click=move |_| on_new.run(())>{t!("perform-new")}</button>
            // This lies under the dialog's last button, where a stray second tap does no harm.
            <HoldButton label=t!("perform-hold") on_held=move |()| is_revealed.set(true) />
        </div>
        <Dialog title=t!("perform-singly") class="full felt" open=is_single sheet_ref=single_sheet>
            <OneAtATime shown open=is_single sheet=single_sheet say />
        </Dialog>
        <Dialog title=t!("perform-hidden") class="full felt" open=is_revealed>
            <Reveal card=showing.hidden say />
        </Dialog>
    }
}

#[component]
fn Reveal(
    card: Card,
    /// Announces some words, aloud if that was asked for.
    say: Callback<String>,
) -> impl IntoView {
    Effect::new(move || say.run(t!("hidden-card-is", card = card.words())));
    // The announcement must not linger either.
    on_cleanup(|| announce(""));
    view! {
        <div class="big-card">
            <PlayingCard card />
        </div>
    }
}

/// The four cards in turn, each as large as the screen.
#[component]
fn OneAtATime(
    shown: [Card; 4],
    /// Cleared after the last card.
    open: RwSignal<bool>,
    /// What to put in full screen.
    sheet: NodeRef<html::Div>,
    /// Announces some words, aloud if that was asked for.
    say: Callback<String>,
) -> impl IntoView {
    let (index, set_index) = signal(0);
    let is_last = move || index.get() + 1 == shown.len();
    Effect::new(move || say.run(shown[index.get()].words()));
    let big_card = NodeRef::<html::Button>::new();
    // By then the dialog is open.
    Timer::new().after(0, move || {
        if let Some(card) = big_card.get_untracked() {
            focus::give_to(&card);
        }
        if let Some(sheet) = sheet.get_untracked() {
            optional::fill_screen(&sheet);
        }
    });
    on_cleanup(optional::leave_full_screen);
    let next = move || if is_last() { open.set(false) } else { set_index.set(index.get() + 1) };
    let back = move || set_index.set(index.get().saturating_sub(1));
    let on_key = move |event: ev::KeyboardEvent| match event.key().as_str() {
        "ArrowRight" | "PageDown" => next(),
        "ArrowLeft" | "PageUp" => back(),
        _ => {}
    };
    view! {
        <button class="big-card" node_ref=big_card on:click=move |_| next() on:keydown=on_key>
            <Keyed value=move || Some(shown[index.get()]) let:card>
                <PlayingCard card />
            </Keyed>
        </button>
        <div class="row spread">
            <button disabled=move || index.get() == 0 on:click=move |_| back()>
                {t!("back")}
            </button>
            <b>{move || t!("so-many-of", count = index.get() + 1, total = shown.len())}</b>
            <button class="primary" on:click=move |_| next()>
                {move || if is_last() { t!("done") } else { t!("next") }}
            </button>
        </div>
    }
}
