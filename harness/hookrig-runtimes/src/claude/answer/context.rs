//! Text for the model's next request (output.context), and the cap on its length.

use std::path::Path;

use super::AnswerReader;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::answer::HookAction;
use hookrig_core::spec::clause;

/// Characters of context that reach the model whole.
const OUTPUT_CAP: usize = 10_000;
const PREVIEW: usize = 2_000;

impl AnswerReader<'_> {
    pub(super) fn add_context(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        // JavaScript counts a string in UTF-16 units.
        let shown = if text.encode_utf16().count() > OUTPUT_CAP {
            self.save_and_preview(text)
        } else {
            text.to_owned()
        };
        let context = format!("{} hook additional context: {shown}", self.name());
        self.answer.for_model.push(context);
    }

    pub(super) fn why_context_is_cut(&self) -> Option<Why> {
        let clause = self
            .answer
            .find(|action| matches!(action, HookAction::SaveFile(..)))?;
        Some(Why::new(clause.clone(), "its text is cut to a preview"))
    }

    fn save_and_preview(&mut self, text: &str) -> String {
        let transcript = Path::new(self.payload["transcript_path"].as_str().unwrap_or_default());
        let event = self.row.event.name;
        let name = format!("tool-results/hook-{event}-{}.txt", text.len());
        let file = transcript.with_extension("").join(name);
        let start: String = text.chars().take(PREVIEW).collect();
        let preview = format!(
            "Output too large. Full output saved to: {}\n\nPreview:\n{start}\n...",
            file.display()
        );
        self.answer.add(
            clause!("output.cap"),
            HookAction::SaveFile(file, text.into()),
        );
        preview
    }
}
