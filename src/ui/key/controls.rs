//! The key page's choices, all of which a shared link carries.

use super::examples::Example;
use crate::key::{Function, KeyOrder, Notation, Request, Table, TableOptions};
use crate::text::{Separator, read_list};
use crate::ui::settings::Setting;
use crate::ui::settings::key::{GivenKeys, Header, ItemColumn, KeyColumn, SkipProblems, Sort};
use crate::ui::settings::reading::{MatchCase, SkipLines};
use crate::ui::visit::{Linked, use_setting};
use crate::ui::widgets::{Fold, Select, SettingMenu, SettingSwitch, TextField};
use crate::ui::words::t;
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub struct KeySettings {
    pub separator: Linked<Option<Separator>>,
    header: Linked<Header>,
    skip: Linked<SkipLines>,
    case: Linked<MatchCase>,
    notation: Linked<Option<Notation>>,
    pub function: Linked<Function>,
    sort: Linked<Sort>,
    pub by: Linked<KeyColumn>,
    pub of: Linked<ItemColumn>,
    keys: Linked<GivenKeys>,
    pub skip_problems: Linked<SkipProblems>,
    /// Whether `notation` is the answer to a question about this text, and not a standing choice.
    is_answer: StoredValue<bool>,
}

impl KeySettings {
    pub fn new() -> KeySettings {
        KeySettings {
            separator: use_setting(),
            header: use_setting(),
            skip: use_setting(),
            case: use_setting(),
            notation: use_setting(),
            function: use_setting(),
            sort: use_setting(),
            by: use_setting(),
            of: use_setting(),
            keys: use_setting(),
            skip_problems: use_setting(),
            is_answer: StoredValue::new(false),
        }
    }

    pub fn answer(self, notation: Notation) {
        self.is_answer.set_value(true);
        self.notation.set(Some(notation));
    }

    /// What was decided about one text must not pass silently to the next.
    pub fn forget_answers(self) {
        if std::mem::take(&mut *self.is_answer.write_value()) {
            self.notation.reset();
        }
        self.skip_problems.reset();
    }

    pub fn follow(self, example: Example) {
        self.separator.reset();
        self.header.reset();
        self.skip.reset();
        self.case.reset();
        self.notation.reset();
        self.by.reset();
        self.of.reset();
        self.function.set(example.function());
        self.sort.set(example.keys().map_or(Sort::FirstAppearance, |_| Sort::Given));
        self.keys.set(GivenKeys(example.keys().unwrap_or_default().into()));
    }

    pub fn options(self) -> TableOptions {
        TableOptions { separator: self.separator.get(), header: self.header.get().0, skip_lines: self.skip.get().0 }
    }

    /// What to work out. A column that this table lacks gives way to the usual one.
    pub fn request(self, table: &Table) -> Request {
        let (usual, match_case) = (Request::new(table), self.case.get().0 == Some(true));
        let present = |column: Option<usize>| column.filter(|&column| column < table.columns().len());
        Request {
            key_column: present(self.by.get().0).unwrap_or(usual.key_column),
            value_column: present(self.of.get().0).unwrap_or(usual.value_column),
            function: self.function.get(),
            order: match self.sort.get() {
                Sort::FirstAppearance => KeyOrder::FirstAppearance,
                Sort::Sorted => KeyOrder::Sorted,
                Sort::Given => KeyOrder::Given(read_list(&self.keys.get().0, match_case).0),
            },
            notation: self.notation.get(),
            match_case,
            skip_problems: self.skip_problems.get().0,
        }
    }
}

pub fn column_name(table: &Table, column: usize) -> String {
    table.heading(column).map_or_else(|| t!("column", number = column + 1), String::from)
}

/// What to group by, and what to do with each group.
#[component]
pub fn GroupingControls(
    /// The choices that the link carries.
    settings: KeySettings,
    /// The table that was read.
    table: Arc<Table>,
) -> impl IntoView {
    let columns: Vec<_> = (0..table.columns().len()).map(|column| (column, column_name(&table, column))).collect();
    let request = Memo::new(move |_| settings.request(&table));
    view! {
        <div class="row">
            <Select
                label=KeyColumn::label()
                options=columns.clone()
                chosen=move || request.read().key_column
                on_choose=move |column: usize| settings.by.set(KeyColumn(Some(column)))
            />
            <SettingMenu setting=settings.function />
            <Select
                label=ItemColumn::label()
                options=columns
                chosen=move || request.read().value_column
                on_choose=move |column: usize| settings.of.set(ItemColumn(Some(column)))
            />
            <SettingMenu setting=settings.sort />
        </div>
        <Show when=move || settings.sort.get() == Sort::Given>
            <TextField
                label=GivenKeys::label()
                value=move || settings.keys.get().0
                on_input=move |text: String| settings.keys.set(GivenKeys(text))
            />
        </Show>
    }
}

#[component]
pub fn ReadingControls(
    /// The choices that the link carries.
    settings: KeySettings,
) -> impl IntoView {
    view! {
        <Fold summary=t!("read-another-way")>
            <div class="row">
                <SettingMenu setting=settings.separator />
                <SettingMenu setting=settings.header />
                <SettingMenu setting=settings.skip />
                <SettingMenu setting=settings.notation />
                <SettingSwitch setting=settings.case on=MatchCase(Some(true)) />
            </div>
        </Fold>
    }
}
