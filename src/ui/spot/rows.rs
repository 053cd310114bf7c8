//! A list of pairs, edited a face at a time. The text stays the one copy: each change rewrites it.

use super::album::Album;
use super::art::Drawing;
use super::card::{DrawingTile, Pictures};
use super::faces::{in_own_words, written_image, written_picture};
use super::images::ImageAdder;
use crate::jobs::MOST_LISTED;
use crate::spot::PICTURE_COUNT;
use crate::text::{ListOptions, PairLine, read_pair_list};
use crate::ui::memo::Memo;
use crate::ui::widgets::{Dialog, TextField, TextSource};
use crate::ui::words::spot::{picture_called, picture_name};
use crate::ui::words::{folded, t};
use leptos::{either::Either, prelude::*};

/// A longer text has too many rows to edit so, and is not read on this thread to find that out.
const LONGEST: usize = 40_000;

/// A row and a side.
type Place = (usize, usize);

#[derive(Clone, Debug, Default, PartialEq)]
struct Rows {
    titles: Vec<PairLine>,
    faces: Vec<[String; 2]>,
    has_more_columns: bool,
}

impl Rows {
    /// A heading stays a row, so that the text still has it after an edit.
    fn read(text: &str, columns: Option<[usize; 2]>, reword: fn(&str) -> String) -> Option<Rows> {
        let list = read_pair_list(
            Some(text).filter(|text| text.len() <= LONGEST)?,
            ListOptions { has_header: Some(false), columns },
        );
        let mut rows = Rows { has_more_columns: list.columns.is_some(), ..Rows::default() };
        for (_, line) in list.lines {
            match line {
                PairLine::Pair(faces) | PairLine::Half(faces) => rows.faces.push(faces.map(|face| reword(&face))),
                PairLine::Crowded(text) => rows.faces.push([text, String::new()]),
                PairLine::Title(_) => rows.titles.push(line),
            }
        }
        (rows.faces.len() <= MOST_LISTED).then_some(rows)
    }

    fn written(&self) -> String {
        let filled = self.faces.iter().map(|faces| faces.clone().map(|face| face.trim().to_owned()));
        let filled = filled.filter(|faces| faces.iter().any(|face| !face.is_empty()));
        self.titles.iter().cloned().chain(filled.map(PairLine::of)).map(|line| line.written() + "\n").collect()
    }

    fn face(&self, (row, side): Place) -> String {
        self.faces.get(row).map(|faces| faces[side].clone()).unwrap_or_default()
    }

    /// The row after the last starts a new pair.
    fn set(&mut self, (row, side): Place, face: &str) {
        self.faces.resize(self.faces.len().max(row + 1), Default::default());
        self.faces[row][side] = face.into();
    }

    /// The rows that have one word, of which there is a picture.
    fn lacking_pictures(&self, picture_called: fn(&str) -> Option<usize>) -> Vec<(Place, usize)> {
        let picture = |(row, [word, other]): (usize, &[String; 2])| {
            Some(((row, 1), picture_called(word).filter(|_| other.is_empty())?))
        };
        self.faces.iter().enumerate().filter_map(picture).collect()
    }
}

fn written(drawing: &Drawing) -> String {
    match drawing {
        Drawing::Picture(index) => written_picture(*index),
        Drawing::Image(name) => written_image(name),
        Drawing::Word(word) => word.clone(),
    }
}

#[derive(Clone, Copy)]
struct Editor {
    list: TextSource,
    album: Album,
    /// The rows as they were last edited or read. A row that has been emptied stays, though the text lacks it.
    rows: RwSignal<Option<Rows>>,
    /// The face that the picker is for.
    picking: RwSignal<Place>,
    is_picking: RwSignal<bool>,
}

impl Editor {
    fn read<T: Default>(self, read: impl FnOnce(&Rows) -> T) -> T {
        self.rows.read().as_ref().map(read).unwrap_or_default()
    }

    fn change(self, change: impl FnOnce(&mut Rows)) {
        if let Some(mut rows) = self.rows.get() {
            change(&mut rows);
            self.list.replace(rows.written());
            self.rows.set(Some(rows));
        }
    }

    fn type_face(self, place: Place, face: &str) {
        if let Some(rows) = &mut *self.rows.write() {
            rows.set(place, face);
            self.list.edit(rows.written(), true);
        }
    }
}

