//! `/hummer/solve`: moves between any two decks, or why there are none.

use super::readouts::{Reason, following};
use super::switches::{SizeMenu, ordered};
use crate::hummer::{Action, Deck, Obstacle, Solution, random_target, solve};
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::platform::{dom::announce, timer::Timer};
use crate::ui::settings::{Param, hummer::Target};
use crate::ui::visit::{keep_note, take_note, use_visit};
use crate::ui::widgets::packet::{EditButtons, Packet, PacketState, Rules, note_place};
use crate::ui::widgets::{ErrorMessage, Intro, Panel, Part, TextField, UndoButtons};
use crate::ui::words::{Worded, t};
use leptos::prelude::*;

const EXAMPLE: &str = "6d,5d,4d,3d,2d,1d";
const STEP_MS: u32 = 380;

fn spaced(deck: &Deck) -> String {
    deck.to_string().replace(',', " ")
}

/// One of the two decks, which can be typed or arranged by hand.
#[derive(Clone, Copy)]
struct EditedDeck {
    state: RwSignal<PacketState>,
    typed: RwSignal<String>,
}

impl EditedDeck {
    /// `refused` is the link's text, where that was not a deck.
    fn new(deck: Deck, refused: Option<String>, [text_note, packet_note]: [&'static str; 2]) -> EditedDeck {
        let typed = RwSignal::new(take_note(text_note).or(refused).unwrap_or_else(|| spaced(&deck)));
        let edited = EditedDeck { state: RwSignal::new(PacketState::new(deck, Rules::Edit)), typed };
        note_place(packet_note, edited.state);
        keep_note(text_note, move || edited.text());
        edited
    }

    /// What was typed, until the cards are handled.
    fn text(self) -> String {
        let state = self.state.read();
        if state.done() == 0 && state.history().undone().is_empty() { self.typed.get() } else { spaced(state.deck()) }
    }

    /// Faulty text leaves the cards as they lie.
    fn type_text(self, text: String) {
        self.state.update(|state| state.lay(text.parse().unwrap_or_else(|_| state.deck().clone())));
        self.typed.set(text);
    }

    fn deck(self) -> Option<Deck> {
        self.text().parse().ok()
    }
}

#[component]
pub fn SolvePage() -> impl IntoView {
    let visit = use_visit();
    let (linked_start, linked_target) = (visit.params.read::<Deck>(), visit.params.read().map(|Target(deck)| deck));
    let refused_start = visit.params.text::<Deck>().filter(|_| linked_start.is_none());
    let refused_target = visit.params.text::<Target>().filter(|_| linked_target.is_none());
    let turned_over = linked_start.clone().map(|start| start.clone().after(Action::Turn(start.size())));
    let first_target = linked_target.or(turned_over).or(EXAMPLE.parse().ok()).unwrap_or_default();
    let start = EditedDeck::new(
        linked_start.unwrap_or_else(|| first_target.sorted(true)),
        refused_start,
        ["start-text", "start"],
    );
    let target = EditedDeck::new(first_target, refused_target, ["target-text", "target"]);

    let decks = Memo::new(move |_| (start.deck(), target.deck()));
    Effect::new(move || {
        let (start, target) = decks.get();
        if let Some(deck) = start {
            visit.params.write(&deck);
        }
        if let Some(target) = target {
            visit.params.write(&Target(target));
        }
    });
    let random = visit.chance.random();
    let shuffle =
        move || target.type_text(spaced(&random_target(start.state.read().deck(), &mut random.write_value())));
    let resize = move |size: usize| {
        visit.checkpoints.add();
        start.type_text(spaced(&ordered(size, true)));
        shuffle();
    };
    let answer = Memo::new(move |_| {
        let (start, target) = decks.with(|(start, target)| start.clone().zip(target.clone()))?;
        Some((solve(&start, &target), start, target))
    });
    let headline =
        Memo::new(move |_| match answer.read().as_ref().filter(|_| visit.parts.shows(PartName::Solution))? {
            (Ok(solution), ..) => Some(title(solution)),
            (Err(Obstacle::Sizes(..)), ..) => None,
            (Err(_), ..) => Some(t!("solve-impossible")),
        });
    view! {
        <Intro text=t!("solve-lead") />
        <div class="columns">
            <Part name=PartName::Start>
                <PatternEditor pattern=start label=t!("start") test_id="start" headline />
            </Part>
            <Part name=PartName::Target>
                <PatternEditor pattern=target label=t!("target") test_id="target" headline />
            </Part>
        </div>
        <Part name=PartName::Size class="row">
            <SizeMenu state=start.state on_choose=resize />
            <button on:click=move |_| {
                visit.checkpoints.add();
                shuffle();
            }>{t!("solve-random")}</button>
            <UndoButtons />
        </Part>
        <Part name=PartName::Solution>
            {move || answer.get().map(|(solved, start, target)| view! { <Answer solved start target /> })}
        </Part>
    }
}

#[component]
fn PatternEditor(
    pattern: EditedDeck,
    label: String,
    test_id: &'static str,
    /// The answer in a line, for a phone, where the whole of it is out of sight.
    headline: Memo<Option<String>>,
) -> impl IntoView {
    view! {
        <div class="stack">
            <TextField
                label=label.clone()
                value=move || pattern.text()
                on_input=move |text: String| pattern.type_text(text)
                error=move || Deck::parse(&pattern.text()).err()
            />
            <div class="felt stack">
                <Packet state=pattern.state figure=label.clone() label test_id xray=true positions=true />
                <EditButtons state=pattern.state />
                <p class="headline">{move || headline.get()}</p>
            </div>
        </div>
    }
}

#[component]
fn Answer(solved: Result<Solution, Obstacle>, start: Deck, target: Deck) -> impl IntoView {
    match solved {
        Ok(solution) => view! { <Playback start solution /> }.into_any(),
        Err(sizes @ Obstacle::Sizes(..)) => view! { <ErrorMessage message=Some(sizes.words()) /> }.into_any(),
        Err(_) => view! {
            <Panel title=t!("solve-impossible") attr:data-testid="unreachable">
                <Reason start target />
            </Panel>
        }
        .into_any(),
    }
}

fn title(solution: &Solution) -> String {
    let moves = solution.cuts.len();
    if solution.known_shortest { t!("solve-shortest", moves = moves) } else { t!("solve-found", moves = moves) }
}

/// The solution's moves, and a deck that steps through them.
#[component]
fn Playback(start: Deck, solution: Solution) -> impl IntoView {
    let mut packet = PacketState::new(start, Rules::Watch);
    // How many actions are done at the end of each move.
    let ends: Vec<usize> = (solution.moves().into_iter())
        .map(|actions| {
            packet.play(actions);
            packet.catch_up();
            packet.done()
        })
        .collect();
    let (last, count) = (packet.done(), ends.len());
    packet.go_to(take_note("solution").unwrap_or(0));
    let state = RwSignal::new(packet);
    let done = Memo::new(move |_| state.read().done());
    keep_note("solution", move || done.get());

    let (is_playing, set_playing) = signal(false);
    let timer = Timer::new();
    let go_to = move |done: usize| {
        timer.cancel();
        set_playing.set(false);
        state.write().go_to(done);
    };
    let play_or_pause = move |_| {
        if is_playing.get() {
            return go_to(done.get());
        }
        go_to(if done.get() == last { 0 } else { done.get() });
        set_playing.set(true);
        timer.repeat(STEP_MS, move || {
            state.write().redo();
            set_playing.set(done.get_untracked() < last);
            is_playing.get_untracked()
        });
    };
    let entry = move |(cut, end): (usize, usize)| {
        view! {
            <li
                data-cut=cut
                class:made=move || { done.get() >= end }
                aria-current=move || (done.get() == end).then_some("step")
            >
                <button on:click=move |_| go_to(end)>{t!("solve-move", cut = cut)}</button>
            </li>
        }
    };
    let title = title(&solution);
    announce(&title);
    view! {
        <div class="felt stack" data-testid="solution">
            <p class="verdict">{title}</p>
            <Packet state label=t!("solve-deck") figure=t!("solve-deck") xray=true positions=true />
            <div class="row">
                <button
                    data-step="back"
                    disabled=move || done.get() == 0
                    on:click=move |_| go_to(done.get().saturating_sub(1))
                >
                    {t!("back")}
                </button>
                <button aria-pressed=move || is_playing.get().to_string() on:click=play_or_pause>
                    {t!("play")}
                </button>
                <button data-step="next" disabled=move || done.get() == last on:click=move |_| go_to(done.get() + 1)>
                    {t!("solve-step")}
                </button>
                <button disabled=move || done.get() == last on:click=move |_| go_to(last)>
                    {t!("solve-end")}
                </button>
            </div>
            <p class="note" role="status">
                {move || t!("solve-made", made = state.read().history().turns(), count = count)}
            </p>
            <ol class="moves" aria-label=t!("solve-moves") node_ref=following(done)>
                {solution.cuts.into_iter().zip(ends).map(entry).collect_view()}
            </ol>
        </div>
    }
}
