//! What the spectator is let see at each moment of a performance on the screen.

use crate::trick::performing::Sitting;
use crate::trick::syntax::{Form, Term, Told};
use crate::trick::{Claim, Face, Move, Observation, Prompt, Run, Value};
use crate::ui::trick::scene::{Scene, faces};
use crate::ui::trick::shown::{faces_in, naming};
use crate::ui::words::trick::{claim_words, observation_words, pile_name};
use crate::ui::words::{Worded, list, t};

/// More cards than this are read where they lie.
const MOST_HELD_UP: usize = 7;
const MOST_TIDYING: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Display {
    /// The cards that are turned up where they lie.
    turned: Vec<u8>,
    /// Whether the hand is turned over, so that the cards which matter face up.
    is_turned_over: bool,
    is_read: bool,
    pub marked: Vec<u8>,
    /// Cards for the spectator alone.
    pub held_up: Vec<Face>,
    pub ending: Option<Ending>,
}

/// How a claim or a `reveal` has come out.
#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub holds: bool,
    pub words: String,
    pub secret: Option<Value>,
}

fn face(run: &Run, number: u8) -> Face {
    run.script().faces()[usize::from(number) - 1]
}

fn numbers(run: &Run) -> Vec<u8> {
    run.cards().iter().map(|card| card.number).collect()
}

/// Whether the spectator is asked where a card lies, and so must look through them all.
fn asks_a_place(run: &Run) -> bool {
    use crate::trick::syntax::Number::Position;
    run.statement().is_some_and(|statement| match &statement.form {
        Form::Ask(told) => matches!(**told, Told::Term(Term::PileOf(_) | Term::Number(Position(_)))),
        _ => statement.asks() && !matches!(run.prompt(), Prompt::Move(Move::Piles(..))),
    })
}

impl Display {
    pub fn of(sitting: &Sitting) -> Display {
        let (run, mut display) = (sitting.run(), Display::default());
        match (run.prompt(), sitting.past().next().map(Run::prompt)) {
            (Prompt::Stuck(mishap), _) => {
                display.ending =
                    Some(Ending { holds: false, words: t!("trick-stuck", cause = mishap.words()), secret: None });
            }
            // The last card that was noted stays in view to the end.
            (Prompt::End, Some(Prompt::Move(Move::Note(count)))) => {
                display.marked = Vec::from_iter(run.noted().filter(|_| count.fixed().is_some()));
                display.held_up = display.marked.iter().map(|&number| face(run, number)).collect();
            }
            _ if sitting.is_guessing() => {}
            (Prompt::Move(Move::Note(_) | Move::NoteAs(..)), _) => display.show_to_note(sitting),
            (Prompt::Ask(_) | Prompt::Move(_), _) if asks_a_place(run) => {
                (display.turned, display.is_read) = (run.deck().cards().iter().map(|card| card.number).collect(), true);
            }
            (Prompt::Ask(_), _) => display.show_to_answer(sitting),
            // A secret is no secret unless the spectator has seen it.
            (Prompt::Reveal(secret), _) if faces_in(&secret).is_empty() => display.show_to_answer(sitting),
            _ => {}
        }
        // Tidying up after the last effect does not take it away.
        let is_tidying = |past: &&Run| {
            run.prompt() == Prompt::End && matches!(past.prompt(), Prompt::Move(_)) && display.held_up.is_empty()
        };
        let tidied = sitting.past().take(MOST_TIDYING).take_while(is_tidying).count();
        match sitting.past().nth(tidied).map(|last| (last, last.prompt())) {
            _ if display.ending.is_some() => {}
            Some((_, Prompt::Claim(..))) => display.show_claims(sitting.past().skip(tidied)),
            Some((last, Prompt::Reveal(secret))) if sitting.was_settled() => {
                // Cards that are named are held up. Anything else must be seen to be right.
                display.turned.extend(last.evidence().into_iter().filter(|_| faces_in(&secret).is_empty()));
                display.ending = Some(Ending { holds: true, words: naming(&secret), secret: Some(secret) });
            }
            Some((_, Prompt::Reveal(_))) => {
                display.ending = Some(Ending { holds: false, words: t!("ending-unsure"), secret: None })
            }
            _ => {}
        }
        display
    }

    fn show_to_note(&mut self, sitting: &Sitting) {
        let (run, counts) = (sitting.run(), sitting.counts());
        let cards = run.cards();
        let offered = Vec::from_iter(counts.iter().filter_map(|&position| cards.get(position - 1)));
        match (&offered[..], &counts[..]) {
            // To turn it up in the middle of the packet would show where it is.
            ([only], &[position]) if position > 1 && position < cards.len() => {
                self.held_up = vec![face(run, only.number)];
                self.marked = Vec::from_iter(only.face_up.then_some(only.number));
            }
            _ => (self.turned, self.is_read) = (offered.iter().map(|card| card.number).collect(), offered.len() > 1),
        }
    }

