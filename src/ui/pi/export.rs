//! Taking the digits on show elsewhere: to a file, or to the key page.

use super::{store::DigitSource, stretch::Stretch};
use crate::pi::Number;
use crate::ui::key::digits_as_a_table;
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::platform::{files, history};
use crate::ui::routes::{Page, PiPage};
use crate::ui::visit::use_visit;
use crate::ui::widgets::{Exports, Part};
use crate::ui::words::{csv_dialect, t};
use leptos::prelude::*;

/// A table of more rows would take more memory than a phone has to spare.
const MOST_ROWS: usize = 1_000_000;

#[component]
pub fn Export(
    /// The digits on show.
    shown: Memo<Stretch>,
) -> impl IntoView {
    let visit = use_visit();
    let open_table = move |_| {
        let shown = Stretch { count: shown.get().count.min(MOST_ROWS), ..shown.get() };
        let table = shown.read(|digits| digits_as_a_table(digits.text(shown.positions())));
        history::go(&visit.links.href_with(Page::Pi(PiPage::Key), table));
    };
    view! {
        <Part name=PartName::Export>
            <Exports>
                <div class="row">
                    <button on:click=open_table data-testid="to-key">
                        {move || if shown.get().count > MOST_ROWS { t!("pi-some-as-table", count = MOST_ROWS) } else { t!("pi-as-table") }}
                    </button>
                    <button on:click=move |_| save_digits(shown.get())>{t!("pi-save-digits")}</button>
                    <button on:click=move |_| save_counts(shown.get())>{t!("pi-save-counts")}</button>
                </div>
            </Exports>
        </Part>
    }
}

fn file_stem(source: DigitSource) -> String {
    match source {
        DigitSource::Number(Number::Pi) => "pi".into(),
        DigitSource::Number(Number::E) => "e".into(),
        DigitSource::Number(Number::RootTwo) => "sqrt2".into(),
        DigitSource::Number(Number::Fraction(fraction)) => fraction.to_string().replace('/', "-over-"),
        DigitSource::Number(Number::Random(seed)) => format!("random-{seed}"),
        DigitSource::Typed { .. } => "typed".into(),
    }
}

fn save_digits(shown: Stretch) {
    let (name, end) = (format!("{}.txt", file_stem(shown.source)), shown.positions().end);
    let whole = shown.source.whole_digits().min(end);
    let point = if whole > 0 { "." } else { "" };
    shown.read(|digits| files::save(&name, &[digits.text(0..whole), point, digits.text(whole..end), "\n"]));
}

fn save_counts(shown: Stretch) {
    let (histogram, dialect) = (shown.histogram(), csv_dialect());
    let row = |digit: usize| {
        let millionths = histogram.shares(1_000_000)[digit];
        let percent = dialect.number(&format!("{}.{:04}", millionths / 10_000, millionths % 10_000));
        dialect.row([digit.to_string(), histogram.counts()[digit].to_string(), percent])
    };
    let name = format!("{}-counts.csv", file_stem(shown.source));
    files::save(
        &name,
        &[&dialect.row(t!("pi-csv-headings").split(',').map(String::from)), &(0..10).map(row).collect::<String>()],
    );
}
