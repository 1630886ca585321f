//! From the keys of a case to its world, and what can be wrong with one.

use std::path::{Component, Path, PathBuf};

use serde_json::Value;

use super::error::KeyError;
use super::format::{AnnotatedTool, WrittenCase};
use super::{Hook, Settings, World, stub};
use hookrig_core::engine::protocol::Runtime;
use hookrig_core::settings::Scope;
use hookrig_core::syntax::either::Either;
use hookrig_core::text::did_you_mean;
use hookrig_exec::disk;
use hookrig_runtimes::RuntimeId;

pub(super) const RUNTIME: &str = "{{runtime}}";

const SETTINGS_KEYS: [(Scope, &str); 4] = [
    (Scope::Project, "settings"),
    (Scope::Local, "local_settings"),
    (Scope::User, "user_settings"),
    (Scope::Managed, "managed_settings"),
];

/// Takes the world's keys out of a case. `files`, `env`, `answers` and `stubs` add to what the world has, and the
/// others replace it.
pub(super) fn overlay(
    mut world: World,
    case: &mut WrittenCase,
    suite: &Path,
) -> Result<World, KeyError> {
    let written_settings = [
        case.settings.take(),
        case.local_settings.take(),
        case.user_settings.take(),
        case.managed_settings.take(),
    ];
    for ((scope, key), written) in SETTINGS_KEYS.into_iter().zip(written_settings) {
        let settings = match written {
            Some(Either::Short(path)) => Settings::File(existing(key, &path, suite)?),
            Some(Either::Long(inline)) => Settings::Inline(Value::Object(*inline)),
            None => continue,
        };
        world.settings.insert(scope, settings);
    }
    match case.hook.take() {
        Some(Either::Short(command)) => {
            world.hook = Some(Hook {
                command,
                ..Hook::default()
            })
        }
        Some(Either::Long(hook)) => world.hook = Some(*hook),
        None => {}
    }
    if let Some(project) = case.project.take() {
        world.project = Some(existing("project", &project, suite)?);
    }
    if let Some(written) = case.plugin.take() {
        let mut plugins = written
            .into_list()
            .into_iter()
            .map(|plugin| plugin_path(&plugin, suite));
        world.plugin = plugins.next().transpose()?;
        world.other_plugins = plugins.collect::<Result<_, _>>()?;
    }
    for (path, text) in case.files.take().unwrap_or_default() {
        world.files.insert(path, text.unwrap_or_default().into());
    }
    world.env.extend(case.env.take().unwrap_or_default());
    world
        .answers
        .extend(case.answers.take().unwrap_or_default());
    world.stubs.extend(case.stubs.take().unwrap_or_default());
    world.include = case.include.take().map_or(world.include, Either::into_list);
    world.path = case.path.take().map_or(world.path, Either::into_list);
    world.inherit = case.inherit.take().map_or(world.inherit, Either::into_list);
    world.events = case.events.take().map(Either::into_list).or(world.events);
    world.args = case.args.take().unwrap_or(world.args);
    world.links = case.links.take().unwrap_or(world.links);
    world.setup = case.setup.take().or(world.setup);
    world.mode = case.mode.take().or(world.mode);
    world.untrusted = case.trusted.map_or(world.untrusted, |trusted| !trusted);
    if let Some(tools) = case.tools.take() {
        set_tools(&mut world, tools);
    }
    Ok(world)
}

fn plugin_path(written: &str, suite: &Path) -> Result<PathBuf, KeyError> {
    if written.starts_with("{{project}}") || written.starts_with("{{home}}") {
        return Ok(written.into());
    }
    existing("plugin", written, suite)
}

fn set_tools(world: &mut World, tools: Vec<Either<String, AnnotatedTool>>) {
    world.tool_annotations.clear();
    let mut names = Vec::new();
    for tool in tools {
        match tool {
            Either::Short(name) => names.push(name),
            Either::Long(AnnotatedTool { name, annotations }) => {
                names.push(name.clone());
                world.tool_annotations.insert(name, annotations.into());
            }
        }
    }
    world.tools = Some(names);
}

/// The user's paths that still have `{{runtime}}` in them, each with its key.
pub(super) fn paths_by_runtime(world: &mut World) -> Vec<(&'static str, &mut PathBuf)> {
    let mut paths = Vec::new();
    paths.extend(world.project.as_mut().map(|path| ("project", path)));
    paths.extend(
        world
            .plugin
            .iter_mut()
            .chain(&mut world.other_plugins)
            .map(|path| ("plugin", path)),
    );
    for (scope, settings) in &mut world.settings {
        let named = SETTINGS_KEYS.iter().find(|(known, _)| known == scope);
        if let (Some((_, key)), Settings::File(path)) = (named, settings) {
            paths.push((*key, path));
        }
    }
    paths.retain(|(_, path)| path.is_absolute() && path.to_string_lossy().contains(RUNTIME));
    paths
}

