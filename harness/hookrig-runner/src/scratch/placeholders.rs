//! Turns `{{project}}`, `{{home}}` and `{{suite}}` into directories, `{{runtime}}` into a name, and the scratch
//! directories back.

use std::path::Path;

use serde_json::Value;

use hookrig_core::text::map_strings;
use hookrig_core::trace::Trace;

pub struct Placeholders {
    root: String,
    project: String,
    home: String,
    suite: String,
    /// The name of the runtime being played. Empty where no case is.
    pub runtime: String,
}

impl Placeholders {
    pub fn new(root: &Path, project: &Path, home: &Path, suite: &Path) -> Self {
        let [root, project, home, suite] =
            [root, project, home, suite].map(|path| path.to_string_lossy().into_owned());
        Self {
            root,
            project,
            home,
            suite,
            runtime: String::new(),
        }
    }

    pub fn expand(&self, text: &str) -> String {
        if !text.contains("{{") {
            return text.into();
        }
        text.replace("{{project}}", &self.project)
            .replace("{{home}}", &self.home)
            .replace("{{suite}}", &self.suite)
            .replace("{{runtime}}", &self.runtime)
    }

    pub fn expand_json(&self, value: &Value) -> Value {
        map_strings(value, &|text| self.expand(text))
    }

    pub fn contract(&self, text: &str) -> String {
        text.replace(&self.project, "{{project}}")
            .replace(&self.home, "{{home}}")
            .replace(&self.root, "{{home}}/..")
    }

    /// Puts the placeholders back, in every string and path of a trace.
    pub fn contract_trace(&self, trace: &mut Trace) {
        trace.edit_text(&|text| {
            if text.contains(&self.root) {
                *text = self.contract(text);
            }
        });
    }
}
