//! Where each trick and game has got to. These are plain structs, which work on a page's packet.

pub mod game;
pub mod routine;
pub mod royal;
pub mod ten;
