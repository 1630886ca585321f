//! Translating a call from one runtime's tools to another's.

use super::{body, call, main_text, set_body};
use hookrig_core::engine::tool::Role;
use hookrig_core::step::{Action, Call, Step};
use hookrig_runner::case::Port;
use hookrig_runtimes::RuntimeId;

/// The equivalent of a call, or the reason why there is none. Calls of the assumed runtime are
/// translated as tables are. Of any other, only a command, a plain path or an MCP tool carries over.
pub fn translate(original: &Call, from: RuntimeId, to: RuntimeId) -> Result<Call, String> {
    if from.product() == to.product() {
        return Ok(original.clone());
    }
    if from.product() == RuntimeId::ASSUMED.product() {
        let mut step = Step::new(Action::Call(original.clone()));
        Port::new(to, false).step(&mut step)?;
        if let Action::Call(translated) = step.action {
            return Ok(translated);
        }
    }
    let title = to.runtime().profile().title;
    by_role(original, from, to).ok_or(format!("{title} has no equivalent of {}", original.tool))
}

fn by_role(original: &Call, from: RuntimeId, to: RuntimeId) -> Option<Call> {
    let (from, to) = (from.runtime(), to.runtime());
    if from.tool(&original.tool).is_none() {
        let (server, tool) = from.profile().mcp.split(&original.tool)?;
        return Some(Call {
            tool: to.profile().mcp.join(server, tool),
            ..original.clone()
        });
    }
    let (role, main) = main_text(from, original)?;
    let is_a_path = matches!(role, Role::Read | Role::Write | Role::Edit) && !main.contains('\n');
    let mut translated = call(to, role, main).filter(|_| role == Role::Shell || is_a_path)?;
    if let Some(body) = body(original) {
        set_body(&mut translated, body);
    }
    Some(translated)
}
