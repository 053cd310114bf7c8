//! What a trick needs of its cards.

use crate::trick::sight::Sight;
use crate::trick::syntax::{Action, Assertion, Form, Number, Told};
use crate::trick::{Face, Quality, Script};

/// The most that a script looks at on a card's face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Looks {
    Nothing,
    Colours,
    Suits,
    Faces,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Needs {
    pub looks: Looks,
    /// Whether the cards must start in their order, which they need not if they are shuffled at once.
    pub is_stacked: bool,
    /// How many take a card each, if the trick asks about several.
    pub people: Option<usize>,
    /// Whether the effect is that the order comes back, so that it must be seen, and no card is a secret.
    pub is_open: bool,
}

impl crate::trick::Name {
    /// A card of this name is the magician's to look at, and not the spectator's.
    pub(crate) fn is_a_prediction(&self) -> bool {
        self.as_str() == "prediction"
    }
}

impl Script {
    fn first_step(&self) -> Option<usize> {
        self.statements.iter().position(|own| !matches!(own.form, Form::Title(_) | Form::Say(_) | Form::Cards(_)))
    }

    /// The index of a prediction that is made before anything is done, and so belongs to the set-up.
    pub(crate) fn opening_prediction(&self) -> Option<usize> {
        self.first_step().filter(
            |&index| matches!(self.statements[index].action(), Some(Action::Note(_, name)) if name.is_a_prediction()),
        )
    }

    fn sight(&self) -> Sight {
        let mut sight = Sight::default();
        let is_as_dealt = |form: &Form| matches!(form, Form::Claim(claim) if **claim == Assertion::AsDealt);
        // Any cards will do for that claim.
        self.statements
            .iter()
            .filter(|statement| !is_as_dealt(&statement.form))
            .for_each(|statement| statement.look(self, &mut sight));
        sight
    }

    pub(crate) fn needs(&self) -> Needs {
        let sight = self.sight();
        let looks = match &sight.qualities[..] {
            _ if sight.names || !sight.singled_out.is_empty() || sight.qualities.contains(&Quality::Rank) => {
                Looks::Faces
            }
            [] => Looks::Nothing,
            [Quality::Colour] => Looks::Colours,
            _ => Looks::Suits,
        };
        let people = |form: &Form| match form {
            Form::Ask(told) => {
                if let Told::Top(_, Number::Literal(count @ 2..), _) = **told {
                    Some(count as usize)
                } else {
                    None
                }
            }
            _ => None,
        };
        let first_step = self.first_step().map(|index| &self.statements[index]);
        let hides = |action: &Action| {
            matches!(action, Action::Note(..) | Action::Turn(_) | Action::Flip(_) | Action::Deal { face_up: true, .. })
        };
        Needs {
            looks,
            is_stacked: looks != Looks::Nothing
                && !first_step.is_some_and(|own| own.action() == Some(&Action::Shuffle) && own.pile.slot == 0),
            people: self.statements.iter().filter_map(|statement| people(&statement.form)).max(),
            is_open: self
                .statements
                .iter()
                .any(|own| matches!(&own.form, Form::Claim(claim) if **claim == Assertion::AsDealt))
                && !self.actions().any(hides),
        }
    }

    /// The same trick with other cards, unless it depends on which they are, or they were named one by one.
    pub(crate) fn recast(&self, cards: &[crate::cards::Card]) -> Option<Script> {
        let (sight, cards) = (self.sight(), cards.get(..self.size())?);
        let is_anonymous =
            matches!(self.faces[0], Face::Numbered(_)) || self.cards.iter().copied().eq(crate::cards::Card::all());
        let faces = cards.iter().copied().map(Face::Card).collect();
        (is_anonymous && sight.qualities.is_empty() && sight.singled_out.is_empty()).then(|| Script {
            faces,
            cards: cards.into(),
            ..self.clone()
        })
    }

    /// Whether the spectator thinks of a card that they choose.
    pub(crate) fn has_a_thought(&self) -> bool {
        use crate::trick::syntax::Amount;
        self.actions().any(|action| matches!(action, Action::Note(amount, _) if !matches!(amount, Amount::Exactly(_))))
    }
}

#[test]
fn a_trick_needs_only_what_it_looks_at() {
    use {super::shelved, Looks::*};
    let pack = Vec::from_iter(crate::cards::Card::all());
    for (name, looks, is_stacked, people, is_recast) in [
        ("twenty-one", Nothing, false, None, true),
        ("clock", Nothing, false, None, true),
        ("eight-faros", Nothing, false, None, true),
        ("gilbreath-colours", Colours, true, None, false),
        ("reds-and-blacks", Colours, false, None, false),
        ("little-fibs", Faces, false, None, false),
        ("think-of-one", Faces, true, None, false),
        ("five-colours", Faces, true, Some(5), false),
    ] {
        let (script, is_open) = (shelved(name), name == "eight-faros");
        assert_eq!(
            (script.needs(), script.recast(&pack).is_some()),
            (Needs { looks, is_stacked, people, is_open }, is_recast),
            "{name}"
        );
    }
}
