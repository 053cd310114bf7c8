//! Sums the last column of numbers in a table by its first column, and prints the summary as CSV.
//!
//! ```sh
//! cargo run --example sum_table -- sales.csv
//! ```

use parlour::key::{Request, Table, TableOptions, summarise};
use std::{env, error::Error, fs, process::ExitCode};

fn main() -> ExitCode {
    match summary() {
        Ok(csv) => print!("{csv}"),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn summary() -> Result<String, Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("Usage: sum_table FILE")?;
    let bytes = fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let table = Table::read(&parlour::text::read_file(&bytes)?.text, TableOptions::default())?;
    let summary = summarise(&table, &Request::new(&table));
    if let Some(cell) = &summary.doubt {
        return Err(format!("The mark in {cell} could be for thousands or for decimals.").into());
    }
    if !summary.problems.is_empty() {
        return Err(summary.problems.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n").into());
    }
    if !summary.missing.is_empty() {
        eprintln!("Left out, with no value: lines {:?}", summary.missing);
    }
    Ok(summary.to_csv())
}
