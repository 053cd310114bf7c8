//! The trick language, its prover and its inventor.

mod plain_search;
mod published;
mod scripts;
mod table;

use parlour::Random;
use parlour::trick::{
    Choice, Fault, Invariant, Invention, Method, Prompt, Run, SHELF, Script, Verdict, examine, invent, prove,
};
use proptest::prelude::*;
use std::sync::Arc;

const MIX: &str = "repeat any; cut any; turn 2; end";
const BABY: &str = "cards 4; note bottom; cut 1; turn 1; MIX; turn 1; cut 2; turn 1; claim noted alone";
const GILBREATH: &str = "cut any; gilbreath any; claim each 2 colours; claim each 4 suits";

fn script(text: &str) -> Arc<Script> {
    Arc::new(text.replace("MIX", MIX).parse().unwrap_or_else(|error| panic!("{error}\n{text}")))
}

fn suits_in_turn(size: usize) -> String {
    let cards = (0..size).map(|at| format!("{}{}", at / 4 + 1, ["S", "H", "C", "D"][at % 4]));
    format!("cards {}", Vec::from_iter(cards).join(" "))
}

fn replay(script: &Arc<Script>, choices: &[Choice]) -> Run {
    choices.iter().fold(Run::new(script.clone()), |run, &choice| run.after(choice).unwrap())
}

/// The verdict, once any counterexample has been seen to break a claim.
fn checked(text: &str) -> Verdict {
    let (script, verdict) = (script(text), prove(&script(text)));
    if let Verdict::Fails(counterexample) = &verdict {
        assert!(counterexample.explain(&script).is_some(), "{text}");
        let is_move =
            |&made: &usize| matches!(replay(&script, &counterexample.choices[..made]).prompt(), Prompt::Move(_));
        assert_eq!((0..counterexample.choices.len()).filter(is_move).count(), counterexample.moves, "{text}");
        assert!(counterexample.choices.iter().all(|choice| choice.to_string().parse() == Ok(*choice)));
    }
    verdict
}

#[test]
fn each_move_does_what_the_reference_says() {
    for (moves, expected) in [
        ("cut 2", "3 4 5 6 7 8 1 2"),
        ("turn 3", "3u 2u 1u 4 5 6 7 8"),
        ("reverse 3", "3 2 1 4 5 6 7 8"),
        ("flip 1 4", "1u 2 3 4u 5 6 7 8"),
        ("faro out", "1 5 2 6 3 7 4 8"),
        ("faro in", "5 1 6 2 7 3 8 4"),
        ("monge", "8 6 4 2 1 3 5 7"),
        ("milk", "4 5 3 6 2 7 1 8"),
        ("down-under", "8 4 6 2 7 5 3 1"),
        ("piles 3", "7 4 1 8 5 2 6 3"),
        ("piles 3 backwards", "6 3 8 5 2 7 4 1"),
        ("note 1; piles 3 noted 2", "8 5 2 7 4 1 6 3"),
    ] {
        let run = Run::through_line(script(&format!("cards 8; {moves}")), 1, &mut Random::from_seed(0));
        assert_eq!(run.deck().to_string().replace('d', "").replace(',', " "), expected, "{moves}");
    }
}

#[test]
fn the_checked_tricks_are_proved() {
    for (text, outcomes) in [
        (BABY, Some(48)),
        (&BABY.replace("MIX", "repeat any; cut any; turn any even; end"), Some(48)),
        ("cards 6; MIX; flip evens; claim 3 up", Some(1440)),
        ("cards 5; MIX; flip evens", Some(1920)),
        ("cards 6; flip 1 4 6; MIX; flip evens; claim apart 1 2", Some(1440)),
        ("cards 21; note any; repeat 3; piles 3 noted 2; end; claim noted at 11", Some(21)),
        ("cards 27; note any; repeat 3; piles 3 noted 2; end; claim noted at 14", Some(27)),
        ("cards 52; repeat 8; faro out; end; claim as dealt", Some(1)),
        ("cards 52; repeat 52; faro in; end; claim as dealt", Some(1)),
        ("cards 52; repeat 12; monge; end; claim as dealt", Some(1)),
        (&format!("{}; {GILBREATH}", suits_in_turn(12)), Some(12_288)),
        ("cards 4; riffle 2", Some(6)),
        ("cards 8; gilbreath any", Some(128)),
        ("cards 10; MIX; flip evens; claim 5 up", None),
        ("cards 52; MIX; flip evens; claim 26 up", None),
        ("cards 52; repeat any; cut any; turn any even; end; flip evens; claim 26 up", None),
        (
            "cards 52; flip 1 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52; MIX; flip evens; claim apart 1 2",
            None,
        ),
        ("cards 52; flip 1 2 3; riffle any; riffle any; claim 3 up", None),
        (&format!("{}; {GILBREATH}", suits_in_turn(52)), None),
    ] {
        let Verdict::Proved(proof) = checked(text) else { panic!("{text}") };
        assert_eq!(proof.outcomes, outcomes, "{text}");
    }
}

