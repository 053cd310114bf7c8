//! Buttons and choices.

use super::layout::{block, words};
use super::live::{each, text};
use crate::ui::markup::escape;
use leptos::prelude::*;
use std::sync::Arc;

type Action = Box<dyn Fn()>;
type Condition = Box<dyn Fn() -> bool + Send>;

fn styled(class: &'static str, label: AnyView, enabled: Condition, action: Action) -> AnyView {
    view! {
        <button type="button" class=class disabled=move || !enabled() on:click=move |_| action()>{label}</button>
    }
    .into_any()
}

pub fn button(label: &str, action: impl Fn() + 'static) -> AnyView {
    styled("", words(label), Box::new(|| true), Box::new(action))
}

/// The screen's one main action.
pub fn primary(label: &str, action: impl Fn() + 'static) -> AnyView {
    styled("primary", words(label), Box::new(|| true), Box::new(action))
}

pub fn button_if(label: &str, enabled: impl Fn() -> bool + Send + 'static, action: impl Fn() + 'static) -> AnyView {
    styled("", words(label), Box::new(enabled), Box::new(action))
}

pub fn changing_button(
    class: &'static str,
    label: impl Fn() -> String + Send + 'static,
    action: impl Fn() + 'static,
) -> AnyView {
    styled(class, text(label), Box::new(|| true), Box::new(action))
}

/// A button that stays pressed while `on` holds.
pub fn pressable(label: &str, on: impl Fn() -> bool + Send + 'static, action: impl Fn() + 'static) -> AnyView {
    fn boxed(label: &str, on: Condition, action: Action) -> AnyView {
        view! {
            <button type="button" aria-pressed=move || aria_flag(on()) on:click=move |_| action()>{label.to_string()}</button>
        }
        .into_any()
    }
    boxed(label, Box::new(on), Box::new(action))
}

/// [`pressable`] with a drawing for its label.
pub fn picture_button(
    class: &'static str,
    test_id: Option<String>,
    markup: String,
    on: impl Fn() -> bool + Send + 'static,
    action: impl Fn() + 'static,
) -> AnyView {
    fn boxed(class: &'static str, test_id: Option<String>, markup: String, on: Condition, action: Action) -> AnyView {
        view! {
            <button type="button" class=class data-testid=test_id inner_html=markup aria-pressed=move || aria_flag(on()) on:click=move |_| action()></button>
        }
        .into_any()
    }
    boxed(class, test_id, markup, Box::new(on), Box::new(action))
}

pub fn aria_flag(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}

pub fn checkbox(label: &'static str, on: impl Fn() -> bool + Send + 'static, set: impl Fn(bool) + 'static) -> AnyView {
    fn boxed(label: &'static str, on: Condition, set: Box<dyn Fn(bool)>) -> AnyView {
        view! {
            <label class="check">
                <input type="checkbox" prop:checked=on on:change=move |event| set(event_target_checked(&event)) />
                {label}
            </label>
        }
        .into_any()
    }
    boxed(label, Box::new(on), Box::new(set))
}

/// A few choices side by side. None is pressed while `chosen` is out of range.
pub fn segmented(
    label: &'static str,
    options: &[impl AsRef<str>],
    chosen: impl Fn() -> usize + Send + Sync + 'static,
    choose: impl Fn(usize) + 'static,
) -> AnyView {
    fn boxed(
        label: &'static str,
        options: Vec<&str>,
        chosen: Arc<dyn Fn() -> usize + Send + Sync>,
        choose: std::rc::Rc<dyn Fn(usize)>,
    ) -> AnyView {
        let buttons = each(options.into_iter().enumerate(), |(at, option)| {
            let (chosen, choose) = (chosen.clone(), choose.clone());
            pressable(option, move || chosen() == at, move || choose(at))
        });
        view! {
            <div class="field" role="group" aria-label=label>
                <span aria-hidden="true">{label}</span>
                <div class="segmented">{buttons}</div>
            </div>
        }
        .into_any()
    }
    boxed(label, options.iter().map(AsRef::as_ref).collect(), Arc::new(chosen), std::rc::Rc::new(choose))
}

/// Many choices in a drop-down list.
pub fn select(
    label: &'static str,
    options: Vec<String>,
    chosen: impl Fn() -> usize + Send + 'static,
    choose: impl Fn(usize) + 'static,
) -> AnyView {
    fn boxed(
        label: &'static str,
        options: Vec<String>,
        chosen: Box<dyn Fn() -> usize + Send>,
        choose: Box<dyn Fn(usize)>,
    ) -> AnyView {
        let option = |(at, option): (usize, &String)| format!("<option value='{at}'>{}</option>", escape(option));
        let options: String = options.iter().enumerate().map(option).collect();
        let on_change = move |event| choose(event_target_value(&event).parse().unwrap_or(0));
        view! {
            <label class="field">
                {label}
                <select aria-label=label inner_html=options prop:value=move || chosen().to_string() on:change=on_change></select>
            </label>
        }
        .into_any()
    }
    boxed(label, options, Box::new(chosen), Box::new(choose))
}

pub fn slider(
    label: &'static str,
    (least, most): (usize, usize),
    value: impl Fn() -> usize + Send + 'static,
    spoken: impl Fn() -> String + Send + 'static,
    set: impl Fn(usize) + 'static,
) -> AnyView {
    view! {
        <label class="field slider">
            {label}
            <input type="range" min=least.to_string() max=most.to_string() prop:value=move || value().to_string() aria-valuetext=spoken
                on:input=move |event| set(event_target_value(&event).parse().unwrap_or(least)) />
        </label>
    }
    .into_any()
}

/// Controls side by side, wrapping where they must.
pub fn row(controls: impl Into<Vec<AnyView>>) -> AnyView {
    block("row", controls)
}

/// The index of `value` among `values`, for [`segmented`] and [`select`].
pub fn index_of<T: PartialEq>(values: &[T], value: &T) -> usize {
    values.iter().position(|each| each == value).unwrap_or(usize::MAX)
}

/// [`segmented`] for a setting that is the index itself.
pub fn tabs(label: &'static str, options: &[&str], setting: RwSignal<usize>) -> AnyView {
    segmented(
        label,
        options,
        move || setting.get(),
        move |at| {
            if at != setting.get() {
                setting.set(at)
            }
        },
    )
}

/// [`select`] for a setting that is the index itself.
pub fn menu(label: &'static str, options: &[&str], setting: RwSignal<usize>) -> AnyView {
    select(
        label,
        options.iter().map(|&option| option.into()).collect(),
        move || setting.get(),
        move |at| setting.set(at),
    )
}

/// [`checkbox`] for a setting of 0 or 1, which is ticked at `on`.
pub fn switch(label: &'static str, setting: RwSignal<usize>, on: usize) -> AnyView {
    checkbox(label, move || setting.get() == on, move |ticked| setting.set(if ticked { on } else { 1 - on }))
}

/// Passes on the `data-pick` number of whichever button inside `contents` is pressed.
pub fn picking(contents: AnyView, pick: impl Fn(usize) + 'static) -> AnyView {
    fn boxed(contents: AnyView, pick: Box<dyn Fn(usize)>) -> AnyView {
        let on_click = move |event: web_sys::MouseEvent| {
            if let Some(number) = crate::ui::platform::dom::number_at(&event, "data-pick") {
                pick(number);
            }
        };
        view! { <div on:click=on_click>{contents}</div> }.into_any()
    }
    boxed(contents, Box::new(pick))
}
