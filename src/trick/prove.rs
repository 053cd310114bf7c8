//! Settles whether every claim holds, whatever the spectator chooses.

use super::search::{Budget, Stop};
use super::{Choice, Invariant, Script, counting, listing};

/// A few seconds in a browser, and under 200 MB.
pub(super) const LIMIT: Budget = Budget { steps: 40_000_000, packets: 900_000 };
/// For a method that is only worth having if it is quick.
const A_TRY: Budget = Budget { steps: 2_000_000, packets: 50_000 };

/// What the prover found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// Every claim holds for every choice.
    Proved(Proof),
    /// Some choices break a claim.
    Fails(Counterexample),
    /// The search reached its limit, which is a count of steps and so the same on every machine.
    Undecided,
}

/// Why a trick always works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Proof {
    /// How it was shown.
    pub method: Method,
    /// How many orders with faces it can end in, if they are few enough to list.
    pub outcomes: Option<usize>,
}

/// How a trick was proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Method {
    /// Every outcome was listed.
    Listing,
    /// This many packets were listed, taking as one the cards that no claim tells apart.
    Merging(usize),
    /// The same up to a last riffle, which was walked card by card from this many packets.
    Walking(usize),
    /// Only the kinds of card at odd and at even positions were counted. That left this many cases.
    Counting(usize, Option<Invariant>),
}

/// A run of the fewest moves that breaks a claim.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Counterexample {
    /// They lead a [`super::Run`] from its start to the claim.
    pub choices: Vec<Choice>,
    /// How many of them make a move.
    pub moves: usize,
}

/// Proves or refutes a script. A `find` counts as no moves.
pub fn prove(script: &Script) -> Verdict {
    let budget = &mut { LIMIT };
    let proof = match budget.lend(A_TRY, |budget| listing::plainly(script, budget)) {
        Ok(outcomes) => {
            let explained = counted(script, budget).filter(|method| matches!(method, Method::Counting(_, Some(_))));
            Ok(Proof { method: explained.unwrap_or(Method::Listing), outcomes: Some(outcomes) })
        }
        Err(Stop::Exhausted) => settle(script, budget).map(|method| Proof { method, outcomes: None }),
        Err(broken) => Err(broken),
    };
    match proof {
        Ok(proof) => Verdict::Proved(proof),
        Err(Stop::Broken(failure)) => {
            Verdict::Fails(Counterexample { choices: failure.choices(script), moves: failure.moves.len() })
        }
        Err(Stop::Exhausted) => Verdict::Undecided,
    }
}

fn counted(script: &Script, budget: &mut Budget) -> Option<Method> {
    let counted = budget.lend(Budget { steps: 4 * A_TRY.steps, ..A_TRY }, |budget| counting::prove(script, budget))?;
    Some(Method::Counting(counted.cases, counted.invariant))
}

/// The methods that do not follow every card.
pub(super) fn settle(script: &Script, budget: &mut Budget) -> Result<Method, Stop> {
    counted(script, budget).map_or_else(|| merged(script, budget), Ok)
}

fn merged(script: &Script, budget: &mut Budget) -> Result<Method, Stop> {
    let merged = listing::merged(script, budget)?;
    Ok(if merged.walked > 0 { Method::Walking(merged.walked) } else { Method::Merging(merged.packets) })
}

/// Small packets never reach these methods through [`prove`], so each is compared with the plain listing here.
#[cfg(test)]
#[path = "../../tests/core/trick/scripts.rs"]
mod random_scripts;

#[test]
fn merging_walking_and_counting_agree_with_the_plain_listing() {
    let (mut walked, mut proved_by_counting) = (0, 0);
    for seed in 0..6000 {
        let mut random = crate::Random::from_seed(seed);
        let text = random_scripts::script(&mut |bound| random.below(bound), [2, 3, 4, 4, 5, 5, 6][seed as usize % 7]);
        let script: Script = text.parse().unwrap();
        let shortest = |stop| if let Stop::Broken(failure) = stop { failure } else { panic!("undecided: {text}") };
        let plain = listing::plainly(&script, &mut { LIMIT }).map_err(shortest).err();
        let method = merged(&script, &mut { LIMIT }).map_err(shortest);
        assert_eq!(
            method.as_ref().err().map(|failure| failure.moves.len()),
            plain.as_ref().map(|failure| failure.moves.len()),
            "{text}"
        );
        if let Err(failure) = &method {
            let run = failure
                .choices(&script)
                .into_iter()
                .try_fold(super::Run::new(script.clone().into()), |run, choice| run.after(choice));
            assert!(matches!(run.unwrap().prompt(), super::Prompt::Claim(_, false)), "{text}");
        }
        let by_counting = counted(&script, &mut { LIMIT });
        assert!(by_counting.is_none() || plain.is_none(), "{text}");
        walked += usize::from(matches!(method, Ok(Method::Walking(_))));
        proved_by_counting += usize::from(by_counting.is_some());
    }
    assert!(walked > 50 && proved_by_counting > 300, "{walked} {proved_by_counting}");
}
