//! Driving Codex through its app server, which shows approvals and hook runs as `codex exec` does not.

use std::time::Duration;

use serde_json::{Map, Value, json};

use super::follow::Follower;
use super::{ENV, file_inputs, overrides, replace_sandbox_helper};
use crate::codex::mode::Mode;
use crate::codex::settings::{self, MARKETPLACE};
use crate::live::{CliProcess, GaveUp, LiveCase};
use crate::shared::settings::setting;
use anyhow::bail;
use hookrig_core::limits::UNSCRIPTED_REQUESTS;

pub async fn drive(case: &LiveCase<'_>) -> anyhow::Result<()> {
    let mut client = Client::start(case).await?;
    replace_sandbox_helper(case)?;
    let started = client
        .call("thread/start", client.thread_settings())
        .await?;
    client.follower.thread = started["thread"]["id"].clone();
    while let Some(prompt) = case.next_prompt() {
        client.turn(&prompt).await?;
    }
    client.close().await
}

/// Does what a person does before a session: installs the case's plugin, and reviews its hooks.
pub async fn install_and_review(case: &LiveCase<'_>) -> anyhow::Result<()> {
    Client::start(case).await?.close().await
}

/// A client of the app server, which talks JSON-RPC.
struct Client<'a> {
    case: &'a LiveCase<'a>,
    process: Box<dyn CliProcess>,
    /// How many it has sent.
    requests: u64,
    follower: Follower<'a>,
}

impl<'a> Client<'a> {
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
                bail!(GaveUp(format!("the CLI refused {method}: {error}")));
            }
            return Ok(message["result"].take());
        }
    }

    /// Starts the app server, installs the case's plugin, and reviews the hooks.
    async fn start(case: &'a LiveCase<'a>) -> anyhow::Result<Self> {
        let mut arguments = overrides::arguments(case)?;
        arguments.push("app-server".into());
        let mut client = Self {
            case,
            process: case.machine.spawn(arguments, &ENV)?,
            requests: 0,
            follower: Follower::new(case),
        };
        let introduction = json!({
            "clientInfo": {"name": "hookrig", "version": env!("CARGO_PKG_VERSION")},
            "capabilities": {"experimentalApi": true},
        });
        client.call("initialize", introduction).await?;
        client.send(json!({"method": "initialized"}));
        client.install_plugins().await?;
        client.review_hooks().await?;
        Ok(client)
    }

    async fn close(mut self) -> anyhow::Result<()> {
        self.process.send(None, Duration::ZERO);
        while self.process.next().await?.is_some() {}
        Ok(())
    }

    /// Codex loads a plugin only from a marketplace, so the directory above each plugin becomes one.
    async fn install_plugins(&mut self) -> anyhow::Result<()> {
        let machine = self.case.machine;
        for root in self.case.layout.plugins() {
            let name = settings::plugin_name(root, machine.disk());
            let directory = root.file_name().unwrap_or_default().to_string_lossy();
            let source = json!({"source": "local", "path": format!("./{directory}")});
            let listing =
                json!({"name": MARKETPLACE, "plugins": [{"name": name, "source": source}]});
            let file = root.with_file_name(".agents/plugins/marketplace.json");
            machine.write(&file, &listing.to_string())?;
            let parameters = json!({"marketplacePath": file.to_string_lossy(), "pluginName": name});
            self.call("plugin/install", parameters).await?;
        }
        Ok(())
    }

    async fn list_hooks(&mut self) -> anyhow::Result<Vec<Value>> {
        let project = self.case.layout.project.to_string_lossy();
        let mut listed = self.call("hooks/list", json!({"cwds": [project]})).await?;
        Ok(serde_json::from_value(listed["data"][0]["hooks"].take())?)
    }

    /// The keys of the handlers that the case's own reviews do not cover, as Codex judges the files without markers.
    async fn unreviewed(&mut self) -> anyhow::Result<Vec<Value>> {
        if !settings::has_own_reviews(self.case.layout, self.case.config) {
            return Ok(Vec::new());
        }
        let machine = self.case.machine;
        for source in self.case.marked_sources {
            machine.write(&source.file, &source.original)?;
        }
        let mut hooks = self.list_hooks().await?;
        for source in self.case.marked_sources {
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
        let project = self.case.layout.project.to_string_lossy();
        let mut thread = json!({"cwd": project, "experimentalRawEvents": true});
        let mode = self.case.mode.map_or(Mode::DEFAULT, Mode::named);
        let is_open = |key| self.case.mode.is_some() || setting(self.case.config, &[key]).is_null();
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
        file_inputs(self.case).map(drop)
    }
}
