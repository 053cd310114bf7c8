//! The performer's bundle.

fn main() {
    parlour::ui::bundles::esme();
}
