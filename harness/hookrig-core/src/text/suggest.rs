//! Guessing what a misspelt name was meant to be.

use super::clip;

/// The known name that `typed` most likely misspells.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = clip(typed, 100).to_lowercase();
    let tolerated = (typed.len() / 3).max(1);
    known
        .into_iter()
        .map(|name| {
            (
                strsim::damerau_levenshtein(&typed, &name.to_lowercase()),
                name,
            )
        })
        .filter(|(distance, _)| *distance <= tolerated)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, name)| name)
}

/// The end of a sentence about an unknown name: a full stop, or a suggestion.
pub fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest(typed, known).map_or(".".into(), |meant| format!(". Did you mean `{meant}`?"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::swapped("outocme", Some("outcome"))]
    #[case::other_case("FIRED", Some("fired"))]
    #[case::unrelated("banana", None)]
    fn nearest_finds_a_misspelling(#[case] typed: &str, #[case] meant: Option<&str>) {
        assert_eq!(nearest(typed, ["outcome", "fired"]), meant);
    }
}
