//! Lists of gitignore patterns, without braces and whatever the case.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

/// The position of the pattern that covers a relative path, itself or through a folder above it.
pub fn covering(patterns: &[&str], path: &Path) -> Option<usize> {
    // To the matcher `?` is one byte. Patterns of plain ASCII cannot tell one other character from another.
    let is_narrowed = patterns.iter().any(|pattern| pattern.contains('?'))
        && patterns.iter().all(|pattern| pattern.is_ascii());
    let path = path
        .to_string_lossy()
        .replace(|c: char| is_narrowed && !c.is_ascii(), "\x7f");
    let path = Path::new(&path);
    let patterns: Vec<_> = patterns.iter().map(|pattern| compiled(pattern)).collect();
    let mut levels: Vec<_> = path
        .ancestors()
        .filter(|level| !level.as_os_str().is_empty())
        .collect();
    levels.reverse();
    levels.into_iter().find_map(|level| {
        let matches = patterns
            .iter()
            .map(|pattern| pattern.matched(level, level != path))
            .enumerate();
        let (position, last) = matches.rev().find(|(_, matched)| !matched.is_none())?;
        last.is_ignore().then_some(position)
    })
}

/// Cases share their patterns, and compiling one costs more than the rest of a step.
fn compiled(pattern: &str) -> Arc<Gitignore> {
    static KNOWN: LazyLock<Mutex<HashMap<String, Arc<Gitignore>>>> = LazyLock::new(Mutex::default);
    let compile = || {
        let line = pattern.replace('{', "\\{").replace('}', "\\}");
        GitignoreBuilder::new("")
            .case_insensitive(true)
            .ok()?
            .add_line(None, &line)
            .ok()?
            .build()
            .ok()
    };
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    known
        .entry(pattern.into())
        .or_insert_with(|| compile().unwrap_or_else(Gitignore::empty).into())
        .clone()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use rstest::rstest;

    #[rstest]
    #[case::any_depth(&[".env"], "a/.ENV", Some(0))]
    #[case::through_a_folder(&["x", "/src"], "src/a/b", Some(1))]
    #[case::anchored(&["/src"], "lib/src/a", None)]
    #[case::negated(&["*.ts", "!a.ts"], "a.ts", None)]
    #[case::no_way_back_from_a_folder(&["src", "!a.ts"], "src/a.ts", Some(0))]
    #[case::no_braces(&["*.{ts,js}"], "a.ts", None)]
    fn patterns_cover(
        #[case] patterns: &[&str],
        #[case] path: &str,
        #[case] position: Option<usize>,
    ) {
        assert_eq!(covering(patterns, Path::new(path)), position);
    }

    proptest! {
        #![proptest_config(crate::engine::seeded(256))]

        #[test]
        fn a_last_catch_all_covers_whatever_comes_before(pattern in r"[a-c/*?!\[\]{}\\. é-]{0,10}", path in "[a-c]{1,3}(/[a-cé]{1,3}){0,2}") {
            prop_assert_eq!(covering(&[&pattern, "*"], Path::new(&path)), Some(1));
        }
    }
}
