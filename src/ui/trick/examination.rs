//! What the prover or the inventor has to say about a script.

use super::failure::Failure;
use super::links::{TrickLink, carrying};
use super::tally::Tallies;
use crate::jobs::{Examination, ExamineScript};
use crate::trick::{Filling, Invention, Report, Script, Verdict};
use crate::ui::memo::Memo;
use crate::ui::parts::Group;
use crate::ui::routes::TrickPage;
use crate::ui::widgets::{Among, Pager, Work, WorkStatus};
use crate::ui::words::{Worded, t};
use leptos::prelude::*;
use std::sync::Arc;

const WAYS_A_PAGE: usize = 24;

/// A script's text, being examined in a worker.
#[derive(Clone, Copy)]
pub struct Examining {
    work: Work,
    text: Memo<Arc<String>>,
    /// Only ever about the text that is now shown.
    found: Memo<Option<(Arc<String>, Examination)>>,
    /// Whether the script claims anything, and whether it tallies anything.
    aims: Memo<(bool, bool)>,
}

/// `is_shown` is false while the user has typed past `text`.
pub fn use_examination(
    text: impl Fn() -> Arc<String> + Send + Sync + 'static,
    is_shown: impl Fn() -> bool + Send + Sync + 'static,
) -> Examining {
    let (work, text) = (Work::new(), Memo::new(move |_| text()));
    let latest = work.follow(move || ExamineScript(text.get()));
    let found = Memo::new(move |_| {
        let (ExamineScript(examined), answer) = latest.get().filter(|(job, _)| is_shown() && job.0 == text.get())?;
        Some((examined, answer?))
    });
    let aims = Memo::new(move |_| {
        text.read().parse().map_or((false, false), |script: Script| (script.has_claim(), script.has_tally()))
    });
    Examining { work, text, found, aims }
}

impl Examining {
    fn has_claim(self) -> bool {
        self.aims.get().0
    }

    /// The finding in a word or two.
    pub fn headline(self) -> Option<String> {
        Some(match &self.found.read().as_ref()?.1 {
            Examination::Verdict(report) => match report.verdict {
                Verdict::Fails(_) => t!("proof-fails"),
                Verdict::Proved(_) | Verdict::Undecided if !self.has_claim() => t!("proof-no-claim"),
                Verdict::Proved(_) => t!("proof-proved"),
                Verdict::Undecided => t!("proof-undecided"),
            },
            Examination::Invention(Invention::Undecided(_)) => t!("proof-undecided"),
            Examination::Invention(Invention::Found { .. }) => t!("invention-found"),
            Examination::Invention(Invention::Impossible) => t!("invention-impossible"),
        })
    }
}

#[component]
pub fn Examined(
    /// The work, and what it has found.
    examination: Examining,
    /// Hears the script with an invention in it, on a page that can change it.
    #[prop(optional)]
    on_fill: Option<Callback<String>>,
) -> impl IntoView {
    let finding = move |(text, found): (Arc<String>, Examination)| {
        let (has_claim, headline) = untrack(|| (examination.has_claim(), examination.headline()));
        let (test_id, state, details) = match found {
            Examination::Verdict(Report { verdict: Verdict::Proved(proof), unreached: lines, .. }) => {
                let outcomes = proof.outcomes.map(|count| t!("proof-outcomes", count = count));
                let unreached = |line: usize| {
                    view! { <p class="caution" data-testid="notice">{t!("proof-unreached", line = line)}</p> }
                };
                let words = if has_claim { Some(proof.words()) } else { outcomes };
                let details =
                    (words.map(|words| view! { <p>{words}</p> }), lines.into_iter().map(unreached).collect_view());
                ("proof", "proved", details.into_any())
            }
            Examination::Verdict(Report { verdict: Verdict::Fails(counterexample), .. }) => {
                ("proof", "fails", view! { <Failure text counterexample /> }.into_any())
            }
            Examination::Verdict(Report { verdict: Verdict::Undecided, runs_held, .. }) => {
                let held = (runs_held > 0).then(|| t!("proof-runs-held", count = runs_held));
                let words = Vec::from_iter(held.into_iter().chain([t!("proof-limit")])).join(" ");
                ("proof", "undecided", has_claim.then(|| view! { <p>{words}</p> }).into_any())
            }
            Examination::Invention(Invention::Undecided(length)) => {
                ("proof", "undecided", view! { <p>{t!("invention-limit", moves = length)}</p> }.into_any())
            }
            Examination::Invention(Invention::Impossible) => {
                ("inventions", "fails", view! { <p>{t!("invention-none")}</p> }.into_any())
            }
            Examination::Invention(Invention::Found { ways, is_all }) => {
                ("inventions", "proved", view! { <Inventions text ways is_all on_fill /> }.into_any())
            }
        };
        view! {
            <div class="panel stack" data-testid=test_id data-state=state>
                <p class="verdict">{headline}</p>
                <Among group=Group::Answers>{details}</Among>
            </div>
        }
    };
    view! {
        <div class="stack" aria-busy=move || examination.work.is_busy().to_string()>
            <WorkStatus work=examination.work label=t!("proof-working") />
            <span class="visually-hidden" role="status">
                {move || examination.headline()}
            </span>
            {move || examination.found.get().map(finding)}
        </div>
        <Show when=move || examination.aims.get().1>
            <Tallies text=examination.text />
        </Show>
    }
}

#[component]
fn Inventions(text: Arc<String>, ways: Vec<Filling>, is_all: bool, on_fill: Option<Callback<String>>) -> impl IntoView {
    let (count, moves) = (ways.len(), ways.first().map_or(0, Filling::moves));
    let summary = match moves {
        0 => t!("invention-nothing"),
        _ if is_all => t!("invention-all", count = count, moves = moves),
        _ => t!("invention-some", count = count, moves = moves),
    };
    let way = move |way: &Filling| {
        let (filled, label) =
            (way.written_into(&text), if moves == 0 { t!("invention-remove") } else { way.to_string() });
        match on_fill {
            Some(on_fill) => view! {
                <button data-moves=way.to_string() on:click=move |_| on_fill.run(filled.clone())>
                    {label}
                </button>
            }
            .into_any(),
            None => {
                view! { <TrickLink to=TrickPage::Play query=carrying(&filled) label attr:data-moves=way.to_string() /> }
                    .into_any()
            }
        }
    };
    view! {
        <p>{summary}</p>
        <Pager count per_page=WAYS_A_PAGE let:page>
            <div class="row inventions">{ways[page].iter().map(&way).collect_view()}</div>
        </Pager>
    }
}
