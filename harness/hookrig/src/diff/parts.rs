//! The parts in which two setups differ, and whether the calls account for each.
//!
//! Calls are a sample. A part that changed is compared only if they show what the change does, so
//! a change that no call reaches fails the run as a looser call does.

use std::collections::{BTreeMap, BTreeSet};

use super::compared::ComparedSetup;
use super::evidence::{Evidence, PlayedCall};
use super::files::{ChangedFile, FileTree};
use super::handlers::{self, HandlerPair};
use super::lines;
use crate::inspect::quoted;
use hookrig_core::settings::{Behavior, Rule};
use hookrig_core::text::is_listed;
use hookrig_core::trace::By;
use hookrig_runner::report::SourceLine;
use hookrig_runtimes::SettingEffect;

pub const NO_CALL: &str = "and no call that was played shows what that does";
pub const NOT_PLAYED: &str = "and only the handlers that decide a call or a prompt are played";
const NOT_SIMULATED: &str = "and it may do more than calls can show";

/// A part that differs, with no call to show how.
pub struct Difference {
    pub sentence: String,
    pub place: SourceLine,
    /// False only if the change cannot loosen anything, as a new deny rule cannot.
    pub may_loosen: bool,
}

/// Two setups of one runtime, set side by side.
pub struct Parts<'a> {
    old: &'a ComparedSetup,
    new: &'a ComparedSetup,
    handlers: Vec<HandlerPair>,
    files: Vec<ChangedFile>,
}

impl Difference {
    pub fn new(sentence: String, place: SourceLine) -> Self {
        Self {
            sentence,
            place,
            may_loosen: true,
        }
    }
}

fn news(is_old: bool, is_new: bool) -> &'static str {
    match (is_old, is_new) {
        (true, true) => "has changed",
        (true, false) => "is gone",
        (false, _) => "is new",
    }
}

/// The keys whose values differ, each with what has become of it.
fn changed_keys<'m, K: Ord, V: PartialEq>(
    old: &'m BTreeMap<K, V>,
    new: &'m BTreeMap<K, V>,
) -> Vec<(&'m K, &'static str)> {
    let keys = BTreeSet::from_iter(old.keys().chain(new.keys())).into_iter();
    keys.filter(|key| old.get(*key) != new.get(*key))
        .map(|key| (key, news(old.contains_key(key), new.contains_key(key))))
        .collect()
}

impl<'a> Parts<'a> {
    pub fn new(
        old: &'a ComparedSetup,
        new: &'a ComparedSetup,
        trees: &[Option<FileTree>; 2],
    ) -> Self {
        Self {
            old,
            new,
            handlers: handlers::pair(&old.snapshot.handlers, &new.snapshot.handlers),
            files: match trees {
                [Some(before), Some(after)] => before.changes_to(after),
                _ => Vec::new(),
            },
        }
    }

    /// Those of the lines that changed, in files and in commands.
    pub fn changed_keywords(&self) -> Vec<String> {
        let mut keywords = Vec::new();
        for [old, new] in self.files.iter().filter_map(ChangedFile::lines) {
            keywords.extend(lines::changed_keywords(old, new));
        }
        for pair in &self.handlers {
            let [old, new] = handlers::command_lines(*pair, [self.old, self.new]);
            keywords.extend(lines::changed_keywords(&old, &new));
        }
        keywords
    }

    pub fn differences(&self, evidence: &Evidence) -> Vec<Difference> {
        let mut all = handlers::differences(&self.handlers, [self.old, self.new], evidence);
        all.extend(
            self.files
                .iter()
                .filter_map(|file| self.of_file(file, evidence)),
        );
        all.extend(self.of_rules(evidence));
        let settings = self.of_settings(evidence).into_iter();
        all.extend(settings.map(|sentence| Difference::new(sentence, self.new.settings_file())));
        all
    }

