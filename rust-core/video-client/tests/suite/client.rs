//! One player with the mod, on a server that is 150 ms away in each direction.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use madang_engine::{Event as ServerEvent, VIDEO_CHANNEL};
use madang_testkit::{Scene, id};
use madang_video_client::{Act, Event, Frame, Viewer};
use tempfile::TempDir;

const LAG_TICKS: usize = 3;
pub(crate) const SCREEN: (u32, u32) = (480, 270);

pub(crate) struct Client {
    pub(crate) viewer: Viewer,
    /// The player's clock, which has nothing to do with the server's.
    pub(crate) now_ms: u64,
    pub(crate) chat: Vec<String>,
    scene: Scene,
    up: VecDeque<Vec<Vec<u8>>>,
    down: VecDeque<Vec<Vec<u8>>>,
    _cache: TempDir,
}

impl Client {
    pub(crate) fn open() -> Self {
        let mut client = Self::without_the_mod();
        client.say_hello();
        client.pass(2000);
        client
    }

    pub(crate) fn without_the_mod() -> Self {
        let cache = TempDir::new().unwrap();
        let mut scene = Scene::new(Vec::new());
        let mut viewer = Viewer::new(cache.path().to_owned());
        viewer.event(Event::Joined {
            host: "localhost".to_owned(),
            address: [127, 0, 0, 1].into(),
        });
        scene.join("Ann");
        let link = VecDeque::from(vec![Vec::new(); LAG_TICKS]);

        Self {
            viewer,
            now_ms: 555_000,
            chat: Vec::new(),
            scene,
            up: link.clone(),
            down: link,
            _cache: cache,
        }
    }

    /// The server hears of the mod in its next tick.
    pub(crate) fn say_hello(&mut self) {
        let channel = "mq_video_mod:hello".to_owned();
        self.scene.queue(ServerEvent::Payload {
            player: id("Ann"),
            channel,
            data: vec![1],
        });
    }

    /// The console types `/madang video <line>`. The server's time is then 50 ms on.
    pub(crate) fn command(&mut self, line: &str) {
        self.tick(Some(line));
    }

    pub(crate) fn pass(&mut self, ms: u64) {
        for _ in 0..ms / 50 {
            self.tick(None);
        }
    }

    /// Holds the clocks still until the viewer's threads have done what `found` looks for.
    #[track_caller]
    pub(crate) fn until<T>(&mut self, mut found: impl FnMut(&mut Self) -> Option<T>) -> T {
        let deadline = Instant::now() + Duration::from_secs(120);
        loop {
            self.tick_viewer();
            if let Some(found) = found(self) {
                return found;
            }
            assert!(
                Instant::now() < deadline,
                "it never happened; the chat says {:?}",
                self.chat
            );
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// Waits for the picture to be the one for that position, give or take a picture.
    #[track_caller]
    pub(crate) fn picture_at(&mut self, position_ms: u64) -> Frame {
        let is_it = |frame: &Frame| {
            frame
                .time
                .abs_diff(Duration::from_millis(position_ms))
                .as_millis()
                <= 50
        };
        self.until(|client| client.viewer.frame(client.now_ms, SCREEN).filter(is_it))
    }

    fn tick(&mut self, line: Option<&str>) {
        self.now_ms += 50;
        for data in self.up.pop_front().unwrap() {
            self.scene.queue(ServerEvent::Payload {
                player: id("Ann"),
                channel: VIDEO_CHANNEL.to_owned(),
                data,
            });
        }
        match line {
            Some(line) => self.scene.console_command(&format!("madang video {line}")),
            None => self.scene.tick(),
        }
        self.up.push_back(Vec::new());
        self.down
            .push_back(std::mem::take(&mut self.scene.client("Ann").payloads));
        for data in self.down.pop_front().unwrap() {
            self.viewer.payload(self.now_ms, &data);
        }
        self.tick_viewer();
    }

    fn tick_viewer(&mut self) {
        for act in self.viewer.tick(self.now_ms) {
            match act {
                Act::Send(data) => self.up.back_mut().unwrap().push(data),
                Act::Tell { text, .. } | Act::Hint(text) => self.chat.push(text.plain()),
            }
        }
    }
}
