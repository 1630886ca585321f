//! Finding mistakes in settings, plugins and front matter, without running anything.
//!
//! A runtime's loader reports what it drops, its `Advice` reviews its own syntax, and `rules/`
//! holds what is true of every runtime. `fix/` makes and applies the edits.

pub mod fix;
mod handler;
mod rules;

use self::handler::LintedHandler;
use crate::inspect::target::LoadedTarget;
use crate::inspect::target::Target;
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::engine::host::Disk;
use hookrig_core::settings::Handler;

/// `user` adds the caller's own home settings.
pub fn lint(target: &Target, user: bool) -> Vec<Diagnostic> {
    lint_on(target, user, &*target.disk())
}

fn lint_on(target: &Target, user: bool, disk: &dyn Disk) -> Vec<Diagnostic> {
    let setup = LoadedTarget::load(target, user, disk);
    let mut found = setup.config.faults.clone();
    fix::offer_for_faults(&setup, &mut found);
    found.extend(setup.config.remarks.iter().cloned());
    found.extend(rules::review_files(&setup));
    for group in setup.config.handlers.chunk_by(share_a_group) {
        let group: Vec<_> = group
            .iter()
            .filter_map(|handler| LintedHandler::new(&setup, handler))
            .collect();
        found.extend(rules::review_group(&group));
    }
    found.extend(setup.runtime.review_rules(&setup.state()));
    let named = target.file.as_deref();
    found.extend(setup.runtime.review_layout(&setup.state(), named));
    found.retain(|diagnostic| setup.is_reviewed(diagnostic));
    fix::classify(&setup, &mut found);
    found
}

fn share_a_group(first: &Handler, second: &Handler) -> bool {
    first.event == second.event
        && first.matcher == second.matcher
        && first.matcher_place == second.matcher_place
}
