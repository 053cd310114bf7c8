//! The Hummer shuffle's bundle.

fn main() {
    parlour::ui::launch::<parlour::ui::HummerPage>();
}
