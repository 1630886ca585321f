//! Skills, commands and subagents: their names, and the hooks and rules in their front matter.
//!
//! Of two that share a name, the one that is loaded first is the one that starts.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::super::{agents, front_matter};
use super::ClaudeLoader;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::settings::{
    Behavior, Component, ComponentKind, Document, Handler, Node, Rule, Scope,
};
use hookrig_core::spec::clause;
use hookrig_core::text::Encoding;

/// How many directories deep commands and subagents are looked for. A link could lead in a circle.
const MAX_DEPTH: usize = 6;

/// What the components of one source have in common.
pub struct Origin {
    /// The prefix of their names: a plugin's name and a colon, or empty.
    pub prefix: String,
    pub template: Handler,
}

/// A Markdown file that has been read.
struct MarkdownFile {
    file: PathBuf,
    front_matter: Document,
    body: String,
}

impl Origin {
    fn of(scope: Scope) -> Self {
        Self {
            prefix: String::new(),
            template: Handler {
                scope,
                ..Handler::default()
            },
        }
    }

    fn is_plugin(&self) -> bool {
        self.template.scope == Scope::Plugin
    }
}

pub fn is_page(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending == "md")
}

pub fn is_agent_file(file: &Path) -> bool {
    file.ancestors()
        .any(|directory| directory.ends_with("agents"))
}

/// The event on which a subagent's hook fires: its Stop becomes SubagentStop
/// (settings.front-matter).
pub fn event_in_a_subagent(event: &str) -> &str {
    match event {
        "Stop" => "SubagentStop",
        event => event,
    }
}

