//! The bundle of Esme's lessons and the teachers' page.

fn main() {
    parlour::ui::bundles::lessons();
}
