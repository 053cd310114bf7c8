//! Reading tables, and summarising them by key.

mod as_found;
mod exports;

use crate::common;
use parlour::key::*;
use proptest::prelude::*;
use std::collections::BTreeMap;

const ACCOUNTS: &str = "1001 51\n1003 83\n1002 3\n1002 5\n1001 52\n1001 67\n1003 0\n1003 38\n1003 6\n1002 41";

fn summary(text: &str, change: impl FnOnce(&mut Request)) -> Summary {
    let table = Table::read(text, TableOptions::default()).unwrap();
    let mut request = Request::new(&table);
    change(&mut request);
    summarise(&table, &request)
}

fn shown(text: &str, change: impl FnOnce(&mut Request)) -> String {
    let summary = summary(text, change);
    let groups = summary.groups.iter().map(|group| format!("{}={}", group.key, group.value));
    groups
        .chain(summary.problems.iter().map(ToString::to_string))
        .chain(summary.doubt.clone())
        .collect::<Vec<_>>()
        .join(" | ")
}

fn sums(text: &str) -> String {
    shown(text, |_| {})
}

#[test]
fn the_articles_examples_come_out() {
    let letters = "1 a\n2 b\n3 c\n1 d\n3 e\n2 f\n1 g";
    assert_eq!(shown(letters, |request| request.function = Function::Collect), "1=adg | 2=bf | 3=ce");
    assert_eq!(shown(letters, |request| request.function = Function::Count), "1=3 | 2=2 | 3=2");
    assert_eq!(sums(ACCOUNTS), "1001=170 | 1003=127 | 1002=49");
    let given = KeyOrder::Given(["1001", "1002", "1003", "1004"].map(String::from).to_vec());
    assert_eq!(shown(ACCOUNTS, |request| request.order = given), "1001=170 | 1002=49 | 1003=127 | 1004=0");
}

#[test]
fn each_function_copes_with_a_key_that_has_no_rows() {
    let results = Function::ALL.map(|function| {
        shown("a,-1\na,0.5\na,-1.5", |request| {
            (request.function, request.order) = (function, KeyOrder::Given(vec!["z".into()]))
        })
    });
    assert_eq!(
        results,
        ["z=0 | a=-2", "z= | a=-0.6666667", "z= | a=-1.5", "z= | a=0.5", "z= | a=-1, 0.5, -1.5", "z=0 | a=3"]
    );
}

#[test]
fn sorting_puts_numbers_by_value_and_accents_with_their_letters() {
    let sorted = shown("zoo,1\n10,1\nÉcole,1\n9,1\nfig,1", |request| request.order = KeyOrder::Sorted);
    assert_eq!(sorted, "9=1 | 10=1 | École=1 | fig=1 | zoo=1");
}

#[test]
fn spreadsheet_output_reads_as_the_clean_table_does() {
    for text in [
        "tea,1234.5\njam,2\ntea,-0.25",
        "item,cost\r\ntea,\"1,234.50\"\r\n,\r\njam,2\r\ntea,(0.25)\r\n",
        "\u{feff}sep=;\nitem;cost\ntea;1.234,50 €\njam;2,00 €\n\nTea ;-0,25 €",
        "Shop takings,,\n,,\nitem,day,cost\ntea,Mon,\"$1,234.50\"\njam,,$2\ntea,Tue,-$0.25\njam,Wed, $-  ",
        "Takings, March\nitem,cost\ntea,1234.5\njam,2\ntea,-0.25",
        "Takings 2026\n\nitem cost\ntea 1234.5\njam 2\ntea -0.25",
        "What the shop took\nitem cost\ntea 1234,5 €\njam 2 €\ntea −0,25 €",
        "| item | cost |\n|---|---|\n| tea | 1234.5 |\n| jam | 2 |\n| tea | -.25 |",
        "\titem\tcost\n\ttea\t1234.5\n\tjam\t2\n\ttea\t-0.25",
        "tea 1234,5\njam 2,0\ntea -0,25",
        "item\tcost\ntea\t1\u{202f}234,5\njam\t2\ntea\t0,25-",
        "item;cost\ntea;CHF 1'234.50\njam;2E0\ntea;-2.5e-1",
        "item | cost\n-----|-----\ntea | 1234.5\njam | 2\ntea | -.25",
    ] {
        assert_eq!(sums(text), "tea=1234.25 | jam=2", "{text}");
    }
    assert_eq!(sums("New York 1\nLos Angeles 2\nParis 3\nNew York 4"), "New York=5 | Los Angeles=2 | Paris=3");
    assert_eq!(sums("country,2023,2024\nUK,1,2\nFR,3,4"), "UK=2 | FR=4");
    assert_eq!(sums("Sales,,\nSpring,,\nitem,day,cost\ntea,Mon,1"), "tea=1");
    assert_eq!(sums("a\t₹12,34,567"), "a=1234567");
}

