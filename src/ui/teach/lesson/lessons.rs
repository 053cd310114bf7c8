//! The lessons, as data. Their words are in the catalog, under the same names.

use crate::ui::parameters::Parameter;
use crate::ui::query::{Address, Query};
use crate::ui::routes::Page;
use crate::ui::settings::{Param, not_among};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Check {
    /// Any choice will do.
    Guess,
    /// The choice with this index is right.
    Choice(usize),
    /// The demo's own result: a target reached, a round finished, a deck complete.
    Result,
}

#[derive(Debug, PartialEq)]
pub struct Step {
    pub name: &'static str,
    pub minutes: usize,
    pub check: Check,
    /// A link to a page, cut down to the parts that the step needs.
    pub demo: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    pub name: &'static str,
    pub steps: &'static [Step],
}

const fn step(name: &'static str, minutes: usize, check: Check, demo: &'static str) -> Step {
    Step { name, minutes, check, demo }
}

const TRYING_HANDS: &str = "/esme?key=1&log=1&only=table";
const FIRST_CARDS: &str = "/spot/check?cards=A+B+C%0AA+D+E%0A&labels=0&rule=3&only=entry,verdict,repairs&hide=settings";
const TWELVE_CARDS: &str = "/spot/check?labels=0&rule=4&only=entry,verdict,repairs&hide=settings&cards=A+B+D+J%0AB+C+E+K%0AC+D+F+L%0AD+E+G+M%0A\
    A+E+F+H%0AC+G+H+J%0AD+H+I+K%0AE+I+J+L%0AF+J+K+M%0AA+G+K+L%0AB+H+L+M%0AA+C+I+M%0A";

const REACH: Step = step("reach", 6, Check::Result, "/hummer/game?target=4d,3d,2d,1d&hide=answers,text,settings");
const ONE_DOWN: Step = step("one-down", 4, Check::Result, "/hummer/game?target=1d,2u,3u,4u&hide=answers,text,settings");
const PROOF: Step = step("proof", 4, Check::Choice(1), "/hummer?deck=1u,2u,3u,4u&only=balance,deck,moves");
const TWO_DOWN: Step =
    step("two-down", 5, Check::Result, "/hummer/game?target=1d,2u,3d,4u,5u,6u&hide=answers,text,settings");

impl Lesson {
    pub const WHOLE: [Lesson; 3] = [
        Lesson {
            name: "five-cards",
            steps: &[
                step("mind", 5, Check::Guess, "/esme/mind?key=1&only=table"),
                step("orders", 6, Check::Choice(2), TRYING_HANDS),
                step("suit", 6, Check::Choice(0), TRYING_HANDS),
                step("pigeonholes", 5, Check::Choice(1), "/esme/how?key=1&only=hand,pair&hide=text"),
                step("clock", 6, Check::Choice(1), "/esme/how?key=1&only=hand,clock&hide=text"),
                step("code", 7, Check::Choice(2), "/esme/how?key=1&hand=4S,9H,2D,QC,7S&only=orders&hide=text"),
                step("magician", 10, Check::Result, "/esme/practice?key=1&seed=7&hands=3&hide=text,settings"),
            ],
        },
        Lesson {
            name: "invariants",
            steps: &[
                step("ten", 6, Check::Guess, "/hummer/ten?hide=answers,text,settings"),
                step("even", 6, Check::Choice(2), "/hummer?n=4&only=deck,moves,watch"),
                step("counts", 7, Check::Choice(1), "/hummer?n=6&only=balance,deck,moves,watch"),
                step("five", 7, Check::Choice(2), "/hummer/ten?only=deck,moves,steps,balance"),
                REACH,
                ONE_DOWN,
                PROOF,
                TWO_DOWN,
            ],
        },
        Lesson {
            name: "geometry",
            steps: &[
                step("match", 6, Check::Guess, "/spot/play?only=table"),
                step("third", 5, Check::Choice(1), FIRST_CARDS),
                step("seven", 10, Check::Result, FIRST_CARDS),
                step("lines", 5, Check::Choice(1), "/spot/plane?symbols=3&only=plane,gallery"),
                step("thirteen", 6, Check::Choice(1), "/spot/plane?symbols=4&only=plane,gallery"),
                step("box", 5, Check::Choice(1), "/spot/plane?symbols=8&only=plane"),
                step("lost", 8, Check::Result, TWELVE_CARDS),
            ],
        },
    ];

    /// The activity "Prove it impossible".
    pub const IMPOSSIBLE: Lesson = Lesson { name: "impossible", steps: &[REACH, ONE_DOWN, PROOF, TWO_DOWN] };

    pub fn all() -> impl Iterator<Item = Lesson> {
        Lesson::WHOLE.into_iter().chain([Lesson::IMPOSSIBLE])
    }

    pub fn query(self) -> Query {
        Query::default().with(Lesson::NAME, self.name)
    }

    pub fn address(self) -> Address {
        Address { query: self.query(), ..Address::of(Page::Lesson) }
    }

    pub fn minutes(self) -> usize {
        self.steps.iter().map(|step| step.minutes).sum()
    }
}

impl Param for Lesson {
    const PARAMETER: Parameter = Parameter::Name;

    fn parse(text: &str) -> Result<Self, String> {
        let found = Lesson::all().find(|lesson| lesson.name.eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| not_among(text, Lesson::all().map(|lesson| lesson.name)))
    }

    fn encode(&self) -> String {
        self.name.into()
    }
}

#[test]
fn each_lesson_fills_its_time_from_a_guess_to_the_pupil_doing_it() {
    for lesson in Lesson::WHOLE {
        let checks = [lesson.steps.first(), lesson.steps.last()].map(|step| step.unwrap().check);
        assert_eq!((lesson.minutes(), checks), (45, [Check::Guess, Check::Result]));
        assert!(lesson.steps.iter().all(|step| Address::parse(step.demo).page().is_some()));
    }
}
