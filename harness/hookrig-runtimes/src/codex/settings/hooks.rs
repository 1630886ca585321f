//! Loading the handlers of a well-formed `hooks` object, except those that Codex skips.

use std::time::Duration;

use super::{CodexLoader, shape};
use crate::codex::events::{self, EVENTS, Family};
use crate::codex::job;
use crate::shared::grouped::{self, HOOKS_SHAPE};
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::engine::protocol::Event;
use hookrig_core::engine::shape::Shapes;
use hookrig_core::settings::{CommandHandler, Handler, HandlerKind, Node, Scope};
use hookrig_core::spec::{ClauseId, clause};
use hookrig_core::text::{clip, nearest};

/// Fields of Claude Code that Codex ignores, each with the consequence and the help text.
const FOREIGN_FIELDS: [(&str, &str, &str); 5] = [
    (
        "if",
        "the handler runs for every call that its matcher selects",
        "Test the input in the hook.",
    ),
    (
        "args",
        "the command runs without them",
        "Write the arguments in `command`.",
    ),
    (
        "shell",
        "the command runs under bash",
        "Name the interpreter in `command`.",
    ),
    (
        "once",
        "the handler runs every time",
        "Let the hook remember that it has run.",
    ),
    (
        "asyncRewake",
        "the session waits for the handler",
        r#"Write "async": true."#,
    ),
];

/// The position of a handler in its file, by which a review identifies it.
pub struct Position<'a> {
    pub event: &'a Event,
    pub group: usize,
    pub handler: usize,
}

impl CodexLoader<'_> {
    pub(super) fn events(&mut self, events: Node, template: &Handler) {
        for (name, groups) in events.fields() {
            let Some(event) = EVENTS.iter().find(|event| event.name == name) else {
                self.config
                    .faults
                    .extend(unknown_event(name, groups, template));
                continue;
            };
            for (index, group) in groups.items().enumerate() {
                self.group(event, index, group, template);
            }
        }
    }

    fn group(&mut self, event: &Event, index: usize, group: Node, template: &Handler) {
        if let Some(diagnostic) = group_error(event, group) {
            return self.config.faults.push(diagnostic);
        }
        self.warn_about_fields(group, shape::GROUP);
        let common = grouped::common_to(group, event.name, template);
        for (number, node) in group.list("hooks").enumerate() {
            let position = Position {
                event,
                group: index,
                handler: number,
            };
            let loaded = handler(event, node, &common).and_then(|handler| {
                if let Some(reviews) = &self.reviews {
                    reviews.check(&position, &handler, node, self.layout)?;
                }
                Ok(handler)
            });
            match loaded {
                Ok(handler) => {
                    self.warn_about_handler(event, node, &handler);
                    self.config.handlers.push(handler);
                }
                Err(diagnostic) => self.config.faults.push(*diagnostic),
            }
        }
    }

    fn warn_about_handler(&mut self, event: &Event, node: Node, handler: &Handler) {
        match handler.kind {
            HandlerKind::Command(_) => self.warn_about_fields(node, shape::COMMAND),
            _ => self.warn_about_fields(node, shape::MCP_TOOL),
        }
        let Some(timeout) = node.get("timeout") else {
            return;
        };
        let written = timeout.value.as_u64();
        let in_force = job::timeout_seconds(event, written);
        if written.is_some_and(|written| written != in_force) {
            self.config.remarks.push(timeout.warning(
                RuleId::TimeoutUnit,
                clause!("codex.timeout"),
                format!("this timeout counts as {in_force} s on {}", event.name),
                "A timeout is 1 second at least, and 3 at most on SessionEnd and Interrupt.",
            ));
        }
    }

    fn warn_about_fields(&mut self, object: Node, shapes: Shapes) {
        let clause = clause!("codex.file-shape");
        let mut known: Vec<_> = shapes.iter().map(|(name, _)| *name).collect();
        for (name, consequence, help) in FOREIGN_FIELDS {
            if let Some(field) = object.get(name) {
                let text = format!("Codex ignores `{name}`, so {consequence}");
                let diagnostic = field.warning(RuleId::UnknownKey, clause.clone(), text, help);
                self.config.faults.push(diagnostic);
                known.push(name);
            }
        }
        let warnings = object.unknown_keys(&known, clause);
        self.config.remarks.extend(warnings);
    }
}

