//! `stream-by-path`: a script opens its stdin, stdout or stderr by a path such as `/dev/stdin`.
//!
//! Some runtimes hand a hook sockets, which Linux cannot open that way. The script works in a
//! terminal and behind a `|`, so its author sees nothing wrong. The same inputs are played with
//! pipes, and only a script that then behaves differently is reported.

use super::contrast::{self, describe};
use crate::inspect::InspectedHandler;
use hookrig_core::diagnostic::{Diagnostic, RuleId};

const PATHS: [&str; 5] = [
    "/dev/stdin",
    "/dev/stdout",
    "/dev/stderr",
    "/dev/fd/",
    "/proc/self/fd/",
];

pub async fn review(subject: &InspectedHandler<'_>) -> anyhow::Result<Option<Diagnostic>> {
    let code = subject.source.code();
    let named: Vec<_> = PATHS
        .into_iter()
        .filter(|path| code.contains(path))
        .collect();
    if named.is_empty() {
        return Ok(None);
    }
    let mut with_pipes = subject.setup.clone();
    with_pipes.options.tampering.forces_pipes = true;
    let Some(difference) = contrast::find(subject, &with_pipes).await? else {
        return Ok(None);
    };
    let run = &difference.as_it_is;
    let text = format!(
        "it opens {}, which fails on Linux, since a hook's streams are sockets. On `{}` it {}{}, \
         but behind a pipe it {}",
        named.join(" and "),
        run.input.title,
        describe(run),
        run.quoted(),
        describe(&difference.otherwise)
    );
    let help = "Use the stream itself: plain `cat`, `>&2`, readFileSync(0) or sys.stdin.";
    let what = Diagnostic::new(subject.clauses().streams.clone(), text, help)
        .sharing_cause("a stream is opened by its path");
    Ok(Some(subject.finding(
        RuleId::StreamByPath,
        difference.severity(),
        what,
    )))
}
