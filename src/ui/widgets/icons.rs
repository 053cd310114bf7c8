//! The few icons, each with its word for screens that have room.

pub const BRAND: &str = concat!(include_str!("../../../public/icon.svg"), "<span>Parlour</span>");

pub const SHARE: &str = "<svg viewBox='0 0 24 24' aria-hidden='true' class='icon'>\
    <path d='M12 15V3M7.5 7.5L12 3l4.5 4.5M5 12v8h14v-8'/></svg><span>Share</span>";
