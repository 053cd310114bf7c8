//! `/pi`: how often each digit occurs and in what order, as more and more are counted.

use super::bars::{Axis, Bars, band_words};
use super::chance::{Caveats, Chance, speak_counts};
use super::engine::{Engine, EngineStatus};
use super::order::{Followers, Runs, use_patterns};
use super::scrubber::{Scrubber, ScrubberControls};
use super::sources::{SourceControls, Sources, TypedDigits};
use super::{convergence::Convergence, export::Export, search::SearchPanel, store::DigitSource, stretch::Stretch};
use crate::pi::Number;
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::platform::pi_worker::keep_workers_ready;
use crate::ui::settings::Setting;
use crate::ui::settings::pi::{BarLabels, CountWhole, DigitCount, Magnify, TypedText, Whose};
use crate::ui::visit::{use_setting, use_visit};
use crate::ui::widgets::{Checkbox, Panel, Part, SettingButtons, SettingSwitch, TextSource};
use crate::ui::words::t;
use leptos::prelude::*;

/// Room for the most digits that are read, each on a line of its own.
const LARGEST_FILE: usize = 1 << 20;

#[component]
pub fn DigitsPage() -> impl IntoView {
    TextSource::with::<TypedText, _>(LARGEST_FILE, String::new, |text| view! { <Lab text /> })
}

/// What is on show stays until the digits that are wanted have come.
fn use_sides(sources: Sources, engine: Engine, wanted: Memo<usize>, with_whole: Signal<bool>) -> Memo<Vec<Stretch>> {
    Memo::new(move |before: Option<&Vec<Stretch>>| {
        let before = before.cloned().unwrap_or_default();
        if !engine.is_on(&sources.numbers()) {
            return before;
        }
        let counts = [wanted.get()].into_iter().chain(before.first().map(|shown| shown.count));
        let count =
            counts.into_iter().find(|&count| engine.has(count)).unwrap_or(wanted.get().min(DigitCount::usual().0));
        sources.sides.read().iter().map(|&source| Stretch { source, with_whole: with_whole.get(), count }).collect()
    })
}

#[component]
fn Lab(text: TextSource) -> impl IntoView {
    let (sources, engine, scrubber) = (Sources::new(text), Engine::new(), Scrubber::new());
    let (whole, labels, magnify) = (use_setting::<CountWhole>(), use_setting::<BarLabels>(), use_setting::<Magnify>());
    let with_whole = Signal::derive(move || whole.get().0);
    let typed_count = move || sources.typed_count(with_whole.get());
    let wanted = Memo::new(move |_| typed_count().unwrap_or_else(|| scrubber.wanted()));
    let request = move || engine.request(sources.numbers(), typed_count().unwrap_or_else(|| scrubber.heading_for()));
    untrack(request);
    Effect::new(request);
    let sides = use_sides(sources, engine, wanted, with_whole);
    let first = Memo::new(move |_| sides.read()[0]);
    let has_digits = Memo::new(move |_| first.get().count > 0);
    let is_endless = Memo::new(move |_| !sources.has(Whose::Typed));
    let is_pi_alone = move || matches!(sides.read()[..], [Stretch { source: DigitSource::Number(Number::Pi), .. }]);
    let has_whole = move || sides.read().iter().any(|shown| shown.source.whole_digits() > 0);

    let axis = Memo::new(move |_| Axis::fitting(sides.get().into_iter().map(Stretch::histogram), magnify.get()));
    let has_band = use_visit().parts.shows(PartName::Band);
    let bars = move |side: usize, shown: Memo<Stretch>| {
        view! {
            <p class="verdict">{move || t!("pi-heading", digits = shown.get().described())}</p>
            <Bars
                histogram=Memo::new(move |_| shown.get().histogram())
                axis
                labels=move || labels.get()
                has_band
                is_final=move || !engine.is_computing()
                test_id=["counts", "counts-versus"][side]
            />
        }
    };
    let band_note = move || match first.get().count {
        0 => t!("typed-none"),
        count => band_words(count),
    };
    speak_counts(sides);
    // Notes may hold many embeds, of which few are asked for long runs.
    if !use_visit().is_embedded {
        keep_workers_ready();
    }
    view! {
        <EngineStatus
            engine
            on_cancel=move |()| scrubber.choose(first.get().count)
            on_fallback=move |count: usize| scrubber.choose(count)
        />
        <div class="felt stack">
            <Part name=PartName::Histogram>
                <Sides sides children=bars />
            </Part>
            <Part name=PartName::Band>
                <p class="note">{band_note}</p>
            </Part>
        </div>
        <TypedDigits sources sides />
        <Show when=move || is_endless.get()>
            <ScrubberControls scrubber engine />
        </Show>
        <SourceControls sources />
        <Part name=PartName::Switches class="row">
            <SettingButtons setting=labels />
            {move || {
                let label = if is_pi_alone() { CountWhole::label() } else { t!("count-whole") };
                has_whole().then(|| view! { <Checkbox label checked=with_whole on_change=move |is: bool| whole.set(CountWhole(is)) /> })
            }}
            <SettingSwitch setting=magnify on=Magnify(true) />
        </Part>
        <Part name=PartName::Search>
            <SearchPanel shown=first scrubber is_endless />
        </Part>
        <Show when=move || has_digits.get()>
            <Tests sides />
        </Show>
        <Export shown=first />
        <Part name=PartName::Links>
            <p class="note">{t!("chance-three")}</p>
        </Part>
    }
}

/// The panels that set the digits beside chance. Two numbers get the page's whole width for each.
#[component]
fn Tests(sides: Memo<Vec<Stretch>>) -> impl IntoView {
    let panel = move |name: PartName, title: String, test: fn(usize, Memo<Stretch>) -> AnyView| {
        let named = move |side: usize, shown: Memo<Stretch>| {
            let name = move || view! { <p class="side-name">{t!("pi-heading", digits = shown.get().described())}</p> };
            view! {
                <Show when=move || { sides.read().len() > 1 }>{name}</Show>
                {test(side, shown)}
            }
        };
        view! { <Part name><Panel title><Sides sides children=named /></Panel></Part> }
    };
    view! {
        <div class="columns tests" class:compared=move || { sides.read().len() > 1 }>
            {panel(PartName::Followers, t!("followers-title"), |_, shown| view! { <Followers patterns=use_patterns(shown) /> }.into_any())}
            {panel(PartName::Runs, t!("runs-title"), |_, shown| view! { <Runs patterns=use_patterns(shown) start=move || shown.get().positions().start /> }.into_any())}
            {panel(PartName::Convergence, t!("convergence-title"), |side, shown| view! { <Convergence shown side /> }.into_any())}
            <div class="stack">
                {panel(PartName::Chance, t!("chance-title"), |_, shown| view! { <Chance shown /> }.into_any())}
                <Caveats />
            </div>
        </div>
    }
}

/// The same view of each side. It is built once, and follows that side's digits.
#[component]
fn Sides<V: IntoView + 'static>(
    sides: Memo<Vec<Stretch>>,
    children: impl Fn(usize, Memo<Stretch>) -> V + Clone + Send + Sync + 'static,
) -> impl IntoView {
    let side = move |side: usize| {
        // The second can be asked for its digits just after it has gone.
        let shown = Memo::new(move |_| sides.with(|sides| sides[side.min(sides.len() - 1)]));
        view! { <div class="stack">{children(side, shown)}</div> }
    };
    view! {
        <div class="columns sides">
            <For each=move || 0..sides.read().len() key=|&side| side children=side />
        </div>
    }
}
