//! Tick boxes, rows of buttons and menus, each also in a form that follows a setting in the link.

use crate::ui::memo::Memo;
use crate::ui::{settings::Choice, visit::Linked};
use leptos::prelude::*;

#[component]
pub fn Checkbox(
    /// The words beside it.
    label: String,
    /// Whether it is ticked.
    #[prop(into)]
    checked: Signal<bool>,
    /// Whether it cannot be changed.
    #[prop(optional, into)]
    disabled: Signal<bool>,
    /// Hears whether it is now ticked.
    #[prop(into)]
    on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="check">
            <input
                type="checkbox"
                disabled=move || disabled.get()
                prop:checked=move || checked.get()
                on:change:target=move |event| on_change.run(event.target().checked())
            />
            {label}
        </label>
    }
}

/// A few choices side by side.
#[component]
pub fn Segmented<T: Copy + PartialEq + Send + Sync + 'static>(
    /// The words beside it.
    label: String,
    /// Each value with its caption.
    options: Vec<(T, String)>,
    /// No button is pressed while this is not among the options.
    #[prop(into)]
    chosen: Signal<T>,
    /// Hears a value other than the chosen one.
    #[prop(into)]
    on_choose: Callback<T>,
) -> impl IntoView {
    let button = |(value, caption): (T, String)| {
        view! { <Segment caption pressed=move || chosen.get() == value on_press=move |()| on_choose.run(value) /> }
    };
    view! { <SegmentGroup label buttons=options.into_iter().map(button).collect_view().into_any() /> }
}

#[component]
fn SegmentGroup(label: String, buttons: AnyView) -> impl IntoView {
    view! {
        <div class="field" role="group" aria-label=label.clone()>
            <span aria-hidden="true">{label.clone()}</span>
            <div class="segmented">{buttons}</div>
        </div>
    }
}

#[component]
fn Segment(
    caption: String,
    #[prop(into)] pressed: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let press = move |_| {
        if !pressed.get_untracked() {
            on_press.run(());
        }
    };
    view! {
        <button aria-pressed=move || pressed.get().to_string() on:click=press>
            {caption}
        </button>
    }
}

/// Many choices in a drop-down list.
#[component]
pub fn Select<T: Copy + PartialEq + Send + Sync + 'static>(
    /// The words beside it.
    label: String,
    /// Each value with its caption.
    options: Vec<(T, String)>,
    /// The value in force.
    #[prop(into)]
    chosen: Signal<T>,
    /// Hears the value that was chosen.
    #[prop(into)]
    on_choose: Callback<T>,
) -> impl IntoView {
    let (values, captions): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let offered = values.clone();
    let chosen_index = move || offered.iter().position(|&value| value == chosen.get()).unwrap_or(0);
    view! { <Menu label captions chosen_index on_choose=move |index: usize| on_choose.run(values[index]) /> }
}

#[component]
fn Menu(
    label: String,
    captions: Vec<String>,
    #[prop(into)] chosen_index: Signal<usize>,
    #[prop(into)] on_choose: Callback<usize>,
) -> impl IntoView {
    let chosen_index = Memo::new(move |_| chosen_index.get());
    let choose = move |index: usize| {
        if index != chosen_index.get_untracked() {
            on_choose.run(index);
        }
    };
    let option = |(index, caption): (usize, String)| {
        view! {
            <option value=index prop:selected=move || chosen_index.get() == index>
                {caption}
            </option>
        }
    };
    view! {
        <label class="field">
            {label.clone()}
            <select
                aria-label=label.clone()
                on:change:target=move |event| choose(event.target().selected_index().max(0) as usize)
            >
                {captions.into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
}

/// [`Segmented`] for every value of a [`Choice`].
#[component]
pub fn ChoiceButtons<T: Choice>(
    /// The value in force.
    chosen: Signal<T>,
    /// Hears the value that was chosen.
    on_choose: Callback<T>,
) -> impl IntoView {
    view! { <Segmented label=T::label() options=T::options() chosen on_choose /> }
}

#[component]
pub fn SettingButtons<T: Choice>(
    /// The setting that it shows and changes.
    setting: Linked<T>,
) -> impl IntoView {
    view! {
        <Segmented
            label=T::label()
            options=T::options()
            chosen=move || setting.get()
            on_choose=move |value: T| setting.set(value)
        />
    }
}

#[component]
pub fn SettingMenu<T: Choice>(
    /// The setting that it shows and changes.
    setting: Linked<T>,
) -> impl IntoView {
    view! {
        <Select
            label=T::label()
            options=T::options()
            chosen=move || setting.get()
            on_choose=move |value: T| setting.set(value)
        />
    }
}

#[component]
pub fn SettingSwitch<T: Choice>(
    /// The setting that it shows and changes.
    setting: Linked<T>,
    /// The value when it is ticked. When it is not, the setting takes the first of its other values.
    on: T,
) -> impl IntoView {
    let off = T::VALUES.iter().map(|&(value, _)| value).find(|&value| value != on).unwrap_or(on);
    let set = move |ticked: bool| setting.set(if ticked { on } else { off });
    view! { <Checkbox label=T::label() checked=move || setting.get() == on on_change=set /> }
}
