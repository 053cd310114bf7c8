//! The bundle of the home page, and of the tricks to play and learn.

fn main() {
    parlour::ui::bundles::trick();
}
