//! The programs that run off the main thread. The site builder reads this too, so it depends on nothing.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worker {
    Pi,
    Reader,
    Prover,
    Opener,
}

impl Worker {
    pub const ALL: [Worker; 4] = [Worker::Pi, Worker::Reader, Worker::Prover, Worker::Opener];

    /// The name of its binary in `src/bin`.
    pub fn name(self) -> &'static str {
        match self {
            Worker::Pi => "pi_worker",
            Worker::Reader => "reader",
            Worker::Prover => "prover",
            Worker::Opener => "opener",
        }
    }
}
