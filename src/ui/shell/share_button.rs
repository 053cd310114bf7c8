//! The Share button and its dialog. The composer inside may come from another bundle.

use crate::ui::platform::host;
use crate::ui::settings::{Param, common::Theme};
use crate::ui::visit::use_visit;
use crate::ui::widgets::{Dialog, ErrorMessage};
use crate::ui::words::t;
use leptos::{html, prelude::*, task::spawn_local};

#[component]
pub fn ShareButton(
    /// The theme in force, which the composer starts from.
    theme: RwSignal<Theme>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button class="tool share" data-testid="share" aria-label=t!("share") on:click=move |_| open.set(true)>
            <svg viewBox="0 0 24 24" aria-hidden="true" class="icon">
                <path d="M12 15V3M7.5 7.5L12 3l4.5 4.5M5 12v8h14v-8" />
            </svg>
            <span>{t!("share")}</span>
        </button>
        <Dialog title=t!("share-title") class="wide" open>
            <BorrowedComposer theme=theme.get_untracked() />
        </Dialog>
    }
}

/// Takes the composer away when it is dropped.
struct Mounted(js_sys::Function);

impl Drop for Mounted {
    fn drop(&mut self) {
        let _ = self.0.call0(&wasm_bindgen::JsValue::UNDEFINED);
    }
}

#[component]
fn BorrowedComposer(theme: Theme) -> impl IntoView {
    let (visit, holder) = (use_visit(), NodeRef::<html::Div>::new());
    // Nothing while the composer is on its way.
    let has_come = RwSignal::new(None);
    let mounted = StoredValue::new_local(None);
    let fetch = move |holder: web_sys::HtmlDivElement| {
        let (address, left_out) = untrack(|| visit.shared());
        has_come.set(None);
        spawn_local(async move {
            let unmount = host::compose(&holder, &address.to_string(), left_out, &theme.encode()).await;
            has_come.try_set(Some(unmount.is_ok()));
            mounted.try_set_value(unmount.ok().map(|unmount| Mounted(unmount.into())));
        });
    };
    Effect::new(move || _ = holder.get().map(fetch));
    view! {
        <Show when=move || has_come.get().is_none()>
            <progress aria-label=t!("share-coming") aria-busy="true"></progress>
        </Show>
        <Show when=move || has_come.get() == Some(false)>
            <ErrorMessage message=Some(t!("work-cannot-start")) />
            <div class="row">
                <button on:click=move |_| _ = holder.get().map(fetch)>{t!("try-again")}</button>
            </div>
        </Show>
        <div class="stack" node_ref=holder></div>
    }
}
