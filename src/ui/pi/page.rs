//! `/pi`: how often each digit occurs, as more and more are counted.

use super::engine::{Engine, EngineStatus};
use super::scrubber::{Scrubber, ScrubberControls};
use super::shown::{DIGITS, Shown};
use super::{bars::Bars, chance::ChancePanel, convergence::Convergence, search::SearchPanel};
use crate::ui::parts::PartName;
use crate::ui::platform::files;
use crate::ui::routes::{Page, PiPage};
use crate::ui::settings::Setting;
use crate::ui::settings::pi::{BarLabels, CountThree, DigitCount, Magnify};
use crate::ui::visit::use_setting;
use crate::ui::widgets::{OnwardLink, Part, SettingButtons, SettingSwitch};
use crate::ui::words::t;
use leptos::prelude::*;

#[component]
pub fn DigitsPage() -> impl IntoView {
    let (engine, scrubber) = (Engine::new(), Scrubber::new());
    let (three, labels, magnify) = (use_setting::<CountThree>(), use_setting::<BarLabels>(), use_setting::<Magnify>());
    // One digit more than is counted serves with the 3 and without.
    let opening = scrubber.wanted().min(DigitCount::usual().0);
    engine.request(opening + 1);
    Effect::new(move || engine.request(scrubber.heading_for() + 1));
    // What is on show stays until the digits that are wanted have come.
    let shown = Memo::new(move |before: Option<&Shown>| {
        let is_here = scrubber.wanted() < engine.available();
        let count = if is_here { scrubber.wanted() } else { before.map_or(opening, |before| before.count) };
        Shown { with_three: three.get().0, count }
    });
    view! {
        <div class="felt stack">
            <Part name=PartName::Histogram>
                <p class="verdict">{move || t!("pi-heading", digits = shown.get().described())}</p>
                <Bars shown labels magnify is_final=move || !engine.is_computing() />
            </Part>
            <Part name=PartName::Band>
                <p class="note">{t!("pi-band")}</p>
            </Part>
        </div>
        <ScrubberControls scrubber engine />
        <EngineStatus
            engine
            wanted=move || scrubber.wanted()
            on_cancel=move |()| scrubber.choose(shown.get().count)
            on_fallback=move |count: usize| scrubber.choose(count)
        />
        <Part name=PartName::Switches class="row">
            <SettingButtons setting=labels />
            <SettingSwitch setting=three on=CountThree(true) />
            <SettingSwitch setting=magnify on=Magnify(true) />
        </Part>
        <div class="columns">
            <Part name=PartName::Convergence>
                <Convergence shown />
            </Part>
            <Part name=PartName::Chance>
                <ChancePanel shown />
            </Part>
        </div>
        <Part name=PartName::Search>
            <SearchPanel shown scrubber />
        </Part>
        <Part name=PartName::Export class="row">
            <button on:click=move |_| save_digits(shown.get())>{t!("pi-save-digits")}</button>
            <button on:click=move |_| save_counts(shown.get())>{t!("pi-save-counts")}</button>
        </Part>
        <OnwardLink to=Page::Pi(PiPage::Key) text=t!("pi-to-key") />
    }
}

fn save_digits(shown: Shown) {
    DIGITS.with_borrow(|digits| {
        files::save("pi.txt", &[digits.text(0..1), ".", digits.text(1..shown.positions().end), "\n"])
    });
}

fn save_counts(shown: Shown) {
    let histogram = shown.histogram();
    let row = |digit: usize| {
        let millionths = histogram.shares(1_000_000)[digit];
        format!("{digit},{},{}.{:04}\n", histogram.counts()[digit], millionths / 10_000, millionths % 10_000)
    };
    files::save("pi-counts.csv", &["digit,count,percent\n", &(0..10).map(row).collect::<String>()]);
}
