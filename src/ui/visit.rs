//! A page's view of its own address. Each navigation starts a new visit and builds the page afresh.

use super::params::{self, Choice, Number, Param, Query};
use super::platform::{address, host, timer::Timer};
use super::routes::{Demo, Page, Route};
use super::widgets::live::effect;
use leptos::prelude::*;
use parlour::Random;

/// Safari throws after 100 address changes in 30 seconds.
const ADDRESS_DELAY_MS: u32 = 320;

#[derive(Clone, Copy)]
pub struct Visit {
    route: RwSignal<Route>,
    /// State that a shared link carries but the address bar does not.
    attached: StoredValue<Query>,
    pub refusals: RwSignal<Vec<String>>,
    pub embedded: bool,
    address_timer: Timer,
}

impl Visit {
    pub fn new(route: Route) -> Visit {
        let mut visit = Visit {
            route: RwSignal::new(route),
            attached: StoredValue::new(Query::default()),
            refusals: RwSignal::new(Vec::new()),
            embedded: false,
            address_timer: Timer::new(),
        };
        visit.embedded = visit.read(&params::EMBED).unwrap_or(false);
        visit
    }

    pub fn raw(self, name: &str) -> Option<String> {
        self.route.with_untracked(|route| route.query.get(name).map(String::from))
    }

    /// The parameter's value. A bad one is reported at the top of the page.
    pub fn read<T>(self, param: &Param<T>) -> Option<T> {
        (param.read)(&self.raw(param.name)?).map_err(|cause| self.refuse(param.name, &cause)).ok()
    }

    /// The index of the parameter's value, as a signal that the address follows.
    pub fn choice(self, choice: &'static Choice) -> RwSignal<usize> {
        self.setting(
            choice.name,
            0,
            &|text| params::one_of(text, choice.values),
            Box::new(|at| choice.values[at].into()),
        )
    }

    /// The parameter's value, as a signal that the address follows.
    pub fn number(self, number: &'static Number) -> RwSignal<usize> {
        self.setting(number.name, number.default, &|text| number.read(text), Box::new(|value| value.to_string()))
    }

    fn setting(
        self,
        name: &'static str,
        default: usize,
        read: &dyn Fn(&str) -> Result<usize, String>,
        written: Box<dyn Fn(usize) -> String>,
    ) -> RwSignal<usize> {
        let given = self.raw(name).and_then(|text| read(&text).map_err(|cause| self.refuse(name, &cause)).ok());
        let setting = RwSignal::new(given.unwrap_or(default));
        let last = std::cell::Cell::new(setting.get_untracked());
        effect(move || match setting.get() {
            same if same == last.replace(same) => {}
            value if value == default => self.write(name, ""),
            value => self.write(name, &written(value)),
        });
        setting
    }

    pub fn refuse(self, name: &str, cause: &str) {
        self.refusals.update(|refusals| refusals.push(format!("The link’s “{name}” was not used. {cause}")));
    }

    /// Notes the page's state in the address, without a step in the history. An empty value is left out.
    pub fn write(self, name: &str, value: &str) {
        if self.raw(name).as_deref() != Some(value).filter(|value| !value.is_empty()) {
            self.route
                .update(|route| if value.is_empty() { route.query.remove(name) } else { route.query.set(name, value) });
            self.address_timer.after(ADDRESS_DELAY_MS, move || self.flush());
        }
    }

    /// Takes a parameter out of the address at once.
    pub fn erase(self, name: &str) {
        if self.raw(name).is_some() {
            self.route.update(|route| route.query.remove(name));
            self.flush();
        }
    }

    /// Brings the address bar up to date.
    pub fn flush(self) {
        self.address_timer.cancel();
        address::rewrite(&self.route.with_untracked(Route::fragment));
    }

    pub fn attach(self, query: Query) {
        self.attached.set_value(query);
    }

    /// The link's seed, or a fresh one that a shared link will carry.
    pub fn seed(self) -> u64 {
        self.read(&params::SEED).unwrap_or_else(|| self.reseed())
    }

    pub fn reseed(self) -> u64 {
        let seed = host::entropy() % 1_000_000;
        self.write(params::SEED.name, &seed.to_string());
        seed
    }

    /// Chance that follows the link's seed if it has one, and otherwise leaves the address alone.
    pub fn random(self) -> StoredValue<Random> {
        StoredValue::new(Random::from_seed(self.read(&params::SEED).unwrap_or_else(host::entropy)))
    }

    /// The page as it stands, for another person.
    pub fn shared(self) -> Route {
        let mut route = self.route.get_untracked();
        self.attached.with_value(|attached| route.query.merge(attached));
        route.query.remove(params::EMBED.name);
        route
    }

    /// A route to another page that keeps the settings which outlast this one.
    pub fn route_to(self, page: Page) -> Route {
        let mut next = Route::to(page);
        let convention: &[&str] = if page.row().demo == Some(Demo::Esme) { &params::CONVENTION } else { &[] };
        self.route.with(|route| {
            for name in [params::EMBED.name, params::THEME.name].iter().chain(convention) {
                if let Some(value) = route.query.get(name) {
                    next.query.set(name, value);
                }
            }
        });
        next
    }

    pub fn link(self, page: Page, label: &str) -> AnyView {
        view! { <a href=move || self.route_to(page).fragment()>{label.to_string()}</a> }.into_any()
    }
}
