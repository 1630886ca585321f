//! Reaching every piece of text in a trace.

use super::{End, Place, Stage, StepTrace, Trace};
use crate::diagnostic::Diagnostic;

type TextEditor<'a> = &'a dyn Fn(&mut String);

impl Trace {
    pub fn edit_text(&mut self, edit: TextEditor) {
        self.steps.iter_mut().for_each(|trace| step(trace, edit));
        self.outside
            .iter_mut()
            .for_each(|outside| stage(outside, edit));
        self.outside_runs
            .iter_mut()
            .for_each(|run| run.edit_text(edit));
        self.end.edit_text(edit);
        for handler in &mut self.wiring.handlers {
            handler
                .filter
                .iter_mut()
                .chain([&mut handler.label])
                .for_each(edit);
            place(&mut handler.place, edit);
        }
        for rule in &mut self.wiring.rules {
            edit(&mut rule.text);
            place(&mut rule.place, edit);
        }
    }
}

fn step(trace: &mut StepTrace, edit: TextEditor) {
    trace.observed.edit_text(edit);
    trace.stages.iter_mut().for_each(|each| stage(each, edit));
    trace.inner.iter_mut().for_each(|inner| step(inner, edit));
}

fn stage(stage: &mut Stage, edit: TextEditor) {
    match stage {
        Stage::Request { removed, .. } => {
            removed.iter_mut().for_each(|each| edit(&mut each.why.text));
        }
        Stage::Permission { why, .. } | Stage::Note(why) => edit(&mut why.text),
        Stage::Warning(each) => warning(each, edit),
        Stage::Hook(hook) => {
            edit(&mut hook.label);
            hook.gates
                .iter_mut()
                .flat_map(|gate| [&mut gate.test, &mut gate.why.text])
                .for_each(edit);
            if let Some(run) = &mut hook.run {
                run.stdin
                    .iter_mut()
                    .chain([&mut run.output.stdout, &mut run.output.stderr])
                    .for_each(edit);
                if let Some(call) = &mut run.call {
                    let input = edited(&call.input.to_string(), edit);
                    call.input = serde_json::from_str(&input).unwrap_or_default();
                }
                run.reading.iter_mut().for_each(|why| edit(&mut why.text));
                run.output
                    .refusals
                    .iter_mut()
                    .for_each(|refusal| edit(&mut refusal.target));
                run.warnings.iter_mut().for_each(|each| warning(each, edit));
                if let End::Failed(cause) = &mut run.output.end {
                    edit(cause);
                }
            }
        }
    }
}

fn warning(warning: &mut Diagnostic, edit: TextEditor) {
    edit(&mut warning.why.text);
    edit(&mut warning.help);
    warning.cause.iter_mut().for_each(edit);
    warning.place.iter_mut().for_each(|each| place(each, edit));
}

fn place(place: &mut Place, edit: TextEditor) {
    place.file = edited(&place.file.to_string_lossy(), edit).into();
}

fn edited(text: &str, edit: TextEditor) -> String {
    let mut text = text.to_owned();
    edit(&mut text);
    text
}
