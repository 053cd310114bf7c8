//! `/key`: group any table by one column, and summarise another.

use super::controls::{GroupingControls, KeySettings, ReadingControls};
use super::{examples::Example, outcome::Outcome};
use crate::key::{MAX_BYTES, Table};
use crate::ui::settings::key::{ItemColumn, KeyColumn, TableText};
use crate::ui::visit::{Visit, use_visit};
use crate::ui::widgets::{ErrorMessage, Segmented, TextSource, TextSourceField};
use crate::ui::words::{Worded, t};
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn KeyPage() -> impl IntoView {
    let (source, settings) = (TextSource::new::<TableText>(|| Example::Accounts.text()), KeySettings::new());
    let table = Memo::new(move |_| Table::read(&source.text(), settings.options()).map(Arc::new));
    if let Ok(table) = table.get_untracked() {
        refuse_absent_columns(use_visit(), settings, &table);
    }

    // An example's settings hold for as long as the text starts as the example does.
    let followed = StoredValue::new(None::<Example>);
    let show = move |example: Option<Example>| {
        let Some(example) = example else { return };
        followed.set_value(Some(example));
        settings.follow(example);
        source.replace(&example.text());
    };
    let forget_earlier_text = move |text: &Arc<str>| {
        settings.forget_answers();
        let has_left = |example: &mut Example| example.text().lines().next() != text.lines().next();
        if followed.write_value().take_if(has_left).is_some() {
            settings.follow(Example::Accounts);
        }
    };
    Effect::watch(move || (source.text(), settings.options()), move |(text, _), _, _| forget_earlier_text(text), false);
    let chosen = Memo::new(move |_| Example::ALL.into_iter().find(|example| example.text() == *source.text()));

    let result = move || match table.get() {
        Err(cause) => view! { <ErrorMessage message=Some(cause.words()) /> }.into_any(),
        Ok(table) => view! {
            <GroupingControls settings table=table.clone() />
            {move || view! { <Outcome settings request=settings.request(&table) table=table.clone() /> }}
        }
        .into_any(),
    };
    view! {
        <p class="lead">{t!("key-lead")}</p>
        <div class="columns">
            <div class="stack">
                <Segmented
                    label=t!("key-examples")
                    options=Example::ALL.map(|example| (Some(example), example.name())).to_vec()
                    chosen
                    on_choose=show
                />
                <TextSourceField source label=t!("key-field") test_id="table" max_bytes=MAX_BYTES />
                <ReadingControls settings />
            </div>
            <div class="stack">{result}</div>
        </div>
    }
}

/// Says so if the link names a column that the table lacks.
fn refuse_absent_columns(visit: Visit, settings: KeySettings, table: &Table) {
    let complaint = |column: Option<usize>| {
        column.filter(|&column| column >= table.columns().len()).map(|column| t!("no-such-column", number = column + 1))
    };
    if let Some(cause) = complaint(settings.by.get().0) {
        visit.refuse::<KeyColumn>(cause);
    }
    if let Some(cause) = complaint(settings.of.get().0) {
        visit.refuse::<ItemColumn>(cause);
    }
}
