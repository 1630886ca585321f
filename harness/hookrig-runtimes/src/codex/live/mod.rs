//! Driving Codex through its app server, which shows approvals and hook runs as `codex exec` does not.

mod follow;
mod mark;
mod model;
mod overrides;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::future::BoxFuture;
use serde_json::{Map, Value, json};

use self::follow::Follower;
use super::mode::Mode;
use super::settings::{self, MARKETPLACE};
use crate::live::markers::Markers;
use crate::live::wire::Wire;
use crate::live::{Driver, Process, Rig, Signature};
use crate::shared::settings::setting;
use hookrig_core::limits::UNSCRIPTED_REQUESTS;
use hookrig_core::settings::{Handler, HandlerKind};
use hookrig_core::syntax::edit::Edit;
use hookrig_core::trace::Key;

pub struct AppServer;

impl Driver for AppServer {
    fn signature(&self) -> Signature {
        Signature {
            flag: "--version",
            text: "codex-cli ",
            env: &[],
        }
    }

    fn wire(&self) -> &'static dyn Wire {
        &model::Model
    }

    fn mark(&self, file: &Path, text: &str, markers: &mut Markers) -> Option<Vec<Edit>> {
        mark::mark(file, text, markers)
    }

    fn starts_late(&self, handler: &Handler) -> bool {
        matches!(&handler.kind, HandlerKind::Command(command) if command.background)
    }

    /// The model is not offered every tool at once: it has to search for some.
    fn blind_spots(&self) -> &'static [Key] {
        &[Key::Tools]
    }

    fn drive<'a>(&self, rig: &'a Rig<'a>) -> BoxFuture<'a, anyhow::Result<()>> {
        Box::pin(drive(rig))
    }
}

async fn drive(rig: &Rig<'_>) -> anyhow::Result<()> {
    let mut arguments = overrides::arguments(rig)?;
    arguments.push("app-server".into());
    let process = rig
        .machine
        .spawn(arguments, &[(overrides::KEY_VARIABLE, "dummy")])?;
    let mut client = Client {
        rig,
        process,
        requests: 0,
        follower: Follower::new(rig),
    };
    match client.start().await {
        Ok(()) => {}
        // No step is reached, which is the very thing to show.
        Err(error) if rig.config.refuses_to_start && blames_its_files(&error) => return Ok(()),
        Err(error) => return Err(error),
    }
    while let Some(prompt) = { rig.director.lock().next_prompt() } {
        client.turn(&prompt).await?;
    }
    client.process.send(None, Duration::ZERO);
    while client.process.next().await?.is_some() {}
    Ok(())
}

/// Whether Codex's own words put its failure down to its config or its rules.
fn blames_its_files(error: &anyhow::Error) -> bool {
    let words = error.to_string();
    words.contains("config") || words.contains("failed to load rules")
}

/// Codex's sandbox cannot start inside ours. Codex runs it through a link that it makes in the
/// scratch home, so that link is replaced. What Codex asks about, and refuses, stays as it is.
fn replace_sandbox_helper(rig: &Rig) -> anyhow::Result<()> {
    let disk = rig.machine.disk();
    let temporary = settings::user_folder(rig.layout).join("tmp");
    let mut folders = disk
        .list(&temporary)
        .into_iter()
        .flat_map(|folder| disk.list(&folder));
    let helper = folders
        .find_map(|folder| {
            let link = folder.join("codex-linux-sandbox");
            disk.link(&link).map(|_| link)
        })
        .context(
            "cannot find the CLI's sandbox helper, which cannot start inside hookrig's sandbox",
        )?;
    rig.machine
        .put_script(&helper, include_str!("pass-through.sh"))
}

/// A client of the app server, which talks JSON-RPC.
struct Client<'a> {
    rig: &'a Rig<'a>,
    process: Box<dyn Process>,
    /// How many it has sent.
    requests: u64,
    follower: Follower<'a>,
}

