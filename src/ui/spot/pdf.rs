//! The printed sheets as a PDF, which keeps its size in browsers that print pages too large.

use super::paper::{PAGE_MARGIN, Printing};
use crate::ui::platform::cards::Photograph;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref};

const POINTS_A_MM: f32 = 72.0 / 25.4;
const SHEET: Name = Name(b"Sheet");

/// A page for each sheet, which lies at the top and in the middle, as it does in print.
pub fn document(sheets: &[Photograph], printing: &Printing) -> Vec<u8> {
    let [width, height] = printing.paper.millimetres().map(|length| length * POINTS_A_MM);
    let (catalog, tree) = (Ref::new(1), Ref::new(2));
    let ids = |index: usize| [3, 4, 5].map(|first| Ref::new(first + 3 * index as i32));
    let mut pdf = Pdf::new();
    let mut root = pdf.catalog(catalog);
    let mut asks = root.pages(tree).viewer_preferences();
    asks.pair(Name(b"PrintScaling"), Name(b"None"));
    if printing.backs {
        asks.pair(Name(b"Duplex"), Name(b"DuplexFlipLongEdge"));
    }
    asks.finish();
    root.finish();
    pdf.pages(tree).kids((0..sheets.len()).map(|index| ids(index)[0])).count(sheets.len() as i32);
    for (index, sheet) in sheets.iter().enumerate() {
        let [page_id, image_id, content_id] = ids(index);
        let first_alike = sheets.iter().position(|other| other.bytes == sheet.bytes).unwrap_or(index);
        let mut page = pdf.page(page_id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(content_id);
        page.resources().x_objects().pair(SHEET, ids(first_alike)[1]);
        page.finish();
        if first_alike == index {
            let mut image = pdf.image_xobject(image_id, &sheet.bytes);
            image.filter(Filter::DctDecode);
            image.width(sheet.pixels[0]).height(sheet.pixels[1]).bits_per_component(8).color_space().device_rgb();
        }
        let [across, down] = sheet.millimetres.map(|length| length * POINTS_A_MM);
        let (left, bottom) = ((width - across) / 2.0, height - PAGE_MARGIN as f32 * POINTS_A_MM - down);
        let mut content = Content::new();
        content.transform([across, 0.0, 0.0, down, left, bottom]).x_object(SHEET);
        pdf.stream(content_id, &content.finish());
    }
    pdf.finish()
}
