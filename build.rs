//! Lists the English messages for the app's `t!` to check against, and every language's names for pictures. The library
//! needs nothing from here.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "app")]
    {
        messages::list();
        messages::list_face_words();
    }
}

#[cfg(feature = "app")]
mod messages {
    use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
    use std::collections::{BTreeMap, BTreeSet};
    use std::{env, fs, path::Path, path::PathBuf};

    const ENGLISH: &str = "locales/en";

    /// Under each message's name, the subject of its file, and its words.
    type Catalog<'a> = BTreeMap<&'a str, (&'a str, Pattern<&'a str>)>;

    pub fn list() {
        println!("cargo::rerun-if-changed={ENGLISH}");
        let files = fs::read_dir(ENGLISH).expect("the catalog is there").flatten().filter_map(|file| {
            let subject = file.file_name().to_str()?.strip_suffix(".ftl")?.to_owned();
            Some((subject, fs::read_to_string(file.path()).ok()?))
        });
        let files = Vec::from_iter(files);
        let catalog = parsed(&files);
        let rows = catalog.iter().map(|(name, (subject, pattern))| {
            let placeholders = Vec::from_iter(BTreeSet::from_iter(placeholders(pattern, &catalog)));
            format!("Message {{ name: {name:?}, subject: {subject:?}, placeholders: &{placeholders:?} }},\n")
        });
        write("messages.rs", String::from_iter(rows));
    }

    /// A list that was written in one language must be read in every other, whose catalog has not been fetched.
    pub fn list_face_words() {
        let mut paths = Vec::from_iter(
            fs::read_dir("locales")
                .expect("the catalogs are there")
                .flatten()
                .map(|folder| folder.path().join("spot.ftl")),
        );
        paths.sort();
        let words = |path: &PathBuf| {
            let text = fs::read_to_string(path).ok()?;
            println!("cargo::rerun-if-changed={}", path.display());
            let is_wanted =
                |line: &&str| ["picture-", "face-picture ", "face-image "].iter().any(|start| line.starts_with(start));
            Some(format!(
                "{:?},",
                String::from_iter(text.lines().filter(is_wanted).map(|line| line.replacen(" = ", "=", 1) + "\n"))
            ))
        };
        write("face_words.rs", paths.iter().filter_map(words).collect());
    }

    fn write(name: &str, items: String) {
        let path = Path::new(&env::var("OUT_DIR").expect("cargo names a folder")).join(name);
        fs::write(path, format!("&[{items}]")).expect("the folder can be written");
    }

    fn parsed(files: &[(String, String)]) -> Catalog<'_> {
        let mut catalog = Catalog::new();
        for (subject, text) in files {
            let file = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(_, errors)| {
                let line = text[..errors[0].pos.start].split('\n').count();
                panic!("{ENGLISH}/{subject}.ftl, line {line}: {}", errors[0])
            });
            for entry in file.body {
                if let Entry::Message(Message { id, value: Some(pattern), .. }) = entry {
                    assert!(
                        catalog.insert(id.name, (subject, pattern)).is_none(),
                        "two messages are called {}",
                        id.name
                    );
                }
            }
        }
        catalog
    }

    fn placeholders<'a>(pattern: &Pattern<&'a str>, catalog: &Catalog<'a>) -> Vec<&'a str> {
        let of_element = |element: &PatternElement<&'a str>| match element {
            PatternElement::Placeable { expression } => of_expression(expression, catalog),
            PatternElement::TextElement { .. } => Vec::new(),
        };
        pattern.elements.iter().flat_map(of_element).collect()
    }

    fn of_expression<'a>(expression: &Expression<&'a str>, catalog: &Catalog<'a>) -> Vec<&'a str> {
        let of_inline = |inline: &InlineExpression<&'a str>| match inline {
            InlineExpression::VariableReference { id } => vec![id.name],
            InlineExpression::MessageReference { id, .. } => match catalog.get(id.name) {
                Some((_, pattern)) => placeholders(pattern, catalog),
                None => panic!("a message refers to {}, which is not in {ENGLISH}", id.name),
            },
            InlineExpression::Placeable { expression } => of_expression(expression, catalog),
            _ => Vec::new(),
        };
        match expression {
            Expression::Inline(inline) => of_inline(inline),
            Expression::Select { selector, variants } => {
                let cases = variants.iter().flat_map(|variant| placeholders(&variant.value, catalog));
                cases.chain(of_inline(selector)).collect()
            }
        }
    }
}