/// Fills in `{{runtime}}` in the user's paths. The scratch directories fill it in everywhere else.
pub(super) fn resolve_for(world: &mut World, runtime: RuntimeId) -> Result<(), KeyError> {
    for (key, path) in paths_by_runtime(world) {
        let own = path
            .to_string_lossy()
            .replace(RUNTIME, &runtime.to_string());
        *path = existing(key, &own, Path::new("/"))?;
    }
    Ok(())
}

/// A path with `{{runtime}}` in it is only made absolute, until `resolve_for` knows the runtime.
fn existing(key: &'static str, path: &str, suite: &Path) -> Result<PathBuf, KeyError> {
    let absolute = suite.join(path.replace("{{suite}}", &suite.to_string_lossy()));
    if path.contains(RUNTIME) {
        return Ok(absolute);
    }
    disk::real_path(&absolute).map_err(|error| {
        KeyError::new(
            key,
            format!("`{key}` names {path}, which cannot be read: {error}"),
        )
    })
}

/// For a world that no file contains.
pub fn check_world(world: &World, runtime: &dyn Runtime) -> Result<(), String> {
    check(world, runtime).map_err(|error| error.cause)
}

pub(super) fn check(world: &World, runtime: &dyn Runtime) -> Result<(), KeyError> {
    if let Some(mode) = &world.mode {
        check_mode(mode, runtime).map_err(|cause| KeyError::new("mode", cause))?;
    }
    // A hook for the proposed event is how a case shows that a runtime ignores it.
    if let Some(event) = world.hook.as_ref().and_then(|hook| hook.event.as_deref())
        && !hookrig_runtimes::is_proposed(event)
    {
        check_event(event, runtime).map_err(|cause| KeyError::new("hook", cause).at(event))?;
    }
    for event in world.events.iter().flatten() {
        check_event(event, runtime).map_err(|cause| KeyError::new("events", cause).at(event))?;
    }
    let mut annotated = world.tool_annotations.keys();
    if let Some(name) = annotated.find(|name| !runtime.profile().mcp.fits(name)) {
        let title = runtime.profile().title;
        let cause = format!("only an MCP tool has `annotations`, and `{name}` is none on {title}");
        return Err(KeyError::new("tools", cause).at(name));
    }
    let refused_flag = |cause| {
        KeyError::new(
            "args",
            format!("`args` of {}: {cause}", runtime.profile().title),
        )
    };
    runtime.check_args(&world.args).map_err(refused_flag)?;
    for name in world.stubs.keys() {
        stub::check_name(name).map_err(|cause| KeyError::new("stubs", cause).at(name))?;
    }
    if let Some(name) = world
        .inherit
        .iter()
        .find(|name| name.is_empty() || name.contains(['=', '\0']))
    {
        let cause = format!(
            "`inherit` takes the names of variables, and {name:?} is none. `env` sets a value"
        );
        return Err(KeyError::new("inherit", cause).at(name));
    }
    check_paths("files", world.files.keys())?;
    check_paths("links", world.links.keys())?;
    check_paths("include", &world.include)
}

fn check_mode(mode: &str, runtime: &dyn Runtime) -> Result<(), String> {
    let profile = runtime.profile();
    if profile.modes.contains(&mode) {
        return Ok(());
    }
    let meant = did_you_mean(mode, profile.modes.iter().copied());
    Err(format!(
        "unknown mode `{mode}`{meant} {} has: {}",
        profile.title,
        profile.modes.join(", ")
    ))
}

pub(super) fn check_event(name: &str, runtime: &dyn Runtime) -> Result<(), String> {
    if runtime.event(name).is_some() {
        return Ok(());
    }
    let meant = if hookrig_runtimes::is_proposed(name) {
        format!(". {}", hookrig_runtimes::PROPOSAL_HELP)
    } else {
        did_you_mean(name, runtime.events().iter().map(|event| event.name))
    };
    Err(format!(
        "{} has no event `{name}`{meant}",
        runtime.profile().title
    ))
}

pub(super) fn check_paths<'a>(
    key: &'static str,
    paths: impl IntoIterator<Item = &'a String>,
) -> Result<(), KeyError> {
    match paths.into_iter().find(|path| leaves_scratch(path)) {
        Some(path) => Err(KeyError::new(
            key,
            format!("the path {path} leads out of the scratch directories"),
        )
        .at(path)),
        None => Ok(()),
    }
}

fn leaves_scratch(path: &str) -> bool {
    let roots = ["~/", "{{home}}/", "{{project}}/"];
    let inside = roots
        .iter()
        .find_map(|root| path.strip_prefix(root))
        .unwrap_or(path);
    let mut depth = 0;
    for part in Path::new(inside).components() {
        match part {
            Component::Normal(_) => depth += 1,
            Component::CurDir => {}
            Component::ParentDir if depth > 0 => depth -= 1,
            _ => return true,
        }
    }
    false
}
