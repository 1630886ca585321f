//! A block, whether it comes by exit 2, by JSON or by a failure, and what each event does about it.

use super::super::events::{Audience, Block, TOOL_SELECTION};
use super::AnswerReader;
use super::shape::Stdout;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::answer::HookAction;
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_core::spec::clause;
use hookrig_core::trace::{End, Verdict};

/// A block here would make the agent go on, so a failure is never taken for one.
const NEVER_FAIL_CLOSED: [&str; 4] = ["Stop", "SubagentStop", "TaskCompleted", "TeammateIdle"];

impl AnswerReader<'_> {
    /// Observed: a stop hook's exit 2 is taken for an interpreter's complaint about a missing script
    /// when it has these words on stderr and nothing on stdout.
    pub(super) fn looks_like_a_missing_script(&self) -> bool {
        let stderr = self.output.stderr.to_lowercase();
        matches!(self.row.event.name, "Stop" | "SubagentStop")
            && self.output.end == End::Exit(2)
            && self.output.stdout.trim().is_empty()
            && (stderr.contains("no such file") || stderr.contains("can't open"))
    }

    pub(super) fn block_on_exit_two(&mut self, stderr: &str) -> Option<Why> {
        if self.output.end != End::Exit(2) {
            return None;
        }
        if self.row.event.name == TOOL_SELECTION {
            return Some(self.select_nothing());
        }
        let of_event = |text| Some(Why::new(self.row.clause.clone(), text));
        let why = match self.row.block {
            Block::Refuses(_) | Block::EndsTurn => {
                Some(Why::new(clause!("exit.two-outranks-json"), "blocks"))
            }
            Block::Tells(Audience::Model) => of_event("too late to block; the model is told"),
            // The JSON has answered a permission request, and exit 2 takes nothing from that.
            Block::Tells(_) if self.is_permission_request() && self.answer.decision().is_some() => {
                None
            }
            Block::Tells(_) => of_event("does not block this event"),
        };
        if !self.has_blocked {
            let said = if stderr.is_empty() {
                "No stderr output"
            } else {
                stderr
            };
            self.block(&format!("[{}]: {said}", self.handler.label()));
        }
        why
    }

    /// For a handler with `onFailure: "block"`.
    pub(super) fn block_on_failure(&mut self) -> Option<Why> {
        let applies = self.handler.fails_closed
            && !self.ran_in_background()
            && !NEVER_FAIL_CLOSED.contains(&self.row.event.name);
        let failed = match self.stdout {
            _ if self.json_for_another_event().is_some() => true,
            Stdout::Broken(_) | Stdout::Invalid(_) => true,
            _ => !self.succeeded() && self.output.end != End::Exit(2),
        };
        if !applies || !failed || self.has_blocked {
            return None;
        }
        let reason = format!(
            "[{}]: failed; blocking because onFailure is \"block\"\n{}",
            self.handler.label(),
            self.output.stderr
        );
        if self.is_permission_request() {
            self.decide(Verdict::Deny);
            self.answer.reason = Some(reason);
        } else {
            self.block(&reason);
        }
        Some(Why::new(
            clause!("handler.on-failure"),
            "failed, which onFailure makes a block",
        ))
    }

    fn is_permission_request(&self) -> bool {
        self.row.event.point == Some(LoopPoint::Permission)
    }

    pub(super) fn block(&mut self, reason: &str) {
        self.has_blocked = true;
        match self.row.block {
            // Managed policy takes effect whatever a hook says.
            Block::Refuses(_) if self.payload["source"] == "policy_settings" => {}
            Block::Refuses(audience) => {
                self.decide(Verdict::Deny);
                self.tell(audience, reason);
            }
            Block::Tells(audience) => self.tell(audience, reason),
            Block::EndsTurn => {
                self.add(HookAction::EndTurn);
                self.answer.for_next_turn.push(reason.into());
                self.tell(Audience::User, reason);
            }
        }
    }

    /// Passes the reason on, in Claude Code's own words.
    fn tell(&mut self, audience: Audience, reason: &str) {
        let event = self.row.event.name;
        let name = self.name();
        let shown = if self.row.shows_one_line {
            self.as_shown(reason)
        } else {
            reason
        };
        // A terminal also shows what the model is told (interactive.shown).
        if audience == Audience::Model && self.is_interactive() {
            self.answer.for_user.push(format!("{name} hook: {shown}"));
        }
        let answer = &mut self.answer;
        match (audience, event) {
            (Audience::Nobody, _) => {}
            (Audience::Model, "PreToolUse") => {
                answer.reason = Some(format!("{name} hook error: {reason}"));
            }
            (Audience::Model, "Stop" | "SubagentStop") => {
                answer
                    .for_model
                    .push(format!("Stop hook feedback:\n{reason}"));
            }
            (Audience::Model, "TaskCreated" | "TaskCompleted") => {
                answer
                    .for_model
                    .push(format!("{event} hook feedback:\n{reason}"));
            }
            (Audience::Model, _) => {
                let label = self.handler.label();
                let text =
                    format!("{name} hook blocking error from command: \"{label}\": {reason}");
                answer.for_model.push(text);
            }
            (Audience::User, _) if answer.denies() => {
                answer
                    .for_user
                    .push(format!("{event} operation blocked by hook:\n{reason}"));
            }
            (Audience::User, _) => answer.for_user.push(shown.into()),
        }
    }
}
