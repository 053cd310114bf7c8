//! `/trick/learn`: how to perform a trick yourself.

mod crib;
mod rehearsal;

use super::chosen::Chosen;
use super::links::TrickLink;
use super::setup::{Instructions, SetUp};
use super::why::WhyItWorks;
use crate::ui::parts::PartName;
use crate::ui::routes::TrickPage;
use crate::ui::settings::{Param, trick::RealCards};
use crate::ui::widgets::{Part, Step, Steps};
use crate::ui::words::t;
use crate::ui::words::trick::Plain;
use leptos::prelude::*;
use {crib::Crib, rehearsal::Rehearsing};

#[component]
pub fn LearnPage() -> impl IntoView {
    Chosen::with(|chosen| {
        let chosen = StoredValue::new(chosen);
        let (script, query) = (move || chosen.read_value().script.clone(), move || chosen.read_value().query.clone());
        let lines = move || Plain::of(&script(), 0).instructions(0..script().statements().len());
        let effect = move || chosen.read_value().shelved.map(|trick| t!("shelf-effect", name = trick.name));
        view! {
            <Part name=PartName::Intro>
                {script().title().map(|title| view! { <h2 dir="auto">{title.to_owned()}</h2> })}
                {effect().map(|effect| view! { <p class="lead">{effect}</p> })}
            </Part>
            <Steps>
                <Step name=PartName::SetUp title=t!("learn-setup") text=String::new()>
                    <div class="stack">
                        {script().title().map(|title| view! { <p class="verdict projector-only" dir="auto">{title.to_owned()}</p> })}
                        <SetUp script=script() />
                    </div>
                </Step>
                <Step name=PartName::PatterAndSteps title=t!("learn-steps") text=t!("learn-steps-note")>
                    <div class="stack">
                        <Instructions lines=lines() />
                    </div>
                </Step>
                <Step name=PartName::Rehearsal title=t!("learn-rehearse") text=t!("learn-rehearse-note")>
                    <Rehearsing script=script() />
                </Step>
                <Step name=PartName::Crib title=t!("learn-crib") text=t!("learn-crib-note")>
                    <Crib chosen=chosen.get_value() lines=lines() />
                </Step>
            </Steps>
            <Part name=PartName::Why>
                <WhyItWorks chosen=chosen.get_value() summary=t!("why-it-works") has_challenge=true />
            </Part>
            <Part name=PartName::Links class="row">
                <TrickLink to=TrickPage::Play query=query() label=t!("trick-on-screen") />
                <TrickLink to=TrickPage::Play query=query().with(RealCards::NAME, "1") label=t!("trick-real") />
                <TrickLink to=TrickPage::Write query=query() label=t!("trick-change") />
            </Part>
        }
    })
}
