//! The part of the app that holds Spot It, π and key.

#[path = "../ui/mod.rs"]
mod ui;

const PART: ui::Part = ui::Part::Tables;

fn main() {
    ui::report_panics();
}
