//! The loopback Discord of `tests/discord`, in a Node process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use crate::scene::Scene;

pub(crate) struct Discord {
    node: Child,
    replies: BufReader<ChildStdout>,
    about: Value,
}

/// The code in a line that tells a player how to link.
pub(crate) fn code_in(text: &str) -> String {
    text.split_once("/madang link ")
        .unwrap()
        .1
        .chars()
        .take_while(char::is_ascii_alphanumeric)
        .collect()
}

impl Discord {
    pub(crate) fn start() -> Self {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/discord/stdio.js");
        let node = Command::new("node")
            .arg(script)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut node = node.expect("these tests need Node, which `cargo xtask test` provides");
        let mut discord = Self {
            replies: BufReader::new(node.stdout.take().unwrap()),
            node,
            about: Value::Null,
        };
        discord.about = discord.call("start", json!([{}]));
        discord
    }

    pub(crate) fn token(&self) -> &str {
        self.about["token"].as_str().unwrap()
    }

    /// The lines of a config that lead a server here, to go before any section.
    pub(crate) fn config(&self) -> String {
        let [token, endpoint, ca] = ["token", "endpoint", "caFile"].map(|key| &self.about[key]);
        format!(
            "discord.token = {token}\ndiscord.test-endpoint = {endpoint}\ndiscord.test-ca = {ca}\n"
        )
    }

    #[track_caller]
    pub(crate) fn call(&mut self, call: &str, args: Value) -> Value {
        let request = json!({ "id": 0, "on": self.about["endpoint"], "call": call, "args": args });
        writeln!(self.node.stdin.as_ref().unwrap(), "{request}").unwrap();
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        let mut reply: Value =
            serde_json::from_str(&line).expect("Node ended; run `npm ci` in tests/");
        assert!(reply["error"].is_null(), "{call}: {}", reply["error"]);
        reply["result"].take()
    }

    /// A new member, who is in voice.
    pub(crate) fn member(&mut self, name: &str) -> Value {
        let user = self.call("addMember", json!([name]));
        self.call("joinVoice", json!([user]));
        user
    }

    /// The bot's reply to `/madang link CODE`.
    pub(crate) fn redeem(&mut self, user: &Value, code: &str) -> String {
        self.call("slash", json!([user, "link", code]))["content"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// `name` joins the server and voice, and links the two.
    pub(crate) fn arrive(&mut self, scene: &mut Scene, name: &str) -> Value {
        let user = self.member(name);
        scene.join(name);
        self.redeem(
            &user,
            &code_in(&scene.reply(name, "madang link", "On Discord")),
        );
        scene.sees(name, "is linked");
        user
    }

    /// Waits until one of `users` is deaf, and says who.
    pub(crate) fn deaf_among(&mut self, users: &[Value]) -> usize {
        crate::scene::eventually("a deafen", || {
            users.iter().position(|user| self.is_deaf(user))
        })
    }

    pub(crate) fn is_deaf(&mut self, user: &Value) -> bool {
        self.call("isDeaf", json!([user])) == true
    }

    pub(crate) fn until_hears(&mut self, user: &Value) {
        self.call("untilDeaf", json!([user, false]));
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        // Waiting closes its input, which is its cue to clean up and leave.
        self.node.wait().ok();
    }
}
