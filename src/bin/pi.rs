//! π's and key's bundle.

fn main() {
    parlour::ui::bundles::pi();
}