impl ClaudeLoader<'_> {
    /// Loads the components of the user, of the project, and of the directories that `--add-dir` names.
    pub(super) fn own_components(&mut self, added: &[String]) {
        let mut sources = vec![
            (self.layout.place("~/.claude"), Origin::of(Scope::User)),
            (self.layout.place(".claude"), Origin::of(Scope::Project)),
        ];
        for directory in added {
            let directory = self.layout.place(directory).join(".claude");
            sources.push((directory, Origin::of(Scope::Project)));
        }
        for (directory, origin) in &sources {
            self.skills(&directory.join("skills"), origin);
        }
        for (directory, origin) in &sources {
            self.commands(&directory.join("commands"), origin);
        }
        // The user's skill outranks the project's, but the project's subagent outranks the user's.
        sources.rotate_left(1);
        for (directory, origin) in &sources {
            self.agents(&directory.join("agents"), origin);
        }
    }

    pub(super) fn lone_component(&mut self, file: &Path) {
        let origin = Origin::of(Scope::Project);
        if is_agent_file(file) {
            self.agents(file, &origin);
        } else if file.ends_with("SKILL.md") {
            self.skill(file.parent().unwrap_or(file), &origin);
        } else {
            self.commands(file, &origin);
        }
    }

    pub(super) fn skills(&mut self, directory: &Path, origin: &Origin) {
        for skill in self.disk.list(directory) {
            // `synced` is where Claude Code keeps the skills of an account.
            let is_reserved =
                !origin.is_plugin() && last_part(&skill).eq_ignore_ascii_case("synced");
            if !is_reserved {
                self.skill(&skill, origin);
            }
        }
    }

    pub(super) fn skill(&mut self, directory: &Path, origin: &Origin) {
        let Some(page) = self.page(&directory.join("SKILL.md")) else {
            return;
        };
        let mut template = origin.template.clone();
        let root = directory.display().to_string();
        template
            .env
            .entry("CLAUDE_PLUGIN_ROOT".into())
            .or_insert(root);
        self.add_skill(page, &last_part(directory), origin, template);
    }

    /// Loads the command in one file, or all those under a directory.
    pub(super) fn commands(&mut self, path: &Path, origin: &Origin) {
        for (file, directories) in self.pages(path, "", MAX_DEPTH) {
            if let Some(page) = self.page(&file) {
                let name = format!("{directories}{}", stem(&file));
                self.add_skill(page, &name, origin, origin.template.clone());
            }
        }
    }

    /// Loads the subagent in one file, or all those under a directory.
    pub(super) fn agents(&mut self, path: &Path, origin: &Origin) {
        for (file, directories) in self.pages(path, "", MAX_DEPTH) {
            let Some(page) = self.page(&file) else {
                continue;
            };
            let root = page.front_matter.root();
            let name = root.text("name").map_or_else(|| stem(&file), String::from);
            if origin.is_plugin() {
                let name = format!("{}{directories}{name}", origin.prefix);
                self.add_agent(page, name, origin);
            } else if let Some(cause) = agent_skip_reason(root) {
                self.hooks_never_run(root, cause, "Give it a plain `name` and a `description`.");
            } else {
                self.add_agent(page, name, origin);
            }
        }
    }

    /// Lists the Markdown files at a path, each with the prefix that its directories add to a name,
    /// such as `git:`.
    fn pages(&self, path: &Path, directories: &str, depth: usize) -> Vec<(PathBuf, String)> {
        if is_page(path) {
            return vec![(path.into(), directories.into())];
        }
        let mut pages = Vec::new();
        for entry in self.disk.list(path) {
            if is_page(&entry) {
                pages.push((entry, directories.into()));
            } else if depth > 0 {
                let directories = format!("{directories}{}:", last_part(&entry));
                pages.extend(self.pages(&entry, &directories, depth - 1));
            }
        }
        pages
    }

    /// Reads a Markdown file. Front matter that cannot be read counts as none.
    fn page(&mut self, file: &Path) -> Option<MarkdownFile> {
        let bytes = self.disk.bytes(file).ok()?;
        let encoding = Encoding::of(&bytes);
        let text = encoding.decode(&bytes);
        let nothing = Document::of(file, 1, Value::Null);
        let read = match Document::front_matter(file, &text) {
            Ok(_) if encoding != Encoding::Utf8 => Err(Diagnostic::new(
                clause!("settings.encoding"),
                "it is UTF-16, so its hooks never run",
                "Save it as UTF-8.",
            )
            .at(nothing.root().place())),
            Ok(document) => Ok(document),
            Err(diagnostic) => Err(Diagnostic::new(
                clause!("settings.entry-ignored"),
                format!("{}, so its hooks never run", diagnostic.cause),
                "Fix the YAML.",
            )
            .at(diagnostic.place)),
        };
        let front_matter = read.unwrap_or_else(|diagnostic| {
            if text.contains("\nhooks:") {
                let diagnostic = diagnostic.of_kind(RuleId::NeverFires);
                self.config
                    .faults
                    .push(diagnostic.with_severity(Severity::Error));
            }
            nothing
        });
        Some(MarkdownFile {
            file: file.into(),
            front_matter,
            body: front_matter::body(&text).into(),
        })
    }

    fn add_skill(
        &mut self,
        page: MarkdownFile,
        name: &str,
        origin: &Origin,
        mut template: Handler,
    ) {
        let root = page.front_matter.root();
        let prefix = &origin.prefix;
        let mut names = vec![format!("{prefix}{name}")];
        // skill.invocation: `name` gives further names, except to a command outside a plugin.
        if let Some(declared) = root.text("name") {
            if origin.is_plugin() {
                names.insert(0, format!("{prefix}{declared}"));
            }
            if page.file.ends_with("SKILL.md") {
                names.push(declared.into());
            }
        }
        let index = self.register(ComponentKind::Skill, names, &page, origin);
        self.skill_rules(root, "allowed-tools", Behavior::Allow, index);
        self.skill_rules(root, "disallowed-tools", Behavior::Deny, index);
        if let Some(hooks) = root.get("hooks") {
            // Observed: of its plugin's variables, a skill's hook gets only the root.
            template.env.retain(|name, _| name == "CLAUDE_PLUGIN_ROOT");
            template.scope = Scope::Component;
            template.component = Some(index);
            self.hooks(hooks, &template);
        }
    }

    /// Loads the rules that one field of a skill lists (skill.tools).
    fn skill_rules(&mut self, root: Node, key: &str, behavior: Behavior, skill: usize) {
        let Some(listed) = root.get(key) else {
            return;
        };
        for text in front_matter::list(listed.value) {
            let component = &self.config.components[skill];
            let rule = Rule {
                behavior,
                text: front_matter::fill_in(&text, component, self.layout),
                scope: Scope::Component,
                component: Some(skill),
                ..Rule::default()
            };
            self.rule(listed, rule);
        }
    }

    fn add_agent(&mut self, page: MarkdownFile, name: String, origin: &Origin) {
        let is_main = agents::is_main(&name, &self.config);
        let index = self.register(ComponentKind::Agent, vec![name], &page, origin);
        let root = page.front_matter.root();
        let Some(hooks) = root.get("hooks") else {
            return;
        };
        let is_distrusted =
            self.layout.stays_untrusted() && origin.template.scope == Scope::Project;
        if origin.is_plugin() || is_distrusted {
            return self.config.faults.push(hooks.error(
                RuleId::NeverFires,
                clause!("settings.front-matter"),
                "the hooks of a plugin's subagent, or of one in an untrusted directory, never run",
                "Move them to the settings, or to the plugin's hooks.json.",
            ));
        }
        let mut template = Handler {
            scope: Scope::Component,
            ..Handler::default()
        };
        // The main agent's hooks are those of the whole session (agent.main).
        if is_main {
            self.hooks(hooks, &template);
            return;
        }
        template.component = Some(index);
        let first = self.config.handlers.len();
        self.hooks(hooks, &template);
        for handler in &mut self.config.handlers[first..] {
            handler.once = false;
            handler.event = event_in_a_subagent(&handler.event).into();
        }
    }

    fn register(
        &mut self,
        kind: ComponentKind,
        mut names: Vec<String>,
        page: &MarkdownFile,
        origin: &Origin,
    ) -> usize {
        let fields = page.front_matter.root().value.as_object();
        self.config.components.push(Component {
            kind,
            name: names.remove(0),
            aliases: names,
            scope: origin.template.scope,
            file: page.file.clone(),
            variables: origin.template.env.clone(),
            front_matter: fields.cloned().unwrap_or_default(),
            body: page.body.clone(),
        });
        self.config.components.len() - 1
    }

    fn hooks_never_run(&mut self, root: Node, cause: &str, help: &str) {
        if let Some(hooks) = root.get("hooks") {
            let text = format!("the subagent is skipped, so its hooks never run: {cause}");
            let diagnostic =
                hooks.error(RuleId::NeverFires, clause!("agent.definition"), text, help);
            self.config.faults.push(diagnostic);
        }
    }
}

/// Why a subagent outside a plugin is skipped, if it is.
fn agent_skip_reason(root: Node) -> Option<&'static str> {
    match (root.text("name"), root.text("description")) {
        (None | Some(""), _) => Some("it has no name"),
        (Some(name), _) if name.starts_with('-') || name.contains(':') => {
            Some("its name starts with a hyphen or contains a colon")
        }
        (_, None | Some("")) => Some("it has no description"),
        _ => None,
    }
}

fn last_part(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().display().to_string()
}
