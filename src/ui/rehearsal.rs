//! A browser compiles each wasm function when it is first called, so a visit's first tap is its slowest.
//! Building, changing and removing the common widgets out of sight gets much of that done beforehand.

use super::platform::dom;
use super::prelude::*;
use std::cell::Cell;

thread_local! {
    static REHEARSED: Cell<bool> = const { Cell::new(false) };
}

pub fn rehearse() {
    if REHEARSED.replace(true) {
        return;
    }
    let (scene, timer) = (RwSignal::new(0usize), Timer::new());
    let widgets = move || {
        let label = move || scene.get().to_string();
        let controls = [button_if("", move || scene.get() == 1, || {}), pressable("", move || scene.get() == 1, || {})];
        panel("", [row(controls), status("", label), live_drawing("", label), error(move || Some(label()))])
    };
    let stage = block("", [when(move || (1..3).contains(&scene.get()), move || trailing(widgets))]);
    dom::until_removed(stage.build(), |_| {});
    timer.after_paint(move || {
        timer.work(move || {
            scene.update(|scene| *scene += 1);
            scene.get_untracked() < 3
        })
    });
}
