//! Turns `{{project}}`, `{{home}}` and `{{suite}}` into directories, `{{runtime}}` into a name, and the scratch
//! directories back. `{{env.NAME}}` stands for the value of an inherited variable in both directions.

use std::mem::take;
use std::path::Path;

use serde_json::Value;

use super::Secrets;
use hookrig_core::text::map_strings;
use hookrig_core::trace::Trace;

/// What each placeholder stands for in one case.
pub struct Placeholders {
    root: String,
    project: String,
    home: String,
    suite: String,
    /// For a project below the top of its repository, that top and the way up to it.
    repository: Option<(String, String)>,
    pub secrets: Secrets,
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
            repository: None,
            secrets: Secrets::default(),
            runtime: String::new(),
        }
    }

    /// Names the project anew, with the top of the repository that contains it.
    pub(super) fn set_project(&mut self, project: &Path, top: &Path) {
        self.project = project.to_string_lossy().into();
        let ups = "/..".repeat(project.iter().count() - top.iter().count());
        let way_up = format!("{{{{project}}}}{ups}");
        self.repository = (project != top).then(|| (top.to_string_lossy().into(), way_up));
    }

    pub fn expand(&self, text: &str) -> String {
        if !text.contains("{{") {
            return text.into();
        }
        self.secrets
            .unmask(text)
            .replace("{{project}}", &self.project)
            .replace("{{home}}", &self.home)
            .replace("{{suite}}", &self.suite)
            .replace("{{runtime}}", &self.runtime)
    }

    pub fn expand_json(&self, value: &Value) -> Value {
        map_strings(value, &|text| self.expand(text))
    }

    pub fn contract(&self, text: &str) -> String {
        let mut text = text.replace(&self.project, "{{project}}");
        if let Some((top, way_up)) = &self.repository {
            text = text.replace(top, way_up);
        }
        let text = text
            .replace(&self.home, "{{home}}")
            .replace(&self.root, "{{home}}/..");
        self.secrets.mask(&text)
    }

    /// Puts the placeholders back, in every string and path of a trace.
    pub fn contract_trace(&self, trace: &mut Trace) {
        trace.edit_text(&|text| {
            if text.contains(&self.root) || !self.secrets.is_empty() {
                *text = self.contract(text);
            }
        });
        let mask = |text: String| self.secrets.mask(&text);
        let changes = take(&mut trace.changes).into_iter();
        trace.changes = changes.map(|(name, text)| (mask(name), text)).collect();
        let touched = &mut trace.touched;
        let files = take(&mut touched.files).into_iter();
        touched.files = files.map(|(name, text)| (mask(name), mask(text))).collect();
        for text in touched.read.values_mut() {
            *text = mask(take(text));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_subprojects_repository_is_named_from_the_project() {
        let [root, home] = ["/s", "/s/home"].map(Path::new);
        let mut placeholders = Placeholders::new(root, Path::new("/s/project"), home, root);
        let top = Path::new("/s/project/my shop");
        placeholders.set_project(&top.join("apps/web"), top);
        let text = "/s/project/my shop/apps/web/a /s/project/my shop/b /s/home/c";
        let contracted = "{{project}}/a {{project}}/../../b {{home}}/c";
        assert_eq!(placeholders.contract(text), contracted);
    }
}
