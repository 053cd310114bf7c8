//! The histogram. Its elements stay in place, so that the bars glide.

use super::shown::Shown;
use crate::pi::{Histogram, chance_band, chance_limits};
use crate::ui::parts::PartName;
use crate::ui::settings::pi::{BarLabels, Magnify};
use crate::ui::visit::{Linked, use_visit};
use crate::ui::words::{number, t};
use leptos::prelude::*;

/// The shares at the foot and at the top of the chart.
#[derive(Clone, Copy, PartialEq)]
struct Axis {
    floor: f64,
    ceiling: f64,
}

impl Axis {
    fn fitting(histogram: Histogram, magnify: Magnify) -> Axis {
        let band = chance_band(histogram.total());
        let reach = histogram.fractions().iter().fold(band, |reach, share| reach.max((share - 0.1).abs()));
        match magnify {
            Magnify(true) => Axis { floor: (0.1 - 1.6 * reach).max(0.0), ceiling: 0.1 + 1.2 * reach },
            Magnify(false) => Axis { floor: 0.0, ceiling: (0.1 + reach).max(0.14) },
        }
    }

    fn height(self, share: f64) -> String {
        format!("{:.1}%", 100.0 * (share - self.floor) / (self.ceiling - self.floor))
    }
}

#[component]
pub fn Bars(
    /// The digits on show.
    shown: Memo<Shown>,
    /// What is written on the bars.
    labels: Linked<BarLabels>,
    /// Whether the axis closes in on 10%.
    magnify: Linked<Magnify>,
    /// False while other digits are on their way.
    #[prop(into)]
    is_final: Signal<bool>,
) -> impl IntoView {
    let histogram = Memo::new(move |_| shown.get().histogram());
    let axis = Memo::new(move |_| Axis::fitting(histogram.get(), magnify.get()));
    let written = Memo::new(move |_| match labels.get() {
        BarLabels::Counts => histogram.get().counts().map(number),
        BarLabels::Percent => shown.get().percentages(shown.get().percent_places()),
    });
    let bar = move |digit: usize| {
        view! {
            <div
                data-digit=digit
                data-count=move || histogram.get().counts()[digit]
                data-percent=move || histogram.get().shares(100)[digit]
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
    view! {
        <div
            class="histogram"
            class:magnified=move || { axis.get().floor > 0.0 }
            class:long-labels=move || written.read().iter().any(|label| label.len() > 4)
            data-testid="counts"
            data-figure=t!("figure-histogram")
            data-digits=move || is_final.get().then(|| histogram.get().total())
            role="img"
            aria-label=t!("pi-histogram")
        >
            {(0..10).map(bar).collect_view()}
            {use_visit()
                .shows(PartName::Band)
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