#[test]
fn the_checked_variants_fail_in_the_fewest_moves() {
    let riffled = |size| format!("{}; {}", suits_in_turn(size), GILBREATH.replace("gilbreath", "riffle"));
    for (text, moves) in [
        (BABY.replace("cut 2", "cut 1"), 6),
        ("cards 5; MIX; flip evens; claim 2 up".into(), 5),
        ("cards 21; note any; repeat 2; piles 3 noted 2; end; claim noted at 11".into(), 3),
        ("cards 52; repeat 8; faro in; end; claim as dealt".into(), 8),
        ("cards 52; MIX; turn 1; flip evens; claim 26 up".into(), 2),
        (riffled(12), 2),
        (riffled(52), 2),
    ] {
        let Verdict::Fails(counterexample) = checked(&text) else { panic!("{text}") };
        assert_eq!(counterexample.moves, moves, "{text}");
    }
}

#[test]
fn a_proof_names_its_invariant() {
    for (text, method) in [
        ("cards 52; MIX; flip evens; claim 26 up", Method::Counting(27, Some(Invariant::Gap(0)))),
        (
            "cards 20; flip 1; repeat any; cut any; reverse 3; end; claim 1 up",
            Method::Counting(2, Some(Invariant::FaceUp(1))),
        ),
        (
            "cards 4; note 2; flip 4; MIX; flip evens; claim noted alone",
            Method::Counting(4, Some(Invariant::Chessboard)),
        ),
        ("cards 6; flip 1 2 3; repeat any; cut any; claim 3 up; end", Method::Counting(2, Some(Invariant::FaceUp(3)))),
        ("cards 4; repeat any; cut any; end; flip 1; repeat any; cut any; claim 1 up; end", Method::Listing),
        (&format!("{}; {GILBREATH}", suits_in_turn(52)), Method::Walking(4)),
        (BABY, Method::Listing),
    ] {
        let Verdict::Proved(proof) = checked(text) else { panic!("{text}") };
        assert_eq!(proof.method, method, "{text}");
    }
}

#[test]
fn what_is_too_large_is_undecided() {
    let report = examine(&script("cards deck; shuffle; note 1; monge; claim each 1 ranks; ask top 8; reveal top 7"));
    assert_eq!((report.verdict, report.runs_held), (Verdict::Undecided, 5000));
    assert!(matches!(invent(&script("cards 52; monge; find 6; claim as dealt")), Invention::Undecided(3..)));
}

#[test]
fn the_prover_agrees_with_a_plain_search_on_random_scripts() {
    let mut proved = 0;
    for seed in 0..1500 {
        let mut random = Random::from_seed(seed);
        let write = if seed % 2 == 0 { scripts::script } else { scripts::table_script };
        let text = write(&mut |bound| random.below(bound), 3 + seed as usize % 4 / 2);
        let plain = plain_search::search(&text);
        match checked(&text) {
            Verdict::Fails(counterexample) => assert_eq!(plain.shortest_failure, Some(counterexample.moves), "{text}"),
            Verdict::Proved(proof) => {
                assert_eq!(
                    (plain.shortest_failure, proof.outcomes.unwrap_or(plain.outcomes)),
                    (None, plain.outcomes),
                    "{text}"
                );
                proved += 1;
            }
            Verdict::Undecided => panic!("{text}"),
        }
    }
    assert!((150..1350).contains(&proved), "{proved}");
}

fn ways(text: &str) -> Vec<String> {
    match invent(&script(text)) {
        Invention::Found { ways, is_all: true } => ways.iter().map(ToString::to_string).collect(),
        Invention::Impossible => Vec::new(),
        other => panic!("{other:?}: {text}"),
    }
}

#[test]
fn baby_hummer_has_six_endings() {
    let gap = |most: usize| BABY.replace("turn 1; cut 2; turn 1", &format!("find {most}"));
    let six = [
        "turn 1; cut 2; turn 1",
        "turn 1; cut 3; turn 3",
        "turn 1; turn 2; turn 3",
        "turn 3; cut 1; turn 1",
        "turn 3; cut 2; turn 3",
        "turn 3; turn 1; turn 2",
    ];
    assert_eq!(
        (ways(&gap(2)).len(), ways(&gap(3)), ways(&gap(5))),
        (0, six.map(String::from).to_vec(), six.map(String::from).to_vec())
    );
}

