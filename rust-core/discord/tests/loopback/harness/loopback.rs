//! The loopback Discord, driven over the standard streams of one Node process that every scene
//! shares.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::{LazyLock, mpsc};
use std::thread;

use madang_base::Secret;
use madang_discord::{Options, TestEndpoint, UserId};
use parking_lot::Mutex;
use serde_json::{Value, json};

use super::until;

const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests");

static NODE: LazyLock<Mutex<Node>> = LazyLock::new(|| Mutex::new(Node::spawn()));

/// Says what is missing, if Node cannot run the loopback Discord.
pub(crate) fn check_node() -> Result<(), &'static str> {
    Command::new("node")
        .arg("--version")
        .output()
        .map_err(|_| "`node` is not on PATH")?;
    let installed = Path::new(TESTS).join("node_modules/selfsigned").exists();
    installed
        .then_some(())
        .ok_or("`npm ci` has not been run in tests/")
}

struct Node {
    stdin: ChildStdin,
    calls: u64,
    waiting: HashMap<u64, mpsc::Sender<Value>>,
}

impl Node {
    /// It exits when its input closes, which is when this process ends.
    fn spawn() -> Self {
        let mut command = Command::new("node");
        command
            .arg("discord/stdio.js")
            .current_dir(TESTS)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.spawn().expect("node starts");
        let (stdin, stdout) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .expect("both are piped");
        thread::spawn(move || {
            for line in BufReader::new(stdout).lines().map_while(Result::ok) {
                let answer: Value = serde_json::from_str(&line).expect("answers are JSON");
                let caller = answer["id"]
                    .as_u64()
                    .and_then(|id| NODE.lock().waiting.remove(&id));
                caller.expect("someone asked").send(answer).ok();
            }
            NODE.lock().waiting.clear();
            child.wait()
        });
        Self {
            stdin,
            calls: 0,
            waiting: HashMap::new(),
        }
    }

    #[track_caller]
    fn call(on: &Value, method: &str, arguments: Value) -> Value {
        let (caller, answer) = mpsc::channel();
        let mut node = NODE.lock();
        node.calls += 1;
        let id = node.calls;
        node.waiting.insert(id, caller);
        let line = format!(
            "{}\n",
            json!({ "id": id, "on": on, "call": method, "args": arguments })
        );
        node.stdin
            .write_all(line.as_bytes())
            .expect("node is running");
        drop(node);
        let mut answer = answer.recv().expect("node is running");
        assert!(answer["error"].is_null(), "{method}: {}", answer["error"]);
        answer["result"].take()
    }
}

pub(crate) struct Loopback {
    facts: Value,
}

impl Loopback {
    pub(crate) fn start(options: Value) -> Self {
        Self {
            facts: Node::call(&Value::Null, "start", json!([options])),
        }
    }

    /// Calls any method of `tests/discord/index.js`.
    #[track_caller]
    pub(crate) fn call(&self, method: &str, arguments: Value) -> Value {
        Node::call(&self.facts["endpoint"], method, arguments)
    }

    pub(crate) fn fact(&self, name: &str) -> &str {
        self.facts[name].as_str().expect("facts are strings")
    }

    pub(crate) fn options(&self) -> Options {
        let endpoint = TestEndpoint::new(self.fact("endpoint"), Path::new(self.fact("caFile")));
        let test_endpoint = Some(endpoint.expect("the loopback Discord is on loopback"));
        Options {
            token: Secret::new(self.fact("token").to_owned()),
            guild: None,
            last_guild: None,
            test_endpoint,
        }
    }

    pub(crate) fn add_member(&self, name: &str, locale: &str) -> UserId {
        serde_json::from_value(self.call("addMember", json!([name, { "locale": locale }])))
            .expect("it is an id")
    }

    pub(crate) fn join(&self, user: UserId, channel: &str) {
        self.call("joinVoice", json!([user, channel]));
    }

    pub(crate) fn leave(&self, user: UserId) {
        self.call("leaveVoice", json!([user]));
    }

    pub(crate) fn moderate(&self, user: UserId, deaf: bool) {
        self.call("moderate", json!([user, deaf]));
    }

    pub(crate) fn is_deaf(&self, user: UserId) -> bool {
        self.call("isDeaf", json!([user])) == true
    }

    pub(crate) fn inject(&self, fault: Value) {
        self.call("inject", json!([fault]));
    }

    pub(crate) fn heal(&self) {
        self.call("heal", json!([]));
    }

    pub(crate) fn disrupt(&self, how: impl Into<Value>) {
        self.call("disrupt", json!([how.into()]));
    }

    pub(crate) fn set_gateway(&self, conduct: Value) {
        self.call("setGateway", json!([conduct]));
    }

    /// The reply to `/madang <line>`, which must be private and ping nobody.
    #[track_caller]
    pub(crate) fn slash(&self, user: UserId, line: &str) -> String {
        let reply = self.call("slash", json!([user, line]));
        assert_eq!(
            (&reply["ephemeral"], &reply["pings"]),
            (&json!(true), &json!(false))
        );
        reply["content"].as_str().unwrap_or_default().to_owned()
    }

    pub(crate) fn requests(&self, route: &str) -> Vec<Value> {
        self.call("requests", json!([route]))
            .as_array()
            .cloned()
            .unwrap_or_default()
    }

    #[track_caller]
    pub(crate) fn await_requests(&self, route: &str, count: usize) {
        until(&format!("{count} {route} requests have come"), || {
            self.requests(route).len() >= count
        });
    }

    #[track_caller]
    pub(crate) fn await_answered(&self, route: &str, count: usize) {
        let answered = || {
            self.requests(route)
                .iter()
                .filter(|request| request["status"].is_number())
                .count()
        };
        until(&format!("{count} {route} requests are answered"), || {
            answered() >= count
        });
    }

    /// One of `connections`, `identifies`, `resumes`, `goodbyes`, `sessions` and `invalid`.
    pub(crate) fn count(&self, what: &str) -> u64 {
        self.call("counts", json!([]))[what]
            .as_u64()
            .expect("it is counted")
    }

    #[track_caller]
    pub(crate) fn await_count(&self, what: &str, count: u64) {
        until(&format!("there are {count} {what}"), || {
            self.count(what) >= count
        });
    }
}

impl Drop for Loopback {
    /// Fails the scene if the bot used a route that Discord does not have.
    fn drop(&mut self) {
        if !thread::panicking() {
            self.call("close", json!([]));
        }
    }
}
