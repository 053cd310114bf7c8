//! The part of the app that holds the home page, Esme and Hummer.

mod ui;

const PART: ui::Part = ui::Part::Cards;

fn main() {
    ui::report_panics();
}