#[test]
fn the_inventor_agrees_with_trying_every_sequence() {
    let mut found = 0;
    for seed in 0..200 {
        let mut random = Random::from_seed(seed);
        let size = 2 + seed as usize % 3;
        let text = scripts::script(&mut |bound| random.below(bound), size);
        let mut lines: Vec<&str> = text.lines().collect();
        lines.insert(2 + random.below(lines.len() - 2), "find 2");
        let text = lines.join("\n");
        let singles = Vec::from_iter(
            ["cut", "turn"].iter().flat_map(|word| (1..=size).map(move |count| format!("{word} {count}"))),
        );
        let pairs =
            singles.iter().flat_map(|first| singles.iter().map(move |second| format!("{first}; {second}"))).collect();
        let works = |moves: &String| {
            let filled = text.replace("find 2", &moves.replace("; ", "\n")).replace("\n\n", "\n");
            plain_search::search(&filled).shortest_failure.is_none()
        };
        let by_length = [vec![String::new()], singles.clone(), pairs]
            .into_iter()
            .map(|all| Vec::from_iter(all.into_iter().filter(works)));
        let expected = { by_length }.find(|working| !working.is_empty()).unwrap_or_default();
        found += usize::from(expected.first().is_some_and(|first| !first.is_empty()));
        assert_eq!(ways(&text), expected, "{text}");
    }
    assert!(found > 5, "{found}");
}

#[test]
fn an_invention_replaces_only_its_find() {
    let text = "say find 3\r\ncards 4 # find 2\r\n cut 1;  FIND 3 # here\r\nclaim as dealt";
    let Invention::Found { ways, .. } = invent(&script(text)) else { panic!() };
    assert_eq!(ways[0].written_into(text), text.replace("FIND 3", "cut 3"));
}

#[test]
fn every_trick_on_the_shelf_is_proved_and_has_patter() {
    assert!(SHELF.len() >= 25);
    for (name, text) in SHELF {
        let run = Run::new(script(text));
        assert!(!run.script().has_claim() || matches!(checked(text), Verdict::Proved(_)), "{name}");
        assert!(
            run.script().title().is_some()
                && (run.script().has_claim() || run.script().has_tally())
                && !run.patter().is_empty(),
            "{name}"
        );
    }
}

