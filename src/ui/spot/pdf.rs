//! The printed sheets as a PDF, which keeps its size in browsers that print pages too large.

use super::sheets::MARGIN;
use crate::ui::platform::{dom, files, files::Photograph};
use crate::ui::settings::spot::Paper;
use crate::ui::widgets::{ErrorMessage, Progress};
use crate::ui::words::t;
use leptos::{prelude::*, task::spawn_local};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref};

const POINTS_A_MM: f32 = 72.0 / 25.4;
const SHEET: Name = Name(b"Sheet");

/// A page for each sheet, which lies at the top and in the middle, as it does in print.
fn document(sheets: &[Photograph], paper: Paper) -> Vec<u8> {
    let [width, height] = paper.millimetres().map(|length| length * POINTS_A_MM);
    let (catalog, tree) = (Ref::new(1), Ref::new(2));
    let ids = |index: usize| [3, 4, 5].map(|first| Ref::new(first + 3 * index as i32));
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).kids((0..sheets.len()).map(|index| ids(index)[0])).count(sheets.len() as i32);
    for (index, sheet) in sheets.iter().enumerate() {
        let [page_id, image_id, content_id] = ids(index);
        let mut page = pdf.page(page_id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(content_id);
        page.resources().x_objects().pair(SHEET, image_id);
        page.finish();
        let mut image = pdf.image_xobject(image_id, &sheet.jpeg);
        image.filter(Filter::DctDecode);
        image.width(sheet.pixels[0]).height(sheet.pixels[1]).bits_per_component(8).color_space().device_rgb();
        image.finish();
        let [across, down] = sheet.millimetres.map(|length| length * POINTS_A_MM);
        let (left, bottom) = ((width - across) / 2.0, height - MARGIN as f32 * POINTS_A_MM - down);
        let mut content = Content::new();
        content.transform([across, 0.0, 0.0, down, left, bottom]).x_object(SHEET);
        pdf.stream(content_id, &content.finish());
    }
    pdf.finish()
}

/// Saves the sheets that the page would print.
#[component]
pub fn SavePdf(
    /// The size of its pages.
    #[prop(into)]
    paper: Signal<Paper>,
    /// False while the cards would be blank.
    #[prop(into)]
    is_ready: Signal<bool>,
) -> impl IntoView {
    let (percent, has_failed) = (RwSignal::new(None::<usize>), RwSignal::new(false));
    // Each run has a number, so that one which was cancelled cannot finish in a later one's place.
    let latest = StoredValue::new(0);
    let cancel = move |()| {
        *latest.write_value() += 1;
        percent.set(None);
    };
    let save = move |_| {
        let (run, paper, sheets) = (latest.get_value(), paper.get(), dom::printed_sheets());
        percent.set(Some(0));
        has_failed.set(false);
        spawn_local(async move {
            let mut taken = Vec::new();
            for sheet in &sheets {
                let photograph = files::photograph(sheet).await;
                if latest.try_get_value() != Some(run) {
                    return;
                }
                let Some(photograph) = photograph else {
                    has_failed.set(true);
                    return percent.set(None);
                };
                taken.push(photograph);
                percent.set(Some(100 * taken.len() / sheets.len()));
            }
            files::save_bytes("deck.pdf", &document(&taken, paper));
            percent.set(None);
        });
    };
    let is_busy = move || percent.get().is_some();
    view! {
        <button data-testid="save-pdf" disabled=move || is_busy() || !is_ready.get() on:click=save>
            {t!("save-pdf")}
        </button>
        <Show when=is_busy>
            <Progress label=t!("saving") percent=Signal::derive(move || percent.get().unwrap_or(0)) on_cancel=cancel />
        </Show>
        <ErrorMessage message=move || has_failed.get().then(|| t!("pdf-failed")) />
    }
}
