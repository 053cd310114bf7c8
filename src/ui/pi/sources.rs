//! Whose digits are counted: the choice of one number or two, and the digits that the user types.

use super::store::{self, DigitSource};
use super::{stretch::Stretch, verdict::TypedVerdict};
use crate::pi::{Fraction, Number, Typed, read_typed};
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::platform::dom;
use crate::ui::settings::common::{Kept, Seed};
use crate::ui::settings::pi::{TypedText, Versus, Whose, read_fraction};
use crate::ui::settings::{Param, Setting};
use crate::ui::visit::{Linked, Visit, use_note, use_setting, use_visit};
use crate::ui::widgets::{ErrorMessage, Part, Segmented, Select, TextField, TextSource, TextSourceField};
use crate::ui::words::{Worded, t};
use leptos::prelude::*;

/// Enough for the tests to catch most people.
const DIGITS_TO_TYPE: usize = 100;

#[derive(Clone, Copy)]
pub struct Sources {
    first: Linked<Whose>,
    second: Linked<Versus>,
    /// There is none until random digits are asked for, so that other links carry none.
    seed: RwSignal<Option<u64>>,
    text: TextSource,
    typed: Memo<Typed>,
    /// One, or two side by side.
    pub sides: Memo<Vec<DigitSource>>,
    visit: Visit,
}

impl Sources {
    pub fn new(text: TextSource) -> Sources {
        let (visit, first, second) = (use_visit(), use_setting::<Whose>(), use_setting::<Versus>());
        let chosen = move || [Some(first.get()), second.get().0].into_iter().flatten();
        let is_seeded = untrack(|| chosen().any(|whose| whose == Whose::Random));
        let seed = RwSignal::new(if is_seeded {
            Some(visit.chance.seed())
        } else {
            visit.params.read().map(|Seed(seed)| seed)
        });
        let typed = Memo::new(move |_| read_typed(&text.text()));
        let sides = Memo::new(move |_| {
            let mut seeds = (0..).map(|next| seed.get().unwrap_or(0).wrapping_add(next));
            let mut kept = None;
            let source = |whose| match whose {
                Whose::Pi => DigitSource::Number(Number::Pi),
                Whose::E => DigitSource::Number(Number::E),
                Whose::RootTwo => DigitSource::Number(Number::RootTwo),
                Whose::Fraction(fraction) => DigitSource::Number(Number::Fraction(fraction)),
                Whose::Random => DigitSource::Number(Number::Random(seeds.next().unwrap_or(0))),
                Whose::Typed => *kept.get_or_insert_with(|| store::keep_typed(&typed.read())),
            };
            chosen().map(source).collect()
        });
        let sources = Sources { first, second, seed, text, typed, sides, visit };
        Effect::new(move || {
            visit.sharing.withhold(if sources.has(Whose::Typed) { vec![] } else { vec![TypedText::NAME, Kept::NAME] })
        });
        sources
    }

    pub fn has(self, whose: Whose) -> bool {
        self.first.get() == whose || self.second.get().0 == Some(whose)
    }

    /// The sides that have to be computed.
    pub fn numbers(self) -> Vec<Number> {
        let number = |source: &DigitSource| if let DigitSource::Number(number) = source { Some(*number) } else { None };
        self.sides.read().iter().filter_map(number).collect()
    }

    /// Typed digits are all counted, and as many of the other side's.
    pub fn typed_count(self, with_whole: bool) -> Option<usize> {
        let count = |typed: &Typed| typed.digits.len() - if with_whole { 0 } else { typed.whole_digits };
        self.has(Whose::Typed).then(|| self.typed.with(count))
    }

    fn seed_for(self, whose: Option<Whose>) {
        if whose == Some(Whose::Random) {
            self.seed.set(Some(self.visit.chance.seed()));
        }
    }
}

/// What is offered for a choice: any fraction stands under 22/7.
fn kind(whose: Whose) -> Whose {
    if let Whose::Fraction(_) = whose { Fraction::new(22, 7).map_or(whose, Whose::Fraction) } else { whose }
}

