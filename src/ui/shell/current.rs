//! The visit that is under way, for whatever outlives a change of page.

use crate::ui::platform::history;
use crate::ui::query::Address;
use crate::ui::routes::Page;
use crate::ui::visit::{Route, Visit};
use crate::ui::widgets::Keyed;
use leptos::prelude::*;

#[derive(Clone)]
struct Arrival {
    /// How many pages came before it.
    number: u32,
    visit: Visit,
    /// The visit's signals last for as long as anything holds this.
    _owner: Owner,
}

impl Arrival {
    fn at_the_address(number: u32) -> Arrival {
        let route = match history::arrive() {
            true => Route::Return,
            false if number > 0 => Route::Link,
            false => Route::Outside,
        };
        let owner = Owner::new();
        Arrival { number, visit: owner.with(|| Visit::new(Address::parse(&history::fragment()), route)), _owner: owner }
    }
}

#[derive(Clone, Copy)]
pub struct Current(RwSignal<Arrival>);

impl Current {
    /// `taking_over` is whether a link in another bundle led here.
    pub fn new(taking_over: bool) -> Current {
        Current(RwSignal::new(Arrival::at_the_address(u32::from(taking_over))))
    }

    /// Starts a visit to whatever the address bar now names.
    pub fn move_on(self) {
        let number = self.0.read_untracked().number + 1;
        self.0.set(Arrival::at_the_address(number));
    }

    pub fn visit(self) -> Visit {
        self.0.read().visit
    }

    /// A flag that is about one page, and so starts again from `at_first` on the next.
    pub fn page_flag(self, at_first: fn() -> bool) -> RwSignal<bool> {
        let flag = RwSignal::new(at_first());
        Effect::watch(move || self.0.track(), move |(), _, _| flag.set(at_first()), false);
        flag
    }

    /// Whether the user came from another page.
    pub fn was_followed(self) -> bool {
        self.0.read_untracked().number > 0
    }
}

/// Builds its children afresh for each visit, which they find with `use_visit`.
#[component]
pub fn EachVisit(
    /// The visit that is under way.
    current: Current,
    /// What belongs to one page.
    children: ChildrenFn,
) -> impl IntoView {
    let build = move |_| {
        let arrival = current.0.get_untracked();
        provide_context(arrival.visit);
        on_cleanup(move || drop(arrival));
        children()
    };
    view! { <Keyed value=move || Some(current.0.read().number) children=build /> }
}

/// The header's and the footer's `PageLink`, which follows from one page to the next.
#[component]
pub fn SiteLink(
    /// The visit that is under way.
    current: Current,
    /// Where it leads.
    to: Page,
    /// Its words.
    text: String,
    /// Its `aria-current`.
    #[prop(optional, into)]
    mark: Signal<Option<&'static str>>,
) -> impl IntoView {
    view! {
        <Show when=move || !current.visit().parts.holds_back(to)>
            <a href=move || current.visit().links.href(to) aria-current=move || mark.get()>
                {text.clone()}
            </a>
        </Show>
    }
}
