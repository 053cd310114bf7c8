//! One plain sentence on digits that were typed.

use super::{chance::FEWEST_FOR_A_TEST, order::use_patterns, stretch::Stretch};
use crate::pi::giveaway::Giveaway;
use crate::ui::memo::Memo;
use crate::ui::words::t;
use leptos::prelude::*;

#[component]
pub fn TypedVerdict(
    /// The typed digits.
    shown: Memo<Stretch>,
) -> impl IntoView {
    let patterns = use_patterns(shown);
    let sentence = move || {
        patterns.with(|patterns| match patterns.count() {
            few if few < FEWEST_FOR_A_TEST => t!("typed-keep-going", count = FEWEST_FOR_A_TEST - few),
            count => match patterns.giveaway() {
                Some(Giveaway::FewRepeats) => {
                    t!("typed-few-repeats", count = patterns.repeats(), usual = (count + 4) / 10)
                }
                Some(Giveaway::LongRun(length)) => t!("typed-long-run", length = length),
                Some(Giveaway::Habit) => t!("typed-habit"),
                None => t!("typed-passes"),
            },
        })
    };
    view! { <p class="response" role="status" data-testid="typed-verdict">{sentence}</p> }
}
