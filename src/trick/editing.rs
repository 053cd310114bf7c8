//! What an editor needs: the part that each word plays, and the words that could come next.

use super::check::Checker;
use super::lexer::{self, Piece, Span};
use super::parse::{OPENERS, Parser, card_called, is_keyword};
use super::{Kind, Script};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// It starts a statement.
    Opener,
    Keyword,
    /// A figure or a card.
    Literal,
    Name,
    Prose,
    Comment,
}

/// In the order of the text. Signs have no role.
pub fn roles(text: &str) -> Vec<(Span, Role)> {
    let (pieces, comments) = lexer::split(text);
    let mut roles = Vec::from_iter(comments.into_iter().map(|span| (span, Role::Comment)));
    for Piece { tokens, rest, .. } in &pieces {
        let has_prefix = tokens.get(1).is_some_and(|token| token.text == ":") && !OPENERS.contains(&&*tokens[0].text);
        for (at, token) in tokens.iter().enumerate().filter(|(_, token)| !token.is_sign()) {
            let is_first = at == if has_prefix { 2 } else { 0 };
            let role = match &*token.text {
                word if is_first && (OPENERS.contains(&word) || word == "down") => Role::Opener,
                "as" if tokens[0].text == "cards" => Role::Literal,
                word if is_keyword(word)
                    || ["deck", "dealt", "order", "groups", "suits", "ranks", "out"].contains(&word) =>
                {
                    Role::Keyword
                }
                word if token.is_number() || card_called(word).is_some() => Role::Literal,
                _ => Role::Name,
            };
            roles.push((token.span.clone(), role));
        }
        if matches!(&*tokens[0].text, "title" | "say") && !rest.is_empty() {
            roles.push((lexer::span_in(text, rest), Role::Prose));
        }
    }
    roles.sort_by_key(|(span, _)| span.start);
    roles
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Completions {
    /// The start of a word that has been typed, which a completion replaces.
    pub typed: Span,
    /// Each word, with its kind if it is one of the script's own names.
    pub words: Vec<(String, Option<Kind>)>,
    /// The word that the statement starts with, once it has one.
    pub opener: Option<&'static str>,
}

/// The parser itself says what could come at `cursor`, so nothing is offered that it would refuse there.
pub fn completions(text: &str, cursor: usize) -> Completions {
    let Some(before) = text.get(..cursor).filter(|before| before.len() <= Script::MOST_BYTES) else {
        return Completions::default();
    };
    let (mut pieces, comments) = lexer::split(before);
    let is_open = |piece: &mut Piece| !before[piece.span.end..].contains([';', '；', '\n', '\r', '\u{2028}']);
    let mut piece =
        pieces.pop_if(is_open).unwrap_or(Piece { line: 0, span: cursor..cursor, tokens: Vec::new(), rest: "" });
    let started = piece.tokens.pop_if(|last| last.span.end == cursor && !last.is_sign());
    let (typed, start) = started.map_or((cursor..cursor, String::new()), |token| (token.span, token.text));

    let mut checker = Checker::default();
    pieces.iter().for_each(|piece| checker.add(piece));
    let faces = checker.faces_or_any();
    let mut parser = Parser::new(&piece, &faces, &mut checker.names, checker.known);
    let _ = parser.statement();
    let is_in_a_comment = comments.last().is_some_and(|comment| comment.end == cursor);
    let is_wanted = parser.is_at_the_end() && !is_in_a_comment;
    let Parser { expected: (keywords, kinds), opened: opener, .. } = parser;
    let names = kinds.into_iter().flat_map(|kind| {
        let names = &checker.names;
        match kind {
            Kind::Pile => &names.piles[..],
            Kind::Card => &names.cards[1..],
            _ => &names.numbers[..],
        }
        .iter()
        .map(move |name| (name.to_string(), Some(kind)))
    });
    let keywords = keywords
        .into_iter()
        .filter(|&word| word.starts_with(char::is_alphabetic) && !word.starts_with("color"))
        .map(|word| (word.to_owned(), None));
    let mut words = Vec::new();
    for word in names.chain(keywords).filter(|(word, _)| is_wanted && word.starts_with(&start) && *word != start) {
        words.extend((!words.contains(&word)).then_some(word));
    }
    Completions { typed, words, opener }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn offered(text: &str) -> Vec<String> {
        completions(text, text.len()).words.into_iter().map(|(word, _)| word).collect()
    }

    #[test]
    fn only_what_fits_is_offered() {
        assert_eq!(offered("cards 8\nre"), ["reveal", "repeat", "reverse"]);
        assert_eq!(offered("cards 8; deal 4 to left right; gather r"), ["right"]);
        assert_eq!(offered("cards 8; pick tens 1..3; cut t"), ["tens", "top"]);
        assert_eq!(offered("cards 8; faro "), ["out", "in"]);
        assert_eq!(offered("cards deck; claim top is s"), ["spades", "size", "suit"]);
        assert_eq!([offered("cards 8 # re"), offered("say re"), offered("cards 8; xyzzy t")], [[""; 0]; 3]);
    }

    #[test]
    fn each_word_has_its_role() {
        let text = "left: put 2 on x # why\nsay Hi; there";
        let roles = Vec::from_iter(roles(text).into_iter().map(|(span, role)| format!("{}={role:?}", &text[span])));
        assert_eq!(
            roles.join(" "),
            "left=Name put=Opener 2=Literal on=Keyword x=Name # why=Comment say=Opener Hi; there=Prose"
        );
    }

    proptest! {
        #[test]
        fn no_text_or_cursor_panics(text in "((cards|note|claim|deal|say|let|apart|top|of|to|[a-c1-3]|[-:;#(=…é\n])[ ]?){0,12}", cursor in 0..60usize) {
            prop_assert!(completions(&text, cursor).typed.end <= text.len());
            prop_assert!(roles(&text).windows(2).all(|pair| pair[0].0.end <= pair[1].0.start));
        }
    }
}
