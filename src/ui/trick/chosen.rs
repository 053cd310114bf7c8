//! The trick that a link names.

use super::links::carrying_own;
use crate::Random;
use crate::cards::Card;
use crate::trick::Script;
use crate::ui::query::Query;
use crate::ui::routes::{Page, TrickPage};
use crate::ui::settings::trick::{ScriptText, Shelved};
use crate::ui::visit::{Visit, use_visit};
use crate::ui::widgets::ErrorMessage;
use crate::ui::words::{Worded, t};
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone)]
pub struct Chosen {
    pub text: Arc<String>,
    pub script: Arc<Script>,
    pub shelved: Option<Shelved>,
    /// The query of a link to it.
    pub query: Query,
}

impl Chosen {
    /// Builds `page` round the link's trick, which the tabs for playing and learning then lead to.
    pub fn with<V: IntoView + 'static>(page: impl FnOnce(Chosen) -> V) -> AnyView {
        let visit = use_visit();
        let text = visit
            .params
            .text::<ScriptText>()
            .unwrap_or_else(|| visit.params.read().unwrap_or_else(Shelved::first).text());
        let query = untrack(|| carrying_own(visit, &text));
        if !visit.is_resumed && !visit.params.is_bare() {
            for other in [TrickPage::Play, TrickPage::Learn]
                .map(Page::Trick)
                .into_iter()
                .filter(|&other| Some(other) != visit.page)
            {
                visit.links.lead_to(other, query.clone());
            }
        }
        Chosen::of(visit, text, |chosen| {
            if let Some(title) = chosen.script.title() {
                document().set_title(&t!("window-title", title = title));
            }
            page(chosen)
        })
    }

    pub fn of<V: IntoView + 'static>(visit: Visit, text: String, page: impl FnOnce(Chosen) -> V) -> AnyView {
        let (shelved, query) = (Shelved::with_text(&text), untrack(|| carrying_own(visit, &text)));
        match text.parse::<Script>() {
            Ok(script) => page(Chosen { text: text.into(), script: script.into(), shelved, query }).into_any(),
            Err(error) => view! {
                <ErrorMessage message=Some(error.words()) />
                <div class="row">
                    <super::links::TrickLink to=TrickPage::Write query label=t!("trick-change") />
                </div>
            }
            .into_any(),
        }
    }

    /// The script with playing cards from `random`, where any would do. A writer's numbered cards stay so, unless one
    /// is to be thought of.
    pub fn dealt(&self, random: &mut Random) -> Arc<Script> {
        let mut pack = Vec::from_iter(Card::all());
        if self.script.needs().is_open {
            pack.rotate_left(13 * random.below(4));
        } else {
            random.shuffle(&mut pack);
        }
        let is_wanted = self.shelved.is_some() || self.script.has_a_thought() && self.script.cards().is_empty();
        self.script.recast(&pack).filter(|_| is_wanted).map_or_else(|| self.script.clone(), Arc::new)
    }
}
