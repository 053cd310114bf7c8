//! Guesses whether the first row of a list names its columns, and which two of them make the pairs.

use super::is_among;

const FRONTS: &str = "word words term terms front question expression fact palabra término mot terme wort begriff \
    vokabel frage pregunta 単語 单词 слово słowo parola";
const BACKS: &str = "meaning translation definition back answer picture traducción significado definición respuesta \
    traduction sens définition réponse übersetzung bedeutung antwort 意味 意思 перевод tłumaczenie traduzione";
const LANGUAGES: [&str; 14] = [
    "english anglais englisch inglés inglese inglês engels angielski английский 英語 英语 영어 en",
    "french français französisch francés francese francês frans francuski フランス語 法语 fr",
    "german allemand deutsch alemán tedesco alemão duits niemiecki de",
    "spanish espagnol spanisch español spagnolo espanhol spaans hiszpański es",
    "italian italien italienisch italiano",
    "portuguese portugais portugiesisch portugués português",
    "dutch néerlandais niederländisch neerlandés nederlands",
    "latin latein latín latino",
    "polish polonais polnisch polaco polski",
    "russian russe russisch ruso русский",
    "japanese japonais japanisch japonés 日本語",
    "chinese chinois chinesisch chino 中文 汉语",
    "korean coréen koreanisch coreano 한국어",
    "arabic arabe arabisch árabe العربية",
];
/// Enough rows to tell how a column is written.
const JUDGED_ROWS: usize = 200;

fn language(text: &str) -> Option<usize> {
    LANGUAGES.iter().position(|names| is_among(names, text))
}

fn is_a_column_name(text: &str) -> bool {
    is_among(FRONTS, text) || is_among(BACKS, text) || language(text).is_some()
}

/// `English = inglés` is a pair, and so is `French = Deutsch` in a list of languages.
pub fn has_known_names(first: &[String], below: &[&[String]]) -> bool {
    let languages = Vec::from_iter(first.iter().filter_map(|name| language(name)));
    let lists_languages = below.iter().take(3).any(|row| row.iter().all(|cell| language(cell).is_some()));
    first.iter().filter(|name| is_a_column_name(name)).count() >= first.len().min(2)
        && languages.windows(2).all(|two| two[0] != two[1])
        && !lists_languages
}

/// In any language, a heading tends to have a capital, or letters, where its column has none.
pub fn stands_out(first: &[String], below: &[&[String]]) -> bool {
    let differs = |(column, name): (usize, &String)| {
        let cells = Vec::from_iter(below.iter().take(JUDGED_ROWS).filter_map(|row| row.get(column)));
        let only_it =
            |has: fn(&str) -> bool| has(name) && 10 * cells.iter().filter(|cell| has(cell)).count() < cells.len();
        only_it(|text| text.starts_with(char::is_uppercase)) || only_it(|text| text.contains(char::is_alphabetic))
    };
    let could_head = |name: &String| name.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    below.len() > 2 && first.iter().all(could_head) && first.iter().enumerate().any(differs)
}

/// A word and its meaning where the first row names them, and otherwise the first two.
pub fn likely_columns(first: &[String]) -> [usize; 2] {
    let named = |names: &str| first.iter().position(|name| is_among(names, name));
    let languages = || (0..first.len()).filter(|&column| language(&first[column]).is_some());
    let front = named(FRONTS).or(languages().next()).unwrap_or(0);
    let back = named(BACKS).filter(|&back| back != front).or(languages().find(|&column| column != front));
    [front, back.unwrap_or(usize::from(front == 0))]
}
