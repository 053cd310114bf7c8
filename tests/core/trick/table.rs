//! Piles, numbers and questions: their errors, their failures and their limits.

use super::{checked, script};
use parlour::Random;
use parlour::trick::{Fault, Invention, Kind, Mishap, Prompt, Run, Script, Verdict, Wrong, examine, invent, tally};

fn explained(text: &str) -> (String, Wrong, Vec<u8>) {
    let Verdict::Fails(failure) = checked(text) else { panic!("{text}") };
    let explanation = failure.explain(&script(text)).unwrap();
    (explanation.to_string(), explanation.wrong, explanation.account.run.evidence())
}

#[test]
fn every_error_is_found_and_marked() {
    let text = "cards 6\npick any\nrepeat tims\n  cut top of hand\nend\ngather lft\nclaim top = 3\nask suit of top";
    let errors = Vec::from_iter(
        Script::check(text).unwrap_err().into_iter().map(|error| (error.line, &text[error.span], error.fault)),
    );
    let wrong_kind = Fault::WrongKind { text: "top of hand".into(), found: Kind::Card, wanted: Kind::Number };
    assert_eq!(
        errors,
        [
            (2, "any", Fault::NotAName("any".into(), "pick n 1..10")),
            (3, "tims", Fault::Undefined("tims".into(), "repeat 3")),
            (4, "top of hand", wrong_kind),
            (7, "top = 3", Fault::Unlike("top = 3".into(), Kind::Card, Kind::Number)),
            (8, "suit", Fault::Unnamed),
            (6, "lft", Fault::Unfilled("lft".into())),
        ]
    );
}

#[test]
fn a_name_must_have_a_value_on_every_path() {
    for (body, is_set) in [
        ("if size = 4; let n = 1; end", false),
        ("if size = 4; let n = 1; else; pick n any; end", true),
        ("either; let n = 1; or; cut 1; end", false),
        ("repeat 2; let n = 1; end", true),
        ("repeat size; let n = 1; end", false),
        ("repeat until size = 4; let n = 1; end", false),
        ("repeat 0; let n = 1; end", false),
    ] {
        let fault = format!("cards 4; {body}; cut n").parse::<Script>().err().map(|error| error.fault);
        assert_eq!(fault, (!is_set).then(|| Fault::Unset("n".into())), "{body}");
    }
    assert_eq!("cards 4; let n = n + 1".parse::<Script>().unwrap_err().fault, Fault::Unset("n".into()));
    assert_eq!("cards 4; let n = 1; let m = m + n".parse::<Script>().unwrap_err().fault, Fault::Unset("m".into()));
    assert_eq!("cards AS AS; claim AS at 1".parse::<Script>().unwrap_err().fault, Fault::Ambiguous("AS".into()));
}

#[test]
fn ordinary_words_are_free_to_be_names() {
    let letters = ('a'..='z').map(String::from);
    for name in letters
        .chain(["left", "right", "table", "first", "kept", "step", "deck", "order", "ace", "ten"].map(String::from))
    {
        let text = format!(
            "cards deck; pick {name} 1..2; put {name} on {name}; {name}: cut {name}; ask {name}; claim size of {name} = {name}"
        );
        assert!(matches!(checked(&text), Verdict::Proved(_)), "{name}");
    }
}

#[test]
fn a_reveal_that_the_answers_cannot_settle_fails_however_many_they_are() {
    for ending in [
        "ask top; ask card 2; ask card 3; ask card 4; reveal card 5",
        "ask order of top 20; reveal colour of bottom",
        "repeat until size = 0; ask value of top; discard 1; end; pick n 1..2; reveal n",
    ] {
        assert!(matches!(checked(&format!("cards deck; shuffle; {ending}")), Verdict::Fails(_)), "{ending}");
    }
}

#[test]
fn a_shuffle_of_cards_that_face_both_ways_is_left_undecided_too() {
    let trick = |turned| {
        format!("cards deck; turn 10; shuffle; put {turned} on a; a: turn all; claim count up = count up in a")
    };
    assert!(matches!([checked(&trick(10)), checked(&trick(11))], [Verdict::Proved(_), Verdict::Fails(_)]));
}

#[test]
fn a_novice_s_mistakes_get_hints_that_fit() {
    for (line, hint) in [
        (
            "cut the deck",
            "“the” is neither a word of the language nor a name that has been given. Write it like “cut 2”.",
        ),
        ("pick n 1 to 5", "Did you mean “..”?"),
        ("put 1 on left; left cut 1", "“left: cut 1”"),
        ("10 cards", "“cards 10”"),
        ("claim (size > 0", "bracket"),
    ] {
        let error = format!("cards 8; {line}").parse::<parlour::trick::Script>().unwrap_err().to_string();
        assert!(error.contains(hint), "{error}");
    }
}

