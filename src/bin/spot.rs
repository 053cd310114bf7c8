//! Spot It's bundle.

fn main() {
    parlour::ui::launch::<parlour::ui::SpotPage>();
}
