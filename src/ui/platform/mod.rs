//! Everything that talks to the browser. Each feature that a browser may lack or refuse is optional.

pub mod cards;
pub mod database;
pub mod dom;
pub mod files;
pub mod focus;
pub mod history;
pub mod host;
pub mod jobs;
pub mod optional;
pub mod pi_worker;
pub mod size;
pub mod storage;
pub mod timer;
