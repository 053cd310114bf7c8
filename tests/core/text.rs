//! Files' bytes, and lists of words.

use crate::common;
use parlour::text::{read_file, read_words};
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
