//! Tables in the shapes that banks, sensors and spreadsheets save.

use crate::common;
use parlour::key::*;
use std::fs;

/// `columns` are the key's and the item's, from 1.
fn summary(text: &str, columns: Option<[usize; 2]>) -> Summary {
    let table = Table::read(text, TableOptions::default()).unwrap();
    let mut request = Request::new(&table);
    if let Some([key, item]) = columns {
        (request.key_column, request.value_column, request.function) = (key - 1, item - 1, Function::Sum);
    }
    summarise(&table, &request)
}

fn shown(summary: &Summary) -> String {
    let groups = summary.groups.iter().map(|group| format!("{}={}", group.key, group.value));
    Vec::from_iter(groups.chain(summary.problems.iter().map(ToString::to_string))).join(" ")
}

#[test]
fn every_sample_gives_its_sums_however_it_is_saved() {
    for (name, columns, sums, missing) in [
        ("table-no-header.", Some([2, 4]), "Row 1: it has 6 cells, more than the table has columns.", 0),
        ("table-preamble.", Some([1, 3]), "Oz=1 Mu=3 Ys=5", 0),
        ("table-preamble-words.", Some([1, 4]), "01/02/2024=10", 2),
        ("table-unnamed-column.", Some([1, 2]), "Mon=5 Tue=13", 0),
        ("table-words-last.", None, "Red=5 Blue=1", 0),
        ("table-gaps.", None, "wren=20 robin=18", 1),
    ] {
        let text = fs::read_to_string(&common::samples(name)[0]).unwrap();
        let separated = [",", ";", "\t"].map(|separator| text.replace(',', separator));
        for text in separated.iter().flat_map(|text| common::saved_again(text)) {
            let summary = summary(&text, columns);
            assert_eq!((shown(&summary).as_str(), summary.missing.len()), (sums, missing), "{text}");
        }
    }
}

#[test]
fn missing_values_are_left_out_and_counted() {
    let table = Table::read("k,v\na,NA\na,4\na,N/A\nb,NULL\na,-\na,\na,8", TableOptions::default()).unwrap();
    let mut request = Request::new(&table);
    request.function = Function::Mean;
    let summary = summarise(&table, &request);
    assert_eq!((shown(&summary).as_str(), &summary.missing[..]), ("a=6 b=", &[2, 4, 5, 6, 7][..]));
}

#[test]
fn a_table_with_no_numbers_is_counted() {
    assert_eq!(shown(&summary("team,name\nRed,Ann\nRed,Bob\nBlue,Cy", None)), "Red=2 Blue=1");
}

#[test]
fn keys_that_are_the_same_number_stay_apart() {
    let summary = summary("code,n\n01,2\n1,3\n10,4", None);
    assert_eq!((shown(&summary).as_str(), summary.lookalike_keys), ("01=2 1=3 10=4", Some(["01".into(), "1".into()])));
}

#[test]
fn a_number_past_the_limit_is_said_to_be() {
    let problems = |digits: usize| summary(&format!("k,v\na,1\nb,{}", "7".repeat(digits)), None).problems;
    assert_eq!((problems(MAX_DIGITS).len(), &problems(MAX_DIGITS + 1)[0].fault), (0, &Fault::TooManyDigits));
}
