//! Everything that talks to the browser. Each feature that a browser may lack or refuse is optional.

pub mod address;
pub mod clipboard;
pub mod dom;
pub mod focus;
pub mod host;
pub mod slow;
pub mod stagecraft;
pub mod storage;
pub mod timer;
