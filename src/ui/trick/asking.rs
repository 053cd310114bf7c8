//! A question to the spectator, a tap for each part.

use crate::trick::performing::{Options, Question};
use crate::trick::syntax::Aspect;
use crate::trick::{Face, Script, Value};
use crate::ui::keeping::fresh_number;
use crate::ui::widgets::{Keyed, Picker, TextField};
use crate::ui::words::trick::Plain;
use crate::ui::words::{Worded, t};
use leptos::prelude::*;

/// What `data-answer` says.
pub fn code(answer: &Value) -> String {
    match answer {
        Value::Truth(truth) => if *truth { "yes" } else { "no" }.into(),
        other => other.to_string(),
    }
}

fn caption(question: &Question, given: &[Value], option: &Value, is_a_pile: bool) -> String {
    match (question.each, option) {
        (Some((Aspect::Order, _)), Value::Number(1)) => t!("answer-lowest"),
        (Some((Aspect::Order, count)), &Value::Number(place)) if place as usize == count => t!("answer-highest"),
        (Some((Aspect::Order, 3)), _) => t!("answer-middle"),
        (Some((Aspect::Groups, _)), _) => given
            .iter()
            .position(|earlier| earlier == option)
            .map_or_else(|| t!("no"), |index| t!("answer-like", place = index + 1)),
        (_, Value::Number(_)) if is_a_pile => t!("trick-pile", number = option.words()),
        _ => option.words(),
    }
}

/// The words of a question, or of its next part.
pub fn question_words(script: &Script, question: &Question, given: &[Value]) -> String {
    let place = given.len() + 1;
    match question.each {
        None => Plain::of(script, question.statement).question(),
        Some((Aspect::Colours, count)) => t!("ask-part-colour", place = place, count = count),
        Some((Aspect::Order, count)) => t!("ask-part-order", place = place, count = count),
        Some((Aspect::Groups, count)) => t!("ask-part-group", place = place, count = count),
        Some((Aspect::Cards | Aspect::CardsInAnyOrder, count)) => t!("ask-part-card", place = place, count = count),
    }
}

#[component]
pub fn Asking(
    /// The trick.
    script: std::sync::Arc<Script>,
    /// What is asked.
    question: Question,
    /// The parts that have been answered, after any that need no asking.
    given: RwSignal<Vec<Value>>,
    /// Hears the whole answer.
    #[prop(into)]
    on_answer: Callback<Value>,
) -> impl IntoView {
    let is_a_pile = script.statements()[question.statement].action().is_some();
    let has_joker = script.faces().contains(&Face::Joker);
    let (question, asked) = (StoredValue::new(question), fresh_number());
    let so_far = move || [question.read_value().start(), given.get()].concat();
    let finish = move || question.read_value().answer(&so_far());
    let give = move |part: Value| {
        given.write().push(part);
        if let Some(answer) = finish() {
            given.write().clear();
            on_answer.run(answer);
        }
    };
    let part = move |_| {
        let (question, so_far) = (question.get_value(), untrack(so_far));
        let button = |option: Value| {
            let (code, caption) = (code(&option), caption(&question, &so_far, &option, is_a_pile));
            view! {
                <button class="primary" data-answer=code data-testid=is_a_pile.then_some("pile") on:click=move |_| give(option.clone())>
                    {caption}
                </button>
            }
        };
        let answers = match (question.answer(&so_far), question.options(&so_far)) {
            // A question about no cards, or about one card's group.
            (Some(answer), _) => {
                view! { <button class="primary" data-testid="next" on:click=move |_| on_answer.run(answer.clone())>{t!("next")}</button> }.into_any()
            }
            (_, Options::These(options)) => {
                view! { <div class="row answers" class:many={options.len() > 6}>{options.iter().cloned().map(button).collect_view()}</div> }.into_any()
            }
            (_, Options::AnyCard) => view! {
                <Picker picked=Vec::new() on_pick=move |card| give(Value::Card(Face::Card(card))) />
                <div class="row">{has_joker.then(|| button(Value::Card(Face::Joker)))}</div>
            }
            .into_any(),
            (_, Options::AnyNumber) => view! { <TypedNumber on_number=move |number: i32| give(Value::Number(number)) /> }.into_any(),
        };
        view! {
            <p role="status">{question_words(&script, &question, &so_far)}</p>
            {answers}
        }
    };
    view! {
        // Each part is a row of its own, so that a double tap does not answer the next one too.
        <div class="stack question" data-testid="question" data-row=move || format!("{asked} {}", given.read().len())>
            <Keyed value=move || Some(given.read().len()) children=part />
        </div>
    }
}

#[component]
fn TypedNumber(#[prop(into)] on_number: Callback<i32>) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let number = move || typed.read().trim().replace('−', "-").parse::<i32>().ok();
    view! {
        <TextField
            label=t!("answer-number")
            value=typed
            on_input=move |text: String| typed.set(text)
            error=move || number().is_none().then(|| t!("answer-not-a-number"))
            submit=(t!("next"), Callback::new(move |()| _ = number().map(|number| on_number.run(number))))
        />
    }
}
