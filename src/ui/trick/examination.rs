//! What the prover or the inventor has to say about a script.

use super::links::{TrickLink, carrying};
use super::table;
use crate::jobs::{Examination, ExamineScript};
use crate::trick::{Choice, Counterexample, Filling, Invention, Prompt, Run, Script, Verdict};
use crate::ui::memo::Memo;
use crate::ui::parts::Group;
use crate::ui::routes::TrickPage;
use crate::ui::settings::{
    Param,
    packet::{StepsTaken, Xray},
    trick::{Choices, Playing},
};
use crate::ui::widgets::packet::{Packet, PacketState, Rules};
use crate::ui::widgets::{Among, Pager, Work, WorkStatus};
use crate::ui::words::trick::claim_words;
use crate::ui::words::{Worded, t};
use leptos::prelude::*;
use std::sync::Arc;

const WAYS_A_PAGE: usize = 24;

/// A script's text, being examined in a worker.
#[derive(Clone, Copy)]
pub struct Examining {
    work: Work,
    /// Only ever about the text that is now shown.
    found: Memo<Option<(Arc<String>, Examination)>>,
}

/// `is_shown` is false while the user has typed past `text`.
pub fn use_examination(
    text: impl Fn() -> Arc<String> + Clone + Send + Sync + 'static,
    is_shown: impl Fn() -> bool + Send + Sync + 'static,
) -> Examining {
    let (work, asked) = (Work::new(), text.clone());
    let latest = work.follow(move || ExamineScript(asked()));
    let found = Memo::new(move |_| {
        let (ExamineScript(examined), answer) = latest.get().filter(|(job, _)| is_shown() && job.0 == text())?;
        Some((examined, answer?))
    });
    Examining { work, found }
}

impl Examining {
    /// The finding in a word or two.
    pub fn headline(self) -> Option<String> {
        self.found.read().as_ref().map(|(text, examination)| headline(examination, has_claim(text)))
    }
}

fn has_claim(text: &str) -> bool {
    text.parse().is_ok_and(|script: Script| script.has_claim())
}

fn headline(examination: &Examination, has_claim: bool) -> String {
    match examination {
        Examination::Verdict(Verdict::Proved(_)) if !has_claim => t!("proof-no-claim"),
        Examination::Verdict(Verdict::Proved(_)) => t!("proof-proved"),
        Examination::Verdict(Verdict::Fails(_)) => t!("proof-fails"),
        Examination::Verdict(Verdict::Undecided) | Examination::Invention(Invention::Undecided(_)) => {
            t!("proof-undecided")
        }
        Examination::Invention(Invention::Found { .. }) => t!("invention-found"),
        Examination::Invention(Invention::Impossible) => t!("invention-impossible"),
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
        let has_claim = has_claim(&text);
        let headline = headline(&found, has_claim);
        let (test_id, state, details) = match found {
            Examination::Verdict(Verdict::Proved(proof)) => {
                let words = if has_claim {
                    Some(proof.words())
                } else {
                    proof.outcomes.map(|count| t!("proof-outcomes", count = count))
                };
                ("proof", "proved", view! { <p>{words}</p> }.into_any())
            }
            Examination::Verdict(Verdict::Fails(counterexample)) => {
                ("proof", "fails", view! { <Failure text counterexample /> }.into_any())
            }
            Examination::Verdict(Verdict::Undecided) => {
                ("proof", "undecided", view! { <p>{t!("proof-limit")}</p> }.into_any())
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
    }
}

#[component]
fn Failure(text: Arc<String>, counterexample: Counterexample) -> impl IntoView {
    let Counterexample { mut choices, moves } = counterexample;
    let start = Run::new(Arc::new(text.parse().ok()?));
    let run = choices.iter().try_fold(start, |run, &choice| run.after(choice))?;
    let Prompt::Claim(claim, _) = run.prompt() else { return None };
    let faces = table::faces(run.script());
    let words = t!(
        "proof-broken",
        moves = moves,
        line = run.line()?,
        claim = claim_words(&claim, |number| faces.label(number))
    );
    choices.push(Choice::Next);
    let query = carrying(&text)
        .with(Choices::NAME, &Choices(choices).encode())
        .with(StepsTaken::NAME, "0")
        .with(Xray::NAME, "1")
        .with(Playing::NAME, "1");
    let state = RwSignal::new(PacketState::new(run.deck(), Rules::Watch));
    Some(view! {
        <p>{words}</p>
        <div class="felt">
            <Packet
                state
                label=t!("proof-packet")
                figure=t!("proof-packet")
                test_id="counterexample"
                faces
                xray=true
                marked=table::evidence(&claim, &run)
            />
        </div>
        <div class="row">
            <TrickLink to=TrickPage::Play query label=t!("proof-watch") />
        </div>
    })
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
