//! What a whole script looks at, and what is still to be looked at from each of its steps.

use super::script::{Live, Op, Survey};
use super::sight::Sight;
use super::syntax::{Action, Form, Rounds, Statement};
use super::{Face, Script};

pub fn survey(script: &Script) -> Survey {
    let mut sight = Sight::default();
    let mut looked_at = vec![(0, 0); script.statements.len()];
    for (statement, own) in script.statements.iter().zip(&mut looked_at) {
        (sight.piles, sight.numbers) = (0, 0);
        statement.look(script, &mut sight);
        *own = (sight.piles, sight.numbers);
    }
    let seen_as = |&face: &Face| {
        let qualities = sight.qualities.iter().map(|quality| quality.of(face));
        let singled_out = sight.singled_out.iter().map(|faces| faces.contains(&face).into());
        (sight.names.then_some(face), Vec::from_iter(qualities.chain(singled_out)))
    };
    let seen = Vec::from_iter(script.faces.iter().map(seen_as));
    let live = liveness(script, &looked_at);
    let is_a_reveal = |at: &usize| matches!(script.nodes[*at].op, Op::Reveal(_));
    Survey {
        stand_ins: seen
            .iter()
            .map(|own| seen.iter().position(|other| other == own).unwrap_or_default() as u8)
            .collect(),
        sees_facing: sight.facing,
        reveals: live[0].answers,
        reveals_again: (0..script.nodes.len()).filter(is_a_reveal).any(|at| live[at + 1].answers),
        may_not_end: script.statements.iter().any(|statement| matches!(statement.form, Form::Repeat(Rounds::Until(_)))),
        is_one_packet: script.statements.iter().all(Statement::is_of_one_packet),
        can_be_counted: script.statements.iter().all(Statement::can_be_counted),
        mixes: script.actions().any(Action::mixes),
        live,
    }
}

/// `looked_at` has each statement's piles and numbers.
fn liveness(script: &Script, looked_at: &[(u32, u32)]) -> Vec<Live> {
    let mut live = vec![Live::default(); script.nodes.len() + 1];
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (at, node) in script.nodes.iter().enumerate().rev() {
            let after = |places: &[usize]| places.iter().fold(Live::default(), |all, &to| all.or(live[to]));
            let (mut own, mut reads) = (live[at + 1], looked_at[node.statement]);
            match &node.op {
                Op::Move(action) => {
                    let (from, to) = action.flow(node.pile);
                    own.piles |= if own.piles & to == 0 { 0 } else { from };
                    if let Action::Pick(name, _) = &**action {
                        own.numbers &= !(1 << name.slot);
                    }
                }
                Op::Let(slot, _) | Op::CountRounds(slot, _) => own.numbers &= !(1 << slot),
                Op::Reveal(_) => own.answers = true,
                Op::Claim(_) | Op::Ask(_) | Op::Tally(_) | Op::Say => {}
                &Op::Round(slot, to) => (own, reads) = (after(&[at + 1, to]), (0, 1 << slot)),
                &Op::Branch(_, if_so, if_not) => own = after(&[if_so, if_not]),
                &Op::Repeat(to) => own = after(&[at + 1, to]),
                Op::Either(branches) => own = after(branches),
                &Op::Jump(to) => own = after(&[to]),
            }
            own = own.or(Live { piles: reads.0, numbers: reads.1, answers: false });
            has_changed |= std::mem::replace(&mut live[at], own) != own;
        }
    }
    live
}
