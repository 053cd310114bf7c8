//! Spot It's bundle.

fn main() {
    parlour::ui::bundles::spot();
}