#[test]
fn only_a_truly_ambiguous_number_is_asked_about() {
    assert_eq!(summary("a\t1,234\nb\t5", |_| {}).doubt.as_deref(), Some("1,234"));
    assert_eq!(sums("a;1.234\nb;5"), "1.234");
    assert_eq!(shown("a\t1,234", |request| request.notation = Some(Notation::Comma)), "a=1.234");
    assert_eq!(sums("a\t1,234\na\t0.5"), "a=1234.5");
    assert_eq!(sums("a\t1,234\na\t0,125"), "a=1.359");
    assert_eq!(sums("a\t$1,234"), "a=1234");
    assert_eq!(sums("a\t$3.459"), "a=3.459");
    assert_eq!(summary("a;1,759 €", |_| {}).doubt.as_deref(), Some("1,759 €"));
    assert_eq!(sums("a\t2,5\t1,234"), "a=1.234");
    assert_eq!(sums("a,1.234"), "a=1.234");
}

#[test]
fn a_bad_cell_is_reported_with_its_row_and_never_dropped() {
    assert_eq!(sums("k,v\na,oops\n\nb,2\nc,\nb,3"), "Row 2: “oops” is not a number.");
    assert_eq!(sums("a,oops\nb,2\na,1"), "Row 1: “oops” is not a number.");
    assert_eq!(sums("a,1\nb,1,234\nc,2"), "Row 2: it has 3 cells, more than the table has columns.");
    assert_eq!(sums("a;1.5\nb;2.5\nc;2,5"), "Row 3: “2,5” has a different decimal mark from the other numbers.");
    assert_eq!(shown("a,1\nb,x\na,2", |request| request.skip_problems = true), "a=3 | Row 2: “x” is not a number.");
    for cell in ["1,23,4", "--1", "1e", "1e999999", "inf", "12 34", "1.2.3", "$", "2026-01-02", "5%"] {
        assert_eq!(summary(&format!("a\t1\nb\t{cell}\nc\t2"), |_| {}).problems.len(), 1, "{cell}");
    }
}

#[test]
fn commas_that_could_be_separators_or_decimals_are_flagged() {
    for (text, likelier, flagged) in [
        ("room 1,5\nroom 2,7", "room 1=5 | room 2=7", true),
        ("Jan 2024,100\nFeb 2024,200", "Jan 2024=100 | Feb 2024=200", true),
        ("tea 1,5\njam 2,7", "tea=1.5 | jam=2.7", true),
        ("tea 1,5\ntea 2", "tea=3.5", false),
    ] {
        let rival = Table::read(text, TableOptions::default()).unwrap().rival_separator;
        assert_eq!((sums(text).as_str(), rival.is_some()), (likelier, flagged));
    }
}

#[test]
fn sums_are_exact_at_any_size() {
    assert_eq!(sums("a 0.1\na 0.2"), "a=0.3");
    assert_eq!(sums("a 1e30\na 1e-10"), format!("a=1{}.0000000001", "0".repeat(30)));
}

