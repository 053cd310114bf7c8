//! `/trick/play`: any script, performed on the screen or with real cards. `/hummer/baby` is one of them.

use super::chosen::Chosen;
use super::links::TrickLink;
use super::real::RealCards;
use super::scene;
use super::screen::Performance;
use super::why::Secret;
use crate::Random;
use crate::esme::Hand;
use crate::ui::parts::{Group, PartName};
use crate::ui::routes::TrickPage;
use crate::ui::settings::packet::Xray;
use crate::ui::settings::{Param, trick};
use crate::ui::visit::use_visit;
use crate::ui::widgets::packet::PacketFaces;
use crate::ui::widgets::{Among, Part};
use crate::ui::words::t;
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn PlayPage() -> impl IntoView {
    let visit = use_visit();
    Chosen::with(move |chosen| {
        if visit.params.read() == Some(trick::RealCards(true)) {
            let script = chosen.script.clone();
            return view! { <RealCards script afterwards=move |is_over| afterwards(chosen, is_over, true) /> }
                .into_any();
        }
        // The replay of a failure must have the cards that its explanation speaks of.
        let is_a_replay = chosen.shelved.is_none()
            && visit.params.read() == Some(Xray(true))
            && visit.params.text::<crate::ui::settings::common::Seed>().is_none();
        let seed = if is_a_replay { 0 } else { visit.chance.seed() };
        let script = if is_a_replay { chosen.script.clone() } else { chosen.dealt(&mut Random::from_seed(seed)) };
        let faces = scene::faces(&script);
        view! { <Performance script faces seed afterwards=move |is_over| afterwards(chosen, is_over, false) /> }
            .into_any()
    })
}

/// Its links have always dealt a hand of Esme's, known its cards by their numbers, and had its button among the steps.
#[component]
pub fn BabyPage() -> impl IntoView {
    let visit = use_visit();
    Chosen::of(visit, trick::Shelved::first().text(), move |chosen| {
        let seed = visit.chance.seed();
        let cards = Hand::deal(&mut Random::from_seed(seed)).cards().to_vec();
        let script = Arc::new(chosen.script.recast(&cards)?);
        let (faces, afterwards) = (PacketFaces::Playing(cards), move |is_over| afterwards(chosen, is_over, false));
        Some(view! { <Performance script faces seed cues_in=PartName::Steps has_circle=true afterwards /> })
    })
}

fn afterwards(chosen: Chosen, is_over: Signal<bool>, is_real: bool) -> AnyView {
    let query = chosen.query.clone();
    let (other_way, label) = match is_real {
        true => (query.clone(), t!("trick-on-screen")),
        false => (query.clone().with(trick::RealCards::NAME, "1"), t!("trick-real")),
    };
    let (learning, credit) = (query.clone(), chosen.shelved.map(|trick| t!("shelf-credit", name = trick.name)));
    view! {
        <Secret chosen is_over has_challenge=true />
        <Part name=PartName::Links>
            <div class="row">
                <TrickLink to=TrickPage::Play query=other_way label />
                <Among group=Group::Answers>
                    <TrickLink to=TrickPage::Learn query=learning label=t!("trick-learn") />
                </Among>
                <TrickLink to=TrickPage::Write query label=t!("trick-change") />
            </div>
            {credit.map(|credit| view! { <p class="note">{credit}</p> })}
        </Part>
    }
    .into_any()
}
