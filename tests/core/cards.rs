//! Cards typed in another language.

use parlour::cards::{Card, CardWord, CardsError, Rank, Suit, parse_cards, parse_cards_with};

#[test]
fn another_languages_words_are_read_beside_the_english_codes() {
    let rank = |number: u8| Some(CardWord::Rank(Rank::KING.after(number)));
    let meaning = |word: &str| match word.to_lowercase().as_str() {
        "as" => rank(1),
        "v" => rank(11),
        "d" | "dame" => rank(12),
        "herz" | "cœur" => Some(CardWord::Suit(Suit::Hearts)),
        "de" => Some(CardWord::Joiner),
        "et" => Some(CardWord::Filler),
        "fou" => Some(CardWord::Joker),
        _ => None,
    };
    for (typed, codes) in [
        ("as de cœur et AS", "AH AS"),
        ("Herz-Dame herzas DD", "QH AH QD"),
        ("V♠D♦ D ♣", "JS QD QC"),
        ("D5 5C D 6", "5D 5C 6D"),
    ] {
        assert_eq!(parse_cards_with(typed, &meaning), parse_cards(codes), "{typed}");
    }
    assert_eq!(parse_cards_with("5S fou", &meaning), Err(CardsError::Joker { place: 2 }));
    let unknown = CardsError::Unknown { token: "dame de rien".into(), place: 1 };
    assert_eq!(parse_cards_with("dame de rien", &meaning), Err(unknown));
    assert!(Card::all().all(|card| parse_cards_with(&card.to_string(), &meaning) == Ok(vec![card])));
}
