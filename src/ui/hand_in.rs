//! A student's work, as a link that holds their moves or answers and never their score.

use super::language::{ENGLISH, Language};
use super::parts::PartName;
use super::platform::{dom, history, host};
use super::query::Address;
use super::settings::Param;
use super::visit::use_visit;
use super::widgets::{Copyable, Part};
use super::words::{Worded, language, t};
use leptos::{html, prelude::*};

/// What a hand-in comes to when it is replayed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Reached {
        moves: usize,
    },
    NotReached,
    RightlyImpossible,
    WronglyImpossible,
    Answered {
        right: usize,
        hands: usize,
    },
    Unfinished,
    Cracked {
        predictions: usize,
        hints: usize,
    },
    NotCracked,
    Built {
        cards: usize,
    },
    NotBuilt,
    /// A lesson, with how many of its steps are still open.
    Followed {
        right: usize,
        checks: usize,
        open: usize,
    },
}

impl Outcome {
    /// The figure to record, and the most that it could be.
    pub fn score(self) -> (Option<usize>, Option<usize>) {
        match self {
            Outcome::Reached { moves } => (Some(moves), None),
            Outcome::Answered { right, hands } => (Some(right), Some(hands)),
            Outcome::Cracked { predictions, .. } => (Some(predictions), None),
            Outcome::RightlyImpossible => (Some(0), None),
            Outcome::Built { cards } => (Some(cards), None),
            Outcome::Followed { right, checks, .. } => (Some(right), Some(checks)),
            Outcome::NotReached
            | Outcome::WronglyImpossible
            | Outcome::Unfinished
            | Outcome::NotCracked
            | Outcome::NotBuilt => (None, None),
        }
    }
}

impl Worded for Outcome {
    fn words(&self) -> String {
        match *self {
            Outcome::Reached { moves } => t!("game-reached", moves = moves),
            Outcome::NotReached => t!("outcome-not-reached"),
            Outcome::Answered { right, hands } => t!("outcome-answered", right = right, hands = hands),
            Outcome::RightlyImpossible => t!("outcome-rightly-impossible"),
            Outcome::WronglyImpossible => t!("outcome-wrongly-impossible"),
            Outcome::Built { cards } => t!("outcome-built", cards = cards),
            Outcome::NotBuilt => t!("outcome-not-built"),
            Outcome::Followed { right, checks, open: 0 } => t!("outcome-followed", right = right, checks = checks),
            Outcome::Followed { right, checks, open } => {
                format!(
                    "{} {}",
                    t!("outcome-followed", right = right, checks = checks),
                    t!("outcome-open", count = open)
                )
            }
            Outcome::Unfinished => t!("outcome-unfinished"),
            Outcome::Cracked { predictions, hints } => t!("outcome-cracked", predictions = predictions, hints = hints),
            Outcome::NotCracked => t!("outcome-not-cracked"),
        }
    }
}

/// A replayed hand-in.
#[derive(Clone, Debug, PartialEq)]
pub struct Marked {
    /// What was set, which should be the same for a whole class.
    pub task: String,
    pub outcome: Outcome,
}

/// Someone who works in a translation is likely to be sending links to others who do.
pub fn in_own_language(mut address: Address) -> Address {
    if language() != ENGLISH || use_visit().params.text::<Language>().is_some() {
        address.query.set(Language::NAME, language().tag);
    }
    address
}

/// The link to hand in. An embed also tells the page round it.
#[component]
pub fn HandIn(
    /// The page, with the work in its parameters.
    work: Address,
    /// What that comes to.
    outcome: Outcome,
    /// False for work that came finished in the link.
    is_news: bool,
) -> impl IntoView {
    let (visit, mut work) = (use_visit(), in_own_language(work));
    if let Some(page) = work.page() {
        visit.parts.selection().carried_to(page).write_to(&mut work.query);
    }
    let link = history::absolute(&work.to_string());
    if is_news && visit.is_embedded {
        let (score, most) = outcome.score();
        host::report_result(work.path.trim_start_matches('/'), score, most, &link);
    }
    let field = NodeRef::<html::Div>::new();
    // An embed must not scroll the notes round it.
    Effect::new(move || {
        _ = field.get().filter(|_| is_news && !visit.is_embedded).map(|field| dom::bring_into_view(&field))
    });
    view! {
        <Part name=PartName::HandIn class="panel stack">
            <div node_ref=field>
                <Copyable label=t!("hand-in-link") action=t!("share-copy-link") text=link test_id="hand-in" />
            </div>
            <p class="note">{t!("hand-in-note")}</p>
        </Part>
    }
}
