//! Tables as gradebooks, registers and clubs keep them.

use super::{shown, summary, sums};
use parlour::key::*;

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("tests/samples/exports/table-{name}")).unwrap()
}

fn by(key: usize, value: usize) -> impl FnOnce(&mut Request) {
    move |request| (request.key_column, request.value_column) = (key, value)
}

fn asides(text: &str) -> Vec<usize> {
    Table::read(text, TableOptions::default()).unwrap().asides.iter().map(|aside| aside.line).collect()
}

#[test]
fn percentages_are_numbers_and_do_not_mix_with_others() {
    let means = summary(&sample("percent.tsv"), |request| (request.key_column, request.function) = (1, Function::Mean));
    assert_eq!(means.to_csv(), "Class,Mean of Mark\n8A,77.5%\n8B,62.5%\n");
    for text in ["a;12,5 %\na;0\nb;-1\u{a0}%", "a 12.5 %\nb -1 %", "a,%12.5\nb,%-1"] {
        assert_eq!(sums(text), "a=12.5 | b=-1", "{text}");
    }
    assert!(sums("a,5%\nb,6%\nc,0.07").starts_with("Row 3: “0.07” is unlike the other numbers"));
}

#[test]
fn dates_and_test_numbers_can_head_columns() {
    assert_eq!(shown(&sample("dates-as-headings.csv"), by(1, 3)), "8A=15 | 8B=4");
    for (first, is_header) in [
        ("Who,1 Oct,8 Oct,15 Oct", true),
        ("Who,2026-10-01,2026-10-08,Total", true),
        ("Who,1,2,3", true),
        ("Pupil,1a,1b,2", true),
        ("Élève,101,102,104", true),
        (",1.1,1.2,2.1", true),
        ("Di,1,2,4", false),
    ] {
        let table = Table::read(&format!("{first}\nAda,7,9,3\nBo,5,6,1"), TableOptions::default()).unwrap();
        assert_eq!(table.header_line.is_some(), is_header, "{first}");
    }
}

#[test]
fn dates_sort_as_dates_or_are_asked_about() {
    let sorted = |keys: &str, order: Option<DateOrder>| {
        let text = String::from_iter(keys.split('|').map(|key| format!("{key}\t1\n")));
        let summary = summary(&format!("day\tn\n{text}"), |request| {
            (request.order, request.date_order) = (KeyOrder::Sorted, order)
        });
        summary.date_doubt.map_or_else(
            || Vec::from_iter(summary.groups.into_iter().map(|group| group.key)).join("|"),
            |key| key + "?",
        )
    };
    for in_order in [
        "31/12/2025|2/1/2026|1/2/2026",
        "12/31/99|1/2/26|2/1/26",
        "2.1.2026|1.2.2026|1.10.2026",
        "2026-9-30|2026-10-1 9:00 AM|2026-10-1 1:00 PM",
        "Dec 9, 2025|1st March 2026|2. März 2026|3 de abril de 2026",
        "janvier|février|août",
        "12/2025|1/2026",
        "1/3/2026|2/3/2026|10/3/2026",
        "Ada|April|Bo|May",
    ] {
        assert_eq!(sorted(&Vec::from_iter(in_order.rsplit('|')).join("|"), None), in_order);
    }
    let answers =
        [None, Some(DateOrder::DayFirst), Some(DateOrder::MonthFirst)].map(|order| sorted("1/2/26|2/1/26", order));
    assert_eq!(answers, ["2/1/26?", "2/1/26|1/2/26", "1/2/26|2/1/26"]);
}

#[test]
fn notes_totals_and_full_marks_are_named_and_left_out() {
    let (canvas, club) = (sample("canvas.csv"), sample("notes-above-and-below.tsv"));
    assert_eq!((shown(&canvas, by(4, 5)), asides(&canvas)), ("A=14 | B=9".into(), vec![2]));
    assert_eq!((shown(&club, by(1, 2)), asides(&club)), ("red=23 | blue=25".into(), vec![10, 11]));
    for (text, lines) in [
        ("tea,1\njam,2\nTotal:,3\nAverage,1.5", &[3, 4][..]),
        ("tea;1\njam;2\nsoup;4\n;7", &[4]),
        ("tea,1\njam,2\nFood Total,3\npen,4\nGrand Total,7", &[3, 5]),
        ("tea,1\njam,2\nSumme,3\n\nChecked,twice", &[3, 5]),
        ("tea,1\njam,2\nsoup,\nSource: the till", &[4]),
        ("Max,1\nAda,2\nBo,3\nCy,", &[]),
        ("total,1\npartial,2\nannular,4\ntotal,3", &[]),
    ] {
        assert_eq!(asides(text), lines, "{text}");
    }
    let mut options = TableOptions::default();
    options.keep_asides = true;
    assert_eq!(Table::read(&canvas, options).unwrap().rows(), 5);
}

#[test]
fn amounts_in_the_first_column_are_not_the_key() {
    assert_eq!(sums("amount,item\n5,tea\n3,jam\n2,tea"), "tea=7 | jam=3");
    assert_eq!(sums("12.5,2026-03-01,tea\n3,2026-03-02,tea"), "tea=15.5");
    assert_eq!(sums("$5,tea\n$5,jam"), "tea=5 | jam=5");
    assert_eq!(sums("7,Ada,5\n8,Bo,6"), "7=5 | 8=6");
    assert_eq!(sums("2024,Ada\n2025,Ada"), "2024=1 | 2025=1");
}
