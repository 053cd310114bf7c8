//! The key page's choices, all of which a shared link carries.

use super::examples::ExampleTable;
use crate::jobs::{Columns, Grouped, Summarise};
use crate::key::{DateOrder, Function, KeyOrder, Notation, TableOptions};
use crate::text::{Separator, read_list};
use crate::ui::memo::Memo;
use crate::ui::parameters::Parameter;
use crate::ui::settings::Setting;
use crate::ui::settings::key::{Asides, GivenKeys, ItemColumn, KeyColumn, SkipProblems, Sort};
use crate::ui::settings::reading::{Header, MatchCase, SkipLines};
use crate::ui::visit::{Linked, use_setting};
use crate::ui::widgets::{Fold, Select, SettingMenu, SettingSwitch, TextField};
use crate::ui::words::{Worded, language, plain_decimal, plain_percent, t};
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub struct KeySettings {
    pub separator: Linked<Option<Separator>>,
    header: Linked<Header>,
    skip: Linked<SkipLines>,
    case: Linked<MatchCase>,
    notation: Linked<Option<Notation>>,
    dates: Linked<Option<DateOrder>>,
    pub asides: Linked<Asides>,
    pub function: Linked<Option<Function>>,
    sort: Linked<Sort>,
    pub by: Linked<KeyColumn>,
    pub of: Linked<ItemColumn>,
    keys: Linked<GivenKeys>,
    pub skip_problems: Linked<SkipProblems>,
    /// The settings that answer a question about this text, and are not standing choices.
    answers: StoredValue<Vec<Parameter>>,
}

impl KeySettings {
    pub fn new() -> KeySettings {
        KeySettings {
            separator: use_setting(),
            header: use_setting(),
            skip: use_setting(),
            case: use_setting(),
            notation: use_setting(),
            dates: use_setting(),
            asides: use_setting(),
            function: use_setting(),
            sort: use_setting(),
            by: use_setting(),
            of: use_setting(),
            keys: use_setting(),
            skip_problems: use_setting(),
            answers: StoredValue::default(),
        }
    }

    pub fn answer(self, notation: Notation) {
        self.answers.write_value().push(Parameter::Decimal);
        self.notation.set(Some(notation));
    }

    pub fn answer_of_dates(self, order: DateOrder) {
        self.answers.write_value().push(Parameter::Dates);
        self.dates.set(Some(order));
    }

    /// What was decided about one text must not pass silently to the next.
    pub fn forget_answers(self) {
        let answers = std::mem::take(&mut *self.answers.write_value());
        if answers.contains(&Parameter::Decimal) {
            self.notation.reset();
        }
        if answers.contains(&Parameter::Dates) {
            self.dates.reset();
        }
        self.skip_problems.reset();
    }

    pub fn follow(self, example: ExampleTable) {
        self.separator.reset();
        self.header.reset();
        self.skip.reset();
        self.case.reset();
        self.notation.reset();
        self.dates.reset();
        self.asides.reset();
        self.by.reset();
        self.of.reset();
        self.function.set(example.function());
        self.sort.set(example.keys().map_or(Sort::FirstAppearance, |_| Sort::Given));
        self.keys.set(GivenKeys(example.keys().unwrap_or_default().into()));
    }

    pub fn options(self) -> TableOptions {
        TableOptions {
            separator: self.separator.get(),
            header: self.header.get().0,
            skip_lines: self.skip.get().0,
            keep_asides: self.asides.get() == Asides::Counted,
        }
    }

    /// What to work out from `text`.
    pub fn job(self, text: Arc<String>) -> Summarise {
        let match_case = self.case.get().0 == Some(true);
        Summarise {
            text,
            options: self.options(),
            key_column: self.by.get().0,
            value_column: self.of.get().0,
            function: self.function.get(),
            locale: language().locale.into(),
            order: match self.sort.get() {
                Sort::FirstAppearance => KeyOrder::FirstAppearance,
                Sort::Sorted => KeyOrder::Sorted,
                Sort::Given => KeyOrder::Given(read_list(&self.keys.get().0, match_case).0),
            },
            notation: self.notation.get(),
            date_order: self.dates.get(),
            match_case,
            skip_problems: self.skip_problems.get().0,
        }
    }
}

pub fn column_name(headings: &[Option<String>], column: usize) -> String {
    headings[column].clone().unwrap_or_else(|| t!("column", number = column + 1))
}

/// What to group by, and what to do with each group.
#[component]
pub fn GroupingControls(
    /// The choices that the link carries.
    settings: KeySettings,
    /// The table's columns, and what was last done with them.
    #[prop(into)]
    columns: Signal<Columns>,
) -> impl IntoView {
    let headings = Memo::new(move |_| columns.get().headings);
    let options =
        move || headings.with(|all| Vec::from_iter((0..all.len()).map(|column| (column, column_name(all, column)))));
    let present = move |column: Option<usize>| column.filter(|&column| column < headings.read().len());
    let function = move || settings.function.get().unwrap_or(columns.read().function);
    let choose_items = move |column: usize| {
        // Left to itself, a chosen column is summed.
        if function() != Function::Sum {
            settings.function.set(Some(function()));
        }
        settings.of.set(ItemColumn(Some(column)));
    };
    view! {
        <div class="row">
            {move || {
                view! {
                    <Select
                        label=KeyColumn::label()
                        options=options()
                        chosen=move || present(settings.by.get().0).unwrap_or(columns.read().key)
                        on_choose=move |column: usize| settings.by.set(KeyColumn(Some(column)))
                    />
                }
            }}
            <Select
                label=t!("function")
                options=Function::ALL.map(|function| (function, function.words())).to_vec()
                chosen=function
                on_choose=move |function: Function| settings.function.set(Some(function))
            />
            {move || {
                view! {
                    <Select
                        label=ItemColumn::label()
                        options=options()
                        chosen=move || present(settings.of.get().0).unwrap_or(columns.read().value)
                        on_choose=choose_items
                    />
                }
            }} <SettingMenu setting=settings.sort />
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
                <SettingMenu setting=settings.dates />
                <SettingSwitch setting=settings.case on=MatchCase(Some(true)) />
            </div>
        </Fold>
    }
}

/// `Sum of amount`
pub fn result_name(Columns { headings, value, function, .. }: &Columns) -> String {
    match function {
        Function::Count => function.words(),
        Function::Collect => column_name(headings, *value),
        _ => t!("key-result", function = function.words(), column = column_name(headings, *value)),
    }
}

/// A group's result as the page's language writes it.
pub fn written_result(value: &str, grouped: &Grouped) -> String {
    match grouped.columns.function {
        Function::Collect => value.into(),
        _ if grouped.summary.has_percentages && !value.is_empty() => plain_percent(value),
        _ => plain_decimal(value),
    }
}
