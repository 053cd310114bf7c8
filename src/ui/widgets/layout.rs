//! Plain structure and words. All of it goes through [`element`], since each `view!` adds to the download.

use leptos::{html, prelude::*};

pub fn element(tag: &'static str, class: &'static str, children: impl Into<Vec<AnyView>>) -> AnyView {
    fn boxed(tag: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
        html::custom(tag).class(class).child(children).into_any()
    }
    boxed(tag, class, children.into())
}

pub fn block(class: &'static str, children: impl Into<Vec<AnyView>>) -> AnyView {
    element("div", class, children)
}

/// Several views as one, with no element round them.
pub fn together(views: impl Into<Vec<AnyView>>) -> AnyView {
    views.into().into_any()
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn words(words: impl Into<String>) -> AnyView {
    words.into().into_any()
}

pub fn heading(title: &str) -> AnyView {
    element("h2", "", [words(title)])
}

pub fn paragraph(text: impl Into<String>) -> AnyView {
    element("p", "", [words(text)])
}

/// An aside in smaller type.
pub fn note(text: impl Into<String>) -> AnyView {
    element("p", "note", [words(text)])
}

/// A page's opening sentence.
pub fn lead(text: &str) -> AnyView {
    element("p", "lead", [words(text)])
}

/// A boxed section under a heading.
pub fn panel(title: &str, children: impl Into<Vec<AnyView>>) -> AnyView {
    element("section", "panel stack", [heading(title), together(children)])
}

/// Something that folds away under a heading.
pub fn fold(summary: &str, contents: AnyView) -> AnyView {
    element("details", "", [element("summary", "", [words(summary)]), block("stack", [contents])])
}
