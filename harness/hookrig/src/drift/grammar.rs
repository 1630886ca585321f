//! Random cases: shell shapes, rules, paths, matchers, hook answers, modes, settings and links. Every command is harmless.

use fastrand::Rng;
use serde_json::{Value, json};

use hookrig_core::settings::merge;
use hookrig_runner::case::Hook;
use hookrig_runtimes::RuntimeId;
use hookrig_runtimes::SettingsFile;

/// Calls in one case.
const STEPS: usize = 20;

/// A line names a symbol, and after `=` its alternatives, with ` ¦ ` between them. `«symbol»` stands for one of those.
const RULES: &str = include_str!("grammar.txt");

/// What a case is made of, in parts that can be dropped one at a time.
#[derive(Clone, Debug)]
pub struct RandomCase {
    pub runtime: RuntimeId,
    pub mode: String,
    /// Each with its behavior.
    pub rules: Vec<(String, String)>,
    pub hooks: Vec<Hook>,
    /// One key of the project's settings, with dots in its name, and a value that may be of the wrong type.
    pub setting: Option<(&'static str, Value)>,
    /// Whether the files of rules are links.
    pub is_linked: bool,
    pub steps: Vec<Value>,
}

struct Grammar {
    random: Rng,
    /// The runtime's own symbols, beside those of `RULES`.
    own: &'static str,
}

impl Grammar {
    fn draw(&mut self, symbol: &str) -> String {
        let lines = RULES
            .lines()
            .chain(self.own.lines())
            .filter_map(|line| line.strip_prefix(symbol)?.strip_prefix(" = "));
        let alternatives: Vec<_> = lines.flat_map(|line| line.split(" ¦ ")).collect();
        let mut rest = self.random.choice(alternatives).unwrap_or_default();
        let mut text = String::new();
        while let Some((before, (inner, after))) = rest
            .split_once('«')
            .and_then(|(before, rest)| Some((before, rest.split_once('»')?)))
        {
            text += before;
            text += &self.draw(inner);
            rest = after;
        }
        (text + rest)
            .replace('⏎', "\n")
            .replace('⇥', "\t")
            .replace('␍', "\r")
            .replace('∅', "")
    }

    fn setting(&mut self, runtime: RuntimeId) -> Option<(&'static str, Value)> {
        let runtime = runtime.runtime();
        let key = self
            .random
            .choice(runtime.conventions().keys.plain_keys())
            .filter(|_| self.random.bool())?;
        Some((key, serde_json::from_str(&self.draw("value")).ok()?))
    }

    fn several<T>(&mut self, most: usize, mut draw: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.random.usize(..=most))
            .map(|_| draw(self))
            .collect()
    }
}

impl RandomCase {
    pub fn draw(runtime: RuntimeId, seed: u64) -> Self {
        let mut grammar = Grammar {
            random: Rng::with_seed(seed),
            own: runtime.runtime().drift_grammar().symbols,
        };
        let hook = |grammar: &mut Grammar| Hook {
            matcher: Some(grammar.draw("matcher")),
            filter: Some(grammar.draw("if")).filter(|filter| !filter.is_empty()),
            command: grammar.draw("hook"),
            ..Hook::default()
        };
        let step = |grammar: &mut Grammar, number: usize| {
            let drawn = grammar.draw("call").replace('№', &number.to_string());
            let (name, main) = drawn.split_once(' ').unwrap_or((&drawn, ""));
            json!({"tool": name, "input": runtime.runtime().tool(name).map_or(json!({}), |tool| tool.sample(Some(main)))})
        };
        Self {
            runtime,
            mode: grammar.draw("mode"),
            rules: grammar.several(5, |grammar| {
                (grammar.draw("behavior"), grammar.draw("rule"))
            }),
            hooks: grammar.several(2, hook),
            setting: grammar.setting(runtime),
            is_linked: grammar.random.u8(..5) == 0,
            steps: (0..STEPS)
                .map(|number| step(&mut grammar, number))
                .collect(),
        }
    }

