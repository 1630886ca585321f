//! Replaces the values of inherited variables with `{{env.NAME}}`, so that no report or case file contains them.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use regex::{Captures, Regex, RegexBuilder};

use crate::case::World;
use hookrig_core::expect::{Checked, Expect, Observed, Suite};
use hookrig_core::limits::SHOWN_BYTES;
use hookrig_core::settings::{Config, HandlerKind};
use hookrig_core::text::map_strings;
use hookrig_exec::scratch_area::locked;

/// A shorter value, such as `1`, is no secret, and would be found in every text.
const MIN_MASKED: usize = 4;

/// A shorter value is masked only where it is a whole word.
const MIN_MASKED_ANYWHERE: usize = 8;

/// The values of switches, which are also words of JSON.
const NEVER_MASKED: [&str; 4] = ["true", "false", "null", "none"];

/// The inherited variables of one case.
#[derive(Clone, Default)]
pub struct Secrets(Vec<Arc<Secret>>);

struct Secret {
    placeholder: String,
    value: String,
    /// Matches any spelling of the value as its first group. It also matches each placeholder, so
    /// that nothing is masked inside one. None for a value that is not masked.
    pattern: Option<Regex>,
}

impl Secrets {
    /// With those that `prepare` got, since it may have left them in a file.
    pub fn of(world: &World) -> Self {
        static COMPILED: LazyLock<Mutex<HashMap<String, Option<Arc<Secret>>>>> =
            LazyLock::new(Mutex::default);
        let prepared = world
            .prepare
            .iter()
            .flat_map(|prepare| &prepare.world.inherit);
        let secret = |name: &String| {
            let compile = || Some(Arc::new(Secret::new(name, std::env::var(name).ok()?)));
            locked(&COMPILED)
                .entry(name.clone())
                .or_insert_with(compile)
                .clone()
        };
        Self::new(
            world
                .inherit
                .iter()
                .chain(prepared)
                .filter_map(secret)
                .collect(),
        )
    }

    fn new(mut secrets: Vec<Arc<Secret>>) -> Self {
        // One value may be a part of another.
        secrets.sort_by_key(|secret| Reverse(secret.value.len()));
        Self(secrets)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn mask(&self, text: &str) -> String {
        let secrets = self.0.iter();
        secrets.fold(text.into(), |text, secret| secret.mask(&text))
    }

    pub fn unmask(&self, text: &str) -> String {
        self.0.iter().fold(text.into(), |text, secret| {
            text.replace(&secret.placeholder, &secret.value)
        })
    }

    /// Masks what a runtime has filled in from the environment while it read its settings.
    pub fn mask_config(&self, config: &mut Config) {
        let mut texts: Vec<&mut String> = config.env.values_mut().collect();
        for handler in &mut config.handlers {
            texts.extend(handler.env.values_mut().chain(&mut handler.name));
            match &mut handler.kind {
                HandlerKind::Command(command) => {
                    texts.push(&mut command.command);
                    texts.extend(command.args.iter_mut().flatten());
                }
                HandlerKind::Http { url, headers, .. } => {
                    texts.extend(headers.values_mut().chain([url]));
                }
                _ => {}
            }
        }
        texts.extend(config.rules.iter_mut().map(|rule| &mut rule.text));
        for diagnostic in config.faults.iter_mut().chain(&mut config.remarks) {
            texts.extend([&mut diagnostic.why.text, &mut diagnostic.help]);
        }
        for text in texts {
            *text = self.mask(text);
        }
        for value in config.other.values_mut() {
            *value = map_strings(value, &|text| self.mask(text));
        }
    }

    /// Checks an expectation against the real values, so that masking cannot make `lacks` pass.
    pub fn compare(&self, expect: &Expect, observed: &Observed, suite: Suite) -> Checked {
        if self.is_empty() {
            return expect.compare(observed, suite);
        }
        let mut observed = observed.clone();
        observed.edit_text(&|text| *text = self.unmask(text));
        let unmasked = serde_json::to_value(expect).and_then(|written| {
            serde_json::from_value::<Expect>(map_strings(&written, &|text| self.unmask(text)))
        });
        let mut checked = unmasked
            .as_ref()
            .unwrap_or(expect)
            .compare(&observed, suite);
        for mismatch in &mut checked.mismatches {
            for value in [&mut mismatch.expected, &mut mismatch.observed] {
                *value = map_strings(value, &|text| self.mask(text));
            }
            for line in &mut mismatch.detail {
                *line = self.mask(line);
            }
        }
        checked
    }
}

impl Secret {
    fn new(name: &str, value: String) -> Self {
        let trimmed = value.trim();
        let is_masked =
            trimmed.len() >= MIN_MASKED && !NEVER_MASKED.contains(&&*trimmed.to_lowercase());
        // Reports show a text line by line.
        let lines = trimmed.lines().map(str::trim);
        let lines = lines.filter(|line| *line != trimmed && line.len() >= MIN_MASKED_ANYWHERE);
        let parts = [trimmed].into_iter().chain(lines);
        let parts: Vec<String> = parts
            .map(|part| part.chars().map(spellings).collect())
            .collect();
        let pattern = is_masked.then(|| {
            RegexBuilder::new(&format!(
                r"\{{\{{[A-Za-z0-9_.]+\}}\}}|({})",
                parts.join("|")
            ))
            .size_limit(usize::MAX)
            .build()
            .expect("every character is escaped")
        });
        Self {
            placeholder: format!("{{{{env.{name}}}}}"),
            value,
            pattern,
        }
    }

