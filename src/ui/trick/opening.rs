//! The trick on the home page.

use super::{chosen::Chosen, links::TrickLink, scene, screen::HostedPerformance, why::Secret};
use crate::Random;
use crate::ui::parts::PartName;
use crate::ui::routes::TrickPage;
use crate::ui::settings::{Param, trick};
use crate::ui::visit::use_visit;
use crate::ui::widgets::Part;
use crate::ui::words::t;
use leptos::prelude::*;

/// The shelf's trick that Esme opens the home page with.
const OPENING: &str = "twenty-one";

#[component]
pub fn OpeningTrick() -> impl IntoView {
    let visit = use_visit();
    let text = trick::Shelved::all().find(|trick| trick.name == OPENING).map(trick::Shelved::text);
    Chosen::of(visit, text.unwrap_or_default(), move |chosen| {
        let seed = visit.chance.seed();
        let script = chosen.dealt(&mut Random::from_seed(seed));
        let faces = scene::faces(&script);
        let afterwards = move |is_over: Signal<bool>| {
            let query = StoredValue::new(chosen.query.clone().with(trick::RealCards::NAME, "1"));
            view! {
                <Secret chosen is_over />
                <Show when=move || is_over.get()>
                    <Part name=PartName::Links class="row">
                        <TrickLink to=TrickPage::Play query=query.get_value() label=t!("trick-real") />
                    </Part>
                </Show>
            }
            .into_any()
        };
        view! { <HostedPerformance script faces seed afterwards /> }
    })
}
