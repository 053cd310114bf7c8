//! A step's demo. It is an embed, so a lesson can use any page and fetches only those that it reaches.

use crate::ui::hand_in::in_own_language;
use crate::ui::parts::PartName;
use crate::ui::platform::{dom, history, host, timer::Timer};
use crate::ui::query::{Address, Query};
use crate::ui::settings::common::{Embed, Theme};
use crate::ui::settings::{Param, parts::Selection};
use crate::ui::words::t;
use leptos::{ev, html, prelude::*};

/// Until the demo has said how high it is.
const ROUGH_HEIGHT: u32 = 320;
/// A frame does not say when its address changes, so it is looked at this often.
const LOOK_MS: u32 = 300;

#[component]
pub fn DemoFrame(
    /// A link to the demo.
    demo: &'static str,
    /// Each demo's link, and its address as the pupil has left it.
    left: RwSignal<Vec<(String, String)>>,
    /// Hears that its height has changed.
    #[prop(into)]
    on_resize: Callback<()>,
    /// Hears the query of the demo's hand-in.
    #[prop(into)]
    on_result: Callback<Query>,
) -> impl IntoView {
    let (frame, height) = (NodeRef::<html::Iframe>::new(), RwSignal::new(None));
    let as_left = move || left.read_untracked().iter().find(|(own, _)| own == demo).map(|(_, address)| address.clone());
    Timer::new().repeat(LOOK_MS, move || {
        let now = frame.get_untracked().and_then(|frame| frame.content_window()?.location().hash().ok());
        if let Some(now) = now.filter(|now| !now.is_empty() && Some(now) != as_left().as_ref()) {
            left.write().retain(|(own, _)| own != demo);
            left.write().push((demo.into(), now));
        }
        true
    });
    let mut address = in_own_language(Address::parse(&as_left().unwrap_or(demo.into())));
    let mut selection = Selection::of(&address.query);
    if !selection.is_narrowed() {
        selection.show_part(PartName::HandIn, false);
    }
    selection.write_to(&mut address.query);
    address.query.set(Embed::NAME, &Embed(true).encode());
    if let Some(theme) = document().document_element().and_then(|root| root.get_attribute("data-theme")) {
        address.query.set(Theme::NAME, &theme);
    }
    dom::use_window_event(ev::message, move |message| {
        let Some(frame) = frame.get_untracked() else { return };
        if let Some(reported) = host::reported_height(&message, &frame) {
            height.set(Some(reported));
            on_resize.run(());
        }
        if let Some((_, fragment)) =
            host::reported_link(&message, &frame).as_ref().and_then(|link| link.split_once('#'))
        {
            on_result.run(Address::parse(fragment).query);
        }
    });
    view! {
        <div class="lesson-demo" aria-busy=move || height.get().is_none().to_string()>
            <iframe
                src=history::for_a_frame(&address.to_string())
                title=t!("lesson-demo")
                height=move || height.get().unwrap_or(ROUGH_HEIGHT)
                node_ref=frame
            ></iframe>
        </div>
    }
}
