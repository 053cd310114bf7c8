//! Search as you type, among the digits on show.

use super::engine::{A_SLICE, DIGITS};
use super::{page::Shown, scrubber::Scrubber, viewer::Viewer};
use crate::ui::prelude::*;
use parlour::pi::read_pattern;
use parlour::text::grouped;
use std::ops::Range;

const FEYNMAN: &str = "999999";
const FIRST_SLICE: usize = 20_000;
const CONTEXT: usize = 8;

#[derive(Clone, Copy)]
struct Search {
    pattern: RwSignal<String>,
    matches: RwSignal<Vec<usize>>,
    finished: RwSignal<bool>,
    /// Which match the viewer is at.
    current: RwSignal<usize>,
    /// The pattern that `matches` are of, and the positions at which it has been tried.
    tried: StoredValue<(String, Range<usize>)>,
}

pub fn view(visit: Visit, shown: Shown, scrubber: Scrubber) -> AnyView {
    let typed = RwSignal::new(visit.raw(params::FIND).unwrap_or_default());
    let linked = read_pattern(&typed.get()).map_err(|cause| visit.refuse(params::FIND, &cause.to_string()));
    let search = Search {
        pattern: RwSignal::new(linked.unwrap_or_default()),
        matches: RwSignal::new(Vec::new()),
        finished: RwSignal::new(true),
        current: RwSignal::new(0),
        tried: StoredValue::new((String::new(), 0..0)),
    };
    let find = move |text: &str| {
        let pattern = read_pattern(text);
        visit.write(params::FIND, pattern.as_deref().unwrap_or_default());
        search.pattern.set(pattern.clone().unwrap_or_default());
        pattern.map(drop).map_err(|cause| cause.to_string())
    };
    let feynman = move || {
        typed.set(FEYNMAN.into());
        let _ = find(FEYNMAN);
        scrubber.choose(scrubber.wanted.get().max(params::DIGITS.default));
    };
    let timer = Timer::new();
    effect(move || search.run(shown.positions(), timer));
    let viewer = Viewer::new(move || shown.positions().end);
    // One more than the position, so that 0 can stand for none.
    let at = settled(move || search.matches.with(|matches| matches.get(search.current.get()).map_or(0, |at| at + 1)));
    let marking = Timer::new();
    effect(move || {
        let positions = at.get().checked_sub(1).map_or(0..0, |start| start..start + search.pattern.get().len());
        marking.after_tap(move || viewer.mark(positions));
    });
    let count = move || search.matches.with(Vec::len);
    let step = move |by: usize| search.current.set((search.current.get() + by) % count().max(1));
    let steps = move || {
        let place = move || {
            format!("Match {} is at {}", grouped(search.current.get() + 1), grouped(at.get().saturating_sub(1)))
        };
        block(
            "row spread",
            [
                button("Previous", move || step(count().saturating_sub(1))),
                status("note", place),
                button("Next", move || step(1)),
            ],
        )
    };
    let further = move || {
        let more = [1_000_000, params::DIGITS.most].into_iter().find(|&more| more > shown.positions().len());
        row(Vec::from_iter(
            more.map(|more| button(&format!("Look in {} digits", grouped(more)), move || scrubber.choose(more))),
        ))
    };
    panel(
        "Find your birthday",
        [
            row([entry("Digits to find", typed, find), button("Feynman point", feynman)]),
            view! { <div role="status">{live_drawing("", move || search.outcome(shown))}</div> }.into_any(),
            when(
                move || search.finished.get() && count() == 0 && !search.pattern.get().is_empty(),
                move || live(further),
            ),
            when(move || count() > 1, steps),
            viewer.view(visit.embedded),
        ],
    )
}

impl Search {
    /// Carries on from the last search where it can, so that the result holds still while the count changes.
    fn run(self, Range { start, end }: Range<usize>, timer: Timer) {
        let (pattern, (earlier, tried)) = (self.pattern.get(), self.tried.get_value());
        let overhang = pattern.len().saturating_sub(1);
        let limit = if pattern.is_empty() { start } else { end.saturating_sub(overhang).max(start) };
        let mut next = if earlier == pattern && tried.start == start { tried.end.min(limit) } else { start };
        self.matches.update(|matches| {
            matches.truncate(if next == start { 0 } else { matches.partition_point(|&at| at < next) })
        });
        if self.current.get_untracked() >= self.matches.with_untracked(Vec::len) {
            self.current.set(0);
        }
        let mut slice = move || {
            // Slices start small, since the first is searched before the key or tap is painted.
            let stop = limit.min(next + next.clamp(FIRST_SLICE, A_SLICE));
            DIGITS.with_borrow(|digits| {
                self.matches.update(|matches| matches.extend(digits.matches(&pattern, next..stop + overhang)))
            });
            next = stop;
            self.tried.set_value((pattern.clone(), start..stop));
            self.finished.set(stop == limit);
            stop < limit
        };
        if slice() { timer.work(slice) } else { timer.cancel() }
    }

    /// Holds only digits and our own words, so it needs no escaping.
    fn outcome(self, shown: Shown) -> String {
        let (pattern, (first, count)) =
            (self.pattern.get(), self.matches.with(|matches| (matches.first().copied(), matches.len())));
        let Some(first) = first else {
            return match self.finished.get() {
                _ if pattern.is_empty() => {
                    "<p class='note'>Type any digits, or a date such as 14/03/15. The leading 3 is position 0.</p>"
                        .into()
                }
                true => format!("<p>{pattern} is not in {}.</p>", shown.described()),
                false => "<p>Searching…</p>".into(),
            };
        };
        let tally = match count {
            _ if !self.finished.get() => "Counting the matches".into(),
            1 => "It is the only match".into(),
            _ => format!("There are {} matches", grouped(count)),
        };
        let end = first + pattern.len();
        DIGITS.with_borrow(|digits| {
            format!(
                "<p data-testid='found' data-position='{first}'>First found at position <b>{}</b>: <code>{}{}<mark>{pattern}</mark>{}…</code> {tally} in {}.</p>",
                grouped(first),
                if first > CONTEXT { "…" } else { "" },
                digits.text(first.saturating_sub(CONTEXT)..first),
                digits.text(end..end + CONTEXT),
                shown.described()
            )
        })
    }
}
