//! A trick, performed on the screen.

mod cloth;
mod cues;
mod display;
mod hosted;
mod linked;
mod table;
mod transport;

pub use hosted::HostedPerformance;

use crate::trick::Script;
use crate::ui::parts::{Group, PartName};
use crate::ui::settings::packet::{Circle, Xray};
use crate::ui::visit::{use_setting, use_visit};
use crate::ui::widgets::packet::PacketFaces;
use crate::ui::widgets::{Among, Part, SettingSwitch};
use crate::ui::words::t;
use cloth::{Cards, Cloth};
use leptos::prelude::*;
use linked::{deal_again, use_table};
use std::sync::Arc;
use {cues::Cues, transport::Transport};

#[component]
pub fn Performance(
    /// The trick, with the cards that it is played with.
    script: Arc<Script>,
    /// What those show.
    faces: PacketFaces,
    /// Where the spectator's whims come from.
    seed: u64,
    /// The part that has the buttons.
    #[prop(default = PartName::Moves)]
    cues_in: PartName,
    /// Whether the cards can be laid in a circle.
    #[prop(optional)]
    has_circle: bool,
    /// What follows the table, given whether the trick is over.
    afterwards: impl FnOnce(Signal<bool>) -> AnyView + 'static,
) -> impl IntoView {
    let (visit, xray, circle) = (use_visit(), use_setting::<Xray>(), use_setting::<Circle>());
    let table = use_table(&script, seed, false);
    let cues = move |part: PartName| (part == cues_in).then(|| view! { <Cues table /> });
    let title = script.title().map(String::from);
    view! {
        <Cloth table>
            <Part name=PartName::Patter>
                {title.map(|title| view! { <p class="note trick-title">{title}</p> })}
                <p class="verdict script" role="status" data-testid="patter">
                    {move || table.sitting.read().patter()}
                </p>
            </Part>
            <Cards table faces xray=move || xray.get().0 circle=move || has_circle && circle.get().0 />
            <Part name=PartName::Verdict>
                <p
                    class="remark"
                    class:came-true=move || table.holds() == Some(true)
                    class:lost=move || table.holds() == Some(false)
                    role="status"
                    data-testid="outcome"
                    data-holds=move || table.holds().map(|holds| holds.to_string())
                >
                    {move || table.ending.get().map(|ending| ending.words)}
                </p>
            </Part>
            <Part name=PartName::Moves>{cues(PartName::Moves)}</Part>
            <Part name=PartName::Steps>{cues(PartName::Steps)} <Transport table /></Part>
        </Cloth>
        {afterwards(Signal::derive(move || table.has_ended()))}
        <Part name=PartName::Switches class="row">
            <Among group=Group::Answers>
                <SettingSwitch setting=xray on=Xray(true) />
            </Among>
            {has_circle.then(|| view! { <SettingSwitch setting=circle on=Circle(true) /> })}
            <button disabled=move || table.sitting.read().choices().is_empty() on:click=move |_| deal_again(visit)>
                {t!("start-again")}
            </button>
        </Part>
    }
}
