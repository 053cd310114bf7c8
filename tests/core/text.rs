//! Files' bytes, and lists of words.

use crate::common;
use parlour::text::{PairLine, read_file, read_file_from, read_pairs, read_words};
use std::fs;

#[test]
fn one_bad_byte_spoils_one_character() {
    let file = read_file(b"\xef\xbb\xbfcaf\xc3\xa9\nth\xff\n\xc3\xa9t\xc3\xa9").unwrap();
    assert_eq!((file.text.as_str(), file.damaged_line), ("café\nth\u{fffd}\nété", Some(2)));
}

#[test]
fn older_encodings_are_read() {
    let japanese = "いぬ、ねこ、さかな、とり、うさぎ";
    assert_eq!(read_file(&encoding_rs::SHIFT_JIS.encode(japanese).0).unwrap().text, japanese);
    assert_eq!(read_file(b"cr\xe8me br\xfbl\xe9e,\xa35").unwrap().text, "crème brûlée,£5");
    assert!(read_file(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").is_err());
}

#[test]
fn every_sample_has_seven_words_however_it_is_saved() {
    let samples = common::samples("words-");
    assert_eq!(samples.len(), 3);
    for text in samples.iter().flat_map(|path| common::saved_again(&fs::read_to_string(path).unwrap())) {
        let words = read_words(&text, false).words;
        assert!(words.len() == 7 && words.concat().chars().all(|c| c.is_alphabetic() || c == ' '), "{words:?}");
    }
}

#[test]
fn markers_titles_and_separators_are_not_words() {
    for text in [
        "Week 3 spellings\n1. ant\n2) ice cream\n3.bee",
        "Animals:\n• ant, ice cream\n• bee",
        "- ant\nice cream, bee\n- ant\n- bee",
        "ant，ice cream、bee",
        "word\nant\nice cream\nbee",
        "1\tant\n2\tice cream\n3\tbee",
        "\"ant\"\n\"ice cream\"\n\"bee\"\n",
    ] {
        assert_eq!(read_words(text, false).words, ["ant", "ice cream", "bee"], "{text}");
    }
}

fn pairs(text: &str) -> String {
    let pair = |(_, line)| match line {
        PairLine::Pair(faces) => Some(faces.join("=")),
        PairLine::Title(_) => None,
        other => Some(format!("{other:?}")),
    };
    Vec::from_iter(read_pairs(text).into_iter().filter_map(pair)).join("; ")
}

#[test]
fn the_readers_region_settles_an_old_encoding() {
    let polish = fs::read("tests/samples/exports/words-polish-1250.csv").unwrap();
    for (region, encoding) in [("PL", None), ("US", Some("windows-1250"))] {
        assert!(read_file_from(&polish, region, encoding).unwrap().text.starts_with("żółw\nkoń\n"));
    }
    for (region, encoding, text) in [
        ("CZ", encoding_rs::WINDOWS_1250, "kůň, žába, řeka"),
        ("TR", encoding_rs::WINDOWS_1254, "kuş, ağaç, balık"),
        ("US", encoding_rs::WINDOWS_1252, "tea,£5"),
        ("419", encoding_rs::WINDOWS_1252, "niño, árbol"),
    ] {
        assert_eq!(read_file_from(&encoding.encode(text).0, region, None).unwrap().text, text);
    }
}

#[test]
fn flashcard_exports_give_their_pairs() {
    let sample = |name: &str| fs::read_to_string(format!("tests/samples/exports/words-{name}")).unwrap();
    let eight = "gato=cat; perro=dog; luna=moon; sol=sun; casa=house; libro=book; mesa=table; agua=water";
    for name in ["anki-all-columns.txt", "anki-html.txt", "quizlet-semicolon.txt"] {
        assert_eq!(pairs(&sample(name)), eight);
    }
    assert_eq!(read_words(&sample("anki-html.txt"), false).words[..4], ["gato", "cat", "perro", "dog"]);
    assert!(pairs(&sample("csv-header.csv")).starts_with("猫=cat; 犬=dog; 見る=to see, to watch; "));
    assert_eq!(pairs("#separator:Semicolon\n#html:false\na<b;<i>\nc;d"), "a<b=<i>; c=d");
    for between_faces in ["\t", ",", " - ", "::", " / "] {
        for between_cards in ["\n", ";", "\n\n", "||", "###"] {
            let cards = [["el gato", "cat"], ["ver", "to see, to watch"], ["sol", "sun"], ["luna", "moon"]];
            let text = cards.map(|faces| faces.join(between_faces) + between_cards).concat();
            assert_eq!(pairs(&text), cards.map(|faces| faces.join("=")).join("; "), "{text}");
        }
    }
}

#[test]
fn a_heading_is_told_from_a_pair_in_any_language() {
    let body = "cat\tchat\ndog\tchien\nmoon\tlune";
    for (first, is_heading) in [
        ("Anglais\tFrançais", true),
        ("english\tfrench", true),
        ("Englanti\tRanska", true),
        ("英語\tフランス語", true),
        ("English\tanglais", false),
        ("Monday\tlundi", false),
    ] {
        assert_eq!(pairs(&format!("{first}\n{body}")) == pairs(body), is_heading, "{first}");
    }
    assert_eq!(read_words(&format!("Anglais\tFrançais\n{body}"), false).title_lines, [1]);
}

#[test]
fn a_day_is_not_a_marker() {
    assert_eq!(
        pairs("1. Mai = May 1\n2. Mai = May 2\n3. Oktober = October 3rd"),
        "1. Mai=May 1; 2. Mai=May 2; 3. Oktober=October 3rd"
    );
    assert_eq!(pairs("1. Mai = Labour Day\n3. Oktober = Unity Day"), "1. Mai=Labour Day; 3. Oktober=Unity Day");
    assert_eq!(pairs("1. Januar = January\n2. Februar = February"), "Januar=January; Februar=February");
    assert_eq!(read_words("1. Mai\n3. Oktober", false).words, ["1. Mai", "3. Oktober"]);
}
