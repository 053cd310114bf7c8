//! The trick workshop's bundle.

fn main() {
    parlour::ui::bundles::trick();
}
