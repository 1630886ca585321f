//! What Copilot CLI finds in a shell command: programs, paths, URLs and redirects.

mod places;
mod program;
mod refusal;

pub use places::CommandPath;
pub use program::Program;
pub use refusal::refusal;

use std::sync::LazyLock;

use regex::Regex;

use hookrig_core::engine::state::SessionState;
use hookrig_core::syntax::shell::{self, Command, Redirect};

/// The programs in whose arguments URLs are looked for.
const FETCHERS: [&str; 5] = ["curl", "wget", "http", "fetch", "nc"];

/// The parts of a shell command that permissions depend on.
pub struct CommandParts {
    pub programs: Vec<Program>,
    pub places: Vec<CommandPath>,
    pub urls: Vec<String>,
    pub writes_a_file: bool,
}

impl CommandParts {
    /// Analyses a command. None if it does not parse.
    pub fn of(source: &str, state: &SessionState) -> Option<Self> {
        let script = shell::parse(source).ok()?;
        let commands = script.commands();
        let statements = script.walk();
        let mut redirects = statements
            .iter()
            .flat_map(|statement| statement.redirects());
        let mut places = places::named_in(&script, state);
        places.extend(places::null_with_a_bracket(&script, source));
        Some(Self {
            programs: commands.iter().copied().filter_map(Program::of).collect(),
            places,
            urls: commands.iter().copied().flat_map(urls).collect(),
            writes_a_file: redirects.any(counts_as_write),
        })
    }
}

fn counts_as_write(redirect: &Redirect) -> bool {
    let descriptor = redirect.descriptor.as_deref().unwrap_or_default();
    let written = format!(
        "{descriptor}{}{}",
        redirect.operator,
        redirect.target.text()
    );
    // Observed: `>&2` counts as a write, though `1>&2` does not.
    let is_harmless =
        written == "2>&1" || written == "1>&2" || redirect.target.text() == "/dev/null";
    redirect.operator.contains('>') && !is_harmless
}

fn urls(command: &Command) -> Vec<String> {
    static URL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"[A-Za-z]+://[^\s"']+"#).expect("the pattern is sound"));
    let mut urls = Vec::new();
    if let Some((name, arguments)) = command.words.split_first()
        && FETCHERS.contains(&name.raw.as_str())
    {
        for argument in arguments {
            let text = argument.text();
            urls.extend(URL.find_iter(&text).map(|url| url.as_str().to_owned()));
        }
    }
    urls
}
