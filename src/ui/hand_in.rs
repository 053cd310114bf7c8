//! A student's work, as a link that holds their moves or answers and never their score.

use super::parts::PartName;
use super::platform::{history, host};
use super::query::Address;
use super::visit::use_visit;
use super::widgets::{Copyable, Part};
use super::words::{Worded, t};
use leptos::prelude::*;

/// What a hand-in comes to when it is replayed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Reached { moves: usize },
    NotReached,
    Answered { right: usize, hands: usize },
    Unfinished,
    Cracked { predictions: usize, hints: usize },
    NotCracked,
}

impl Outcome {
    /// The figure to record, and the most that it could be.
    pub fn score(self) -> (Option<usize>, Option<usize>) {
        match self {
            Outcome::Reached { moves } => (Some(moves), None),
            Outcome::Answered { right, hands } => (Some(right), Some(hands)),
            Outcome::Cracked { predictions, .. } => (Some(predictions), None),
            Outcome::NotReached | Outcome::Unfinished | Outcome::NotCracked => (None, None),
        }
    }
}

impl Worded for Outcome {
    fn words(&self) -> String {
        match *self {
            Outcome::Reached { moves } => t!("game-reached", moves = moves),
            Outcome::NotReached => t!("outcome-not-reached"),
            Outcome::Answered { right, hands } => t!("outcome-answered", right = right, hands = hands),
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
    let (visit, mut work) = (use_visit(), work);
    if let Some(page) = work.page() {
        visit.parts.selection().carried_to(page).write_to(&mut work.query);
    }
    let link = history::absolute(&work.to_string());
    if is_news && visit.is_embedded {
        let (score, most) = outcome.score();
        host::report_result(work.path.trim_start_matches('/'), score, most, &link);
    }
    view! {
        <Part name=PartName::HandIn class="panel stack">
            <Copyable label=t!("hand-in-link") action=t!("share-copy-link") text=link test_id="hand-in" />
            <p class="note">{t!("hand-in-note")}</p>
        </Part>
    }
}
