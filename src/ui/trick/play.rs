//! `/trick/play`: any script, performed.

use super::cues::{Cues, Transport};
use super::examination::{Examined, use_examination};
use super::links::{TrickLink, carrying_own};
use super::player::Player;
use super::{scene, table::TrickTable};
use crate::trick::{Claim, Move, Prompt, Script};
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::routes::TrickPage;
use crate::ui::settings::packet::{StepsTaken, Xray};
use crate::ui::settings::trick::{Choices, ScriptText, Shelved};
use crate::ui::visit::{Visit, use_setting, use_visit};
use crate::ui::widgets::packet::Packet;
use crate::ui::widgets::{ErrorMessage, Fold, Part, SettingSwitch};
use crate::ui::words::trick::claim_words;
use crate::ui::words::{Worded, quoted, t};
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn PlayPage() -> impl IntoView {
    let visit = use_visit();
    let text =
        visit.params.text::<ScriptText>().unwrap_or_else(|| visit.params.read().unwrap_or_else(Shelved::first).text());
    let (shelved, query) = (Shelved::with_text(&text), carrying_own(visit, &text));
    let performance = match text.parse::<Script>() {
        Ok(script) => view! {
            <Performance script=Arc::new(script) />
            <WhyItWorks text shelved />
        }
        .into_any(),
        Err(error) => view! { <ErrorMessage message=Some(error.words()) /> }.into_any(),
    };
    view! {
        {performance}
        <Part name=PartName::Links>
            {shelved
                .map(|trick| {
                    view! { <p>{t!("shelf-change", challenge = t!("shelf-challenge", name = trick.name))}</p> }
                })} <div class="row">
                <TrickLink to=TrickPage::Write query label=t!("trick-change") />
            </div> {shelved.map(|trick| view! { <p class="note">{t!("shelf-credit", name = trick.name)}</p> })}
        </Part>
    }
}

/// The link's run, as far as the link says. It is dropped if it does not fit the script.
fn linked_player(visit: Visit, script: &Arc<Script>) -> Player {
    let (mut player, Choices(choices)) = (Player::new(script.clone()), visit.params.read().unwrap_or_default());
    if let Some(index) = choices.iter().position(|&choice| !player.make(choice)) {
        visit.refusals.add::<Choices>(t!("run-misfit", number = index + 1, text = quoted(&choices[index].to_string())));
        return Player::new(script.clone());
    }
    if let Some(StepsTaken(taken)) = visit.params.read() {
        player.go_to(taken);
    }
    player
}

fn write_run(visit: Visit, choices: Choices, done: usize) {
    if done == choices.0.len() {
        visit.params.erase::<StepsTaken>()
    } else {
        visit.params.write(&StepsTaken(done))
    }
    if choices.0.is_empty() { visit.params.erase::<Choices>() } else { visit.params.write(&choices) }
}

#[component]
fn Performance(script: Arc<Script>) -> impl IntoView {
    let (visit, xray) = (use_visit(), use_setting::<Xray>());
    let table = TrickTable::new(linked_player(visit, &script), visit.chance.random());
    let TrickTable { player, state, .. } = table;
    let run = move || player.with(|player| (player.choices().to_vec(), player.done()));
    Effect::watch(run, move |(choices, done), _, _| write_run(visit, Choices(choices.clone()), *done), false);
    let again = move || {
        visit.checkpoints.add();
        table.change(|player| *player = Player::new(player.run().script().clone()));
    };
    let (faces, title) = (StoredValue::new(scene::faces(&script)), script.title().map(String::from));
    if let Some(title) = &title {
        document().set_title(&t!("window-title", title = title));
    }
    let last = Memo::new(move |_| player.read().last_prompt());
    let stuck = move || Some(player.read().run().prompt()).filter(|prompt| matches!(prompt, Prompt::Stuck(_)));
    let holds = move || match stuck().or(last.get())? {
        Prompt::Claim(_, holds) => Some(holds),
        prompt => Some(matches!(prompt, Prompt::Reveal(_))).filter(|&is_named| is_named || stuck().is_some()),
    };
    let marked = move || {
        let player = player.read();
        Some(player.shown())
            .filter(|shown| !shown.is_empty())
            .unwrap_or_else(|| Vec::from_iter(player.run().noted().filter(|_| xray.get().0)))
    };
    let remark = move || match last.get().filter(|_| stuck().is_none()).or_else(stuck)? {
        Prompt::Stuck(mishap) => Some(t!("trick-stuck", cause = mishap.words())),
        Prompt::Reveal(secret) => Some(t!("trick-named", secret = secret.words())),
        Prompt::Claim(claim, holds) => {
            let claim = claim_words(&claim, |number| faces.read_value().label(number));
            Some(if holds { t!("trick-holds", claim = claim) } else { t!("trick-broken", claim = claim) })
        }
        Prompt::Move(Move::Note(_)) => {
            Some(t!("trick-noted", card = faces.read_value().label(player.read().run().noted()?)))
        }
        _ => None,
    };
    view! {
        <div class="felt stack">
            <Part name=PartName::Patter>
                {title.map(|title| view! { <p class="note trick-title">{title}</p> })}
                <p class="verdict script" role="status" data-testid="patter">
                    {move || player.read().patter()}
                </p>
            </Part>
            <Part name=PartName::Deck>
                <Packet
                    state
                    label=t!("trick-deck")
                    faces=faces.get_value()
                    xray=move || {
                        xray.get().0 || table.is_looking() || holds() == Some(false)
                            || matches!(last.get(), Some(Prompt::Claim(Claim::AsDealt, _)))
                    }
                    marked
                    fills=true
                    attr:data-testid="piles"
                />
            </Part>
            <Part name=PartName::Verdict>
                <p
                    class="remark"
                    class:won=move || holds() == Some(true)
                    class:lost=move || holds() == Some(false)
                    role="status"
                    data-testid="outcome"
                    data-holds=move || holds().map(|holds| holds.to_string())
                >
                    {remark}
                </p>
            </Part>
            <Part name=PartName::Moves class="row">
                <Cues table on_again=move |()| again() />
            </Part>
            <Part name=PartName::Steps class="row">
                <Transport table />
            </Part>
        </div>
        <Part name=PartName::Switches class="row">
            <SettingSwitch setting=xray on=Xray(true) />
            <button disabled=move || player.read().choices().is_empty() on:click=move |_| again()>
                {t!("start-again")}
            </button>
        </Part>
    }
}

#[component]
fn WhyItWorks(text: String, shelved: Option<Shelved>) -> impl IntoView {
    let proof = move || {
        let text = Arc::new(text);
        view! { <Examined examination=use_examination(move || text.clone(), || true) /> }
    };
    view! {
        <Part name=PartName::Why>
            {proof()}
            {shelved
                .map(|trick| {
                    view! {
                        <Fold summary=t!("why-it-works")>
                            <p>{t!("shelf-why", name = trick.name)}</p>
                        </Fold>
                    }
                })}
        </Part>
    }
}
