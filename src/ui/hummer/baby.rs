//! `/hummer/baby`: the four-card trick, step by step.

use super::deck::{Look, Rules, Table};
use super::ordered;
use crate::ui::prelude::*;
use parlour::esme::Hand;
use parlour::hummer::tricks::{BABY_FINALE, BABY_SET_UP, odd_one_out};

const NOTED: u8 = 4;

// The steps: look, set up, mix, end.
const SETTING_UP: usize = 1;
const MIXING: usize = SETTING_UP + BABY_SET_UP.len();
const ENDED: usize = MIXING + 1 + BABY_FINALE.len();

/// What to do at each step, and the button that does it.
const SCRIPT: [(&str, &str); ENDED + 1] = [
    ("Hold four cards face down, and look at the bottom one.", "I will remember it"),
    ("Set-up: put the top card on the bottom.", "Cut one"),
    ("Set-up: turn the top card over.", "Turn one"),
    ("Now cut anywhere and turn two, as often as you like.", "On to the finale"),
    ("Finale: turn the top card over.", "Turn one"),
    ("Finale: put it on the bottom.", "Cut one"),
    ("Finale: put the next card on the bottom as it is.", "Cut one"),
    ("Finale: turn the top card over.", "Turn one"),
    ("", "Again, with new cards"),
];

pub fn page(visit: Visit) -> AnyView {
    let random = visit.random();
    let table = Table::new(ordered(4, false), Look::new(Rules::Watch));
    let step = RwSignal::new(0);
    let begin = move || {
        let faces = Hand::deal(&mut random.write_value()).cards()[..4].to_vec();
        table
            .look
            .update(|look| *look = Look { faces, xray: look.xray, marked: vec![NOTED], ..Look::new(Rules::Watch) });
        table.lay(ordered(4, false).after(parlour::hummer::Action::Flip(NOTED.into())));
        step.set(0);
    };
    begin();
    let advance = move || {
        match step.get_untracked() {
            0 => table.lay(ordered(4, false)),
            at @ SETTING_UP..MIXING => table.apply(BABY_SET_UP[at - SETTING_UP]),
            MIXING => table.catch_up(),
            ENDED => return begin(),
            at => table.apply(BABY_FINALE[at - MIXING - 1]),
        }
        step.update(|step| *step += 1);
        let step = step.get_untracked();
        if step == MIXING {
            table.lay(table.deck());
        }
        table.look.update(|look| {
            look.rules = if step == MIXING { Rules::Moves } else { Rules::Watch };
            look.marked = odd_one_out(&table.deck()).filter(|_| step == ENDED).into_iter().collect();
        });
    };
    let name = move |number: u8| table.look.with(|look| look.faces[usize::from(number) - 1].name());
    let script = move || match (step.get(), odd_one_out(&table.deck())) {
        (0, _) => format!("{} It is the {}.", SCRIPT[0].0, name(NOTED)),
        (ENDED, Some(lone)) => {
            format!("One card faces the other way: the {}. You noted the {}.", name(lone), name(NOTED))
        }
        (step, _) => SCRIPT[step].0.into(),
    };
    let mixing = move || {
        together([table.move_buttons(), row([table.undo_button(), button("Mix for me", move || table.mix(3, random))])])
    };
    let next = view! {
        <button type="button" class=move || if step.get() == MIXING { "" } else { "primary" } data-testid="next" on:click=move |_| advance()>
            {text(move || SCRIPT[step.get()].1.into())}
        </button>
    };
    let felt = [
        status("verdict script", script),
        table.cards("deck", "Four cards, top first"),
        when(move || step.get() == MIXING, mixing),
        row([next.into_any()]),
    ];
    let ended = settled(move || (step.get() == ENDED).into());
    together([
        block("felt stack", felt),
        row([table.xray_switch(), table.switch("Circle", |look| &mut look.circle), button("Start again", begin)]),
        trailing(move || if ended.get() == 1 { panel("Why it works", [why()]) } else { fold("Why it works", why()) }),
    ])
}

fn why() -> AnyView {
    together([
        paragraph(
            "Picture the four cards in a circle. After the set-up, one card faces differently from the other three, and yours is directly opposite it. Tick X-ray and Circle to watch.",
        ),
        paragraph(
            "A cut only turns the circle. Turning two always leaves one odd card out, though it may be a different card, and yours is still opposite it.",
        ),
        paragraph(
            "The finale flips two opposite cards. If they are yours and the odd one, that one joins the crowd and yours leaves it. If they are the other two, both join the odd one. Either way yours is left alone.",
        ),
    ])
}