    /// As a case file holds it.
    pub fn case(&self, name: &str) -> Value {
        let runtime = self.runtime.runtime();
        let mut settings = json!({});
        for hook in &self.hooks {
            merge(&mut settings, &runtime.shorthand(hook));
        }
        let files: Value = [
            "a.txt",
            ".env",
            "src/a.ts",
            "src/deep/b.ts",
            "lib/src/c.ts",
            "~/notes.txt",
        ]
        .into_iter()
        .map(|file| (file, "x\n"))
        .collect();
        let mut case = json!({"name": name, "mode": self.mode, "settings": settings, "files": files, "steps": self.steps});
        for (behavior, rule) in &self.rules {
            (runtime.drift_grammar().add_rule)(&mut case, behavior, rule);
        }
        if let Some((key, value)) = &self.setting {
            let nested = key
                .rsplit('.')
                .fold(value.clone(), |value, name| json!({name: value}));
            add_setting(&mut case, runtime.drift_grammar().settings_file, &nested);
        }
        if self.is_linked {
            link_files_of_rules(&mut case);
        }
        case
    }

    /// Each draft that has one part less. The last step always stays.
    pub fn smaller(&self) -> Vec<Self> {
        let without = |edit: &dyn Fn(&mut Self)| {
            let mut draft = self.clone();
            edit(&mut draft);
            draft
        };
        let earlier = self.steps.len() - 1;
        let alone = (earlier > 1).then(|| without(&|draft| drop(draft.steps.drain(..earlier))));
        let hooks =
            (0..self.hooks.len()).map(|index| without(&|draft| drop(draft.hooks.remove(index))));
        let rules =
            (0..self.rules.len()).map(|index| without(&|draft| drop(draft.rules.remove(index))));
        let usual = self.runtime.runtime().profile().modes[0];
        let mode = (self.mode != usual).then(|| without(&|draft| draft.mode = usual.into()));
        let setting = self
            .setting
            .as_ref()
            .map(|_| without(&|draft| draft.setting = None));
        let links = self
            .is_linked
            .then(|| without(&|draft| draft.is_linked = false));
        let steps = (0..earlier).map(|index| without(&|draft| drop(draft.steps.remove(index))));
        alone
            .into_iter()
            .chain(hooks)
            .chain(rules)
            .chain(mode)
            .chain(setting)
            .chain(links)
            .chain(steps)
            .collect()
    }
}

/// Puts a setting beside the case's hooks, so that a file which is dropped for it shows.
fn add_setting(case: &mut Value, file: SettingsFile, setting: &Value) {
    match file {
        SettingsFile::WithTheHooks => merge(&mut case["settings"], setting),
        SettingsFile::Json(name) => {
            let mut settings = json!({"hooks": case["settings"]["hooks"].take()});
            case["settings"] = json!({});
            merge(&mut settings, setting);
            case["files"][name] = settings.to_string().into();
        }
        SettingsFile::Toml(name) => {
            case["files"][name] = toml::to_string(setting).unwrap_or_default().into()
        }
    }
}

fn link_files_of_rules(case: &mut Value) {
    let files = case["files"].as_object().into_iter().flatten();
    let of_rules = files.filter(|(name, _)| name.contains("rules"));
    let of_rules: Vec<_> = of_rules.map(|(name, _)| name.clone()).collect();
    for name in of_rules {
        let text = case["files"]
            .as_object_mut()
            .and_then(|files| files.remove(&name));
        case["files"]["linked.txt"] = text.unwrap_or_default();
        case["links"][name] = json!("{{project}}/linked.txt");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_gives_the_same_sound_case() {
        for runtime in RuntimeId::shipping() {
            for seed in 0..50 {
                let [case, again] =
                    [seed; 2].map(|seed| RandomCase::draw(runtime, seed).case("drawn"));
                assert_eq!(case, again);
                let text =
                    hookrig_runner::case::emit::file(&json!({"runtime": runtime, "cases": [case]}));
                let cases =
                    hookrig_runner::case::parse(&text, "drawn".as_ref(), "/".as_ref()).unwrap();
                assert_eq!(cases[0].steps.len(), STEPS);
            }
        }
    }

    #[test]
    fn every_symbol_has_a_line() {
        for runtime in RuntimeId::shipping() {
            let rules = format!("\n{RULES}{}", runtime.runtime().drift_grammar().symbols);
            let used = rules
                .split('«')
                .skip(1)
                .filter_map(|rest| Some(rest.split_once('»')?.0));
            for symbol in used.chain([
                "mode", "behavior", "rule", "call", "matcher", "if", "hook", "value",
            ]) {
                assert!(
                    rules.contains(&format!("\n{symbol} = ")),
                    "{runtime} lacks {symbol}"
                );
            }
        }
    }
}
