//! Small packets never reach most of the prover's methods, so here each is compared with a plain search.

#[path = "../../tests/core/trick/plain_search/mod.rs"]
mod plain_search;
#[path = "../../tests/core/trick/scripts.rs"]
mod scripts;

use super::answers::Recall;
use super::budget::LIMIT;
use super::lens::Focus;
use super::prove::{counted, recalling, search};
use super::{Method, Script, Verdict, sample};
use crate::Random;
use std::collections::BTreeMap;

fn one_packet_scripts() -> impl Iterator<Item = String> {
    (0..2400).map(|seed| {
        let mut random = Random::from_seed(seed);
        scripts::script(&mut |bound| random.below(bound), if seed % 24 == 0 { 5 } else { 2 + seed as usize % 3 })
    })
}

fn table_scripts() -> impl Iterator<Item = String> {
    (0..20_000).map(|seed| {
        let mut random = Random::from_seed(seed);
        scripts::table_script(&mut |bound| random.below(bound), [4, 3, 4, 4, 5][seed as usize % 5])
    })
}

/// Gives how often each method proved a script, and how often each kind of failure was found.
fn compare(texts: impl Iterator<Item = String>) -> BTreeMap<&'static str, usize> {
    let mut seen = BTreeMap::new();
    let mut note = |what| *seen.entry(what).or_default() += 1;
    for text in texts {
        let script: Script = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
        let plain = plain_search::search(&text);
        for focus in [Focus::Plain, Focus::Merging, Focus::Deferring] {
            match recalling(&script, focus, &mut { LIMIT })
                .unwrap_or_else(|_| panic!("{focus:?} is undecided\n{text}"))
                .verdict
            {
                Verdict::Proved(proof) => {
                    assert_eq!(
                        (plain.shortest_failure, proof.outcomes.unwrap_or(plain.outcomes)),
                        (None, plain.outcomes),
                        "{focus:?}\n{text}"
                    );
                    note(match proof.method {
                        Method::Listing | Method::Counting(..) => "listing",
                        Method::Merging(_) => "merging",
                        Method::Walking(_) => "walking",
                        Method::Deferring(_) if script.survey.mixes => "deferring",
                        Method::Deferring(_) => "nothing to defer",
                    });
                }
                Verdict::Fails(failure) => {
                    assert_eq!(Some(failure.moves), plain.shortest_failure, "{focus:?}\n{text}");
                    assert!(
                        failure.explain(&script.clone().into()).is_some_and(|told| !told.to_string().is_empty()),
                        "{text}"
                    );
                    note(if failure.rival.is_some() { "a reveal fails" } else { "a run fails" });
                }
                Verdict::Undecided => unreachable!(),
            }
        }
        let forgetful = script.survey.reveals_again
            && search(&script, Focus::Merging, Recall::SinceLastReveal, &mut { LIMIT }).is_ok();
        for (is_proved, what) in
            [(counted(&script, &mut { LIMIT }).is_some(), "counting"), (forgetful, "a short memory")]
        {
            assert!(!is_proved || plain.shortest_failure.is_none(), "{what}\n{text}");
            is_proved.then(|| note(what));
        }
        if let Err(failure) = sample::refute(&script, 8, &mut { LIMIT }) {
            assert!(
                plain.shortest_failure <= Some(failure.moves) && failure.breaks(&script, &mut { LIMIT }) == Ok(true),
                "{text}"
            );
            note("sampling");
        }
        if script.survey.reveals && plain.shortest_failure.is_none() {
            note("a reveal holds");
        }
    }
    seen
}

#[test]
fn each_method_agrees_with_a_plain_search_on_one_packet() {
    let seen = compare(one_packet_scripts());
    for (what, least) in [
        ("listing", 200),
        ("merging", 200),
        ("walking", 15),
        ("deferring", 50),
        ("counting", 100),
        ("a run fails", 2000),
    ] {
        assert!(seen[what] > least, "{seen:?}");
    }
}

#[test]
fn each_method_agrees_with_a_plain_search_at_a_table() {
    let seen = compare(table_scripts());
    for (what, least) in [
        ("deferring", 1000),
        ("a reveal holds", 300),
        ("a reveal fails", 300),
        ("a short memory", 10),
        ("sampling", 3000),
    ] {
        assert!(seen[what] > least, "{seen:?}");
    }
}

#[test]
fn each_method_agrees_with_a_plain_search_on_shuffles_of_cards_that_face_both_ways() {
    const STEPS: &str = "shuffle,shuffle,shuffle,turn 2,turn all,flip 1,cut 1,riffle 1,put 1 on a,put 2 on a,a: turn all,\
        a: shuffle,gather a,discard 1,note 1,if top is up; turn 1; end,ask count up,ask bottom is down";
    const ENDINGS: &str = "claim 1 up,claim count up < 3,claim count up in a <= count up,claim noted alone,claim top is down,\
        reveal count up,reveal count up in a,claim noted is up,claim ( count up + count up in a ) = 2";
    let script = |seed| {
        let random = &mut Random::from_seed(seed);
        let mut pick = |all: &'static str| all.split(',').nth(random.below(all.split(',').count())).unwrap();
        let (start, steps) = (pick("flip 1,turn 2,flip 1 2 4"), [(); 3].map(|()| pick(STEPS)).join("; "));
        let text = format!("cards AS 2H 3S 4H; note 2; put 0 on a; {start}; shuffle; {steps}; {}", pick(ENDINGS));
        text.replace("; ", "\n")
    };
    let seen = compare((0..3000).map(script));
    assert!(seen["deferring"] > 400 && seen["a run fails"] > 400 && seen["a reveal holds"] > 50, "{seen:?}");
}

/// The variants are read from the tree's source, so a new one fails this until the generator writes it.
#[test]
fn the_generator_writes_every_variant_and_each_prints_back() {
    let mut written = std::collections::BTreeSet::new();
    for text in
        one_packet_scripts().take(200).chain(table_scripts().take(3000)).chain(["cards 2; find 1; claim 0 up".into()])
    {
        let script: Script = text.parse().unwrap();
        let again: Script = script.to_string().parse().unwrap_or_else(|error| panic!("{error}\n{script}"));
        assert!(
            script
                .statements
                .iter()
                .map(|own| (&own.pile, &own.form))
                .eq(again.statements.iter().map(|own| (&own.pile, &own.form))),
            "{text}"
        );
        written.extend(format!("{:?}", script.statements).split(|c: char| !c.is_alphanumeric()).map(String::from));
    }
    let enums = include_str!("syntax.rs").split("pub enum ").skip(1).map(|rest| rest.split("\n}").next().unwrap());
    let variants = enums
        .flat_map(|body| body.lines().skip(1))
        .filter_map(|line| line.trim().split(|c: char| !c.is_alphanumeric()).next());
    let variants = Vec::from_iter(variants.filter(|name| name.starts_with(char::is_uppercase)));
    assert!(variants.len() > 100);
    assert_eq!(Vec::from_iter(variants.into_iter().filter(|&name| !written.contains(name))), [""; 0]);
}
