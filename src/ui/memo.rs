//! Leptos's `Memo`, less one fault. `clippy.toml` refuses the original.
//!
//! An effect decides whether to run by asking its memos, one after another, whether they have changed. A memo says yes
//! only the first time that it is asked, and does not tell the effect that is asking in any other way. So if the effect
//! asks a derived memo first, that one uses up its source's yes. If the derived value is the same, the effect never
//! runs. Here effects ask a second memo, from which nothing is derived.
#![allow(clippy::disallowed_types)]

use leptos::prelude::{DefinedAt, Get, Read, ReadUntracked, Signal, Track};
use leptos::reactive::computed;
use leptos::reactive::graph::{AnySubscriber, Observer};
use std::{cell::RefCell, panic::Location};

thread_local! {
    /// The memo whose function is running.
    static COMPUTING: RefCell<Option<AnySubscriber>> = const { RefCell::new(None) };
}

/// A derived value, which is worked out when it is needed and wakes its readers only if it has changed.
pub struct Memo<T: Send + Sync + 'static> {
    value: computed::Memo<T>,
    /// Changes whenever `value` does.
    news: computed::Memo<()>,
}

impl<T: PartialEq + Send + Sync> Memo<T> {
    #[track_caller]
    pub fn new(compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static) -> Memo<T> {
        let value = computed::Memo::new(move |before| {
            let outer = COMPUTING.replace(Observer::get());
            let value = compute(before);
            COMPUTING.set(outer);
            value
        });
        Memo { value, news: news_of(Box::new(move || _ = value.try_read())) }
    }
}

fn news_of(read: Box<dyn Fn() + Send + Sync>) -> computed::Memo<()> {
    computed::Memo::new_with_compare(move |_| read(), |_, _| true)
}

impl<T: Send + Sync> Track for Memo<T> {
    fn track(&self) {
        if COMPUTING.with_borrow(|memo| *memo == Observer::get()) {
            self.value.track();
        } else {
            self.news.try_get();
        }
    }
}

impl<T: Send + Sync> ReadUntracked for Memo<T> {
    type Value = <computed::Memo<T> as ReadUntracked>::Value;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        self.value.try_read_untracked()
    }
}

impl<T: Send + Sync> DefinedAt for Memo<T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.value.defined_at()
    }
}

impl<T: Clone + Send + Sync> From<Memo<T>> for Signal<T> {
    fn from(memo: Memo<T>) -> Signal<T> {
        Signal::derive(move || memo.get())
    }
}

impl<T: Send + Sync> Clone for Memo<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Memo<T> {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use any_spawner::Executor;
    use leptos::prelude::{Effect, GetValue, Owner, RwSignal, Set, StoredValue, WriteValue};

    fn start() -> Owner {
        // Whichever test comes first does it for all.
        let _ = Executor::init_futures_executor();
        let owner = Owner::new();
        owner.set();
        owner
    }

    /// What an effect reads at each of its runs.
    fn readings<T: Clone + Send + Sync + 'static>(read: impl Fn() -> T + 'static) -> StoredValue<Vec<T>> {
        let readings = StoredValue::new(Vec::new());
        Effect::new(move || readings.write_value().push(read()));
        Executor::poll_local();
        readings
    }

    /// What a caption that reads a derived memo and then its source says, as a count goes from 1 to 3.
    macro_rules! captions {
        ($memo:ty, $derived:ty) => {{
            let (_owner, count) = (start(), RwSignal::new(1));
            let source = <$memo>::new(move |_| count.get());
            let has_any = <$derived>::new(move |_| source.get() > 0);
            let captions = readings(move || if has_any.get() { source.get() } else { 0 });
            for next in [2, 3] {
                count.set(next);
                Executor::poll_local();
            }
            captions.get_value()
        }};
    }

    #[test]
    fn a_caption_follows_the_source_of_a_memo_that_has_not_changed() {
        assert_eq!(captions!(Memo<i32>, Memo<bool>), [1, 2, 3]);
    }

    /// When this fails, Leptos has been mended and this file can go.
    #[test]
    fn with_the_original_it_does_not() {
        assert_eq!(captions!(computed::Memo<i32>, computed::Memo<bool>), [1]);
    }

    #[test]
    fn in_any_graph_an_effect_runs_once_for_each_change_of_what_it_reads() {
        for seed in 0..300 {
            let (_owner, random, input) = (start(), &mut Random::from_seed(seed), RwSignal::new(0));
            // Each memo divides the sum of two earlier ones, so that it often stays the same.
            let rules = Vec::from_iter((1..6).map(|at| (random.below(at), random.below(at), 1 + random.below(5))));
            let mut memos = vec![Memo::new(move |_| input.get())];
            for &(one, other, divisor) in &rules {
                let (one, other) = (memos[one], memos[other]);
                memos.push(Memo::new(move |_| (one.get() + other.get()) / divisor));
            }
            let plainly = |input: usize| {
                let mut values = vec![input];
                rules.iter().for_each(|&(one, other, divisor)| values.push((values[one] + values[other]) / divisor));
                values
            };
            let choices = [(); 2].map(|()| [(); 3].map(|()| random.below(memos.len())));
            let effects =
                choices.map(|read| read.map(|at| memos[at])).map(|read| readings(move || read.map(|memo| memo.get())));
            for next in 1..12 {
                input.set(next);
                Executor::poll_local();
            }
            for (read, effect) in choices.into_iter().zip(effects) {
                let mut expected = Vec::from_iter((0..12).map(|input| read.map(|at| plainly(input)[at])));
                expected.dedup();
                assert_eq!(effect.get_value(), expected, "seed {seed}");
            }
        }
    }
}
