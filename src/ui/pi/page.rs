//! `/pi`: how often each digit occurs, as more and more are counted.

use super::engine::{DIGITS, Engine};
use super::{bars, convergence, percentages, scrubber::Scrubber, search};
use crate::ui::markup::{counted, fixed};
use crate::ui::platform::slow;
use crate::ui::prelude::*;
use parlour::pi::Histogram;
use std::ops::Range;

/// Below five of each digit expected, the χ² test is not to be trusted.
const FEWEST_FOR_A_TEST: usize = 50;

/// The digits on show. They lag behind the ones asked for while those are computed.
#[derive(Clone, Copy)]
pub struct Shown {
    /// 0 with the leading 3, and 1 without.
    first: RwSignal<usize>,
    count: RwSignal<usize>,
}

impl Shown {
    pub fn positions(self) -> Range<usize> {
        self.first.get()..self.first.get() + self.count.get()
    }

    pub fn histogram(self) -> Histogram {
        DIGITS.with_borrow(|digits| digits.histogram(self.positions()))
    }

    pub fn described(self) -> String {
        format!("the first {}", counted(self.count.get(), ["digit", "decimal"][self.first.get()]))
    }
}

pub fn page(visit: Visit) -> AnyView {
    let (engine, scrubber) = (Engine::new(), Scrubber::new(visit));
    let wanted = scrubber.wanted;
    let opening = wanted.get().min(params::DIGITS.default);
    engine.request(opening + 1);
    let shown = Shown { first: visit.choice(&params::THREE), count: RwSignal::new(opening) };
    // One digit more than is counted serves with the 3 and without.
    effect(move || engine.request(wanted.get().max(scrubber.goal.get()) + 1));
    effect(move || {
        if wanted.get() < engine.available.get() && wanted.get() != shown.count.get_untracked() {
            shown.count.set(wanted.get());
        }
    });
    let (as_percent, magnify) = (visit.choice(&params::SHOW), visit.choice(&params::MAGNIFY));
    let is_final = move || {
        engine.coming.get() == 0 && (wanted.get() == shown.count.get() || wanted.get() >= engine.available.get())
    };
    block(
        "stack",
        [
            block(
                "felt stack",
                [
                    live_drawing("verdict", move || format!("In {} of&nbsp;π", shown.described())),
                    bars::view(shown, as_percent, magnify, is_final),
                    note("The line is 10%. For random digits, each bar would end inside the pale band 19 times in 20."),
                ],
            ),
            scrubber.view(engine),
            engine.view(wanted, move |count| scrubber.choose(count.unwrap_or(shown.count.get()))),
            row([
                tabs("Show", &["Counts", "Per cent"], as_percent),
                switch("Count the leading 3", shown.first, 0),
                switch("Magnify", magnify, 1),
            ]),
            block("columns", [convergence::view(shown), chance(shown)]),
            search::view(visit, shown, scrubber),
            row([
                button("Save the digits", move || save_digits(shown)),
                button("Save the counts", move || save_counts(shown)),
            ]),
            visit.link(Page::Key, "How the counting is done: grouping by key"),
        ],
    )
}

fn chance(shown: Shown) -> AnyView {
    let rounded = |value: f64, places: usize| fixed((value * f64::from(10u32.pow(places as u32)) + 0.5) as u64, places);
    let reading = move || match shown.histogram() {
        few if few.total() < FEWEST_FOR_A_TEST => {
            format!("With under {FEWEST_FOR_A_TEST} digits the test means little.")
        }
        enough => format!(
            "Random digits would be at least this uneven about {} times in 100.",
            rounded(enough.p_value() * 100.0, 0)
        ),
    };
    let timer = Timer::new();
    effect(move || {
        let counts = shown.histogram().counts().map(|count| count.to_string()).join(", ");
        let words = format!("In {}, the counts of 0 to 9 are {counts}.", shown.described());
        timer.after(700, move || announce(&words));
    });
    panel(
        "Is it more uneven than chance?",
        [
            block(
                "stats",
                [
                    stat("χ², 9 degrees of freedom", move || rounded(shown.histogram().chi_squared(), 2)),
                    stat("p-value", move || rounded(shown.histogram().p_value(), 3)),
                ],
            ),
            live_drawing("", reading),
            paragraph(
                "A large p-value shows only that these ten counts look like chance. It says nothing about the order of the digits, \
             or about those still to come: whether π is normal, with every string of digits equally common, is unproved.",
            ),
            note("The article counts the leading 3. Published tables leave it out."),
            fold("The counts as a table", trailing(move || drawing("", bars::as_table(shown)))),
        ],
    )
}

fn save_digits(shown: Shown) {
    DIGITS.with_borrow(|digits| {
        slow::save("pi.txt", &[digits.text(0..1), ".", digits.text(1..shown.positions().end), "\n"])
    });
}

fn save_counts(shown: Shown) {
    let histogram = shown.histogram();
    let rows = (0..).zip(histogram.counts()).zip(percentages(histogram, 4));
    let rows: String =
        rows.map(|((digit, count), percent): ((u8, _), _)| format!("{digit},{count},{percent}\n")).collect();
    slow::save("pi-counts.csv", &["digit,count,percent\n", &rows]);
}
