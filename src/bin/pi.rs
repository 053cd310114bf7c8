//! π's and key's bundle.

fn main() {
    parlour::ui::launch::<parlour::ui::PiPage>();
}