#[test]
fn a_numbered_card_is_named_by_its_figure() {
    let is_proved = |claim: &str| {
        matches!(parlour::trick::prove(&script(&format!("cards 6; cut 2; claim {claim}"))), Verdict::Proved(_))
    };
    assert_eq!(["top is 3", "top is 2", "bottom is not 3"].map(is_proved), [true, false, true]);
}

#[test]
fn a_dash_between_two_figures_is_still_a_range_in_a_count() {
    for (written, printed) in [
        ("2-5", "2..5"),
        ("2 – bottom", "2..bottom"),
        ("5 - 2", "5 - 2"),
        ("(2 - 2)", "(2 - 2)"),
        ("1 + 2 - 3", "1 + 2 - 3"),
    ] {
        assert_eq!(script(&format!("cards 6; cut {written}")).statements()[1].to_string(), format!("cut {printed}"));
    }
}

#[test]
fn a_run_that_cannot_go_on_fails() {
    for (body, mishap) in [
        ("pick n 0..1; cut 4 / n", Mishap::ByZero),
        ("put all on a; cut any", Mishap::EmptyRange(1, 0)),
        ("pick n 1..2; turn 1 - n", Mishap::TooSmall(-1, 0)),
        ("discard 1; faro in", Mishap::OddFaro(3)),
        ("let n = 1000; let n = n * n * 2", Mishap::TooLarge),
        ("let n = 1001; repeat n; end", Mishap::TooManyRounds(1001)),
        ("note 1; discard 1; cut position of noted", Mishap::Discarded),
        ("repeat until size = 0; end", Mishap::Endless),
        ("repeat until size = 0; cut any; end; claim 9 = 0", Mishap::Endless),
        ("pick n 1..2; repeat until n = 1; cut 1; end", Mishap::Endless),
    ] {
        assert_eq!(explained(&format!("cards 4; {body}")).1, Wrong::Mishap(mishap), "{body}");
    }
    assert!(matches!(
        checked("cards 4; repeat until value of top = 3; cut any; end; claim value of top = 3"),
        Verdict::Proved(_)
    ));
}

#[test]
fn what_is_plainly_false_is_never_undecided() {
    for text in [
        "cards 52; repeat 10; cut any; turn 2; end; flip evens; claim 25 up",
        "cards 12; repeat 2; riffle any; end; cut any; claim as dealt",
        "cards deck; repeat 9; riffle any; end; ask colour of top; reveal top",
    ] {
        assert!(matches!(checked(text), Verdict::Fails(_)), "{text}");
    }
}

#[test]
fn a_claim_that_no_run_reaches_is_reported() {
    let report = examine(&script("cards 4\nif size > 4\nclaim 1 up\nend\nrepeat 0; reveal top; end\nclaim 0 up"));
    assert_eq!(report.unreached, [3, 5]);
    assert!(
        report
            .to_string()
            .starts_with("Proved. Every choice was tried. Outcomes: 1. No run gets to the claim on line 3.")
    );
}

#[test]
fn a_failure_says_what_was_chosen_and_what_happened() {
    let (words, _, _) = explained("cards 6\nturn 1..2\nclaim 1 up");
    assert_eq!(
        words,
        "  Line 2, “turn 1..2”: 2\n  hand: 2↑ 1↑ 3 4 5 6\nLine 3, “claim 1 up”: that is not so; the number face up is 2."
    );
    assert_eq!(explained("cards AS 2H 3H 4D 5S 6H; claim each 2 colours").2, [3, 4]);
    let (words, _, _) = explained("cards AS 2S 3H; cut any; ask colour of top; reveal top");
    assert!(
        words.contains("the answer is black") && words.contains("this is AS") && words.contains("and has 2S"),
        "{words}"
    );
}

#[test]
fn patter_in_a_loop_is_said_once_between_prompts() {
    let run = Run::new(script(&format!("cards 4; repeat 40; repeat 100; say {}\nend; end", "la ".repeat(800))));
    assert_eq!((run.patter().len(), run.prompt()), (1, Prompt::End));
}

#[test]
fn a_gap_can_be_about_a_pile() {
    let text = "cards 6; note 3; put 4 on left; left: find 2; left: claim noted at 1";
    let Invention::Found { ways, .. } = invent(&script(text)) else { panic!() };
    assert_eq!(ways[0].written_into(text), text.replace("find 2", "cut 2"));
    assert_eq!(invent(&script("cards 6; note 6; discard 1..2; find 2; claim noted at 1")), Invention::Undecided(1));
}

#[test]
fn a_tally_is_uniform_in_each_choice() {
    let text = "cards 4; pick n 1..4; tally n; let m = 0; repeat any; let m = 1; end; tally m = 0; shuffle; tally value of top";
    for (tally, share) in tally(&script(text), &mut Random::from_seed(1)).iter().zip([0.25, 0.5, 0.25]) {
        assert!(
            tally.counts.iter().all(|&(_, count)| (count as f64 / 1e4 - share).abs() < 2.0 * tally.margin()),
            "{tally:?}"
        );
    }
}
