//! The bundle of every page, for offline use and the single file.

fn main() {
    parlour::ui::bundles::whole();
}
