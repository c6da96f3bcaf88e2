//! For the hosts' tests: `/drill wire …` makes one effect with no game behind it, and reports
//! events back.

use std::collections::HashMap;

use madang_engine::{Abilities, Component, Effect, Event, Facing, PlayerId, Sender, Timed, Wall};

const PACK: &str = "00000000-0000-4000-8000-0000000000aa";
const SONG: &str = "madang:drill";

pub(crate) struct WireHooks {
    abilities: Abilities,
    visitors: HashMap<PlayerId, Visitor>,
}

struct Visitor {
    host: Option<String>,
    listening: bool,
}

impl WireHooks {
    pub(crate) fn new(abilities: Abilities) -> Self {
        Self {
            abilities,
            visitors: HashMap::new(),
        }
    }

    /// Answers its own commands, and runs the `tick` on the other events.
    pub(crate) fn around(
        &mut self,
        tick: impl FnOnce(Vec<Timed>) -> Vec<Effect>,
        mut events: Vec<Timed>,
    ) -> Vec<Effect> {
        let mut effects = Vec::new();
        events.retain(|Timed { event, .. }| {
            if let Event::Command {
                sender: Sender::Player(player),
                line,
                ..
            } = event
                && let Some(order) = line.expose().strip_prefix("drill wire ")
            {
                effects.extend(self.run_order(*player, order));
                return false;
            }
            effects.extend(self.notice(event));
            true
        });
        effects.extend(tick(events));
        effects
    }

    fn notice(&mut self, event: &Event) -> Option<Effect> {
        let (player, line) = match event {
            Event::Join { player, host, .. } => {
                self.visitors.insert(
                    *player,
                    Visitor {
                        host: host.clone(),
                        listening: false,
                    },
                );
                return None;
            }
            Event::Press {
                player, yaw, pitch, ..
            } => (player, format!("press {yaw} {pitch}")),
            Event::Pack { player, id, status } => (player, format!("pack {id} {status:?}")),
            _ => return None,
        };
        self.visitors
            .get(player)?
            .listening
            .then(|| report(*player, line))
    }

    fn run_order(&mut self, player: PlayerId, order: &str) -> Vec<Effect> {
        let id = PACK.parse().expect("it is a UUID");
        let effect = match (order, self.visitors.get_mut(&player)) {
            ("listen", Some(visitor)) => {
                visitor.listening = true;
                report(
                    player,
                    format!("host {}", visitor.host.as_deref().unwrap_or("unknown")),
                )
            }
            ("north", _) => return show(player, Facing::North, 10),
            ("south", _) => return show(player, Facing::South, 20),
            ("west", _) => return show(player, Facing::West, 30),
            ("east", _) => return show(player, Facing::East, 40),
            ("patch", _) if self.abilities.partial_maps => {
                paint(player, 4, [100, 5, 28, 3], |_, _| 200)
            }
            ("patch", _) => {
                let patched = |x, y| {
                    if x >= 100 && (5..8).contains(&y) {
                        200
                    } else {
                        stripes(20 + 4, x, y)
                    }
                };
                paint(player, 4, [0, 0, 128, 128], patched)
            }
            ("catch", _) => Effect::CatchClicks {
                player,
                around: Some([0.5, 69.5, 1.5]),
            },
            ("follow", _) => Effect::CatchClicks {
                player,
                around: Some([1.5, 69.5, 1.5]),
            },
            ("release", _) => Effect::CatchClicks {
                player,
                around: None,
            },
            ("hide", _) => Effect::HideScreen { player },
            ("offer", _) => {
                let url = "http://127.0.0.1/drill.zip".into();
                let sha1 = "0a".repeat(20);
                Effect::OfferPack {
                    player,
                    id,
                    url,
                    sha1,
                    prompt: Component::default(),
                }
            }
            ("reward", _) => Effect::RunCommand {
                line: "madang help".into(),
            },
            ("lead" | "trail", _) => Effect::Sidebar {
                player,
                title: Component::default(),
                scores: [(order.to_owned(), 7)].into(),
            },
            ("unscore", _) => Effect::HideSidebar { player },
            ("withdraw", _) => Effect::RemovePack { player, id },
            ("play", _) => Effect::PlayMusic {
                player,
                sound: SONG.into(),
            },
            ("silence", _) => Effect::StopMusic {
                player,
                sound: SONG.into(),
            },
            _ => return Vec::new(),
        };
        vec![effect]
    }
}

fn report(player: PlayerId, line: String) -> Effect {
    Effect::Payload {
        player,
        channel: "mq_video_mod:hello",
        data: line.into_bytes(),
    }
}

/// Three maps by two, the first striped from `color` up and each of the others from one more.
fn show(player: PlayerId, facing: Facing, color: u8) -> Vec<Effect> {
    let wall = Wall {
        world: 0,
        corner: [4, 70, 8],
        facing,
        columns: 3,
        rows: 2,
    };
    let tiles = (0..6).map(|tile| {
        paint(player, tile, [0, 0, 128, 128], |x, y| {
            stripes(color + tile, x, y)
        })
    });
    [Effect::ShowScreen { player, wall }]
        .into_iter()
        .chain(tiles)
        .collect()
}

fn stripes(color: u8, x: u8, y: u8) -> u8 {
    color + x + y / 2
}

fn paint(
    player: PlayerId,
    tile: u8,
    [x, y, width, height]: [u8; 4],
    color: impl Fn(u8, u8) -> u8,
) -> Effect {
    let places = (y..y + height).flat_map(|row| (x..x + width).map(move |column| (column, row)));
    Effect::Pixels {
        player,
        tile,
        x,
        y,
        width,
        height,
        pixels: places.map(|(x, y)| color(x, y)).collect(),
    }
}
