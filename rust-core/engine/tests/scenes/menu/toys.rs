//! Twenty-nine games with guides and options, of which a few are awkward.

use std::sync::Arc;

use madang_engine::{
    Bar, BarColor, Game, GameInfo, Guide, Language, LobbyRules, MenuOption, MenuValue, Messages,
    Name, Page, Play, PlayerId, Room, RoomEvent, Screen, Sheet, Text, Tick, View,
};
use madang_render::{Color, Font, Picture, Rect};

pub(super) const COUNT: usize = 29;
/// For one player, with no options.
const SOLO: usize = 2;
/// It has 30 options of 100 values.
const SPRAWLING: usize = 3;
/// Its options panic, and so does the picture on the second page of its rules.
const BUGGY: usize = 4;
const UNGUIDED: usize = 5;

const LONG_TEXT: &str = "Everybody draws a card and holds it up without looking at it. \
    Whoever believes that their own card is the highest one may raise a hand. \
    Anybody who doubts them pays one chip into the pot and turns their card over. \
    When no doubter remains, the cards are compared and the best one takes everything. \
    A draw leaves the whole pot on the table for the next round of the same game. \
    Nobody may look into a mirror, or ask a neighbour what the card on their own head shows. \
    The very last round counts double.";

const fn guide(pages: &'static [Page]) -> Guide {
    Guide {
        minutes: 5,
        cover: picture,
        pages,
    }
}

const fn page(id: &'static str) -> Page {
    Page { id, picture }
}

static GUIDE: Guide = guide(&[page("toy-aim"), page("toy-turns"), page("toy-long")]);
static BUGGY_GUIDE: Guide = guide(&[
    page("toy-aim"),
    Page {
        id: "toy-turns",
        picture: |_, _| panic!("a bug in a picture"),
    },
]);

fn picture(sheet: &mut Sheet<'_, ()>, rect: Rect) {
    sheet.fill(rect, Color::hex(0x167E86));
}

struct Toy {
    number: usize,
    info: &'static GameInfo,
}

pub(super) fn all() -> Vec<Arc<dyn Game>> {
    (0..COUNT).map(toy).collect()
}

fn toy(number: usize) -> Arc<dyn Game> {
    let id = format!("toy{number}").leak();
    let ko = format!(
        "{id}-name = 장난감 {number}\nhelp-{id} = {number}번 장난감을 가지고 놀 방을 열고 모두를 초대합니다.\n"
    );
    let en = format!(
        "{id}-name = Toy {number}\nhelp-{id} = Opens a room for toy number {number}, and invites everyone.\n"
    );
    let info = GameInfo {
        id,
        label: Name::new(id, format!("장난감{number}").leak()),
        players: match number {
            SOLO => 1..=1,
            20.. => 3..=8,
            _ => 1..=8,
        },
        deafens: false,
        objective: None,
        commands: &[],
        settings: &[],
        messages: Messages {
            ko: ko.leak(),
            en: en.leak(),
        },
    };
    let info = Box::leak(Box::new(info));
    Arc::new(Toy { number, info })
}

/// The number after the last `key=`.
fn number(choices: &str, key: &str) -> Option<usize> {
    let mut words = choices.split_whitespace().rev();
    words.find_map(|word| word.strip_prefix(key)?.strip_prefix('=')?.parse().ok())
}

fn option(choices: &str, key: &str, values: impl Iterator<Item = usize> + Clone) -> MenuOption {
    let value = |value| MenuValue {
        label: Text::literal(format!("{value} {key}")),
        word: format!("{key}={value}"),
    };
    let chosen = number(choices, key);
    MenuOption {
        name: Text::literal(key.to_uppercase()),
        chosen: values
            .clone()
            .position(|it| Some(it) == chosen)
            .unwrap_or(0),
        values: values.map(value).collect(),
    }
}

impl Game for Toy {
    fn info(&self) -> &'static GameInfo {
        self.info
    }

    fn shared_messages(&self) -> Vec<Messages> {
        let korean_text =
            "카드를 한 장씩 뽑아 보지 않고 이마에 붙인 다음 차례대로 물어봐요. ".repeat(8);
        let ko = format!(
            "toy-aim-title = 목표\ntoy-aim-text = 먼저 끝내면 이겨요.\ntoy-turns-title = 차례\n\
             toy-turns-text = 번갈아 둬요.\ntoy-long-title = 자세히\ntoy-long-text = {korean_text}\n"
        );
        let en = format!(
            "toy-aim-title = The aim\ntoy-aim-text = Finish first.\ntoy-turns-title = Turns\n\
             toy-turns-text = Take turns.\ntoy-long-title = In full\ntoy-long-text = {LONG_TEXT}\n"
        );
        vec![Messages {
            ko: ko.leak(),
            en: en.leak(),
        }]
    }

    fn guide(&self) -> Option<&'static Guide> {
        match self.number {
            UNGUIDED => None,
            BUGGY => Some(&BUGGY_GUIDE),
            _ => Some(&GUIDE),
        }
    }

    fn choices(&self, _: Language) -> Vec<String> {
        match self.number {
            SOLO => Vec::new(),
            _ => vec!["hands=".to_owned()],
        }
    }

    fn menu_options(&self, choices: &str) -> Vec<MenuOption> {
        match self.number {
            SOLO => Vec::new(),
            BUGGY => panic!("a bug in the options"),
            SPRAWLING => {
                let keys = (0..30).map(|index| format!("a-long-option-{index}"));
                keys.map(|key| option(choices, &key, 0..100)).collect()
            }
            _ => vec![
                option(choices, "seats", [8, 4].into_iter()),
                option(choices, "hands", [10, 3, 5].into_iter()),
                option(choices, "bots", 0..7),
            ],
        }
    }

    fn lobby_rules(&self, choices: &str) -> Result<LobbyRules, Text> {
        let seats = number(choices, "seats").unwrap_or(*self.info.players.end());
        let bots = number(choices, "bots").unwrap_or(0);
        if bots >= seats || choices.split_whitespace().any(|word| !word.contains('=')) {
            return Err(Text::literal("That does not go."));
        }
        let hands = number(choices, "hands").unwrap_or(10);
        Ok(LobbyRules {
            name: Text::literal(format!("{hands} hands, {seats} seats and {bots} bots")),
            players: *self.info.players.start()..=seats,
            quorum: 2,
            deafens: false,
            has_screen: false,
            notes: Vec::new(),
        })
    }

    fn has_audience(&self) -> bool {
        true
    }

    fn start(&self, room: &mut Room<'_>) -> Box<dyn Play> {
        let players = room.members().map(|(player, _)| player).collect();
        Box::new(Turns { players, moves: 0 })
    }
}

/// Any click is a move, and passes the turn on.
struct Turns {
    players: Vec<PlayerId>,
    moves: usize,
}

impl Play for Turns {
    fn step(&mut self, _: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text> {
        self.moves += usize::from(matches!(event, RoomEvent::Click(_)));
        Ok(())
    }

    fn deadline(&self) -> Option<Tick> {
        None
    }

    fn view(&self, player: PlayerId) -> View {
        let moves = self.moves;
        let screen = Screen::new(4, 3, move |_| {
            let mut picture = Picture::default();
            picture.text((8, 8), Font::Normal, Color::WHITE, format!("{moves} moves"));
            picture
        });
        let is_to_move = self.players[moves % self.players.len()] == player;
        let bar = is_to_move.then(|| Bar {
            text: Text::literal("Your move"),
            color: BarColor::Green,
            timer: None,
        });
        View {
            screen: Some(screen),
            bar,
            ..View::default()
        }
    }
}
