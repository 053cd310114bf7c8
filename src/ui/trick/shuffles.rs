//! `/trick/table`: a button for each shuffle, and how many bring the order back.

use super::dealer::Dealer;
use super::links::{TrickLink, carrying};
use super::scene::Scene;
use crate::Random;
use crate::hummer::Deck;
use crate::trick::Name;
use crate::trick::performing::{Shuffle, Shuffling};
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::routes::TrickPage;
use crate::ui::settings::{packet::PacketSize, trick::Shuffles};
use crate::ui::visit::use_visit;
use crate::ui::widgets::packet::Packet;
use crate::ui::widgets::{Intro, Part, Select, UndoButtons, Undoable};
use crate::ui::words::{number, t};
use leptos::prelude::*;

const USUAL_SIZE: usize = 12;

fn name(shuffle: Shuffle) -> String {
    let name = match shuffle.name {
        "out" => t!("move-faro-out"),
        "in" => t!("move-faro-in"),
        "monge" => t!("shuffles-monge"),
        "milk" => t!("move-milk"),
        "down-under" => t!("move-down-under"),
        "riffle" => t!("builder-riffle"),
        _ => t!("shuffles-gilbreath"),
    };
    if shuffle.is_backwards { t!("move-backwards", shuffle = name) } else { name }
}

/// How many bring the order back: of the last shuffle, and of all of them together if they differ.
fn periods(size: usize, shuffles: &[Shuffle], whole: &Shuffling) -> Option<String> {
    let last = *shuffles.last()?;
    if last.is_random() {
        return Some(t!("shuffles-random"));
    }
    let once = Shuffling::new(size, &[last], &mut Random::from_seed(0))?;
    let is_mixed = shuffles.iter().any(|&other| other != last) && whole.period() > 1;
    let together = is_mixed.then(|| format!(" {}", t!("shuffles-whole-period", count = whole.period())));
    Some(t!("shuffles-period", shuffle = name(last), count = once.period()) + &together.unwrap_or_default())
}

#[component]
pub fn ShufflesPage() -> impl IntoView {
    let (visit, dealer) = (use_visit(), Dealer::new());
    let (seed, size) = (visit.chance.seed(), visit.params.read().map_or(USUAL_SIZE, |PacketSize(size)| size));
    let Shuffles(mut linked) = visit.params.read().unwrap_or_default();
    if !linked.iter().all(|shuffle| shuffle.fits(size)) {
        visit.refusals.add::<Shuffles>(t!("shuffles-odd"));
        linked.clear();
    }
    let (size, shuffles) = (RwSignal::new(size), RwSignal::new(linked));
    let done = Memo::new(move |_| Shuffling::new(size.get(), &shuffles.read(), &mut Random::from_seed(seed)));
    let show = move |is_made_now: bool| {
        let Some(Shuffling { run, last, .. }) = done.get_untracked() else { return };
        let after = Scene::of(&run, Name::to_string);
        let scenes = last
            .filter(|_| is_made_now)
            .map_or(vec![after.clone()], |(before, choice)| Scene::of_move(&before, choice, after));
        dealer.show(scenes.into_iter().map(|scene| scene.showing(|_| true)).collect(), || ());
    };
    show(false);
    let change = move |is_made_now: bool, change: &dyn Fn(&mut Vec<Shuffle>)| {
        shuffles.update(change);
        if shuffles.read().is_empty() {
            visit.params.erase::<Shuffles>()
        } else {
            visit.params.write(&Shuffles(shuffles.get()))
        }
        show(is_made_now);
    };
    let restart = move |new_size: usize| {
        visit.checkpoints.add();
        size.set(new_size);
        visit.params.write(&PacketSize(new_size));
        change(false, &Vec::clear);
    };
    let button = move |shuffle: Shuffle| {
        view! {
            <button
                class:primary=!shuffle.is_backwards
                data-shuffle=shuffle.to_string()
                aria-label=name(shuffle)
                disabled=move || !shuffle.fits(size.get()) || { shuffles.read().len() >= Shuffles::MOST }
                on:click=move |_| change(true, &|shuffles| shuffles.push(shuffle))
            >
                {name(Shuffle { is_backwards: false, ..shuffle })}
            </button>
        }
    };
    let all = |is_backwards| Shuffle::NAMES.map(|name| Shuffle { name, is_backwards }).into_iter();
    let moves = Undoable {
        can_undo: Signal::derive(move || !shuffles.read().is_empty()),
        can_redo: false.into(),
        undo: Callback::new(move |()| change(false, &|shuffles| _ = shuffles.pop())),
        redo: Callback::new(|()| ()),
    };
    let (count, is_in_order) =
        (move || shuffles.read().len(), move || done.read().as_ref().is_some_and(|done| done.period() == 1));
    let script = move || {
        let text = done.get().map(|done| done.text).unwrap_or_default();
        carrying(&if is_in_order() { text + "claim as dealt\n" } else { text })
    };
    view! {
        <Intro text=t!("shuffles-lead") />
        <div class="felt stack shuffling">
            <Part name=PartName::Deck>
                <div class="stack tinted" style=("--count", move || size.get().to_string())>
                    <Packet state=dealer.state label=t!("trick-deck") is_read=true fills=true />
                </div>
            </Part>
            <Part name=PartName::Count>
                <p class="verdict" role="status" data-testid="shuffles" data-count=count>
                    {move || match count() {
                        0 => t!("shuffles-none"),
                        count => format!("{} {}. {}", number(count), t!("shuffles-count", count = count), if is_in_order() { t!("shuffles-back") } else { String::new() }),
                    }}
                </p>
            </Part>
            <Part name=PartName::Invariant>
                <p class="note script" data-testid="period">
                    {move || {
                        let found = done.read().as_ref().and_then(|done| periods(size.get(), &shuffles.read(), done));
                        found.unwrap_or_else(|| if size.get() % 2 == 1 { t!("shuffles-odd") } else { t!("shuffles-wonder") })
                    }}
                </p>
            </Part>
            <Part name=PartName::Moves>
                <div class="row">{all(false).map(button).collect_view()}</div>
                <div class="row inverses">
                    <p class="note">{t!("shuffles-inverses")}</p>
                    {all(true).filter(|shuffle| !shuffle.is_random()).map(button).collect_view()}
                </div>
            </Part>
        </div>
        <div class="row">
            <Part name=PartName::Size>
                <Select
                    label=t!("cards")
                    options=Vec::from_iter(Deck::SIZES.map(|size| (size, number(size))))
                    chosen=size
                    on_choose=move |size: usize| restart(size)
                />
            </Part>
            <Part name=PartName::Steps class="row">
                <UndoButtons moves />
                <button disabled=move || count() == 0 on:click=move |_| restart(size.get())>
                    {t!("reset")}
                </button>
            </Part>
            <Part name=PartName::Links class="row">
                <TrickLink to=TrickPage::Write query=Signal::derive(script) label=t!("shuffles-as-script") />
            </Part>
        </div>
    }
}
