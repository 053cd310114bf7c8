//! Esme's face, and what she says.

use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Friendly,
    /// She has a secret.
    Sly,
    Thinking,
    Puzzled,
    Delighted,
}

impl Mood {
    /// The paths of her brows, her eyes and her mouth.
    fn features(self) -> [&'static str; 3] {
        const OPEN: &str = "M38 54v2M62 54v2";
        const LEVEL: &str = "M32 46q6-4 12-1M56 45q6-3 12 1";
        match self {
            Mood::Friendly => [LEVEL, OPEN, "M41 70q9 7 18 0"],
            Mood::Sly => ["M32 44q6-5 12-1M56 47q6-2 12 1", "M38 54v2M58 56h8", "M42 72q10 4 18-4"],
            Mood::Thinking => [LEVEL, "M34 55q4 3 8 0M58 55q4 3 8 0", "M46 72h8"],
            Mood::Puzzled => ["M32 47l12-1M56 42q6-5 12 0", OPEN, "M42 73q4-4 8 0t8 0"],
            Mood::Delighted => ["M32 44q6-5 12-2M56 42q6-3 12 2", "M34 56q4-5 8 0M58 56q4-5 8 0", "M40 68q10 15 20 0z"],
        }
    }
}

#[component]
pub fn Speech(
    /// How she looks.
    #[prop(into)]
    mood: Signal<Mood>,
    /// Her words, in a paragraph, and anything to stand beside them.
    children: Children,
) -> impl IntoView {
    view! {
        <div class="speech">
            <EsmeFace mood />
            {children()}
        </div>
    }
}

#[component]
fn EsmeFace(mood: Signal<Mood>) -> impl IntoView {
    let feature = move |index: usize| move || mood.get().features()[index];
    view! {
        <svg class="esme" class:thinking=move || mood.get() == Mood::Thinking viewBox="0 0 100 100" aria-hidden="true">
            <circle cx="50" cy="50" r="50" fill="#f0c765" />
            <path d="M15 76Q8 20 50 13T85 76Q78 88 66 82H34Q22 88 15 76" fill="#2b1d2a" />
            <path d="M25 44H75V58a25 28 0 0 1-50 0z" fill="#e9b98f" />
            <path d="M24 50Q24 26 50 26T76 50Q72 38 52 35Q30 38 24 50" fill="#e9b98f" />
            <path d="M22 52Q20 20 50 19T78 52Q72 38 55 31Q42 42 22 52" fill="#2b1d2a" />
            <path d="M21 36Q34 14 62 17L66 23Q38 22 22 44z" fill="#9a2f26" />
            <path d="M68 14l3 7 7 1-5 5 1 7-6-3-7 3 1-7-5-5 8-1z" fill="#fffdf7" />
            <path d="M31 65h.1M69 65h.1" stroke="#dd8f76" stroke-width="9" stroke-linecap="round" />
            <g fill="none" stroke="#2b1d2a" stroke-linecap="round" stroke-linejoin="round">
                <path d=feature(0) stroke-width="2" />
                <path d=feature(1) stroke-width="4.5" />
                <path d=feature(2) stroke="#9a2f26" stroke-width="3.5" />
            </g>
        </svg>
    }
}