    fn mask(&self, text: &str) -> String {
        let Some(pattern) = &self.pattern else {
            return text.into();
        };
        let is_long = self.value.trim().len() >= MIN_MASKED_ANYWHERE;
        let masked = pattern.replace_all(text, |found: &Captures| match found.get(1) {
            Some(value) if is_long || is_whole_word(text, value.start(), value.end()) => {
                self.placeholder.clone()
            }
            _ => found[0].to_owned(),
        });
        if !is_long {
            return masked.into();
        }
        // A clipped text ends in an ellipsis, or at the limit on output, maybe in the middle of the value.
        let is_truncated = text.len().abs_diff(SHOWN_BYTES) < char::MAX_LEN_UTF8;
        let mut result = String::with_capacity(masked.len());
        for piece in masked.split_inclusive('…') {
            match piece.strip_suffix('…') {
                Some(clipped) => result += &(self.mask_end(clipped) + "…"),
                None if is_truncated => result += &self.mask_end(piece),
                None => result += piece,
            }
        }
        result
    }

    /// Masks the start of the value at the end of a text.
    fn mask_end(&self, text: &str) -> String {
        let value = self.value.trim();
        let json = serde_json::Value::from(value).to_string();
        let url: String = url::form_urlencoded::byte_serialize(value.as_bytes()).collect();
        let rests = [value, &json[1..], &url]
            .into_iter()
            .filter_map(|spelling| {
                let lengths = (MIN_MASKED..spelling.len()).rev();
                let mut starts = lengths.filter_map(|length| spelling.get(..length));
                starts.find_map(|start| text.strip_suffix(start))
            });
        match rests.min_by_key(|rest| rest.len()) {
            Some(rest) => format!("{rest}{}", self.placeholder),
            None => text.into(),
        }
    }
}

/// A pattern for a character as it is, escaped for JSON or a shell any number of times, or URL-encoded.
fn spellings(character: char) -> String {
    if character.is_ascii_alphanumeric() {
        return character.into();
    }
    let text = character.to_string();
    let url: String = text
        .bytes()
        .map(|byte| format!("%(?:25)*{byte:02x}"))
        .collect();
    let json: String = text
        .encode_utf16()
        .map(|unit| format!(r"\\+u{unit:04x}"))
        .collect();
    let short = match character {
        ' ' => r"|\+",
        '\n' => r"|\\+n",
        '\r' => r"|\\+r",
        '\t' => r"|\\+t",
        _ => "",
    };
    format!(r"(?:(?i:{url}|{json})|\\*{}{short})", regex::escape(&text))
}

fn is_whole_word(text: &str, start: usize, end: usize) -> bool {
    let before = &text[..start];
    // The last letter or digit of an escape, as of `\n` or `%20`, belongs to no word.
    let follows_escape = matches!(before.as_bytes(), [.., b'\\', _] | [.., b'%', _, _]);
    (follows_escape || !before.ends_with(char::is_alphanumeric))
        && !text[end..].starts_with(char::is_alphanumeric)
}

#[cfg(test)]
mod tests {
    use super::*;
    use hookrig_core::expect::Presence;

    fn secret(value: &str) -> Secrets {
        Secrets::new(vec![Secret::new("KEY", value.into()).into()])
    }

    #[test]
    fn every_spelling_of_a_value_is_masked() {
        let secrets = secret(r#"s3/cr"et é+x"#);
        for spelling in [
            r#"s3/cr"et é+x"#,
            r#"s3\/cr\"et \u00e9+x"#,
            r#"s3/cr\\\"et é+x"#,
            "s3%2Fcr%22et%20%C3%A9%2Bx",
            "s3%2fcr%22et+%c3%a9%2bx",
        ] {
            assert_eq!(secrets.mask(&format!("a{spelling}z")), "a{{env.KEY}}z");
        }
    }

    #[test]
    fn a_clipped_value_is_masked() {
        let secrets = secret(r#"token"1234"#);
        assert_eq!(secrets.mask(r#"a token\"1… b"#), "a {{env.KEY}}… b");
        let truncated = "x".repeat(SHOWN_BYTES - 5) + "token";
        assert!(secrets.mask(&truncated).ends_with("x{{env.KEY}}"));
        assert_eq!(secrets.mask("no token"), "no token");
    }

    #[test]
    fn each_line_of_a_value_is_masked() {
        let secrets = secret("first line\nsecond line\n");
        assert_eq!(secrets.mask(r"first line\nsecond line"), "{{env.KEY}}");
        assert_eq!(secrets.mask("| second line"), "| {{env.KEY}}");
    }

    #[test]
    fn a_short_value_spoils_no_other_text() {
        assert_eq!(secret("1").mask("exit 1"), "exit 1");
        assert_eq!(secret("true").mask("[true]"), "[true]");
        let masked = secret("home").mask(r"{{home}} homes a\nhome");
        assert_eq!(masked, r"{{home}} homes a\n{{env.KEY}}");
    }

    #[test]
    fn masking_does_not_make_lacks_pass() {
        let observed = Observed {
            model_sees: vec!["use {{env.KEY}}".into()],
            ..Observed::default()
        };
        for part in ["ghp_", "ghp_12345678", "{{env.KEY}}"] {
            let lacks = Presence {
                lacks: vec![part.into()],
                ..Presence::default()
            };
            let expect = Expect {
                model_sees: Some(lacks),
                ..Expect::default()
            };
            let checked = secret("ghp_12345678").compare(&expect, &observed, Suite::default());
            assert_eq!(checked.mismatches.len(), 1);
            assert!(!format!("{checked:?}").contains("12345678"));
        }
    }
}
