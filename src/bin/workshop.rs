//! The bundle of the page where tricks are written.

fn main() {
    parlour::ui::bundles::workshop();
}
