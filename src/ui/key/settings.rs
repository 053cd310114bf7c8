//! The key page's choices, all of which a shared link carries.

use super::examples::Example;
use crate::ui::prelude::*;
use crate::ui::widgets::source::{OVERRULINGS, overruled, skip_menu};
use parlour::key::{Function, KeyOrder, Notation, Request, Table, TableOptions};
use parlour::text::{Separator, read_list};

const NOTATIONS: [Option<Notation>; 3] = [None, Some(Notation::Point), Some(Notation::Comma)];
const GIVEN: usize = 2;

#[derive(Clone, Copy)]
pub struct Settings {
    separator: RwSignal<usize>,
    header: RwSignal<usize>,
    skip: RwSignal<usize>,
    case: RwSignal<usize>,
    decimal: RwSignal<usize>,
    apply: RwSignal<usize>,
    sort: RwSignal<usize>,
    by: RwSignal<usize>,
    of: RwSignal<usize>,
    keys: RwSignal<String>,
    pub skip_problems: RwSignal<usize>,
    /// Whether `decimal` is the answer to a question about this text, and not a standing choice.
    answered: RwSignal<bool>,
}

impl Settings {
    pub fn new(visit: Visit) -> Settings {
        let choices = [
            &params::SEPARATOR,
            &params::HEADER,
            &params::SKIP,
            &params::CASE,
            &params::DECIMAL,
            &params::APPLY,
            &params::SORT,
        ];
        let [separator, header, skip, case, decimal, apply, sort] = choices.map(|choice| visit.choice(choice));
        let keys = RwSignal::new(visit.raw(params::KEYS).unwrap_or_default());
        effect(move || visit.write(params::KEYS, &keys.get()));
        let (by, of, skip_problems) =
            (visit.number(&params::BY), visit.number(&params::OF), visit.choice(&params::PROBLEMS));
        Settings {
            separator,
            header,
            skip,
            case,
            decimal,
            apply,
            sort,
            by,
            of,
            keys,
            skip_problems,
            answered: RwSignal::new(false),
        }
    }

    /// Says so if the link names a column that the table lacks.
    pub fn check_columns(self, visit: Visit, table: &Table) {
        for (param, setting) in [(&params::BY, self.by), (&params::OF, self.of)] {
            if setting.get_untracked() > table.columns().len() {
                visit.refuse(param.name, &format!("The table has no column {}.", setting.get_untracked()));
            }
        }
    }

    pub fn apply(self, function: Function) {
        self.apply.set(index_of(&Function::ALL, &function));
    }

    pub fn answer(self, notation: Notation) {
        self.answered.set(true);
        self.decimal.set(index_of(&NOTATIONS, &Some(notation)));
    }

    pub fn separate_by(self, separator: Separator) {
        self.separator.set(index_of(&Separator::ALL, &separator) + 1);
    }

    /// What was decided about one text must not pass silently to the next.
    pub fn forget_answers(self) {
        if self.answered.get_untracked() {
            self.answered.set(false);
            self.decimal.set(0);
        }
        if self.skip_problems.get_untracked() == 1 {
            self.skip_problems.set(0);
        }
    }

    pub fn follow(self, example: &Example) {
        [self.separator, self.skip, self.case, self.decimal, self.header, self.by, self.of]
            .iter()
            .for_each(|setting| setting.set(0));
        self.apply(example.function);
        self.sort.set(if example.keys.is_empty() { 0 } else { GIVEN });
        self.keys.set(example.keys.into());
    }

    pub fn options(self) -> TableOptions {
        let mut options = TableOptions::default();
        options.separator = self.separator.get().checked_sub(1).map(|at| Separator::ALL[at]);
        (options.header, options.skip_lines) = (overruled(self.header), self.skip.get().checked_sub(1));
        options
    }

    /// The chosen columns, or the usual ones where this table has too few.
    fn columns(self, table: &Table) -> [usize; 2] {
        let usual = Request::new(table);
        let chosen =
            |setting: RwSignal<usize>| setting.get().checked_sub(1).filter(|&column| column < table.columns().len());
        [chosen(self.by).unwrap_or(usual.key_column), chosen(self.of).unwrap_or(usual.value_column)]
    }

    pub fn request(self, table: &Table) -> Request {
        let mut request = Request::new(table);
        [request.key_column, request.value_column] = self.columns(table);
        request.function = Function::ALL[self.apply.get()];
        request.match_case = overruled(self.case) == Some(true);
        request.skip_problems = self.skip_problems.get() == 1;
        request.notation = NOTATIONS[self.decimal.get()];
        request.order = match self.sort.get() {
            0 => KeyOrder::FirstAppearance,
            GIVEN => KeyOrder::Given(read_list(&self.keys.get(), request.match_case).0),
            _ => KeyOrder::Sorted,
        };
        request
    }

    pub fn grouping(self, table: std::sync::Arc<Table>) -> AnyView {
        let column = |label, which: usize, setting: RwSignal<usize>| {
            let (names, table) = (table.columns().iter().take(params::BY.most).cloned().collect(), table.clone());
            select(label, names, move || self.columns(&table)[which], move |at| setting.set(at + 1))
        };
        block(
            "stack",
            [
                row([
                    column("Key", 0, self.by),
                    menu("Function", &Function::ALL.map(Function::name), self.apply),
                    column("Of", 1, self.of),
                    menu("Order", &["First appearance", "Sorted", "Given keys first"], self.sort),
                ]),
                when(move || self.sort.get() == GIVEN, move || entry("Keys, in order", self.keys, |_| Ok(()))),
            ],
        )
    }

    pub fn overrules(self) -> AnyView {
        fold(
            "Read it another way",
            row([
                menu("Separated by", &[&["Work it out"], &params::SEPARATOR.values[1..]].concat(), self.separator),
                menu("The first row is a header", &OVERRULINGS, self.header),
                skip_menu(self.skip),
                menu("Numbers", &["Work it out", "1,234.5", "1.234,5"], self.decimal),
                switch("Letter case matters in keys", self.case, 1),
            ]),
        )
    }
}