fn kinds() -> Vec<(Whose, String)> {
    let fraction = Fraction::new(22, 7).map(|fraction| (Whose::Fraction(fraction), t!("whose-fraction")));
    let constants = [(Whose::Pi, Number::Pi), (Whose::E, Number::E), (Whose::RootTwo, Number::RootTwo)];
    let others = [(Whose::Random, t!("whose-random")), (Whose::Typed, t!("whose-typed"))];
    constants.map(|(whose, number)| (whose, number.words())).into_iter().chain(fraction).chain(others).collect()
}

#[component]
pub fn SourceControls(
    /// What they choose.
    sources: Sources,
) -> impl IntoView {
    let Sources { first, second, visit, .. } = sources;
    let choose_first = Callback::new(move |whose: Whose| {
        sources.seed_for(Some(whose));
        first.set(whose);
        // The box for typing takes the place of the controls above, just under the bars.
        if whose == Whose::Typed && !visit.is_embedded {
            request_animation_frame(|| dom::all("[data-part=histogram]").iter().for_each(dom::bring_into_view));
        }
    });
    let choose_second = move |whose: Option<Whose>| {
        sources.seed_for(whose);
        second.set(Versus(whose));
    };
    let others = kinds().into_iter().map(|(whose, name)| (Some(whose), name));
    view! {
        <Part name=PartName::Number class="row sources">
            <Segmented label=Whose::label() options=kinds() chosen=move || kind(first.get()) on_choose=choose_first />
            <FractionField note="fraction" label=t!("whose-fraction") whose=move || Some(first.get()) on_choose=choose_first />
            <Select
                label=Versus::label()
                options=[(None, t!("versus-nothing"))].into_iter().chain(others).collect()
                chosen=move || second.get().0.map(kind)
                on_choose=choose_second
            />
            <FractionField note="other-fraction"
                label=t!("versus-fraction")
                whose=move || second.get().0
                on_choose=move |whose: Whose| choose_second(Some(whose))
            />
            <Show when=move || sources.has(Whose::Random)>
                <button on:click=move |_| sources.seed.set(Some(visit.chance.reseed()))>{t!("random-again")}</button>
            </Show>
        </Part>
    }
}

/// The box for the user's own digits, while they are counted.
#[component]
pub fn TypedDigits(
    /// What is counted.
    sources: Sources,
    /// The digits on show.
    sides: Memo<Vec<Stretch>>,
) -> impl IntoView {
    let find_typed = move || sides.read().iter().copied().find(|side| matches!(side.source, DigitSource::Typed { .. }));
    // It can be asked for just after the typed digits have gone.
    let typed = Memo::new(move |_| find_typed().unwrap_or_else(|| sides.read()[0]));
    view! {
        <Show when=move || sources.has(Whose::Typed)>
            <Part name=PartName::Entry>
                <TextSourceField source=sources.text label=t!("typed-field", count = DIGITS_TO_TYPE) test_id="typed" is_digits=true />
                <TypedVerdict shown=typed />
            </Part>
            <ErrorMessage message=move || sources.typed.read().fault.map(|fault| fault.words()) />
        </Show>
    }
}

/// It is there while `whose` is a fraction.
#[component]
fn FractionField(
    /// What its text is noted under.
    note: &'static str,
    label: String,
    #[prop(into)] whose: Signal<Option<Whose>>,
    #[prop(into)] on_choose: Callback<Whose>,
) -> impl IntoView {
    let is_fraction = Memo::new(move |_| matches!(whose.get(), Some(Whose::Fraction(_))));
    move || {
        is_fraction.get().then(|| {
            let typed = use_note(note, || whose.get_untracked().map(|whose| whose.encode()).unwrap_or_default());
            let type_text = move |text: String| {
                if let Ok(fraction) = read_fraction(&text) { on_choose.run(Whose::Fraction(fraction)); }
                typed.set(text);
            };
            view! { <TextField label=label.clone() value=typed on_input=type_text error=move || read_fraction(&typed.read()).err() /> }
        })
    }
}