impl Client<'_> {
    fn send(&mut self, message: Value) {
        self.process.send(Some(message), Duration::ZERO);
    }

    fn request(&mut self, method: &str, parameters: Value) {
        self.requests += 1;
        self.send(json!({"id": self.requests, "method": method, "params": parameters}));
    }

    /// The next message, once the follower has seen it and any question in it is answered.
    async fn receive(&mut self) -> anyhow::Result<Value> {
        let Some(message) = self.process.next().await? else {
            return Err(self.process.failure("ended too early").await);
        };
        if let Some(result) = self.follower.follow(&message)? {
            self.send(json!({"id": message["id"], "result": result}));
        }
        Ok(message)
    }

    async fn call(&mut self, method: &str, parameters: Value) -> anyhow::Result<Value> {
        self.request(method, parameters);
        loop {
            let mut message = self.receive().await?;
            if message["id"] != self.requests || message.get("method").is_some() {
                continue;
            }
            if let Some(error) = message["error"]["message"].as_str() {
                bail!("the CLI refused {method}: {error}");
            }
            return Ok(message["result"].take());
        }
    }

    async fn start(&mut self) -> anyhow::Result<()> {
        let introduction = json!({
            "clientInfo": {"name": "hookrig", "version": env!("CARGO_PKG_VERSION")},
            "capabilities": {"experimentalApi": true},
        });
        self.call("initialize", introduction).await?;
        self.send(json!({"method": "initialized"}));
        if self.rig.machine.is_confined() {
            replace_sandbox_helper(self.rig)?;
        }
        self.install_plugin().await?;
        self.review_hooks().await?;
        let started = self.call("thread/start", self.thread_settings()).await?;
        self.follower.thread = started["thread"]["id"].clone();
        Ok(())
    }

    /// Codex loads a plugin only from a marketplace, so the folder above the plugin becomes one.
    async fn install_plugin(&mut self) -> anyhow::Result<()> {
        let Some(root) = &self.rig.layout.plugin else {
            return Ok(());
        };
        let name = setting(self.rig.config, &["plugin"]);
        let folder = root.file_name().unwrap_or_default().to_string_lossy();
        let source = json!({"source": "local", "path": format!("./{folder}")});
        let listing = json!({"name": MARKETPLACE, "plugins": [{"name": name, "source": source}]});
        let file = root.with_file_name(".agents/plugins/marketplace.json");
        self.rig.machine.write(&file, &listing.to_string())?;
        let parameters = json!({"marketplacePath": file.to_string_lossy(), "pluginName": name});
        self.call("plugin/install", parameters).await.map(drop)
    }

    async fn list_hooks(&mut self) -> anyhow::Result<Vec<Value>> {
        let project = self.rig.layout.project.to_string_lossy();
        let mut listed = self.call("hooks/list", json!({"cwds": [project]})).await?;
        Ok(serde_json::from_value(listed["data"][0]["hooks"].take())?)
    }

    /// The keys of the handlers that the case's own reviews do not cover, as Codex judges the files without markers.
    async fn unreviewed(&mut self) -> anyhow::Result<Vec<Value>> {
        if !settings::has_own_reviews(self.rig.config) {
            return Ok(Vec::new());
        }
        let machine = self.rig.machine;
        for source in self.rig.marked_sources {
            machine.write(&source.file, &source.original)?;
        }
        let mut hooks = self.list_hooks().await?;
        for source in self.rig.marked_sources {
            machine.write(&source.file, &source.marked)?;
        }
        hooks.retain(|hook| {
            let is_in_a_file = hook["source"] == "user" || hook["source"] == "project";
            is_in_a_file && hook["trustStatus"] != "trusted"
        });
        Ok(hooks.iter().map(|hook| hook["key"].clone()).collect())
    }

    /// Does what a person does in /hooks. A marker changes a handler's hash, so even a reviewed one needs it.
    async fn review_hooks(&mut self) -> anyhow::Result<()> {
        let unreviewed = self.unreviewed().await?;
        let mut reviews = Map::new();
        for hook in self.list_hooks().await? {
            if let Some(key) = hook["key"].as_str()
                && !unreviewed.contains(&hook["key"])
            {
                reviews.insert(key.into(), json!({"trusted_hash": hook["currentHash"]}));
            }
        }
        if reviews.is_empty() {
            return Ok(());
        }
        let edit = json!({"keyPath": "hooks.state", "value": reviews, "mergeStrategy": "upsert"});
        let parameters = json!({"edits": [edit]});
        self.call("config/batchWrite", parameters).await.map(drop)
    }

    /// Without a `mode`, each half of the default one applies only where the config is silent.
    fn thread_settings(&self) -> Value {
        let project = self.rig.layout.project.to_string_lossy();
        let mut thread = json!({"cwd": project, "experimentalRawEvents": true});
        let mode = self.rig.mode.map_or(Mode::DEFAULT, Mode::named);
        let is_open = |key| self.rig.mode.is_some() || setting(self.rig.config, &[key]).is_null();
        if is_open("approval_policy") {
            thread["approvalPolicy"] = json!(mode.policy.spelling());
        }
        if is_open("sandbox_mode") && is_open("default_permissions") {
            thread["sandbox"] = json!(mode.sandbox.spelling());
        }
        thread
    }

    async fn turn(&mut self, prompt: &str) -> anyhow::Result<()> {
        let thread = self.follower.thread.clone();
        self.follower.begin_turn();
        let input = json!({"threadId": thread, "input": [{"type": "text", "text": prompt}]});
        let turn = self.call("turn/start", input).await?["turn"]["id"].take();
        let mut is_interrupted = false;
        while self.follower.ended_turn["id"] != turn {
            self.receive().await?;
            // Codex lets a Stop hook block for ever.
            if self.follower.unscripted_replies > UNSCRIPTED_REQUESTS && !is_interrupted {
                is_interrupted = true;
                self.request(
                    "turn/interrupt",
                    json!({"threadId": thread, "turnId": turn}),
                );
            }
        }
        if let Some(error) = self.follower.ended_turn["error"]["message"].as_str() {
            bail!("the CLI could not finish a turn: {error}");
        }
        self.follower.take_inputs()
    }
}
