//! `/esme/124`: the largest deck that the trick can work with.

use crate::esme::kleber::{self, Decoding, Encoding};
use crate::ui::memo::Memo;
use crate::ui::parts::{Group, PartName};
use crate::ui::settings::{Param, codes, common::Seed};
use crate::ui::visit::{use_note, use_visit};
use crate::ui::widgets::playing_card::{CardBack, NumberCard};
use crate::ui::widgets::{Among, Intro, Slider, Stat, Step, Steps, TextField};
use crate::ui::words::{Worded, big_number, number, series, t};
use leptos::prelude::*;
use std::cmp::Ordering;

const EXAMPLE: &str = "23 27 59 87 93";

#[component]
pub fn KleberPage() -> impl IntoView {
    let visit = use_visit();
    let random = visit.chance.random();
    let deal = move || codes(&kleber::deal(&mut random.write_value()), " ");
    let (five, four) = (use_note("five", String::new), use_note("four", String::new));
    let type_five = move |text: String| {
        if let Ok(encoding) = Encoding::parse(&text) {
            four.set(codes(&encoding.shown, " "));
            visit.params.write(&encoding);
        }
        five.set(text);
    };
    visit.params.read::<Encoding>();
    if !visit.is_resumed {
        let dealt = || if visit.params.text::<Seed>().is_some() { deal() } else { EXAMPLE.into() };
        type_five(visit.params.text::<Encoding>().unwrap_or_else(dealt));
    }
    let encoding = Memo::new(move |_| Encoding::parse(&five.read()));
    let seen = Memo::new(move |_| {
        let numbers = kleber::parse(&four.read()).map_err(|error| error.words())?;
        let decoding = kleber::decode(&numbers).map_err(|error| error.words())?;
        Ok::<_, String>((std::array::from_fn(|place| numbers[place]), decoding))
    });
    view! {
        <Intro text=t!("kleber-lead") />
        <Steps>
            <Step name=PartName::Assistant title=t!("kleber-assistant") text=t!("kleber-assistant-task")>
                <div class="felt stack">
                    <div class="row">
                        <TextField
                            label=t!("kleber-five")
                            value=five
                            on_input=type_five
                            error=move || encoding.get().err()
                        />
                        <button class="primary" on:click=move |_| type_five(deal())>
                            {t!("kleber-deal")}
                        </button>
                    </div>
                    {move || encoding.get().ok().map(|encoding| view! { <AssistantsWorking encoding /> })}
                </div>
            </Step>
            <Step name=PartName::Numbering title=t!("kleber-numbering-title") text=t!("kleber-numbering")>
                <div class="felt stack">
                    {move || {
                        seen.get().ok().map(|(shown, decoding)| view! { <Numbering shown order=decoding.message /> })
                    }}
                </div>
            </Step>
            <Step name=PartName::Magician title=t!("kleber-magician") text=t!("kleber-magician-task")>
                <div class="felt stack">
                    <TextField
                        label=t!("kleber-four")
                        value=four
                        on_input=move |text: String| four.set(text)
                        error=move || seen.get().err()
                    />
                    <p class="verdict" role="status">
                        {move || seen.get().ok().map(|(_, found)| t!("kleber-hidden", hidden = found.hidden))}
                    </p>
                    {move || seen.get().ok().map(|(shown, decoding)| view! { <MagiciansWorking shown decoding /> })}
                </div>
            </Step>
            <Step name=PartName::Limit title=t!("kleber-limit-title") text=t!("kleber-limit")>
                <Limit />
            </Step>
        </Steps>
    }
}

#[component]
fn AssistantsWorking(encoding: Encoding) -> impl IntoView {
    let Encoding { sorted, sum, index, hidden, message, shown } = encoding;
    let [sixes, twos, ones] = kleber::smaller_after(shown);
    view! {
        <div class="hand with-fifth" data-figure=t!("figure-shown")>
            {shown.map(|number| view! { <NumberCard number /> })}
            <span class="card">
                <CardBack />
            </span>
        </div>
        <Among group=Group::Answers>
            <ol class="working">
                <li>
                    {t!("kleber-sort", cards = series(sorted.map(|card| card.to_string())), sum = sum, index = index)}
                </li>
                <li>{t!("kleber-hide", index = index, hidden = hidden)}</li>
                <li>
                    {t!(
                        "kleber-order", hidden = hidden, index = index, order = message, sixes = sixes, twos = twos, ones = ones
                    )}
                </li>
            </ol>
        </Among>
    }
}

/// Each card with how many after it are smaller, and the sum that those make.
#[component]
fn Numbering(shown: [u8; 4], order: usize) -> impl IntoView {
    let counts = kleber::smaller_after(shown);
    let card = |place: usize| {
        let caption = counts.get(place).map(|&count| t!("kleber-smaller", count = count));
        view! { <NumberCard number=shown[place] caption /> }
    };
    view! {
        <div class="hand" data-figure=t!("kleber-numbering-title")>
            {[0, 1, 2, 3].map(card)}
        </div>
        <p class="verdict" data-testid="numbering">
            {t!("kleber-sum", sixes = counts[0], twos = counts[1], ones = counts[2], order = order)}
        </p>
    }
}

#[component]
fn MagiciansWorking(shown: [u8; 4], decoding: Decoding) -> impl IntoView {
    let Decoding { message, sum, shortfall, place, hidden } = decoding;
    view! {
        <div class="hand with-fifth" data-figure=t!("figure-hand")>
            {shown.map(|number| view! { <NumberCard number /> })}
            <NumberCard number=hidden class:fifth=true />
        </div>
        <Among group=Group::Answers>
            <ol class="working">
                <li>{t!("kleber-read-order", order = message)}</li>
                <li>{t!("kleber-shortfall", sum = sum, shortfall = shortfall)}</li>
                <li>{t!("kleber-place", order = message, shortfall = shortfall, place = place, hidden = hidden)}</li>
            </ol>
        </Among>
    }
}

/// Hands against rows of four, for any size of deck.
#[component]
fn Limit() -> impl IntoView {
    let size = use_note("size", || usize::from(kleber::DECK_SIZE));
    let counts = move || kleber::hands_and_rows(size.get() as u8);
    let verdict = move || {
        let (hands, rows) = counts();
        match hands.cmp(&rows) {
            Ordering::Less => t!("kleber-spare", rows = rows - hands),
            Ordering::Equal => t!("kleber-exact"),
            Ordering::Greater => t!("kleber-too-few", rows = hands - rows),
        }
    };
    view! {
        <div class="panel stack">
            <Slider label=t!("kleber-size") range=5..=160 value=size on_input=move |cards: usize| size.set(cards) />
            <div class="stats">
                <Stat label=t!("cards") value=move || number(size.get()) />
                <Stat label=t!("kleber-hands") value=move || big_number(counts().0) />
                <Stat label=t!("kleber-rows") value=move || big_number(counts().1) />
            </div>
            <p class="verdict" role="status">
                {verdict}
            </p>
        </div>
    }
}
