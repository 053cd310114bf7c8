//! From learning the trick to performing it.

use super::{convention::Agreement, crib::CribToPrint, stage::stage_href};
use crate::ui::parts::{Group, PartName};
use crate::ui::routes::{EsmePage, Page};
use crate::ui::settings::common::OnStage;
use crate::ui::visit::use_visit;
use crate::ui::widgets::{Among, Dialog, Part};
use crate::ui::words::t;
use leptos::prelude::*;

#[component]
pub fn ToTheShow(
    /// The convention in force.
    agreement: Agreement,
) -> impl IntoView {
    let (visit, is_open) = (use_visit(), RwSignal::new(false));
    let stage = move || stage_href(visit, Some(Page::Esme(EsmePage::Perform)), OnStage(true));
    (!visit.is_embedded).then(|| {
        view! {
            <Part name=PartName::Links class="row">
                <a class="button" data-testid="stage" href=stage>{t!("stage-go")}</a>
                <Among group=Group::Answers>
                    <button aria-haspopup="dialog" on:click=move |_| is_open.set(true)>{t!("crib-open")}</button>
                    <Dialog title=t!("crib-open") open=is_open>
                        <CribToPrint scheme=agreement.agreed />
                    </Dialog>
                </Among>
            </Part>
        }
    })
}
