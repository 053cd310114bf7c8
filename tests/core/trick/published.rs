//! Published tricks hold as they stand, and fail with one small change.

use super::{checked, script};
use parlour::Random;
use parlour::trick::{Choice, Prompt, Run, Tally, Value, Verdict, tally};

fn text(name: &str) -> String {
    std::fs::read_to_string(format!("{}/src/trick/shelf/{name}.trick", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_is_proved_and_fails_with_its_change() {
    for (name, from, to) in [
        ("ice-cream", "7..13", "6..13"),
        ("nine-cards", "5..8", "4..8"),
        ("ten-twenty", "10..19", "10..20"),
        ("clock", "1..12", "1..13"),
        ("binary-faros", "bit = 32", "bit = 16"),
        ("any-position", "noted 3 - rest", "noted 1 + rest"),
        ("think-of-one", "repeat 4", "repeat 3"),
        ("partner", "2..4", "2..5"),
        ("last-two-match", "deal 5 to left", "put 5 on left"),
        ("torn-cards", "cut 7", "cut 6"),
        ("cut-the-aces", "first: cut 3", "first: cut 2"),
        ("five-colours", "colours of top 5", "colours of top 4"),
        ("high-middle-low", "ask colours of top 3", ""),
        ("same-suit", "joker", "AS"),
        ("little-fibs", "8C", "6C"),
        ("lie-detector", "gilbreath", "riffle"),
        ("poker-hands", "gilbreath", "riffle"),
        ("reds-and-blacks", "count black in right", "count red in right"),
    ] {
        assert!(matches!(checked(&text(name)), Verdict::Proved(_)), "{name}");
        assert!(
            matches!(checked(&text(name).replace(from, to)), Verdict::Fails(failure) if failure.is_shortest),
            "{name}"
        );
    }
}

/// What is revealed after these answers, in a trick whose only choice is its first.
fn revealed(name: &str, answers: &str) -> Vec<String> {
    let start = Run::new(script(&text(name)));
    let outcome = |mut run: Run| {
        let mut told = Vec::new();
        while !matches!(run.prompt(), Prompt::Reveal(_)) {
            run = run.after(run.any_choice(&mut Random::from_seed(0))?)?;
            told.extend(run.answer().map(Value::to_string));
        }
        let Prompt::Reveal(secret) = run.prompt() else { return None };
        (told.join(" ") == answers).then(|| secret.to_string())
    };
    (1..=52).filter_map(|count| start.after(Choice::Count(count))).filter_map(outcome).collect()
}

#[test]
fn answers_name_their_cards() {
    assert_eq!(revealed("five-colours", "black black red black red"), ["5C 3S 6D 4S AH"]);
    assert_eq!(revealed("think-of-one", "left right left left"), ["3C"]);
}

#[test]
fn kruskals_walks_meet_about_85_times_in_100() {
    let [tally] = &tally(&script(&text("kruskal")), &mut Random::from_seed(1))[..] else { panic!() };
    let (value, count) = &tally.counts[0];
    assert_eq!((value, tally.total(), tally.runs), (&Value::Truth(true), Tally::RUNS, Tally::RUNS));
    assert!((*count as f64 / 1e4 - 0.853).abs() < 0.012 && (tally.margin() - 0.007).abs() < 0.0003, "{tally:?}");
}
