//! Small services of the document.

use leptos::{html, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, ResizeObserver};

pub fn by_id(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

pub fn set_up_page(title: &str, embedded: bool) {
    document().set_title(title);
    if let Some(root) = document().document_element() {
        set_class(&root, "embedded", embedded);
    }
}

/// Has a screen reader say `message`.
pub fn announce(message: &str) {
    if let Some(announcer) = by_id("announcer") {
        announcer.set_text_content(Some(message));
    }
}

/// Keeps `value` until the calling view goes, then lets `clean_up` have it.
pub fn until_removed<T: 'static>(value: T, clean_up: fn(&T)) {
    struct Guard<T>(T, fn(&T));
    impl<T> Drop for Guard<T> {
        fn drop(&mut self) {
            self.1(&self.0);
        }
    }
    let guard: Box<dyn std::any::Any> = Box::new(Guard(value, clean_up));
    StoredValue::new_local(guard);
}

/// Listens on the window for as long as the calling view lives.
pub fn on_window(name: &'static str, handler: impl Fn(Event) + 'static) {
    fn listen(name: &'static str, handler: Box<dyn Fn(Event)>) {
        let handler = Closure::wrap(handler);
        let _ = window().add_event_listener_with_callback(name, handler.as_ref().unchecked_ref());
        until_removed((name, handler), |(name, handler)| {
            let _ = window().remove_event_listener_with_callback(name, handler.as_ref().unchecked_ref());
        });
    }
    listen(name, Box::new(handler));
}

/// Whether this code runs because of a tap, a click or a choice from a menu. Effects count: they run within the event.
pub fn is_handling_tap() -> bool {
    let event = window().event();
    event.is_object() && ["click", "change", "pointerup"].contains(&event.unchecked_into::<Event>().type_().as_str())
}

/// `public/page/press.js` marks the control, from the touch until just after its result is painted.
pub fn is_anything_pressed() -> bool {
    document().query_selector(".pressed").is_ok_and(|pressed| pressed.is_some())
}

/// The event's target, or its nearest ancestor, that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The number in the attribute `name` on or around the event's target.
pub fn number_at(event: &Event, name: &str) -> Option<usize> {
    closest(event, &format!("[{name}]"))?.get_attribute(name)?.parse().ok()
}

pub fn children(parent: &Element) -> impl Iterator<Item = Element> + use<> {
    std::iter::successors(parent.first_element_child(), Element::next_element_sibling)
}

pub fn set_class(element: &Element, class: &str, on: bool) {
    let _ = element.class_list().toggle_with_force(class, on);
}

pub fn set_style(element: &Element, property: &str, value: &str) {
    let _ = HtmlElement::style(element.unchecked_ref()).set_property(property, value);
}

/// Brings an element to the top of the window, if it has gone off that edge.
pub fn scroll_back_to(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector)
        && element.get_bounding_client_rect().top() < 0.0
    {
        element.scroll_into_view();
    }
}

/// An element's width in pixels. It keeps its last value while the element is hidden.
pub fn width_of(node: NodeRef<html::Div>) -> RwSignal<usize> {
    let width =
        RwSignal::new(window().inner_width().ok().and_then(|width| width.as_f64()).map_or(320, |width| width as usize));
    let timer = super::timer::Timer::new();
    let measure = move || {
        let measured = node.try_get_untracked().flatten().map_or(0, |element| element.client_width() as usize);
        if measured > 0 && measured != width.get_untracked() {
            width.set(measured);
        }
    };
    // Resizing from inside the observer's own callback is reported as an error.
    let on_resize = Closure::<dyn Fn()>::new(move || timer.after(0, measure));
    if let Ok(observer) = ResizeObserver::new(on_resize.as_ref().unchecked_ref()) {
        let watcher = observer.clone();
        Effect::new(move || {
            if let Some(element) = node.get() {
                watcher.observe(&element);
                measure();
            }
        });
        until_removed((observer, on_resize), |(observer, _)| observer.disconnect());
    }
    width
}

/// Prints `sheets` in place of the page, by the browser's own command as well as by [`print`].
pub fn printable(sheets: impl Fn() -> String + 'static) {
    fn fill(html: &str) {
        if let Some(paper) = by_id("print") {
            paper.set_inner_html(html);
        }
    }
    on_window("beforeprint", move |_| fill(&untrack(&sheets)));
    until_removed((), |()| fill(""));
}

pub fn print() {
    // Some browsers print without this event.
    if let Ok(event) = Event::new("beforeprint") {
        let _ = window().dispatch_event(&event);
    }
    let _ = window().print();
}

/// Calls a method that a browser may lack, and waits for its answer.
pub async fn call_optional(target: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    let method: js_sys::Function = js_sys::Reflect::get(target, &method.into()).ok()?.dyn_into().ok()?;
    let answer = method.call1(target, argument).ok()?;
    wasm_bindgen_futures::JsFuture::from(js_sys::Promise::resolve(&answer)).await.ok()
}

/// A property of `navigator`, which is `undefined` where the browser lacks it.
pub fn navigator_feature(name: &str) -> JsValue {
    js_sys::Reflect::get(&window().navigator(), &name.into()).unwrap_or_default()
}
