//! Lists of gitignore patterns, without braces and whatever the case.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use ignore::Match;
use ignore::gitignore::{Gitignore, GitignoreBuilder};

/// The position of the pattern that covers a relative path, itself or through a directory above it.
pub fn covering(patterns: &[&str], path: &Path) -> Option<usize> {
    let path = one_byte_a_character(patterns, path);
    let patterns: Vec<_> = patterns.iter().map(|pattern| compiled(pattern)).collect();
    // From the top down, since no later `!pattern` takes a file back out of a covered directory.
    let mut level = PathBuf::new();
    for name in path.components() {
        level.push(name);
        let is_directory = level != path;
        if let Some(position) = covering_level(&patterns, &level, is_directory) {
            return Some(position);
        }
    }
    None
}

/// The last pattern that matches decides, and it may be a `!pattern`.
fn covering_level(patterns: &[Arc<Gitignore>], level: &Path, is_directory: bool) -> Option<usize> {
    for (position, pattern) in patterns.iter().enumerate().rev() {
        match pattern.matched(level, is_directory) {
            Match::Ignore(_) => return Some(position),
            Match::Whitelist(_) => return None,
            Match::None => {}
        }
    }
    None
}

/// To the matcher, `?` is one byte. Patterns of plain ASCII cannot tell one other character from
/// another, so for them a single byte can stand in for each.
fn one_byte_a_character(patterns: &[&str], path: &Path) -> PathBuf {
    let counts_characters = patterns.iter().any(|pattern| pattern.contains('?'));
    if !counts_characters || !patterns.iter().all(|pattern| pattern.is_ascii()) {
        return path.into();
    }
    path.to_string_lossy()
        .replace(|c: char| !c.is_ascii(), "\x7f")
        .into()
}

/// Cases share their patterns, and compiling one costs more than the rest of a step.
fn compiled(pattern: &str) -> Arc<Gitignore> {
    static KNOWN: LazyLock<Mutex<HashMap<String, Arc<Gitignore>>>> = LazyLock::new(Mutex::default);
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    known
        .entry(pattern.into())
        // A malformed pattern matches nothing.
        .or_insert_with(|| Arc::new(compile(pattern).unwrap_or_else(|_| Gitignore::empty())))
        .clone()
}

fn compile(pattern: &str) -> Result<Gitignore, ignore::Error> {
    let without_braces = pattern.replace('{', "\\{").replace('}', "\\}");
    GitignoreBuilder::new("")
        .case_insensitive(true)?
        .add_line(None, &without_braces)?
        .build()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use rstest::rstest;

    #[rstest]
    #[case::any_depth(&[".env"], "a/.ENV", Some(0))]
    #[case::through_a_directory(&["x", "/src"], "src/a/b", Some(1))]
    #[case::anchored(&["/src"], "lib/src/a", None)]
    #[case::negated(&["*.ts", "!a.ts"], "a.ts", None)]
    #[case::no_way_back_from_a_directory(&["src", "!a.ts"], "src/a.ts", Some(0))]
    #[case::no_braces(&["*.{ts,js}"], "a.ts", None)]
    fn patterns_cover(
        #[case] patterns: &[&str],
        #[case] path: &str,
        #[case] position: Option<usize>,
    ) {
        assert_eq!(covering(patterns, Path::new(path)), position);
    }

    proptest! {
        #![proptest_config(hookrig_test_macros::seeded!(256))]

        #[test]
        fn a_last_catch_all_covers_whatever_comes_before(pattern in r"[a-c/*?!\[\]{}\\. é-]{0,10}", path in "[a-c]{1,3}(/[a-cé]{1,3}){0,2}") {
            prop_assert_eq!(covering(&[&pattern, "*"], Path::new(&path)), Some(1));
        }
    }
}
