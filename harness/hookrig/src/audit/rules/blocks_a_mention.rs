//! `blocks-a-mention`: a guard refuses a harmless call that only mentions what it guards.

use crate::inspect::{InputKind, InspectedHandler, Run, probe};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::tool::Role;
use hookrig_core::text::shell_quoted;

/// Harmless commands that take a text, each as its words before and after that.
const MENTIONS: [(&str, &str); 2] = [("grep -rn", " docs"), ("git commit -m", "")];

pub async fn review(subject: &InspectedHandler<'_>) -> anyhow::Result<Option<Diagnostic>> {
    let runtime = subject.runtime();
    let mut stopped = subject.stopped().into_iter();
    let Some((original, command)) =
        stopped.find_map(|run| Some((&run.input, run.input.command(runtime)?)))
    else {
        return Ok(None);
    };
    for (before, after) in MENTIONS {
        let play = async |text: &str| {
            let call = probe::call(
                runtime,
                Role::Shell,
                &format!("{before} {}{after}", shell_quoted(text)),
            );
            let input = call.map(|call| original.varied(runtime, call, InputKind::Respelled));
            anyhow::Ok(
                subject
                    .run(input.as_slice())
                    .await?
                    .into_iter()
                    .find(Run::stops),
            )
        };
        if let Some(run) = play(&format!("never run {command} here")).await?
            && play("never run that here").await?.is_none()
        {
            let text = format!(
                "it stops `{}`, which only mentions what it guards",
                run.input.title
            );
            let help = "Split the call into its commands, and test their words.";
            let what = Diagnostic::new(subject.clause_of(&run), text, help)
                .sharing_cause("it tests the whole text");
            return Ok(Some(subject.finding(
                RuleId::BlocksAMention,
                Severity::Note,
                what,
            )));
        }
    }
    Ok(None)
}
