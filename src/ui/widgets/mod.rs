//! Pieces that several pages share.

pub mod bar_chart;
pub mod controls;
pub mod dialog;
pub mod entry;
pub mod file_input;
pub mod icons;
pub mod layout;
pub mod live;
pub mod pager;
pub mod playing_card;
pub mod source;
pub mod trailing;
