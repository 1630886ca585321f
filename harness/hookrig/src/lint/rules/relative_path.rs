//! `relative-path`: a script whose path counts from wherever the handler starts.
//!
//! Once the model has changed directory, the script is not found. A plugin's never is, since its
//! handlers start in the user's project.
//!
//! ```json
//! {"type": "command", "command": "./hooks/guard.sh"}
//! ```
//!
//! The fix starts the path with the variable of the project or the plugin.

use super::cannot_start::{consequence, exit_code_when_missing};
use crate::inspect::script::SourceScript;
use crate::inspect::target::Home;
use crate::lint::fix::{self, StringEdits};
use crate::lint::handler::LintedHandler;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_core::syntax::edit::Edit;

pub fn review(linted: &LintedHandler) -> Option<Diagnostic> {
    // A handler with a directory of its own always starts there.
    if linted.command()?.cwd.is_some() {
        return None;
    }
    let conventions = linted.conventions();
    let script = linted.script.as_ref().filter(|script| script.is_relative)?;
    let (severity, cause, variable) = if is_shipped_by_the_plugin(linted, script) {
        (
            Severity::Error,
            "is looked for in the user's project, not in the plugin",
            conventions.plugins.as_ref()?.root_variable,
        )
    } else if conventions.hooks_follow_cd
        && linted.event.point != Some(LoopPoint::SessionStart)
        && !linted
            .setup
            .runtime
            .keeps_working_directory(&linted.setup.state())
    {
        (
            Severity::Warning,
            "is not found once a `cd` has moved the working directory",
            *conventions.project_variables.first()?,
        )
    } else {
        return None;
    };
    let consequence = consequence(linted, script, exit_code_when_missing(script));
    let anchored = anchored(linted, script, variable);
    let diagnostic = Diagnostic::new(
        conventions.clauses.working_directory.clone(),
        format!("{} {cause}. {consequence}", script.written),
        format!("Write {anchored}."),
    )
    .sharing_cause(format!("{cause}. {consequence}"));
    let finding = linted.finding(RuleId::RelativePath, severity, diagnostic);
    match change(linted, script, &anchored) {
        Some(change) => Some(fix::offer_string(finding, linted, &change)),
        None => Some(finding),
    }
}

fn is_shipped_by_the_plugin(linted: &LintedHandler, script: &SourceScript) -> bool {
    let Home::Plugin(root) = &linted.setup.target.home else {
        return false;
    };
    linted
        .setup
        .disk
        .kind(&root.join(&script.written))
        .is_some()
}

/// The script's word, counting from the directory in this variable.
fn anchored(linted: &LintedHandler, script: &SourceScript, variable: &str) -> String {
    let raw = script.raw.as_str();
    if linted.parsed.is_none() {
        // No shell reads a command in exec form, so quotes would become a part of the path.
        return format!("${{{variable}}}/{}", raw.trim_start_matches("./"));
    }
    match raw.strip_prefix('"') {
        Some(rest) => format!("\"${{{variable}}}/{}", rest.trim_start_matches("./")),
        None => format!("\"${{{variable}}}\"/{}", raw.trim_start_matches("./")),
    }
}

fn change<'a>(
    linted: &LintedHandler<'a>,
    script: &'a SourceScript,
    anchored: &str,
) -> Option<StringEdits<'a>> {
    let string = match linted.parsed {
        Some(_) => &linted.command()?.command,
        None => &script.raw,
    };
    // A command that names the path twice, as in `./a.sh || echo ./a.sh failed`, is left alone.
    let [(start, _)] = string.match_indices(&script.raw).collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(StringEdits {
        string,
        edits: vec![Edit::replace(start..start + script.raw.len(), anchored)],
    })
}
