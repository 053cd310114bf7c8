//! Proves a trick, or fills in its `find`: `cargo run --release --example prove_trick -- FILE`.

use parlour::text::read_file;
use parlour::trick::{Invention, Method, Run, Script, Verdict, invent, prove};
use std::{env, error::Error, fs, process::ExitCode};

fn main() -> ExitCode {
    match report() {
        Ok(works) => ExitCode::from(u8::from(!works)),
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}

/// Whether the trick is known to work.
fn report() -> Result<bool, Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("Usage: prove_trick FILE")?;
    let bytes = fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let script: Script = read_file(&bytes)?.text.parse()?;
    if script.has_gap() {
        let invention = invent(&script);
        match &invention {
            Invention::Found { ways, .. } => ways.iter().for_each(|way| println!("{way}")),
            Invention::Impossible => println!("No moves make it work."),
            Invention::Undecided(length) => println!("Undecided: nothing of fewer than {length} moves works."),
        }
        return Ok(matches!(invention, Invention::Found { .. }));
    }
    let verdict = prove(&script);
    match &verdict {
        Verdict::Proved(proof) => match (proof.method, proof.outcomes) {
            (Method::Listing, Some(outcomes)) => println!("Proved by listing its outcomes: {outcomes}."),
            (method, _) => println!("Proved by {method:?}."),
        },
        Verdict::Fails(counterexample) => {
            let start = Run::new(script.into());
            let run =
                counterexample.choices.iter().try_fold(start, |run, &choice| run.after(choice)).ok_or("no run")?;
            println!("Fails at line {}, after {} moves: {}", run.line().unwrap_or(0), counterexample.moves, run.deck());
        }
        Verdict::Undecided => println!("Undecided: the search reached its limit."),
    }
    Ok(matches!(verdict, Verdict::Proved(_)))
}
