//! Proves a trick, or fills in its `find`: `cargo run --release --example prove_trick -- FILE`.

use parlour::trick::{Invention, Script, Verdict, examine, invent, tally};
use parlour::{Random, text::read_file};
use std::{env, error::Error, fs, process::ExitCode, sync::Arc};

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
    let (report, script) = (examine(&script), Arc::new(script));
    println!("{report}");
    if let Verdict::Fails(counterexample) = &report.verdict {
        println!("{}", counterexample.explain(&script).ok_or("The failure could not be replayed.")?);
    }
    for tally in tally(&script, &mut Random::from_seed(1)) {
        println!("Line {}, “{}”, give or take {:.1}%:", tally.line, tally.source, 100.0 * tally.margin());
        tally
            .counts
            .iter()
            .for_each(|(value, count)| println!("  {value}: {:.1}%", 100.0 * *count as f64 / tally.total() as f64));
    }
    Ok(matches!(report.verdict, Verdict::Proved(_)))
}
