//! What to paste into course notes.

use crate::ui::query::Address;
use crate::ui::settings::{Param, common::Embed};

#[derive(Clone, PartialEq)]
pub struct Embedding {
    /// The address of the app's page.
    pub app: String,
    pub address: Address,
    pub title: String,
    /// In pixels.
    pub height: u32,
}

/// On one line, since a blank one ends a block of HTML in Markdown.
fn attribute(name: &str, value: &str) -> String {
    let value = html_escape::encode_double_quoted_attribute(value).replace('\n', "&#10;").replace('\r', "&#13;");
    format!(" {name}=\"{value}\"")
}

impl Embedding {
    /// It is not `loading="lazy"`, which would leave it blank on paper.
    fn iframe(&self, extra: &str) -> String {
        format!(
            "<iframe{}{} width=\"100%\" height=\"{}\" style=\"border:0;border-radius:12px\" \
             allow=\"screen-wake-lock; clipboard-write; fullscreen\"{extra}></iframe>",
            attribute("src", &format!("{}{}", self.app, self.address)),
            attribute("title", &self.title),
            self.height
        )
    }

    pub fn html(&self) -> String {
        self.iframe("")
    }

    pub fn quarto(&self) -> String {
        format!("```{{=html}}\n{}\n```", self.iframe(" data-external=\"1\""))
    }

    /// mystmd prints a raw block as text. Of a bare frame, it keeps the style and not the `height`.
    pub fn myst(&self) -> String {
        self.html().replace("style=\"border:0;", &format!("style=\"height:{}px;border:0;", self.height))
    }

    pub fn element(&self) -> String {
        let page = self.app.split('?').next().unwrap_or_default();
        let folder = page.rsplit_once('/').map_or("", |(folder, _)| folder);
        // A link can hold any name at all, and one such as `onclick` must not become an attribute.
        let is_parameter = |name: &str| {
            name.bytes().all(|letter| letter.is_ascii_lowercase())
                && (name == "only" || !name.starts_with("on"))
                && ![Embed::NAME, "", "page", "title", "height", "style", "hidden"].contains(&name)
        };
        let parameters = self.address.query.pairs().filter(|(name, _)| is_parameter(name));
        format!(
            "<script{} defer></script>\n<parlour-demo{}{}{} height=\"{}\"></parlour-demo>",
            attribute("src", &format!("{folder}/embed.js")),
            attribute("page", self.address.path.trim_start_matches('/')),
            String::from_iter(parameters.map(|(name, value)| attribute(name, value))),
            attribute("title", &self.title),
            self.height
        )
    }
}

#[test]
fn users_text_stays_text_in_the_element() {
    let embedding = Embedding {
        app: "https://example.edu/p/index.html?a=/".into(),
        address: Address::parse("#/key?table=%22%3E%0A%0A%26&onclick=x&a%3Db=1&only=summary&embed=1"),
        title: "Key".into(),
        height: 300,
    };
    assert_eq!(
        embedding.element(),
        "<script src=\"https://example.edu/p/embed.js\" defer></script>\n<parlour-demo page=\"key\" \
         table=\"&quot;&gt;&#10;&#10;&amp;\" only=\"summary\" title=\"Key\" height=\"300\"></parlour-demo>"
    );
}
