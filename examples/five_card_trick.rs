//! Plays both parts of the five-card trick.
//!
//! ```sh
//! cargo run --example five_card_trick -- 5c 9d ad 10h 2c
//! ```

use parlour::esme::{Convention, Hand};
use std::{env, process::ExitCode};

fn main() -> ExitCode {
    let typed: Vec<String> = env::args().skip(1).collect();
    match typed.join(" ").parse::<Hand>() {
        Ok(hand) => {
            for showing in Convention::ESME.showings(&hand) {
                let shown = showing.shown.cards().map(|card| card.label()).join(" ");
                println!(
                    "Show {shown}, and the magician names the {}.",
                    Convention::ESME.reason(&showing.shown).result.name()
                );
            }
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
