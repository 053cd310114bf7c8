//! Checks a deck file, and prints its faults or the cards that it lacks.
//!
//! ```sh
//! cargo run --example check_deck -- src/spot/classic-55.txt
//! ```

use parlour::spot::{self, Completion, ReadOptions, Reading};
use parlour::text::{FileText, read_file};
use std::{env, error::Error, fs, process::ExitCode};

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::from(2)
    })
}

fn run() -> Result<ExitCode, Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("Usage: check_deck FILE")?;
    let bytes = fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let FileText { text, encoding, .. } = read_file(&bytes)?;
    let reading = spot::read(&text, ReadOptions::default())?;
    let deck = &reading.deck;
    eprintln!("Read as {} ({encoding}).", reading.layout);
    println!("{} cards, {} symbols", deck.cards().len(), deck.symbols().len());
    if print_findings(&reading) {
        return Ok(ExitCode::FAILURE);
    }
    match spot::complete(deck) {
        Completion::Found { cards, .. } if cards.is_empty() => println!("Complete"),
        Completion::Found { cards, uniqueness, .. } => {
            println!("Incomplete. Completion ({uniqueness:?}):");
            for mut card in cards {
                card.symbols.sort_by_key(|name| name.to_lowercase());
                println!("  {}", card.symbols.join(", "));
            }
        }
        Completion::Impossible(why) => println!("Incomplete, and cannot be completed. {why}"),
        _ => println!("Incomplete. The search found no completion."),
    }
    Ok(ExitCode::SUCCESS)
}

/// True if there were any.
fn print_findings(reading: &Reading) -> bool {
    let findings = spot::check(&reading.deck).findings;
    for finding in &findings {
        println!("Faulty: card {} at line {} ({:?})", finding.card + 1, reading.line(finding.card, 0), finding.fault);
        for repair in finding.repairs.iter().filter(|repair| !repair.drops_card) {
            let symbols: Vec<usize> =
                repair.remove.iter().map(|&place| reading.deck.cards()[repair.card][place]).collect();
            println!("  on card {}, change {:?} to {:?}", repair.card + 1, reading.deck.names(&symbols), repair.add);
        }
    }
    !findings.is_empty()
}
