//! The months, as English, German, Spanish and French write them.

const NAMES: [&str; 12] = [
    "january januar jänner enero janvier jan ene janv",
    "february februar febrero février feb févr",
    "march märz marzo mars mar mär mrz",
    "april abril avril apr abr avr",
    "may mai mayo",
    "june juni junio juin jun",
    "july juli julio juillet jul juil",
    "august agosto août aug ago",
    "september septiembre septembre sep sept",
    "october oktober octubre octobre oct okt",
    "november noviembre novembre nov",
    "december dezember diciembre décembre dec dez dic déc",
];
const LONGEST: usize = 10;

/// From 1.
pub fn month_called(word: &str) -> Option<u32> {
    let word = (word.len() <= LONGEST).then(|| word.to_lowercase())?;
    (1..).zip(NAMES).find(|(_, names)| names.split(' ').any(|name| name == word)).map(|(month, _)| month)
}
