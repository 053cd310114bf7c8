//! The user's own images. They are kept in memory only.

use crate::ui::markup::{escape, listed};
use crate::ui::platform::{dom, slow::Errands};
use crate::ui::prelude::*;
use crate::ui::widgets::file_input::{Take, drop_zone, file_button};
use parlour::spot::PICTURE_COUNT;
use parlour::text::quoted;
use std::{cell::RefCell, rc::Rc};
use web_sys::File;

const MAX_BYTES: usize = 20 << 20;

struct Image {
    name: String,
    url: String,
}

thread_local! {
    static IMAGES: RefCell<Vec<Image>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy)]
pub struct Images {
    count: RwSignal<usize>,
    /// The last files that could not be used, each with the reason.
    refused: RwSignal<Vec<String>>,
    errands: Errands,
}

impl Images {
    pub fn new() -> Images {
        Images {
            count: RwSignal::new(IMAGES.with_borrow(Vec::len)),
            refused: RwSignal::new(Vec::new()),
            errands: Errands::new(),
        }
    }

    pub fn names(self) -> Vec<String> {
        self.count.track();
        IMAGES.with_borrow(|images| images.iter().map(|image| image.name.clone()).collect())
    }

    /// Defines each image once, where both the page and the printed sheets can use it.
    fn changed(self) {
        let define = |(at, image): (usize, &Image)| {
            format!("<image id='image-{at}' x='-200' y='-200' width='400' height='400' href='{}'/>", escape(&image.url))
        };
        if let Some(holder) = dom::by_id("images") {
            holder.set_inner_html(&IMAGES.with_borrow(|images| {
                format!("<svg><defs>{}</defs></svg>", images.iter().enumerate().map(define).collect::<String>())
            }));
        }
        self.count.set(IMAGES.with_borrow(Vec::len));
    }

    /// One at a time, since a phone cannot hold dozens of photographs at full size.
    fn add(self, mut files: std::vec::IntoIter<File>) {
        let refuse = move |file: &File, why: &str| {
            self.refused.update(|refused| refused.push(format!("{} ({why})", quoted(&file.name()))))
        };
        while let Some(file) = files.next() {
            if IMAGES.with_borrow(Vec::len) >= PICTURE_COUNT {
                refuse(&file, "no deck needs more images");
            } else if file.size() > MAX_BYTES as f64 {
                refuse(&file, "over 20 MB");
            } else {
                return self.errands.read_image(&file.clone(), move |url| {
                    match url {
                        None => refuse(&file, "not an image that this browser can read"),
                        Some(url) if IMAGES.with_borrow(|images| images.iter().any(|image| image.url == url)) => {
                            refuse(&file, "the same as another")
                        }
                        Some(url) => IMAGES.with_borrow_mut(|images| images.push(Image { name: file.name(), url })),
                    }
                    self.add(files);
                });
            }
        }
        self.changed();
    }

    pub fn view(self) -> AnyView {
        // The page may have been left while images were still being added.
        self.changed();
        let take: Take = Rc::new(move |files| {
            self.refused.set(Vec::new());
            self.add(files.into_iter());
        });
        let remove = move |at: usize| {
            IMAGES.with_borrow_mut(|images| drop(images.drain(at..images.len().min(at + 1))));
            self.changed();
        };
        let thumbnail = |(at, name): (usize, &String)| {
            format!(
                "<button type='button' data-pick='{at}' aria-label='Remove {}'><svg viewBox='-200 -200 400 400'><use href='#image-{at}'/></svg></button>",
                escape(name)
            )
        };
        let contents = vec![
            row([file_button("images-file".into(), true, take.clone())]),
            note(
                "Choose or drop images; tap one to remove it. They never leave this device, so a shared link does not carry them.",
            ),
            error(move || {
                Some(self.refused.get())
                    .filter(|refused| !refused.is_empty())
                    .map(|refused| format!("Not used: {}.", listed(&refused)))
            }),
            picking(
                live_drawing("gallery tiles", move || self.names().iter().enumerate().map(thumbnail).collect()),
                remove,
            ),
        ];
        drop_zone(contents, take)
    }
}