    /// A card that is only thought of is not shown, since the phone does not know it.
    fn show_to_answer(&mut self, sitting: &Sitting) {
        let (run, cards) = (sitting.run(), sitting.run().evidence());
        if !sitting.possible().all(|other| other.evidence() == cards) {
            return;
        }
        let is_counted = matches!(run.prompt(), Prompt::Ask(Value::Number(_)))
            && run.statement().is_some_and(|own| own.to_string().contains("count "));
        match cards.len() {
            ..=MOST_HELD_UP if !is_counted => self.held_up = cards.iter().map(|&number| face(run, number)).collect(),
            _ => (self.turned, self.is_read) = (run.deck().cards().iter().map(|card| card.number).collect(), true),
        }
    }

    /// Claims that follow one another are shown together.
    fn show_claims<'a>(&mut self, past: impl Iterator<Item = &'a Run>) {
        let claim_of = |run: &Run| {
            if let Prompt::Claim(claim, holds) = run.prompt() { Some((run.clone(), claim, holds)) } else { None }
        };
        let mut claims = Vec::from_iter(past.take(MOST_HELD_UP).map_while(claim_of));
        claims.truncate(1 + claims.iter().take_while(|(run, ..)| run.patter().is_empty()).count());
        let mut held_up = Vec::new();
        for (run, claim, holds) in claims.iter().rev() {
            let (evidence, pile) = (run.evidence(), numbers(run));
            let is_a_count = matches!(claim, Claim::That(source) if source.contains("count "));
            match claim {
                Claim::Up(_) => {}
                Claim::NotedAlone | Claim::Apart(_) => {
                    self.is_turned_over =
                        *holds && run.cards().iter().any(|card| evidence.contains(&card.number) && !card.face_up);
                }
                Claim::Each(..) | Claim::AsDealt => self.turned.extend(&pile),
                Claim::NotedAt(position) => {
                    self.turned.extend(evidence.iter().chain(pile.get(position.wrapping_sub(1))))
                }
                // A count is of a whole pile.
                Claim::That(_) => {
                    let is_counted = |pile: &Vec<crate::hummer::Placed>| {
                        is_a_count && pile.iter().any(|card| evidence.contains(&card.number))
                    };
                    self.turned.extend(
                        run.piles()
                            .into_iter()
                            .filter(is_counted)
                            .flatten()
                            .map(|card| card.number)
                            .chain(evidence.clone()),
                    );
                }
            }
            held_up.extend(match claim {
                Claim::Each(size, _) if *size == pile.len() => pile,
                Claim::Each(..) | Claim::AsDealt | Claim::Up(_) => Vec::new(),
                _ => evidence.clone(),
            });
            self.marked.extend(evidence);
        }
        let Some((run, claim, holds)) = claims.first() else { return };
        let held_up =
            Vec::from_iter(indexmap::IndexSet::<_>::from_iter(held_up).into_iter().map(|number| face(run, number)));
        let secret =
            Some(held_up).filter(|faces| *holds && (1..=MOST_HELD_UP).contains(&faces.len())).map(Value::Cards);
        self.is_read = secret.is_none();
        self.ending = Some(Ending { holds: *holds, words: claim_ending(run, claim, *holds, secret.as_ref()), secret });
    }

    pub fn scene(&self, run: &Run) -> Scene {
        let mut scene = Scene::of(run, pile_name).showing(|number| self.turned.contains(&number));
        if self.is_turned_over {
            scene.hand.reverse();
            scene.hand.iter_mut().for_each(|card| card.face_up ^= true);
        }
        scene.piles.retain(|pile| !pile.cards.is_empty() || run.prompt() != Prompt::End);
        let is_all_up = !scene.hand.is_empty() && scene.hand.iter().all(|card| card.face_up);
        Scene { is_read: self.is_read || is_all_up, ..scene }
    }
}

/// In a performer's words if it holds, and in the prover's if not.
fn claim_ending(run: &Run, claim: &Claim, holds: bool, shown: Option<&Value>) -> String {
    let name = |number| faces(run.script()).label(number);
    if !holds {
        let found = list(run.observations().iter().map(|found| observation_words(found, claim, name)));
        let found = (!found.is_empty()).then(|| format!(" {}", t!("failure-found", found = found)));
        return t!("trick-broken", claim = claim_words(claim, name)) + &found.unwrap_or_default();
    }
    let noted = run.noted().map(|number| face(run, number));
    match (claim, shown, &run.observations()[..]) {
        (&Claim::Up(count), ..) => t!("ending-up", count = count),
        (Claim::AsDealt, ..) => t!("ending-as-dealt"),
        (_, Some(Value::Cards(faces)), _) if faces.len() == 1 && Some(faces[0]) == noted => {
            match run.script().has_a_thought() {
                true => t!("ending-thought", card = faces[0].words()),
                false => t!("ending-same", card = faces[0].words()),
            }
        }
        (_, Some(Value::Cards(faces)), _) if faces.len() > 1 => t!("ending-there"),
        (Claim::Each(..), ..) => t!("ending-each"),
        (_, _, [Observation::Is(_, left @ Value::Number(_)), Observation::Is(_, right @ Value::Number(_))]) => {
            t!("ending-counts", left = left.words(), right = right.words())
        }
        _ => t!("ending-just-so"),
    }
}
