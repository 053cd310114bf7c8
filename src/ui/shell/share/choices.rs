//! The composer's controls.

use super::composition::{Composition, Start};
use crate::ui::language::{LANGUAGES, Language};
use crate::ui::parts::{Group, PartName};
use crate::ui::routes::Page;
use crate::ui::settings::{Choice, Param, common::Big, common::Task};
use crate::ui::widgets::{Checkbox, ChoiceButtons, Fold, Select, TextField};
use crate::ui::words::{Worded, t};
use leptos::prelude::*;

fn caption(start: Start) -> String {
    match start {
        Start::AsItIs => t!("start-as-it-is"),
        Start::Stepping => t!("start-stepping"),
        Start::Afresh => t!("start-afresh"),
    }
}

#[component]
pub fn Choices(
    /// The page to share.
    page: Page,
    /// What has been chosen.
    composition: RwSignal<Composition>,
) -> impl IntoView {
    let group = move |group: Group| {
        view! {
            <Checkbox
                label=group.words()
                checked=move || composition.read().selection.lists_as_shown(group)
                on_change=move |ticked: bool| composition.write().show_group(group, ticked)
            />
        }
    };
    let part = move |part: PartName| {
        view! {
            <Checkbox
                label=part.words()
                checked=move || composition.read().selection.shows(part)
                disabled=move || !part.groups().iter().all(|&group| composition.read().selection.lists_as_shown(group))
                on_change=move |ticked: bool| composition.write().selection.show_part(part, ticked)
            />
        }
    };
    let parts = page.parts().skip(1).map(|part| (Some(part), part.words()));
    let alone: Vec<_> = [(None, t!("share-all-ticked"))].into_iter().chain(parts).collect();
    let show_alone = move |part: Option<PartName>| composition.write().selection.show_alone(part);
    let named = LANGUAGES.iter().map(|&language| (Some(language), language.name.to_owned()));
    let languages: Vec<_> = [(None, t!("language-readers"))].into_iter().chain(named).collect();
    let choose_language = move |language: Option<Language>| composition.write().language = language;
    let starts: Vec<_> = composition.read_untracked().starts().iter().map(|&start| (start, caption(start))).collect();
    view! {
        <div class="stack">
            <TextField
                label=t!("task-field")
                value=move || composition.read().task.clone()
                on_input=move |task: String| composition.write().task = task
                error=move || Task::parse(&composition.read().task).err()
            />
            <fieldset>
                <legend>{t!("share-show")}</legend>
                {Group::ALL.map(group)}
            </fieldset>
            <Fold summary=t!("share-parts")>
                <div class="ticks">{page.parts().map(part).collect_view()}</div>
                <Select
                    label=t!("share-alone")
                    options=alone
                    chosen=move || composition.read().selection.alone()
                    on_choose=show_alone
                />
            </Fold>
            <div class="row">
                <ChoiceButtons
                    chosen=Signal::derive(move || composition.read().theme)
                    on_choose=Callback::new(move |theme| composition.write().theme = theme)
                />
                <Select
                    label=t!("language")
                    options=languages
                    chosen=move || composition.read().language
                    on_choose=choose_language
                />
                <Select
                    label=t!("share-start")
                    options=starts
                    chosen=move || composition.read().start
                    on_choose=move |start: Start| composition.write().start = start
                />
                <Checkbox
                    label=Big::label()
                    checked=move || composition.read().big
                    on_change=move |ticked: bool| composition.write().big = ticked
                />
            </div>
        </div>
    }
}
