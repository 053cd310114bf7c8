//! The histogram. Its elements stay in place, so that the bars glide.

use super::stretch::{percent_places, percentages};
use crate::pi::{Histogram, chance_band, chance_limits};
use crate::ui::memo::Memo;
use crate::ui::settings::pi::{BarLabels, Magnify};
use crate::ui::widgets::ticks;
use crate::ui::words::{decimal, number, percent, t};
use leptos::prelude::*;

/// The shares at the foot and at the top of the chart.
#[derive(Clone, Copy, PartialEq)]
pub struct Axis {
    floor: f64,
    ceiling: f64,
}

impl Axis {
    /// Histograms that are compared have one axis between them.
    pub fn fitting(histograms: impl IntoIterator<Item = Histogram>, magnify: Magnify) -> Axis {
        let furthest = |histogram: Histogram| {
            let band = chance_band(histogram.total());
            histogram.fractions().iter().fold(band, |reach, share| reach.max((share - 0.1).abs()))
        };
        let reach = histograms.into_iter().map(furthest).fold(0.0, f64::max);
        match magnify {
            Magnify(true) => Axis { floor: (0.1 - 1.6 * reach).max(0.0), ceiling: (0.1 + 1.2 * reach).min(1.0) },
            Magnify(false) => Axis { floor: 0.0, ceiling: (0.1 + reach).max(0.14) },
        }
    }

    fn height(self, share: f64) -> String {
        format!("{:.1}%", 100.0 * (share - self.floor) / (self.ceiling - self.floor))
    }

    /// The shares that are marked, each with its label.
    fn marks(self, labels: BarLabels, total: usize) -> Vec<(f64, String)> {
        let (whole, least_step) = if labels == BarLabels::Counts { (total.max(1) as f64, 1.0) } else { (100.0, 0.001) };
        let (values, places) = ticks(self.floor * whole, self.ceiling * whole, least_step);
        let label =
            |value| if labels == BarLabels::Counts { decimal(value, 0) } else { percent(value / whole, places) };
        values.into_iter().map(|value| (value / whole, label(value))).collect()
    }
}

/// The band's width, for so many digits.
pub fn band_words(total: usize) -> String {
    let (band, each) = (chance_band(total), total as f64 / 10.0);
    let count = |count: f64| decimal(count, usize::from(count < 10.0 && count.fract() > 0.0));
    let places = (-(100.0 * band).log10()).ceil().max(0.0) as usize + 1;
    t!(
        "pi-band",
        each = decimal(each, usize::from(each.fract() > 0.0)),
        spread = count(band * total as f64),
        share = percent(band, places)
    )
}

#[component]
pub fn Bars(
    /// What it shows.
    histogram: Memo<Histogram>,
    /// How tall a share is.
    axis: Memo<Axis>,
    /// What is written on the bars and the axis.
    #[prop(into)]
    labels: Signal<BarLabels>,
    /// Whether the band of chance is drawn.
    has_band: bool,
    /// False while other digits are on their way.
    #[prop(into, default = true.into())]
    is_final: Signal<bool>,
    /// Its `data-testid`.
    #[prop(default = "counts")]
    test_id: &'static str,
) -> impl IntoView {
    let written = Memo::new(move |_| match labels.get() {
        BarLabels::Counts => histogram.get().counts().map(number),
        BarLabels::Percent => percentages(histogram.get(), percent_places(histogram.get())),
    });
    let bar = move |digit: usize| {
        view! {
            <div
                data-digit=digit
                data-count=move || histogram.get().counts()[digit]
                data-percent=move || histogram.get().shares(100)[digit]
                class:short=move || { histogram.get().fractions()[digit] < 0.35 * axis.get().ceiling }
            >
                <i style:height=move || axis.get().height(histogram.get().fractions()[digit])>
                    <b>{move || written.read()[digit].clone()}</b>
                </i>
                <span>{digit}</span>
            </div>
        }
    };
    let band = move || {
        let ([low, high], axis) = (chance_limits(histogram.get().total()), axis.get());
        format!("--low: {}; --tenth: {}; --high: {}", axis.height(low), axis.height(0.1), axis.height(high))
    };
    let marks = Memo::new(move |_| axis.get().marks(labels.get(), histogram.get().total()));
    let mark = move |(share, label): (f64, String)| view! { <span style:bottom=axis.get().height(share)><small>{label}</small></span> };
    let widest = move || marks.read().iter().map(|(_, label)| label.chars().count()).max().unwrap_or(0).to_string();
    view! {
        <div
            class="histogram"
            class:magnified=move || { axis.get().floor > 0.0 }
            class:long-labels=move || written.read().iter().any(|label| label.chars().count() > 3)
            style=("--widest", widest)
            data-testid=test_id
            data-figure=t!("figure-histogram")
            data-digits=move || is_final.get().then(|| histogram.get().total())
            role="img"
            aria-label=t!("pi-histogram")
        >
            <span class="y-axis">{move || marks.get().into_iter().map(mark).collect_view()}</span>
            {(0..10).map(bar).collect_view()}
            {has_band
                .then(|| {
                    view! {
                        <span class="chance" style=band>
                            <span class="band"></span>
                            <span class="tenth"></span>
                        </span>
                    }
                })}
        </div>
    }
}
