//! Exact counts of patterns, and the chart of how many moves they need.

use crate::hummer::{Census, Deck, pattern_counts};
use crate::ui::memo::Memo;
use crate::ui::platform::timer::Timer;
use crate::ui::visit::use_note;
use crate::ui::widgets::{Bar, BarChart, Segmented, Slider, Stat};
use crate::ui::words::{big_number, number, t};
use leptos::prelude::*;

/// Few enough that a slow phone can still answer a tap between slices.
const CIRCLES_A_SLICE: usize = 4000;

#[component]
pub fn PatternCounts() -> impl IntoView {
    let size = use_note("patterns", || 10usize);
    let counts = move || pattern_counts(size.get() as u8);
    let rule =
        move || if size.get().is_multiple_of(2) { t!("patterns-even", size = size.get()) } else { t!("patterns-odd") };
    view! {
        <div class="panel stack">
            <Slider label=t!("cards") range=Deck::SIZES value=size on_input=move |cards: usize| size.set(cards) />
            <div class="stats">
                <Stat label=t!("cards") value=move || number(size.get()) />
                <Stat label=t!("patterns-reachable") value=move || big_number(counts().0) />
                <Stat label=t!("patterns-all") value=move || big_number(counts().1) />
            </div>
            <p class="note" role="status">
                {rule}
            </p>
        </div>
    }
}

#[component]
pub fn DistanceChart() -> impl IntoView {
    let size = use_note("distances", || 6usize);
    let options = Census::SIZES.map(|size| (size, number(size))).to_vec();
    view! {
        <div class="panel stack">
            <Segmented label=t!("cards") options chosen=size on_choose=move |cards: usize| size.set(cards) />
            {move || Census::new(size.get()).map(|census| view! { <Search census /> })}
        </div>
    }
}

/// Runs a census a slice at a time, and charts it as it goes.
#[component]
fn Search(mut census: Census) -> impl IntoView {
    let (progress, set_progress) = signal((vec![1], false));
    Timer::new().repeat(0, move || {
        let is_over = census.advance(CIRCLES_A_SLICE);
        set_progress.set((census.patterns_by_moves(), is_over));
        !is_over
    });
    let patterns = Memo::new(move |_| progress.get().0);
    let summary = move || match progress.get() {
        (_, false) => t!("searching"),
        (found, true) => t!("patterns-within", patterns = found.iter().sum::<usize>(), moves = found.len() - 1),
    };
    let chart = move || {
        let bars =
            patterns.get().into_iter().enumerate().map(|(moves, count)| Bar::new(number(moves), count)).collect();
        view! { <BarChart title=t!("patterns-chart") across=t!("patterns-moves") up=t!("patterns") bars /> }
    };
    view! {
        <p class="verdict" role="status">
            {summary}
        </p>
        {chart}
    }
}
