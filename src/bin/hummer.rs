//! The Hummer shuffle's bundle.

fn main() {
    parlour::ui::bundles::hummer();
}