fn unknown_event(name: &str, node: Node, template: &Handler) -> Option<Diagnostic> {
    // The user's config stores reviews under `hooks.state`, beside the events.
    if name == "state" && template.scope == Scope::User {
        return None;
    }
    let names = || EVENTS.iter().map(|event| event.name);
    let help = match (name, nearest(name, names())) {
        ("state", _) => "Only the user's own config.toml can review or switch off a hook.".into(),
        ("PostToolUseFailure", _) => "PostToolUse fires for a failed command too.".into(),
        _ if crate::is_proposed(name) => crate::PROPOSAL_HELP.into(),
        (_, Some(meant)) => format!("Did you mean {meant}?"),
        (_, None) => format!(
            "Its events are: {}.",
            names().collect::<Vec<_>>().join(", ")
        ),
    };
    let text = format!("Codex has no event {}, so this is ignored", clip(name, 60));
    Some(node.error(RuleId::NeverFires, clause!("codex.file-shape"), text, help))
}

fn group_error(event: &Event, group: Node) -> Option<Diagnostic> {
    if group.get("hooks").is_none() && group.get("command").is_some() {
        let cause = "it stands where its group belongs";
        return Some(*skipped(
            group,
            clause!("codex.file-shape"),
            cause,
            HOOKS_SHAPE,
        ));
    }
    // An event with no subject never compiles its matchers.
    event.subject?;
    let matcher = group.get("matcher")?;
    let cause = events::matcher_error(matcher.value.as_str()?)?;
    Some(matcher.error(
        RuleId::NeverFires,
        clause!("codex.matcher"),
        format!("the matcher is not a valid expression ({cause}), so its handlers never run"),
        "Fix the expression. `.*` stands for any text, and Codex has no look-around.",
    ))
}

fn skipped(node: Node, clause: ClauseId, cause: &str, help: &str) -> Box<Diagnostic> {
    let text = format!("this handler never runs: {cause}");
    Box::new(node.error(RuleId::NeverFires, clause, text, help))
}

fn handler(event: &Event, node: Node, common: &Handler) -> Result<Handler, Box<Diagnostic>> {
    let family = Family::of(event);
    let kind = handler_kind(family, node)?;
    let fails_closed = node.text("onFailure") == Some("block");
    if fails_closed && (node.value["async"] == true || !family.reads_answers()) {
        return Err(skipped(
            node,
            clause!("codex.on-failure"),
            "it is set to block on failure, but cannot block",
            "Remove `onFailure`, or `async`.",
        ));
    }
    let limit = node.value["additionalContextLimit"].as_u64();
    Ok(Handler {
        kind,
        timeout: node.value["timeout"].as_u64().map(Duration::from_secs),
        fails_closed,
        context_limit: limit.and_then(|tokens| tokens.try_into().ok()),
        place: node.place(),
        ..common.clone()
    })
}

fn handler_kind(family: Family, node: Node) -> Result<HandlerKind, Box<Diagnostic>> {
    let skip = |cause, help| skipped(node, clause!("codex.handler-types"), cause, help);
    let field = |name| match node.text(name) {
        Some(text) if !text.trim().is_empty() => Ok(text.to_owned()),
        _ => Err(skip("what it should run is blank", "Fill it in.")),
    };
    match node.text("type") {
        Some("command") => Ok(HandlerKind::Command(CommandHandler {
            command: field("command")?,
            // The session waits for a SessionEnd handler even if it is `async`.
            background: node.value["async"] == true && family != Family::SessionEnd,
            ..CommandHandler::default()
        })),
        Some("mcp_tool") if family.reads_answers() => Ok(HandlerKind::McpTool {
            server: field("server")?,
            tool: field("tool")?,
        }),
        _ => Err(skip(
            "Codex skips a handler of this type here",
            "Write a command handler.",
        )),
    }
}
