//! The histogram. Its elements stay in place, so that the bars glide.

use super::{page::Shown, percent_places, percentages};
use crate::ui::markup::table;
use crate::ui::platform::dom;
use crate::ui::prelude::*;
use leptos::html;
use parlour::pi::{Histogram, chance_band, chance_limits};
use parlour::text::grouped;
use web_sys::Element;

pub fn view(
    shown: Shown,
    as_percent: RwSignal<usize>,
    magnify: RwSignal<usize>,
    is_final: impl Fn() -> bool + 'static,
) -> AnyView {
    let node = NodeRef::<html::Div>::new();
    effect(move || {
        if let Some(chart) = node.get().and_then(|holder| holder.first_element_child()) {
            let histogram = shown.histogram();
            draw(&chart, histogram, as_percent.get() == 1, magnify.get() == 1);
            let _ = if is_final() {
                chart.set_attribute("data-digits", &histogram.total().to_string())
            } else {
                chart.remove_attribute("data-digits")
            };
        }
    });
    let bars: String =
        (0..10).map(|digit| format!("<div data-digit='{digit}'><i><b></b></i><span>{digit}</span></div>")).collect();
    let chart = format!(
        "<div class='histogram' data-testid='counts' role='img' aria-label='Histogram of the digits. A table of the counts is below.'>{bars}<span class='chance'></span></div>"
    );
    view! { <div node_ref=node inner_html=chart></div> }.into_any()
}

fn draw(chart: &Element, histogram: Histogram, as_percent: bool, magnify: bool) {
    let (total, band) = (histogram.total(), chance_band(histogram.total()));
    let (shares, [low, high]) = (histogram.fractions(), chance_limits(total));
    let reach = shares.iter().fold(band, |reach, share| reach.max((share - 0.1).abs()));
    let (floor, ceiling) =
        if magnify { ((0.1 - 1.6 * reach).max(0.0), 0.1 + 1.2 * reach) } else { (0.0, (0.1 + reach).max(0.14)) };
    let height = |share: f64| format!("{}e-1%", ((share - floor) / (ceiling - floor) * 1000.0) as usize);
    for (name, share) in [("--low", low), ("--tenth", 0.1), ("--high", high)] {
        chart.last_element_child().inspect(|chance| dom::set_style(chance, name, &height(share)));
    }
    dom::set_class(chart, "magnified", floor > 0.0);
    let (wholes, precise) = (percentages(histogram, 0), percentages(histogram, percent_places(total)));
    let labels: [String; 10] = std::array::from_fn(|digit| {
        if as_percent { format!("{}%", precise[digit]) } else { grouped(histogram.counts()[digit]) }
    });
    dom::set_class(chart, "long-labels", labels.iter().any(|label| label.len() > 4));
    for (digit, column) in dom::children(chart).take(10).enumerate() {
        let _ = column.set_attribute("data-count", &histogram.counts()[digit].to_string());
        let _ = column.set_attribute("data-percent", &wholes[digit]);
        let Some(bar) = column.first_element_child() else { continue };
        dom::set_style(&bar, "height", &height(shares[digit]));
        bar.first_element_child().inspect(|label| label.set_text_content(Some(&labels[digit])));
    }
}

pub fn as_table(shown: Shown) -> String {
    let histogram = shown.histogram();
    let mut rows = vec![["Digit", "Count", "Per cent"].map(String::from).to_vec()];
    for (digit, percent) in percentages(histogram, percent_places(histogram.total())).into_iter().enumerate() {
        rows.push(vec![digit.to_string(), grouped(histogram.counts()[digit]), percent]);
    }
    table(&format!("Among {}", shown.described()), &rows)
}