    fn of_file(&self, file: &ChangedFile, evidence: &Evidence) -> Option<Difference> {
        let [old_readers, new_readers] = &file.readers;
        let mut readers = Vec::from_iter(old_readers.iter().map(|index| (self.old, *index)));
        readers.extend(new_readers.iter().map(|index| (self.new, *index)));
        // The file of a handler that is new or gone is judged with that handler.
        let comes_with_its_handlers = !readers.is_empty()
            && (file.old.is_none() || file.new.is_none())
            && old_readers
                .iter()
                .all(|old| self.handlers.contains(&(Some(*old), None)))
            && new_readers
                .iter()
                .all(|new| self.handlers.contains(&(None, Some(*new))));
        let is_shown = readers
            .iter()
            .any(|(side, index)| evidence.shows_looser(&side.snapshot.handlers[*index].label));
        if comes_with_its_handlers || is_shown {
            return None;
        }
        let is_played = readers
            .iter()
            .all(|(side, index)| side.is_guard(&side.loaded.config.handlers[*index]));
        let modes = [&file.old, &file.new].map(|side| side.as_ref().map(|one| one.is_executable));
        let why = match file.lines() {
            _ if matches!(modes, [Some(old), Some(new)] if old != new) => {
                format!("in its execute bit, {NO_CALL}")
            }
            Some([old, new]) if lines::are_equal(old, new) && modes[0] == modes[1] => return None,
            _ if !is_played => NOT_PLAYED.into(),
            Some([old, new]) if !lines::are_equal(old, new) => {
                let line = lines::first_uncompared(old, new, &|word| evidence.hook_stops(word))?;
                format!(
                    "and no call that was played shows what that does at {}",
                    quoted(line)
                )
            }
            _ => NO_CALL.into(),
        };
        let news = news(file.old.is_some(), file.new.is_some());
        let sentence = format!("the file {} {news}, {why}", file.path.display());
        Some(Difference::new(
            sentence,
            self.new.place_of_file(&file.path),
        ))
    }

    fn of_rules(&self, evidence: &Evidence) -> Vec<Difference> {
        let [before, after] = [self.old, self.new].map(rules_of);
        let mut differences = Vec::new();
        for (side, rules, other, is_new) in [
            (self.old, &before, &after, false),
            (self.new, &after, &before, true),
        ] {
            let known: BTreeSet<_> = other.iter().map(|(identity, _)| identity).collect();
            for ((name, _), rule) in rules
                .iter()
                .filter(|(identity, _)| !known.contains(identity))
            {
                if !is_rule_compared(rule, is_new, evidence) {
                    let only_tightens = if is_new {
                        Behavior::Deny
                    } else {
                        Behavior::Allow
                    };
                    differences.push(Difference {
                        sentence: format!("{name} {}, {NO_CALL}", news(!is_new, is_new)),
                        place: side.locate(&rule.place),
                        may_loosen: rule.behavior != only_tightens || rule.is_exception(),
                    });
                }
            }
        }
        // Only an exception depends on the rules before it.
        let shared = |rules: &[(RuleIdentity, &Rule)], other: &[(RuleIdentity, &Rule)]| {
            let identities = rules.iter().map(|(identity, _)| identity.clone());
            Vec::from_iter(identities.filter(|one| other.iter().any(|(known, _)| known == one)))
        };
        if let Some((_, exception)) = after.iter().find(|(_, rule)| rule.is_exception())
            && shared(&before, &after) != shared(&after, &before)
        {
            let sentence = format!(
                "the order of the rules around {} has changed, {NO_CALL}",
                exception.text
            );
            differences.push(Difference::new(sentence, self.new.locate(&exception.place)));
        }
        differences
    }

