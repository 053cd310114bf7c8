//! The table from answers to secrets, which the prover builds as it proves a `reveal`.

use super::answers::{Answers, Recall};
use super::budget::{Budget, LIMIT};
use super::edges::Edges;
use super::lens::{Focus, Found, Lens};
use super::{Move, Script, Value, prove::focuses, search::Search, table::Table};
use serde::{Deserialize, Serialize};

/// No one could use more on a page.
pub const MOST_ROWS: usize = 156;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CribRow {
    /// The index of the `reveal`.
    pub statement: usize,
    /// Those since the last `reveal`, if they are enough, and else all so far.
    pub answers: Vec<Value>,
    pub secret: Value,
}

/// Nothing if the trick is not proved, or if its table is over [`MOST_ROWS`].
pub fn crib(script: &Script) -> Option<Vec<CribRow>> {
    let budget = &mut { LIMIT };
    let ways = [Recall::SinceLastReveal, Recall::Everything]
        .map(|recall| focuses(script).iter().map(move |&focus| (focus, recall)));
    ways.into_iter()
        .flatten()
        .find_map(|(focus, recall)| rows(script, focus, recall, budget))
        .filter(|rows| rows.len() <= MOST_ROWS)
}

fn rows(script: &Script, focus: Focus, recall: Recall, budget: &mut Budget) -> Option<Vec<CribRow>> {
    let lens = Lens::new(script, focus);
    let outcomes = |at, statement: &Move, table: &Table, budget: &mut Budget, found: &mut Found| {
        lens.outcomes(at, statement, table, budget, found)
    };
    let edges = Edges { lens: &lens, outcomes: &outcomes, answers: Answers::new(recall).into() };
    Search::run(&edges, &Table::dealt(script), budget).ok().filter(|search| search.failure.is_none())?;
    let table = edges.answers.into_inner().into_table().into_iter();
    let mut rows = Vec::from_iter(table.map(|(statement, answers, secret)| CribRow { statement, answers, secret }));
    rows.sort_by_cached_key(|row| (row.statement, Vec::from_iter(row.answers.iter().map(Value::sort_key))));
    rows.dedup();
    // The same answers may mean one thing at the first `reveal` of a loop, and another at the second.
    let is_plain =
        rows.windows(2).all(|pair| (pair[0].statement, &pair[0].answers) != (pair[1].statement, &pair[1].answers));
    is_plain.then_some(rows)
}

#[test]
fn the_crib_has_a_row_for_each_set_of_answers() {
    let lines = |name: &str| {
        let (_, text) = super::SHELF.iter().find(|(own, _)| *own == name).unwrap();
        let line = |row: CribRow| format!("{} = {}", super::value::spaced(row.answers), row.secret);
        Vec::from_iter(crib(&text.parse().unwrap()).unwrap().into_iter().map(line))
    };
    assert_eq!(lines("lie-detector"), ["black = red", "red = black"]);
    assert_eq!(
        ["five-colours", "think-of-one", "same-suit", "little-fibs"].map(|name| lines(name).len()),
        [32, 16, 52, 15]
    );
    assert!(lines("five-colours").contains(&"black black red black red = 5C 3S 6D 4S AH".into()));
    assert_eq!(crib(&"cards 4; cut any; reveal top".parse().unwrap()), None);
}
