//! Addresses of the form `#/PAGE?name=value&…`.

use super::routes::Page;
use std::fmt;

/// No page has half as many. An address with more is not read to its end.
const MOST_PARAMETERS: usize = 64;

/// Named values, as an address or a stored record holds them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &str) -> Query {
        let mut query = Query::default();
        for (name, value) in form_urlencoded::parse(text.as_bytes()).take(MOST_PARAMETERS) {
            // `amp;` is what is left when an HTML snippet's address is pasted into the address bar.
            query.set(&name.trim_start_matches("amp;").to_ascii_lowercase(), &value);
        }
        query
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, name: &str, value: &str) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = value.into(),
            None => self.0.push((name.into(), value.into())),
        }
    }

    pub fn with(mut self, name: &str, value: &str) -> Query {
        self.set(name, value);
        self
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(known, _)| known != name);
    }

    pub fn remove_all(&mut self, names: impl IntoIterator<Item = &'static str>) {
        names.into_iter().for_each(|name| self.remove(name));
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Makes each of `names` what it is in `other`, or absent if it is absent there.
    pub fn copy(&mut self, other: &Query, names: impl IntoIterator<Item = &'static str>) {
        for name in names {
            match other.get(name) {
                Some(value) => self.set(name, value),
                None => self.remove(name),
            }
        }
    }

    /// Only these names, where it has them.
    pub fn only(&self, names: impl IntoIterator<Item = &'static str>) -> Query {
        let mut some = Query::default();
        some.copy(self, names);
        some
    }

    /// In the order of its names, so that two which say the same are equal.
    pub fn sorted(mut self) -> Query {
        self.0.sort_unstable();
        self
    }

    pub fn merge(&mut self, other: &Query) {
        other.0.iter().for_each(|(name, value)| self.set(name, value));
    }

    pub fn merged(mut self, other: &Query) -> Query {
        self.merge(other);
        self
    }

    /// Leaves out the longest values until it is written in at most `length` characters. True if any went.
    pub fn shorten_to(&mut self, length: usize) -> bool {
        let before = self.0.len();
        self.0.retain(|(_, value)| value.len() <= length);
        while self.to_string().len() > length
            && let Some(longest) = (0..self.0.len()).max_by_key(|&at| self.0[at].1.len())
        {
            self.0.remove(longest);
        }
        self.0.len() < before
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let encoded = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish();
        // People read and edit lists such as `hand=5C,9D`, and a comma needs no escape there.
        f.write_str(&encoded.replace("%2C", ","))
    }
}

/// What follows the `#` of an address. It displays with the `#`.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub path: String,
    pub query: Query,
}

impl Address {
    pub fn of(page: Page) -> Address {
        Address { path: page.path().into(), query: Query::default() }
    }

    pub fn parse(fragment: &str) -> Address {
        let fragment = fragment.trim_start_matches('#');
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        Address { path: format!("/{}", path.trim_matches('/')), query: Query::parse(query) }
    }

    pub fn page(&self) -> Option<Page> {
        Page::at(&self.path)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}{}{}", self.path, if self.query.0.is_empty() { "" } else { "?" }, self.query)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn a_malformed_escape_is_left_as_it_is() {
        let query = Query::parse("a=%+5&b=%&amp;C=%41");
        assert_eq!([query.get("a"), query.get("b"), query.get("c")], [Some("% 5"), Some("%"), Some("A")]);
    }

    #[test]
    fn lists_stay_readable() {
        assert_eq!(Address::parse("#esme/?hand=5C%2C9D").to_string(), "#/esme?hand=5C,9D");
    }

    #[test]
    fn only_what_is_too_long_is_left_out() {
        let mut query = Query::default().with("seed", "7").with("words", &"é".repeat(10));
        assert!(!query.shorten_to(100));
        assert!(query.shorten_to(30));
        assert_eq!(query.to_string(), "seed=7");
    }

    proptest! {
        #[test]
        fn any_value_comes_back(value in "(.|%2C)*") {
            let query = Query::default().with("cards", &value);
            prop_assert_eq!(Query::parse(&query.to_string()), query);
        }
    }
}
