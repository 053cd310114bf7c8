//! `/hummer/royal`: twenty cards, the spectator's choices, and a royal flush.

use super::deck::{Look, Rules, Table, side, spoken};
use crate::ui::markup::counted;
use crate::ui::prelude::*;
use parlour::Random;
use parlour::hummer::royal::{self, Edge, FLUSH, Layout};
use parlour::hummer::{Action, tricks};

const PAIRS: usize = 0;
const FOURS: usize = 1;
const SNAKE: usize = 2;
const FOLDING: usize = 3;
const ENDED: usize = 4;

#[derive(Clone, Copy)]
struct Trick {
    table: Table,
    step: RwSignal<usize>,
    /// The piles, and the edge last folded.
    layout: RwSignal<Option<(Layout, Option<Edge>)>>,
    random: StoredValue<Random>,
}

pub fn page(visit: Visit) -> AnyView {
    let table = Table::new(Default::default(), Look::new(Rules::Watch));
    let trick = Trick { table, step: RwSignal::new(PAIRS), layout: RwSignal::new(None), random: visit.random() };
    trick.begin();
    let folding = settled(move || (trick.step.get() == FOLDING).into());
    let cards = trailing(move || match folding.get() {
        1 => drawing("piles", trick.piles()),
        _ => untrack(|| table.cards("deck", "Twenty cards, top first")),
    });
    let felt = [status("verdict script", move || trick.words()), cards, live(move || trick.choices(trick.step.get()))];
    let why = [
        paragraph(
            "The pack only looks jumbled. The five cards of the flush lie face up at odd positions or face down at even ones, and the other fifteen the opposite way.",
        ),
        paragraph(
            "Dealing an even packet keeps every card’s parity, and turning one over changes each card’s parity and its face together. So the two groups never mix.",
        ),
        paragraph(
            "The snaking deal puts odd and even positions on the two colours of a chessboard. A fold moves a card to the other colour and flips it, so when all are on one square each group faces one way.",
        ),
    ];
    together([
        block("felt stack", felt),
        row([table.xray_switch(), button("Start again", move || trick.begin())]),
        fold("Why it works", together(why)),
    ])
}

impl Trick {
    fn begin(self) {
        let faces = royal::faces(&mut self.random.write_value());
        self.table.look.update(|look| *look = Look { faces, xray: look.xray, ..Look::new(Rules::Watch) });
        self.table.lay(royal::rigged(&mut self.random.write_value()));
        self.step.set(PAIRS);
        self.mark_packet();
    }

    fn packet(self) -> usize {
        [2, 4].get(self.step.get()).copied().unwrap_or(0)
    }

    fn mark_packet(self) {
        let marked = self.table.deck().cards()[..self.packet()].iter().map(|card| card.number).collect();
        self.table.look.update(|look| look.marked = marked);
    }

    fn deal(self, turned: bool) {
        let (table, packet) = (self.table, self.packet());
        let dealt = table.look.with(|look| look.dealt);
        table.lay(royal::deal(&table.deck(), dealt, packet, turned));
        table.look.update(|look| look.dealt = (dealt + packet) % table.size());
        if dealt + packet == table.size() {
            self.step.update(|step| *step += 1);
        }
        self.mark_packet();
    }

    fn fold(self, edge: Edge) {
        let Some((mut layout, _)) = self.layout.get_untracked() else { return };
        layout.fold(edge);
        if let Some(pile) = layout.pile() {
            let upside_down = tricks::is_upside_down(&pile, &FLUSH);
            self.table.lay(pile);
            self.table.look.update(|look| look.marked = FLUSH.into());
            self.step.set(ENDED);
            if upside_down {
                self.table.apply(Action::Turn(self.table.size()));
            }
        }
        self.layout.set(Some((layout, Some(edge))));
    }

    fn words(self) -> String {
        let (deck, look) = (self.table.deck(), self.table.look.get());
        let left = deck.size() - look.dealt;
        match self.step.get() {
            PAIRS => format!("Deal the top pair as it is, or turned over? {left} cards to go."),
            FOURS => format!("Now in fours. Keep these, or turn them? {left} cards to go."),
            SNAKE => "Well mixed. Now deal four rows of five, snaking to and fro.".into(),
            FOLDING => "Fold any edge inward, like a page, until one pile is left.".into(),
            _ => {
                let up: Vec<String> = deck
                    .face_up_numbers()
                    .into_iter()
                    .map(|number| look.faces[usize::from(number) - 1].label())
                    .collect();
                let turned =
                    if self.table.done() > 0 { "Turn the pile over and spread it." } else { "Spread the pile." };
                format!("{turned} Face up: {}. A royal flush!", up.join(" "))
            }
        }
    }

    fn choices(self, step: usize) -> AnyView {
        let fold = |label: &str, edge: Edge| {
            let possible =
                move || self.layout.with(|layout| layout.as_ref().is_some_and(|(layout, _)| layout.can_fold(edge)));
            button_if(label, possible, move || self.fold(edge))
        };
        let snake = move || {
            self.layout.set(Layout::snake(&self.table.deck()).map(|layout| (layout, None)));
            self.step.set(FOLDING);
        };
        match step {
            PAIRS | FOURS => row([primary("Keep", move || self.deal(false)), primary("Turn", move || self.deal(true))]),
            SNAKE => row([primary("Deal the rows", snake)]),
            FOLDING => block(
                "row folds",
                [
                    fold("Fold left", Edge::Left),
                    fold("Fold right", Edge::Right),
                    fold("Fold top", Edge::Top),
                    fold("Fold bottom", Edge::Bottom),
                ],
            ),
            _ => row([primary("Again", move || self.begin())]),
        }
    }

    fn piles(self) -> String {
        let (Some((layout, folded)), look) = (self.layout.get(), self.table.look.get()) else { return String::new() };
        let rows = layout.rows();
        let mut html = String::new();
        for (row, piles) in rows.iter().enumerate() {
            html += "<div>";
            for (column, pile) in piles.iter().enumerate() {
                let dealt_as = royal::dealt_at(row, column).unwrap_or(0);
                let motion = match folded {
                    None => "dealt",
                    Some(Edge::Top) if row == 0 => "from-top",
                    Some(Edge::Bottom) if row == rows.len() - 1 => "from-bottom",
                    Some(Edge::Left) if column == 0 => "from-left",
                    Some(Edge::Right) if column == piles.len() - 1 => "from-right",
                    Some(_) => "",
                };
                let count = if pile.len() > 1 { format!("<small>{}</small>", pile.len()) } else { String::new() };
                html += &format!(
                    "<span class='pile {motion}' style='--order:{dealt_as}' role='img' aria-label='Row {}, column {}: {}, top one {}'>{}{count}</span>",
                    row + 1,
                    column + 1,
                    counted(pile.len(), "card"),
                    spoken(pile[0], &look),
                    side(pile[0], &look)
                );
            }
            html += "</div>";
        }
        html
    }
}
