//! Pieces that several pages share.

pub mod bar_chart;
pub mod controls;
pub mod dialog;
pub mod entry;
pub mod icons;
pub mod live;
pub mod playing_card;