#[test]
fn an_error_names_its_line_and_its_cause() {
    let unknown = |word: &str, nearest| Fault::Unknown(word.into(), nearest);
    let out_of_range = |text: &str, least, most| Fault::OutOfRange(text.into(), least, most);
    let deep = format!("cards 4\n{}", "repeat 2\n".repeat(9));
    for (text, line, fault) in [
        ("cards 4\n\ncutt 2", 3, unknown("cutt", Some("cut"))),
        ("cards 4\rcut2", 2, unknown("cut2", Some("cut"))),
        ("crads 4", 1, unknown("crads", Some("cards"))),
        ("cards 4; shufle", 1, unknown("shufle", Some("shuffle"))),
        ("cards 4; think of a card", 1, unknown("think", Some("note"))),
        ("cards 4; : cut 1", 1, unknown(":", None)),
        ("cards 4; xyzzy", 1, unknown("xyzzy", None)),
        ("cards 4; turn any evn", 1, unknown("evn", Some("even"))),
        ("cards 4; note 1; claim notted alone", 1, unknown("notted", Some("noted"))),
        ("cards 4\ncut 5", 2, out_of_range("5", 1, 4)),
        ("cards 4\ncut 3..2", 2, out_of_range("2", 3, 4)),
        ("cards 4\ncut 99999999999999999999999", 2, out_of_range("99999999999999999999999", 1, 4)),
        ("cards 4\ncut -1", 2, out_of_range("-1", 1, 4)),
        ("cards 4\nnote 1\npiles 2..3 noted 3", 3, out_of_range("3", 1, 2)),
        ("cards 53", 1, out_of_range("53", 2, 52)),
        ("cards 4\nclaim 5 up", 2, out_of_range("5", 0, 4)),
        ("cards 4\ncut", 2, Fault::Malformed("cut 2")),
        ("cards 4\ncut 1 turn 2", 2, Fault::Extra("turn".into())),
        ("cards 5\nfaro out", 2, Fault::OddFaro(5)),
        ("cards 4\nclaim noted alone", 2, Fault::NeverNoted),
        ("cards 4\nrepeat any; note 1; end\nclaim noted at 1", 3, Fault::NeverNoted),
        ("cards 4\neither; note 1; or; cut 1; end\npiles 2 noted 1", 3, Fault::NeverNoted),
        ("cards 4\neither; note 1; or\nclaim noted alone; end", 3, Fault::NeverNoted),
        ("cards 4\nclaim each 2 colours", 2, Fault::Unnamed),
        ("cards AS 2S\nclaim apart 3s", 2, Fault::NotInPacket("3S".into())),
        ("cards 4\nflip 1 top", 2, Fault::Twice("1".into())),
        ("cut 1", 1, Fault::NoPacket),
        ("", 1, Fault::NoPacket),
        ("cards 4\nrepeat 2\ncut 1", 2, Fault::Unclosed("repeat")),
        ("cards 4\nrepeat 2\nor", 3, Fault::Stray("or")),
        ("cards 4\neither\ncut 1\nend", 2, Fault::OneBranch),
        ("cards 4\nfind 1\nfind 1", 3, Fault::Second("find")),
        ("cards 4\nfind 1", 2, Fault::Aimless),
        ("cards 4\nrepeat 1000\nrepeat 1000\ncut 1\nend\nend", 2, Fault::TooManyStatements),
        (&deep, 10, Fault::TooDeep),
        (&"x".repeat(20_001), 1, Fault::TooLong),
    ] {
        let error = text.parse::<Script>().unwrap_err();
        assert_eq!((error.line, error.fault), (line, fault), "{text}");
    }
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let clean = script("title A; b # c\ncards 8\ncut 2..5\nflip 1 4\ndown-under");
    assert_eq!(clean.title(), Some("A; b # c"));
    for saved in [
        "\u{feff}Title A; b # c\r\nCARDS\u{a0}8\r\n\tcut 2…5 # why\r\nflip 1, 4;\r\ndown–under\r\n```",
        "title  A; b # c \rcards 8\r cut 2 .. 5\rfl\u{ad}ip 1 4\rdown under",
    ] {
        assert_eq!(script(saved), clean);
    }
}

#[test]
fn the_run_through_a_line_takes_the_branch_that_holds_it() {
    let script = script("cards 4\neither\ncut 1\nor\nturn 1\nend\nrepeat 2\ncut 1\nend\nrepeat any\nflip all\nend");
    let at = |line| {
        Run::through_line(script.clone(), line, &mut Random::from_seed(0)).deck().to_string().replace(['d', ','], "")
    };
    assert_eq!(
        [1, 3, 4, 5, 8, 9, 10, 11, 99].map(at),
        ["1234", "2341", "1234", "1u234", "2341u", "341u2", "341u2", "3u4u12u", "3u4u12u"]
    );
}

#[test]
fn a_choice_that_does_not_answer_the_prompt_is_refused() {
    let run = Run::new(script("cards 4; riffle 2..3; cut any even"));
    for wrong in
        [Choice::Next, Choice::Count(2), Choice::Riffle(0b1), Choice::Riffle(0b10001), Choice::Again, Choice::Branch(0)]
    {
        assert_eq!(run.after(wrong), None);
    }
    let riffled = run.after(Choice::Riffle(0b1010)).unwrap();
    assert_eq!((riffled.deck().to_string().as_str(), riffled.after(Choice::Count(3))), ("3d,1d,4d,2d", None));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 10_000, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_text_panics_the_parser_or_a_run(
        text in "(cards [2-7][;\n])?((cut|turn|flip|note|riffle|piles|faro|repeat|either|or|end|find|claim|say|cards|monge|deal|put|gather|bury|discard|shuffle|pick|let|if|else|ask|reveal|tally|n:)\
                 ( (any|even|all|top|bottom|noted|at|alone|up|apart|each|suits|as|dealt|out|AS|n|to|on|of|is|red|size|until|mod|card|value|[-+*/()=<]|[0-9]{1,2}|[1-3]\\.\\.[0-9]?|.)){0,5}[;\n\r#]|.){0,6}",
        line in 0..8usize,
    ) {
        match text.parse::<Script>() {
            Ok(script) => {
                let size = script.size();
                prop_assert_eq!(Run::through_line(script.into(), line, &mut Random::from_seed(1)).deck().size(), size);
            }
            Err(error) => prop_assert!((1..=1 + text.matches(['\n', '\r', '\u{2028}']).count()).contains(&error.line), "{error}"),
        }
    }
}
