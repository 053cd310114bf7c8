//! The whole method on a card the size of a bank card.

use super::convention::{comparison, name};
use parlour::esme::{Convention, STEP_ORDERS};

pub fn crib(convention: &Convention) -> String {
    let orders: String =
        STEP_ORDERS.iter().zip(1..).map(|(order, steps)| format!("<span>{order}<b>+{steps}</b></span>")).collect();
    format!(
        "<div class='crib'><p><b>Five-card trick: {}</b></p>\
         <p>The <b>{}</b> card is the key. The hidden card has its suit. The other three are \
         <b>S</b>mall, <b>M</b>edium and <b>L</b>arge. {}</p><div>{orders}</div>\
         <p>Count up from the key: … 9 10 J Q K A 2 3 …</p></div>",
        name(convention),
        convention.key.name(),
        comparison(convention)
    )
}