#[component]
pub fn PairRows(
    /// The text of the pairs.
    list: TextSource,
    /// The images that a face may be.
    album: Album,
    /// Which two of three or more columns make the pairs.
    #[prop(into)]
    columns: Signal<Option<[usize; 2]>>,
) -> impl IntoView {
    let read = move |text: &str| Rows::read(text, columns.get_untracked(), in_own_words);
    let rows = RwSignal::new(read(&untrack(|| list.typed())));
    let follow_the_text = move |text: &str| {
        if rows.read_untracked().as_ref().is_none_or(|rows| rows.written() != text) {
            rows.set(read(text));
        }
    };
    Effect::watch(move || (list.text(), columns.get()), move |(text, _), _, _| follow_the_text(text), false);
    let editor = Editor { list, album, rows, picking: RwSignal::default(), is_picking: RwSignal::new(false) };
    let count = move || editor.read(|rows| rows.faces.len());
    let lacking = Memo::new(move |_| editor.read(|rows| rows.lacking_pictures(picture_called)));
    let add_pictures = move |_| {
        let lacking = lacking.get();
        editor.change(|rows| {
            lacking.iter().for_each(|&(place, index)| rows.set(place, &written(&Drawing::Picture(index))))
        });
    };
    let row = move |row: usize| {
        view! {
            <li data-row=move || editor.read(|rows| rows.face((row, 0)) + &rows.face((row, 1)))>
                <FaceField editor place=(row, 0) />
                <FaceField editor place=(row, 1) />
                <button
                    aria-label=t!("rows-remove", row = row + 1)
                    disabled=move || row == count()
                    on:click=move |_| editor.change(|rows| drop(rows.faces.remove(row)))
                >
                    "×"
                </button>
            </li>
        }
    };
    let hindrance = move || match rows.read().is_some() {
        true => Either::Left(view! {
            <div class="row spread">
                <p class="note">{t!("rows-wide")}</p>
                <button on:click=move |_| editor.change(|rows| rows.has_more_columns = false)>{t!("rows-narrow")}</button>
            </div>
        }),
        false => Either::Right(view! { <p class="note">{t!("rows-too-many", most = MOST_LISTED)}</p> }),
    };
    view! {
        <Show when=move || rows.read().as_ref().is_some_and(|rows| !rows.has_more_columns) fallback=move || hindrance>
            <Show when=move || !lacking.read().is_empty()>
                <div class="row">
                    <button on:click=add_pictures>{move || t!("rows-add-pictures", count = lacking.read().len())}</button>
                </div>
            </Show>
            <ol class="pair-rows">
                <For each=move || 0..=count() key=|&row| row children=row />
            </ol>
        </Show>
        <Dialog title=t!("picker-title") class="wide" open=editor.is_picking>
            <Picker editor />
        </Dialog>
    }
}

/// A word to type over, or else the picture or image that is there.
#[component]
fn FaceField(editor: Editor, place: Place) -> impl IntoView {
    let (row, side) = (place.0 + 1, place.1 + 1);
    let face = Memo::new(move |_| editor.read(|rows| rows.face(place)));
    let drawing = Memo::new(move |_| {
        Some(Drawing::of(&face.read(), &editor.album.names())).filter(|drawing| drawing.word().is_none())
    });
    let pick = move |_| {
        editor.picking.set(place);
        editor.is_picking.set(true);
    };
    let icon = move || match drawing.get() {
        Some(drawing) => view! { <DrawingTile drawing /> }.into_any(),
        None => view! {
            <svg viewBox="0 0 24 24" class="icon" aria-hidden="true">
                <path d="M5 6h14v12H5zM5 16l4-4 3 3 2-2 5 4M15 9.5h.1" />
            </svg>
        }
        .into_any(),
    };
    view! {
        <input
            type="text"
            dir="auto"
            autocomplete="off"
            autocapitalize="off"
            aria-label=t!("rows-face", row = row, side = side)
            prop:value=move || face.get()
            on:input:target=move |event| editor.type_face(place, &event.target().value())
        />
        <button class:drawn=move || drawing.read().is_some() aria-label=t!("rows-pick", row = row, side = side) on:click=pick>
            {icon}
        </button>
    }
}

/// The user's images and the built-in pictures. It starts by looking for the other face's word.
#[component]
fn Picker(editor: Editor) -> impl IntoView {
    let (row, side) = editor.picking.get();
    let known =
        [side, 1 - side].into_iter().find_map(|side| picture_called(&editor.read(|rows| rows.face((row, side)))));
    let sought = RwSignal::new(known.map(picture_name).unwrap_or_default());
    let found = Memo::new(move |_| {
        let images = editor.album.names().into_iter().rev().map(Drawing::Image);
        let is_found = |drawing: &Drawing| folded(&drawing.name()).contains(&folded(&sought.read()));
        images.chain((0..PICTURE_COUNT).map(Drawing::Picture)).filter(is_found).collect::<Vec<_>>()
    });
    // An image that has just been added is the one that is wanted, whatever its name.
    Effect::watch(move || editor.album.names(), move |_, _, _| sought.set(String::new()), false);
    let tile = move |drawing: Drawing| {
        let (name, face) = (drawing.name(), written(&drawing));
        let choose = move |_| {
            editor.change(|rows| rows.set((row, side), &face));
            editor.is_picking.set(false);
        };
        view! {
            <button aria-label=name.clone() title=name on:click=choose>
                <DrawingTile drawing />
            </button>
        }
    };
    view! {
        <Pictures />
        <TextField label=t!("picker-find") value=sought on_input=move |text: String| sought.set(text) />
        <ImageAdder album=editor.album>
            <div class="gallery tiles">
                <For each=move || found.get() key=written children=tile />
            </div>
            <Show when=move || found.read().is_empty()>
                <p class="note">{t!("picker-nothing")}</p>
            </Show>
        </ImageAdder>
    }
}

#[test]
fn an_edit_keeps_titles_halves_and_every_other_face() {
    let mut rows = Rows::read("Week 3:\ncat\nsum = \"1+1=2\"\nowl = búho", None, str::to_owned).unwrap();
    assert_eq!(rows.lacking_pictures(crate::spot::picture_for), [((0, 1), crate::spot::picture_for("cat").unwrap())]);
    rows.set((2, 0), "");
    rows.set((3, 1), " pez ");
    assert_eq!(rows.written(), "# Week 3:\ncat =\nsum = \"1+1=2\"\n= búho\n= pez\n");
}
