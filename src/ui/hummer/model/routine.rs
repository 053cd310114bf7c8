//! A trick that goes step by step. A seed's deal and a word for each step are all that it takes to show it again.

use crate::Random;
use crate::ui::widgets::packet::PacketState;

pub trait Routine: Clone + Send + Sync + 'static {
    fn deal(random: &mut Random) -> (Self, PacketState);

    /// Takes the step that `word` names. False if there is no such step now.
    fn take(&mut self, word: &str, packet: &mut PacketState) -> bool;

    /// The words of the steps so far.
    fn run(&self, packet: &PacketState) -> Vec<String>;

    /// The trick after `run`, or else the index of the first word that does not fit.
    fn replayed((mut trick, mut packet): (Self, PacketState), run: &[String]) -> Result<(Self, PacketState), usize> {
        run.iter().position(|word| !trick.take(word, &mut packet)).map_or(Ok((trick, packet)), Err)
    }
}
