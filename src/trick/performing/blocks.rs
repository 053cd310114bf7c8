//! The blocks of a script, which its list of statements has flat.

use crate::trick::syntax::{Action, Form, Rounds, Stacking, Statement};
use crate::trick::{Name, Script};
use std::ops::Range;

impl Statement {
    pub(crate) fn opens_a_block(&self) -> bool {
        matches!(self.form, Form::Repeat(_) | Form::If(_) | Form::Either)
    }

    pub(crate) fn action(&self) -> Option<&Action> {
        if let Form::Move(action) = &self.form { Some(action) } else { None }
    }

    /// The number that it gives a value.
    pub(crate) fn sets(&self) -> Option<&Name> {
        match (&self.form, self.action()) {
            (Form::Let(name, _), _) | (_, Some(Action::Pick(name, _))) => Some(name),
            _ => None,
        }
    }

    /// Whether the spectator tells something.
    pub(crate) fn asks(&self) -> bool {
        matches!(self.form, Form::Ask(_))
            || matches!(
                self.action(),
                Some(Action::Piles(_, Stacking::Noted(_)) | Action::Gather(_, Stacking::Noted(_)))
            )
    }
}

impl Script {
    /// The line of the loop that a run which never ends is caught in, if it is at `line`: the innermost `repeat until`,
    /// or else the outermost `repeat`.
    pub(crate) fn loop_round(&self, line: usize) -> Option<usize> {
        let is_round_it = |&(index, statement): &(usize, &Statement)| {
            matches!(statement.form, Form::Repeat(_))
                && statement.line <= line
                && line <= self.statements[self.extent(index).end - 1].line
        };
        let loops =
            Vec::from_iter(self.statements.iter().enumerate().filter(is_round_it).map(|(_, statement)| statement));
        let until = loops.iter().rfind(|statement| matches!(statement.form, Form::Repeat(Rounds::Until(_))));
        until.or(loops.first()).map(|statement| statement.line)
    }

    /// The indexes of a statement, and if it opens a block, of all down to its `end`.
    pub(crate) fn extent(&self, first: usize) -> Range<usize> {
        let mut depth = 0;
        let closes = |statement: &Statement| {
            depth += isize::from(statement.opens_a_block()) - isize::from(statement.form == Form::End);
            depth <= 0
        };
        first..first + 1 + self.statements[first..].iter().position(closes).unwrap_or(0)
    }
}
