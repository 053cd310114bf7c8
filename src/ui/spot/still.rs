//! Drawings frozen into images. A page of live ones has thousands of shapes, and every repaint goes through them all.

use crate::ui::markup::{escape, picture};
use crate::ui::platform::{dom, slow::Errands};
use crate::ui::prelude::*;

/// Turns true once the built-in pictures have arrived, or have failed to. [`still`] needs them.
pub fn pictures_settled() -> RwSignal<bool> {
    let settled = RwSignal::new(dom::by_id("picture-0").is_some());
    if !settled.get_untracked() {
        Errands::new().load_pictures(move |_| settled.set(true));
    }
    settled
}

/// Like [`picture`], but as one element. Words stay live, since they need the page's fonts and may not be valid XML.
pub fn still(view_box: &str, label: &str, body: &str) -> String {
    if body.contains("<text") {
        return picture(view_box, label, body);
    }
    let ids = body.split("href='#").skip(1).filter_map(|rest| rest.split('\'').next());
    let pictures: String = ids.filter_map(dom::by_id).map(|picture| picture.outer_html()).collect();
    let svg =
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view_box}'><defs>{pictures}</defs>{body}</svg>");
    let data = svg.replace('"', "'").replace('#', "%23").replace('&', "%26");
    format!("<img alt='{}' draggable='false' src=\"data:image/svg+xml;charset=utf-8,{data}\">", escape(label))
}
