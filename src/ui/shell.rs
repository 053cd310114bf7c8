//! What surrounds every page: the router, the header and the footer.

use super::params::Query;
use super::platform::{address, dom, focus, host, storage};
use super::prelude::*;
use super::routes::{Demo, Route};
use super::widgets::icons;
use parlour::text::quoted;

const THEME_RECORD: &str = "theme";

pub fn shell(taking_over: bool) -> AnyView {
    let navigations = RwSignal::new(usize::from(taking_over));
    let is_ours = |route: &Route| {
        let part = route.page().map_or(crate::PART, Page::part);
        // Asking for this part too calls off a handover that is still loading.
        host::enter(part.name());
        part == crate::PART
    };
    // The old page stays up while the other part loads.
    address::on_navigate(move || {
        if is_ours(&Route::parse(&address::fragment())) {
            navigations.update(|count| *count += 1);
        }
    });
    focus::keep_after_updates();
    focus::return_after_full_screen();
    super::rehearsal::rehearse();
    live(move || {
        let navigated = navigations.get() > 0;
        let route = Route::parse(&address::arrive());
        is_ours(&route).then(|| untrack(|| screen(route, navigated)))
    })
}

fn screen(route: Route, navigated: bool) -> AnyView {
    let page = route.page();
    let path = route.path.clone();
    let visit = Visit::new(route);
    storage::use_device(!visit.embedded);
    let theme = theme(visit);
    let title = page.map_or("No such page", |page| page.row().title);
    dom::set_up_page(&format!("{title} · Parlour"), visit.embedded);
    // The address would otherwise lag behind the page when a link is followed, and Back would lose state.
    dom::on_window("click", move |event| {
        if dom::closest(&event, "a").is_some() {
            visit.flush();
        }
    });
    if navigated {
        Timer::new().after(0, focus::start_of_page);
    }
    let body = match page {
        Some(page) => super::page_view(page, visit),
        None => together([
            refusal(format!("There is no page called {}.", quoted(&path))),
            block("", [visit.link(Page::Home, "See the four demos")]),
        ]),
    };
    let class = match page {
        Some(Page::Esme) => "screen on-stage",
        Some(Page::Home) => "screen at-home",
        _ => "screen",
    };
    let main = [
        view! { <h1 tabindex="-1">{title}</h1> }.into_any(),
        error(move || Some(visit.refusals.get().join(" ")).filter(|message| !message.is_empty())),
        body,
    ];
    let [above, below] =
        if visit.embedded { [nothing(), way_out(visit)] } else { [header(visit, page), footer(visit, theme)] };
    block(class, [above, element("main", "", main), below])
}

fn theme(visit: Visit) -> RwSignal<usize> {
    let saved = || storage::load(THEME_RECORD)?.read(&params::THEME);
    let theme = visit.read(&params::THEME).or_else(saved).unwrap_or(0);
    host::set_theme(params::THEMES[theme]);
    RwSignal::new(theme)
}

fn header(visit: Visit, page: Option<Page>) -> AnyView {
    let demo = page.and_then(|page| page.row().demo);
    let link = move |to: Page, label: &'static str, current: Option<&'static str>| {
        view! { <a href=move || visit.route_to(to).fragment() aria-current=current>{label}</a> }.into_any()
    };
    let demos = Demo::ALL.map(|each| link(each.front_page(), each.name(), (demo == Some(each)).then_some("true")));
    let tabs = demo.map(|demo| {
        let tabs = each(demo.pages(), |tab| link(tab, tab.row().tab, (page == Some(tab)).then_some("page")));
        view! { <nav class="tabs" aria-label=demo.name()>{tabs}</nav> }
    });
    view! {
        <header>
            <a class="brand" href=move || visit.route_to(Page::Home).fragment() aria-label="Parlour home" inner_html=icons::BRAND></a>
            <nav class="demos" aria-label="Demos">{Vec::from(demos)}</nav>
            {page.map(|page| super::share::share(visit, page))}
            {tabs}
        </header>
    }
    .into_any()
}

fn footer(visit: Visit, theme: RwSignal<usize>) -> AnyView {
    let timer = Timer::new();
    let choose = move |choice: usize| {
        let name = params::THEMES[choice];
        theme.set(choice);
        visit.erase(params::THEME.name);
        storage::save(THEME_RECORD, Query::default().with(params::THEME.name, name));
        // Every element is restyled, so the button answers first.
        timer.after_paint(move || host::set_theme(name));
    };
    let downloads = "<p><a href='notes/index.html'>Example course notes</a> · \
        <a href='parlour.html' download='parlour.html'>Download Parlour as one file</a></p>";
    let credits = "<p>No account, no tracking: what you enter stays on this device. After articles by Eugene McDonnell, \
        Richard Smith and Neeldhara Misra, and a blog post on Spot It. \
        Pictures adapted from Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0.</p>";
    let small_print = drawing("", [if host::is_single_file() { "" } else { downloads }, credits].concat());
    element("footer", "", [small_print, segmented("Theme", &["Auto", "Light", "Dark"], move || theme.get(), choose)])
}

/// An embed's link to the full app, in the state that it has when the link is used.
fn way_out(visit: Visit) -> AnyView {
    let current = move || super::share::fitted(visit.shared()).0.fragment();
    let href = RwSignal::new(current());
    view! {
        <footer class="way-out">
            <a href=move || href.get() target="_blank" rel="noopener"
                on:pointerdown=move |_| href.set(current()) on:focus=move |_| href.set(current())>
                "Open in Parlour"
            </a>
        </footer>
    }
    .into_any()
}