    fn of_settings(&self, evidence: &Evidence) -> Vec<String> {
        let (old, new) = (&self.old.snapshot, &self.new.snapshot);
        let (before, after) = (&self.old.loaded.config, &self.new.loaded.config);
        // A mode or a list of tools shows in the calls that no hook decides.
        let shows = |call: &PlayedCall| {
            call.is_looser() || (call.is_stricter() && call.new.cause.by != Some(By::Hook))
        };
        let is_shown = evidence.0.iter().any(shows);
        let mut sentences = Vec::new();
        if self.old.is_plugin() != self.new.is_plugin() {
            let news = news(self.old.is_plugin(), self.new.is_plugin());
            return vec![format!("the plugin {news}, {NOT_SIMULATED}")];
        }
        for (keys, news) in changed_keys(&old.settings, &new.settings) {
            let keys = Vec::from_iter(keys.iter().map(String::as_str));
            let why = match SettingEffect::of(&keys) {
                SettingEffect::Inert | SettingEffect::Additive => continue,
                SettingEffect::Simulated if is_shown => continue,
                SettingEffect::Simulated => NO_CALL,
                SettingEffect::Unknown => NOT_SIMULATED,
            };
            sentences.push(match keys[..] {
                ["env", name] => format!("the variable {name} {news}, {why}"),
                _ => format!("the setting {} {news}, {why}", keys.join(".")),
            });
        }
        let none = BTreeMap::new();
        for (name, keys) in &new.front_matter {
            let known = old.front_matter.get(name);
            for (key, news) in changed_keys(known.unwrap_or(&none), keys) {
                // These only limit what a new subagent can do.
                if known.is_some() || !is_listed("tools disallowedTools", key) {
                    sentences.push(format!(
                        "the setting {key} of {name} {news}, {NOT_SIMULATED}"
                    ));
                }
            }
        }
        for directory in new
            .directories
            .difference(&old.directories)
            .filter(|_| !is_shown)
        {
            sentences.push(format!(
                "the working directory {directory} is new, {NO_CALL}"
            ));
        }
        for mode in before
            .barred_modes
            .iter()
            .filter(|mode| !after.barred_modes.contains(mode))
        {
            sentences.push(format!("the mode {mode} is no longer barred, {NO_CALL}"));
        }
        sentences
    }
}

/// What a sentence calls a rule, and its structured form.
type RuleIdentity = (String, String);

fn rules_of(setup: &ComparedSetup) -> Vec<(RuleIdentity, &Rule)> {
    let config = &setup.loaded.config;
    let identity = |rule: &Rule| {
        let owner = rule
            .component
            .map(|index| format!(" of {}", config.components[index].name));
        let name = format!(
            "the {} rule {}{}",
            rule.behavior,
            rule.text,
            owner.unwrap_or_default()
        );
        (name, rule.detail.to_string())
    };
    config
        .rules
        .iter()
        .map(|rule| (identity(rule), rule))
        .collect()
}

/// For a rule that only one side has.
fn is_rule_compared(rule: &Rule, is_new: bool, evidence: &Evidence) -> bool {
    if evidence.shows_looser(&rule.text) {
        return true;
    }
    // What the other side made of each call that the rule decided.
    let sides = evidence.0.iter().map(|call| {
        if is_new {
            (call.new, call.old)
        } else {
            (call.old, call.new)
        }
    });
    let others = Vec::from_iter(
        sides
            .filter(|(own, _)| own.involves(&rule.text))
            .map(|(_, other)| other),
    );
    let tightens = is_new == (rule.behavior != Behavior::Allow);
    // A guard that stops the sample says nothing of the other calls that the rule matched.
    let is_covered = others.iter().all(|other| other.cause.by == Some(By::Rule));
    !others.is_empty() && !rule.is_exception() && (tightens || is_covered)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::Resolution;
    use hookrig_core::trace::Outcome;
    use hookrig_runner::report::Cause;
    use rstest::rstest;

    fn denied(by: By, label: &str) -> Resolution {
        Resolution {
            outcome: Some(Outcome::Denied),
            cause: Cause {
                by: Some(by),
                ..Cause::default()
            },
            involved: vec![label.into()],
            ..Resolution::default()
        }
    }

    #[rstest]
    #[case::by_a_wider_rule(denied(By::Rule, "Bash(git *)"), true)]
    #[case::by_a_guard(denied(By::Hook, "guard.sh"), false)]
    #[case::unknown(Resolution::unknown("a classifier decides"), false)]
    fn a_lost_deny_rule_needs_another_in_its_place(
        #[case] new: Resolution,
        #[case] is_compared: bool,
    ) {
        let rule = Rule {
            behavior: Behavior::Deny,
            text: "Bash(git push *)".into(),
            ..Rule::default()
        };
        let old = denied(By::Rule, &rule.text);
        let call = PlayedCall {
            text: "git push x".into(),
            old: &old,
            new: &new,
        };
        assert_eq!(
            is_rule_compared(&rule, false, &Evidence(vec![call])),
            is_compared
        );
        assert!(!is_rule_compared(&rule, false, &Evidence(Vec::new())));
    }
}
