//! Whether a plugin's manifest lets it load. One field of the wrong form discards the whole plugin.

use serde_json::Value;

use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::engine::shape::Shape::{Either, Flag, List, Number, Object, OneOf, Text, Texts};
use hookrig_core::engine::shape::{self, Shapes};
use hookrig_core::settings::Node;
use hookrig_core::spec::clause;

/// The fields whose form is checked. Observed: those that only describe a plugin, such as `author`,
/// may have any form.
const FIELDS: Shapes = &[
    ("version", Text),
    ("defaultEnabled", Flag),
    ("channels", List),
    ("dependencies", List),
    ("settings", Object),
    ("userConfig", Object),
];

/// A field whose value is a path, or a list of paths.
struct PathField {
    key: &'static str,
    ending: &'static str,
    /// Whether an object can stand in the place of a path.
    may_be_inline: bool,
}

#[rustfmt::skip]
const PATH_FIELDS: [PathField; 8] = [
    PathField { key: "agents", ending: ".md", may_be_inline: false },
    PathField { key: "commands", ending: "", may_be_inline: true },
    PathField { key: "hooks", ending: ".json", may_be_inline: true },
    PathField { key: "lspServers", ending: "", may_be_inline: true },
    PathField { key: "mcpServers", ending: "", may_be_inline: true },
    PathField { key: "outputStyles", ending: "", may_be_inline: false },
    PathField { key: "skills", ending: "", may_be_inline: false },
    PathField { key: "workflows", ending: "", may_be_inline: false },
];

const OPTION_NEEDS: Shapes = &[
    (
        "type",
        OneOf(&["string", "number", "boolean", "directory", "file"]),
    ),
    ("title", Text),
    ("description", Text),
];
const OPTION_MAY_HAVE: Shapes = &[
    (
        "default",
        Either(&Either(&Text, &Number), &Either(&Flag, &Texts)),
    ),
    ("sensitive", Flag),
    ("required", Flag),
    ("multiple", Flag),
    ("options", List),
    ("min", Number),
    ("max", Number),
];

pub fn errors(manifest: Node) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    if !manifest.text("name").is_some_and(is_a_name) {
        let cause = "its manifest needs a `name` without spaces, `@` or `:`";
        errors.push(refusal(manifest, cause, r#"Write "name": "my-plugin"."#));
    }
    for (key, shape) in FIELDS {
        if let Some(node) = manifest.get(key)
            && let Err(cause) = shape.check(key, node.value)
        {
            errors.push(refusal(node, &cause, "Correct this value, or remove it."));
        }
    }
    for field in &PATH_FIELDS {
        for node in entries(manifest, field.key) {
            errors.extend(field.error(node));
        }
    }
    for (key, option) in manifest
        .get("userConfig")
        .into_iter()
        .flat_map(Node::fields)
    {
        if let Err(cause) = check_option(key, option.value) {
            let cause = format!("in the option {key}, {cause}");
            let help = "Give each option a `type`, a `title` and a `description`.";
            errors.push(refusal(option, &cause, help));
        }
    }
    errors
}

pub fn refusal(node: Node, cause: &str, help: &str) -> Diagnostic {
    let text = format!("the plugin does not load, so none of its hooks run: {cause}");
    node.error(RuleId::FileIgnored, clause!("plugin.manifest"), text, help)
}

/// The items of a field that is a list, or else the field itself.
pub fn entries<'a>(manifest: Node<'a>, key: &str) -> Vec<Node<'a>> {
    match manifest.get(key) {
        Some(list) if list.value.is_array() => list.items().collect(),
        single => Vec::from_iter(single),
    }
}

fn is_a_name(name: &str) -> bool {
    !name.is_empty() && !name.contains([' ', '@', ':'])
}

impl PathField {
    fn error(&self, node: Node) -> Option<Diagnostic> {
        let key = self.key;
        let path = match node.value {
            Value::Object(_) if self.may_be_inline => return None,
            Value::String(path) => path,
            _ => {
                let cause = format!("{key} must be a path, or a list of paths");
                return Some(refusal(node, &cause, "Correct this value, or remove it."));
            }
        };
        let is_the_root = key == "skills" && path == ".";
        let is_remote = key == "mcpServers" && url::Url::parse(path).is_ok();
        if !path.starts_with("./") && !is_the_root && !is_remote {
            let cause = format!("a path under {key} must start with ./");
            return Some(refusal(node, &cause, &format!("Write \"./{path}\".")));
        }
        if !path.ends_with(self.ending) {
            let cause = format!("a path under {key} must name a {} file", self.ending);
            let help = "Name each file, or remove the field to use the usual directory.";
            return Some(refusal(node, &cause, help));
        }
        None
    }
}

fn check_option(key: &str, option: &Value) -> Result<(), String> {
    let is_identifier = !key.starts_with(|c: char| c.is_ascii_digit())
        && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if !is_identifier {
        return Err("the name may contain only letters, digits and _".into());
    }
    let fields = option.as_object().ok_or("the value must be an object")?;
    shape::required(fields, OPTION_NEEDS)?;
    shape::optional(fields, OPTION_MAY_HAVE)?;
    for name in fields.keys() {
        let mut known = OPTION_NEEDS.iter().chain(OPTION_MAY_HAVE);
        if !known.any(|(known, _)| known == name) {
            return Err(format!("{name} is not a field that an option has"));
        }
    }
    Ok(())
}
