//! Showing how an audit goes, and what it knows so far if it is interrupted.

use std::cell::RefCell;

use indicatif::ProgressBar;

use super::progress;
use crate::audit::AuditProgress;
use crate::inspect::findings::{self, Baseline};
use hookrig_core::diagnostic::Diagnostic;
use hookrig_exec::process::interrupt::set_last_words;
use hookrig_runner::report::{Format, HandlerEntry, Report};

/// The progress bar of an audit, and the report that Ctrl-C prints while this exists.
pub struct InterimReport {
    bar: ProgressBar,
    inventory: RefCell<Vec<HandlerEntry>>,
    diagnostics: RefCell<Vec<Diagnostic>>,
}

impl InterimReport {
    pub fn new(linted: &[Diagnostic]) -> anyhow::Result<Self> {
        let interim = Self {
            bar: progress::bar(0, "steps")?,
            inventory: RefCell::default(),
            diagnostics: RefCell::new(linted.into()),
        };
        interim.publish();
        Ok(interim)
    }

    pub fn add(&self, step: AuditProgress) {
        // The next plugin of a marketplace starts anew.
        if Some(self.bar.position()) == self.bar.length() {
            self.bar.reset();
        }
        self.bar.set_length(step.steps as u64);
        self.bar.inc(1);
        let is_its_earlier = |own: &HandlerEntry| {
            (own.place(), own.occasion(), &own.handler)
                == (
                    step.entry.place(),
                    step.entry.occasion(),
                    &step.entry.handler,
                )
        };
        self.inventory
            .borrow_mut()
            .retain(|own| !is_its_earlier(own));
        self.inventory.borrow_mut().push(step.entry);
        self.diagnostics
            .borrow_mut()
            .extend_from_slice(step.diagnostics);
        self.publish();
    }

    fn publish(&self) {
        const VERDICT: &str =
            "Interrupted. This is what was known by then, and it is not the whole audit.";
        let mut report = Report::new("Audit");
        report.verdict = Some(VERDICT.into());
        report.inventory.clone_from(&self.inventory.borrow());
        report.findings =
            findings::collect(self.diagnostics.borrow().clone(), &[], Baseline::default()).new;
        let text = report.render(Format::Text).unwrap_or_default();
        set_last_words(Format::Text.defuse(&format!("\n{text}")));
    }
}

impl Drop for InterimReport {
    fn drop(&mut self) {
        set_last_words(String::new());
    }
}