#[test]
fn exported_text_cannot_run_as_a_formula() {
    assert_eq!(summary("@k,v\n=1+1,-2\n\"a,b\",1", |_| {}).to_csv(), "'@k,Sum of v\n'=1+1,-2\n\"a,b\",1\n");
    assert!(summary("a,=A1", |request| request.function = Function::Collect).to_csv().ends_with("a,'=A1\n"));
}

#[test]
fn empty_and_oversized_tables_are_refused() {
    assert_eq!(Table::read(&"a 1 $ ".repeat(50_000), TableOptions::default()), Err(TableError::TooWide));
    assert_eq!(Table::read(" \n\n", TableOptions::default()), Err(TableError::Empty));
    assert_eq!(Table::read(&"a".repeat(MAX_BYTES + 1), TableOptions::default()), Err(TableError::TooLong));
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn sums_agree_with_whole_cents(rows in prop::collection::vec((0..5u8, -99_999..99_999i64), 1..40), style in 0..4usize) {
        let (separator, point) = [(",", "."), (";", ","), ("\t", ","), (" ", ".")][style];
        let money = |cents: i64| format!("{}{}.{:02}", if cents < 0 { "-" } else { "" }, cents.abs() / 100, cents.abs() % 100);
        let text: String = rows.iter().map(|(key, cents)| format!("k{key}{separator}{}\n", money(*cents).replace('.', point))).collect();
        let mut totals = BTreeMap::new();
        rows.iter().for_each(|(key, cents)| *totals.entry(key).or_insert(0) += cents);
        let expected: Vec<String> = totals.iter().map(|(key, cents)| format!("k{key}={}", *cents as f64 / 100.0)).collect();
        prop_assert_eq!(shown(&text, |request| request.order = KeyOrder::Sorted), expected.join(" | "));
    }

    #[test]
    fn no_row_under_a_header_is_ever_dropped(cells in prop::collection::vec("[0-9]{1,3}|x|", 1..12), numbers in 12..20usize) {
        let rows: String = cells.iter().map(String::as_str).chain(["1"; 20]).take(cells.len() + numbers).enumerate().map(|(at, cell)| format!("k{at},{cell}\n")).collect();
        let summary = summary(&format!("key,value\n{rows}"), |request| request.skip_problems = true);
        prop_assert_eq!(summary.groups.iter().map(|group| group.rows.len()).sum::<usize>() + summary.problems.len() + summary.missing.len(), cells.len() + numbers);
    }

    #[test]
    fn every_row_of_any_text_is_grouped_or_reported(text in "([ab1-3e€$ ,;.\t\n\"'()+|é-]|\r\n|kr){0,60}") {
        if let Ok(table) = Table::read(&text, TableOptions::default()) {
            let mut request = Request::new(&table);
            (request.skip_problems, request.notation) = (true, Some(Notation::Point));
            let summary = summarise(&table, &request);
            prop_assert_eq!(summary.groups.iter().map(|group| group.rows.len()).sum::<usize>() + summary.problems.len() + summary.missing.len(), table.rows());
        }
    }
}

#[test]
fn a_doubtful_number_has_two_readings() {
    assert_eq!(Notation::readings("1,234"), [(Notation::Point, "1234".into()), (Notation::Comma, "1.234".into())]);
    assert_eq!(Notation::readings("1.234"), [(Notation::Comma, "1234".into()), (Notation::Point, "1.234".into())]);
}

#[test]
fn accents_only_break_ties_in_sorting() {
    let table = Table::read("Azul,1\nÁlvarez,1\n10,1\nalvarez,1\n9,1", TableOptions::default()).unwrap();
    let mut request = Request::new(&table);
    request.order = KeyOrder::Sorted;
    let keys: Vec<String> = summarise(&table, &request).groups.into_iter().map(|group| group.key).collect();
    assert_eq!(keys, ["9", "10", "alvarez", "Álvarez", "Azul"]);
}
