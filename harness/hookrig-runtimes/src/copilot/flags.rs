//! The flags that affect permissions. Copilot CLI takes its rules from nowhere else.

use super::permission::RulePattern;
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::Behavior;
use hookrig_core::text::did_you_mean;

const SWITCHES: [&str; 7] = [
    "--allow-all-tools",
    "--allow-all-paths",
    "--allow-all-urls",
    "--allow-all",
    "--yolo",
    "--trust-folder",
    "--disallow-temp-dir",
];

/// Each of these takes one value.
const DIRECTORIES: [&str; 2] = ["--add-dir", "--plugin-dir"];

/// Each of these takes the values up to the next flag, and each value may be a list with commas.
const LISTS: [&str; 6] = [
    "--allow-tool",
    "--deny-tool",
    "--allow-url",
    "--deny-url",
    "--available-tools",
    "--excluded-tools",
];

/// The parsed permission flags of a session.
#[derive(Debug, Default)]
pub struct Flags {
    pub all_tools: bool,
    pub all_paths: bool,
    pub all_urls: bool,
    pub disallows_temp_dir: bool,
    pub trusts_directory: bool,
    /// The allow and deny rules. A URL flag is stored as the rule `url(…)`.
    pub rules: Vec<(Behavior, String)>,
    pub available_tools: Vec<String>,
    pub excluded_tools: Vec<String>,
    pub directories: Vec<String>,
    pub plugins: Vec<String>,
}

impl Flags {
    /// Reads a session's flags, and the environment variables that replace some of them.
    pub fn of(layout: &Layout) -> Self {
        // A case whose flags do not parse was refused when it was loaded.
        let mut flags = Self::parse(&layout.args).unwrap_or_default();
        let variable = |name: &str| layout.env.get(name).map_or("", String::as_str);
        let allows_all = variable("COPILOT_ALLOW_ALL").trim().to_lowercase();
        flags.all_tools |= ["true", "1", "yes", "on", "y"].contains(&allows_all.as_str());
        flags.trusts_directory |= variable("COPILOT_ALLOW_ALL") == "true"
            || variable("GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS") == "true";
        flags
    }

    /// Adds the flag that a mode is named after.
    pub fn in_mode(mut self, mode: &str) -> Self {
        self.switch(&format!("--{mode}"));
        self
    }

    pub fn parse(args: &[String]) -> Result<Self, String> {
        let mut flags = Self::default();
        let mut rest = args.iter().map(String::as_str).peekable();
        while let Some(arg) = rest.next() {
            if SWITCHES.contains(&arg) {
                flags.switch(arg);
                continue;
            }
            let (name, attached) = match arg.split_once('=') {
                Some((name, value)) => (name, Some(value)),
                None => (arg, None),
            };
            let is_value = |next: &&str| !next.starts_with("--");
            if DIRECTORIES.contains(&name) {
                let directory = attached.or_else(|| rest.next_if(is_value));
                flags.add(name, directory.ok_or(format!("{name} needs a directory"))?)?;
            } else if LISTS.contains(&name) {
                let mut values = Vec::from_iter(attached);
                while attached.is_none()
                    && let Some(value) = rest.next_if(is_value)
                {
                    values.push(value);
                }
                for item in values.into_iter().flat_map(items) {
                    flags.add(name, item)?;
                }
            } else {
                let known = SWITCHES.into_iter().chain(DIRECTORIES).chain(LISTS);
                return Err(format!(
                    "{name} is not simulated{}",
                    did_you_mean(name, known)
                ));
            }
        }
        Ok(flags)
    }

    fn switch(&mut self, name: &str) {
        let allows_all = matches!(name, "--allow-all" | "--yolo");
        self.all_tools |= allows_all || name == "--allow-all-tools";
        self.all_paths |= allows_all || name == "--allow-all-paths";
        self.all_urls |= allows_all || name == "--allow-all-urls";
        self.disallows_temp_dir |= name == "--disallow-temp-dir";
        self.trusts_directory |= name == "--trust-folder";
    }

    fn add(&mut self, name: &str, value: &str) -> Result<(), String> {
        if matches!(name, "--allow-tool" | "--deny-tool") && RulePattern::parse(value).is_none() {
            return Err(format!(
                "the CLI does not start with {name}={value}. Write KIND or KIND(ARGUMENT)"
            ));
        }
        match name {
            "--allow-tool" => self.rules.push((Behavior::Allow, value.into())),
            "--deny-tool" => self.rules.push((Behavior::Deny, value.into())),
            "--allow-url" => self.rules.push((Behavior::Allow, format!("url({value})"))),
            "--deny-url" => self.rules.push((Behavior::Deny, format!("url({value})"))),
            "--available-tools" => self.available_tools.push(value.into()),
            "--excluded-tools" => self.excluded_tools.push(value.into()),
            "--add-dir" => self.directories.push(value.into()),
            _ => self.plugins.push(value.into()),
        }
        Ok(())
    }
}

/// The items of a list, which is split at the commas outside parentheses.
pub fn items(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |c: char| {
        match c {
            '(' => depth += 1,
            ')' => depth -= 1,
            _ => {}
        }
        c == ',' && depth == 0
    };
    let items = list.split(is_separator).map(str::trim);
    items.filter(|item| !item.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::unknown(&["--model=x"], "--model is not simulated")]
    #[case::misspelt(&["--deny-tools=shell"], "--deny-tool`")]
    #[case::unclosed(&["--deny-tool=shell(touch"], "does not start")]
    #[case::empty_argument(&["--deny-tool", "shell()"], "does not start")]
    #[case::no_comma(&["--deny-tool=shell(touch) write"], "does not start")]
    #[case::no_directory(&["--add-dir", "--yolo"], "needs a directory")]
    fn refuses(#[case] args: &[&str], #[case] cause: &str) {
        let args: Vec<_> = args.iter().map(ToString::to_string).collect();
        let error = Flags::parse(&args).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
