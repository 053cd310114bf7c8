//! The links that a teacher gives a class.

use crate::ui::hand_in::in_own_language;
use crate::ui::platform::history;
use crate::ui::query::Address;
use crate::ui::settings::{Param, common::Big};
use crate::ui::widgets::{Copyable, Fold, QrCode};
use crate::ui::words::t;
use leptos::prelude::*;

pub fn projected(mut address: Address) -> String {
    address.query.set(Big::NAME, &Big(true).encode());
    in_own_language(address).to_string()
}

#[component]
pub fn ClassLinks(
    /// Where the class works.
    address: Address,
) -> impl IntoView {
    let students = in_own_language(address.clone()).to_string();
    let link = history::absolute(&students);
    view! {
        <div class="row">
            <a class="button" data-testid="student-link" href=students>
                {t!("activity-students")}
            </a>
            <a class="button" data-testid="projector-link" href=projected(address)>
                {t!("activity-projector")}
            </a>
        </div>
        <Fold summary=t!("activity-hand-out")>
            <QrCode link=link.clone() />
            <Copyable label=t!("share-link") action=t!("share-copy-link") text=link test_id="share-link" />
        </Fold>
    }
}
