//! `/esme/watch`: the trick as an audience sees it, with nothing explained.

use crate::Random;
use crate::esme::{Hand, Scheme};
use crate::hummer::{Deck, Placed};
use crate::trick::Face;
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::routes::{EsmePage, Page};
use crate::ui::settings::{Param, common::Seed};
use crate::ui::visit::{use_note, use_visit};
use crate::ui::widgets::packet::{Packet, PacketFaces, PacketState, Pile, Rules};
use crate::ui::widgets::{Mood, Part, Speech, UndoButtons, Undoable};
use crate::ui::words::{Worded, t};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Beat {
    Drawn,
    Hidden,
    Named,
    Turned,
}

impl Beat {
    const ALL: [Beat; 4] = [Beat::Drawn, Beat::Hidden, Beat::Named, Beat::Turned];

    fn after(self, beats: isize) -> Option<Beat> {
        Beat::ALL.get((self as usize).checked_add_signed(beats)?).copied()
    }

    fn mood(self) -> Mood {
        match self {
            Beat::Drawn => Mood::Friendly,
            Beat::Hidden => Mood::Sly,
            Beat::Named => Mood::Thinking,
            Beat::Turned => Mood::Delighted,
        }
    }

    /// What Esme says, and what the button then does.
    fn words(self, hidden: String) -> (String, String) {
        match self {
            Beat::Drawn => (t!("watch-drawn"), t!("watch-give")),
            Beat::Hidden => (t!("watch-hidden"), t!("stage-laid-out")),
            Beat::Named => (t!("watch-named", card = hidden), t!("stage-turn-over")),
            Beat::Turned => (t!("watch-turned", card = hidden), t!("watch-again")),
        }
    }
}

#[component]
pub fn WatchPage() -> impl IntoView {
    let visit = use_visit();
    let hand = Hand::deal(&mut Random::from_seed(visit.chance.seed()));
    let (cards, showing) = (hand.cards(), Scheme::default().showings(&hand)[0]);
    let placed =
        move |card, face_up| Placed { number: cards.iter().take_while(|&&own| own != card).count() as u8 + 1, face_up };
    let beat = use_note("beat", || Beat::Drawn);
    let state = RwSignal::new(PacketState::new(Deck::of(Vec::new()), Rules::Watch));
    let lay = move |&beat: &Beat| {
        let (row, aside) = match beat {
            Beat::Drawn => (cards.to_vec(), None),
            _ => (showing.shown.cards().to_vec(), Some(placed(showing.hidden, beat == Beat::Turned))),
        };
        let mut state = state.write();
        state.lay(Deck::of(row.into_iter().map(|card| placed(card, true)).collect()));
        state.piles = vec![Pile { name: "hidden".into(), label: t!("perform-hidden"), cards: Vec::from_iter(aside) }];
    };
    lay(&beat.get_untracked());
    Effect::watch(move || beat.get(), move |beat, _, _| lay(beat), false);
    let words = Memo::new(move |_| beat.get().words(showing.hidden.words()));
    let go_on = move |_| match beat.get().after(1) {
        Some(next) => beat.set(next),
        None => visit.checkpoints.open(visit.params.query().with(Seed::NAME, &Seed::fresh().encode())),
    };
    let leads_on = move || beat.get() == Beat::Turned && !visit.is_embedded && visit.parts.shows(PartName::Links);
    let moves = Undoable::backwards(
        move || beat.get() != Beat::Drawn,
        move || beat.set(beat.get().after(-1).unwrap_or(Beat::Drawn)),
    );
    view! {
        <Part name=PartName::Table class="felt stack performance hosted">
            <Speech mood=move || beat.get().mood()>
                <p class="script" role="status" data-testid="patter">{move || words.get().0}</p>
            </Speech>
            <Packet
                state
                label=t!("cards")
                faces=PacketFaces::Named(cards.map(Face::Card).to_vec())
                is_read=true
                fills=true
                attr:data-testid="piles"
            />
            // Each beat is a row of its own, so that a double tap does not skip the next.
            <div class="row prompts" data-row=move || beat.get() as u8>
                <Show when=leads_on>
                    <a class="button primary" href=move || visit.links.href(Page::Esme(EsmePage::Crack))>
                        {t!("watch-find-out")}
                    </a>
                </Show>
                <button class:primary=move || !leads_on() data-testid="next" data-step="next" on:click=go_on>
                    {move || words.get().1}
                </button>
            </div>
            <div class="row transport">
                <UndoButtons moves label=t!("back") />
            </div>
        </Part>
    }
}
