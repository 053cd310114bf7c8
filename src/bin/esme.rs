//! The five-card trick's bundle.

fn main() {
    parlour::ui::launch::<parlour::ui::EsmePage>();
}
