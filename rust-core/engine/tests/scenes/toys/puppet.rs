//! A game that does whatever a test has it do, and notes what happens to it.

use std::mem::take;
use std::sync::Arc;

use madang_engine::{
    Abilities, Command, Game, GameInfo, Messages, Name, Play, PlayerId, Record, Room, RoomEvent,
    Tally, Text, Tick, Verdict, View,
};
use madang_testkit::{Scene, id};
use parking_lot::Mutex;

/// A host that can only send maps whole, and so one to a player in each tick.
pub(crate) const WHOLE_MAPS: Abilities = Abilities {
    custom_clicks: true,
    partial_maps: false,
    adds_scores: true,
    filters_chat: true,
    screens: true,
    reads_blocks: false,
    turns_players: false,
};

const LABEL: Name = Name::new("puppet", "인형");

static INFO: GameInfo = GameInfo {
    id: "puppet",
    label: LABEL,
    players: 1..=12,
    deafens: false,
    objective: None,
    commands: &[Command::new("puppet-step", LABEL).verb("step", "진행")],
    settings: &[],
    messages: Messages {
        ko: "puppet-name = 인형\nhelp-puppet = 인형극을 시작합니다.\nhelp-puppet-step = 진행합니다.\n",
        en: "puppet-name = Puppet\nhelp-puppet = Starts a show.\nhelp-puppet-step = Goes on.\n",
    },
};

/// Every clone is the same game.
#[derive(Clone, Default)]
pub(crate) struct Puppet(Arc<Mutex<State>>);

type Step = Box<dyn FnOnce(&mut Room<'_>) + Send>;

#[derive(Default)]
struct State {
    host: String,
    views: Vec<(PlayerId, View)>,
    next_step: Option<Step>,
    seen: Seen,
}

/// What has happened to a [`Puppet`].
#[derive(Default)]
pub(crate) struct Seen {
    pub(crate) clicks: Vec<SeenClick>,
    /// Each event's points, and whether it finished its stroke.
    pub(crate) stroke_parts: Vec<(Vec<(i32, i32)>, bool)>,
    pub(crate) verdicts: Vec<(Verdict, Tally)>,
    pub(crate) gestures: usize,
    pub(crate) hearings: Vec<PlayerId>,
    pub(crate) resumed_from: Option<Record>,
}

pub(crate) struct SeenClick {
    pub(crate) player: PlayerId,
    pub(crate) spot: Option<String>,
    pub(crate) pixel: (i32, i32),
    pub(crate) at_ms: u64,
    pub(crate) tag: u64,
    pub(crate) reaction_ms: u64,
}

impl Puppet {
    /// A server on which these players have begun the game.
    pub(crate) fn start(names: &[&str]) -> (Scene, Self) {
        Self::start_on(
            Abilities {
                partial_maps: true,
                ..WHOLE_MAPS
            },
            names,
        )
    }

    pub(crate) fn start_on(abilities: Abilities, names: &[&str]) -> (Scene, Self) {
        let puppet = Self::default();
        puppet.0.lock().host = names[0].to_owned();
        let mut scene =
            Scene::with(vec![Arc::new(puppet.clone())], abilities, 0).with_players(names);
        scene.gather("puppet", names);
        scene.command(names[0], "puppet start");
        scene.clear_chat();
        (scene, puppet)
    }

    /// Runs one tick, in which the game takes this step.
    pub(crate) fn step<T: Send + 'static>(
        &self,
        scene: &mut Scene,
        step: impl FnOnce(&mut Room<'_>) -> T + Send + 'static,
    ) -> T {
        let (sender, receiver) = std::sync::mpsc::channel();
        self.0.lock().next_step = Some(Box::new(move |room| sender.send(step(room)).unwrap()));
        let host = self.0.lock().host.clone();
        scene.command(&host, "puppet step");
        receiver.try_recv().expect("the game took the step")
    }

    /// Runs one tick, from which on these players have `view`.
    pub(crate) fn show(&self, scene: &mut Scene, names: &[&str], view: &View) {
        for name in names {
            self.0.lock().views.push((id(name), view.clone()));
        }
        self.step(scene, |_| ());
    }

    /// What has happened since this was last asked.
    pub(crate) fn seen(&self) -> Seen {
        take(&mut self.0.lock().seen)
    }
}

impl Game for Puppet {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn has_audience(&self) -> bool {
        true
    }

    fn start(&self, _: &mut Room<'_>) -> Box<dyn Play> {
        Box::new(self.clone())
    }

    fn resume(&self, _: &mut Room<'_>, record: &Record) -> Option<Box<dyn Play>> {
        self.0.lock().seen.resumed_from = Some(record.clone());
        Some(Box::new(self.clone()))
    }
}

impl Play for Puppet {
    fn step(&mut self, room: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text> {
        let state = &mut *self.0.lock();
        let seen = &mut state.seen;
        match event {
            RoomEvent::Command { .. } => state.next_step.take().unwrap()(room),
            RoomEvent::Click(click) => seen.clicks.push(SeenClick {
                player: click.player,
                spot: click.spot.map(str::to_owned),
                pixel: click.pixel,
                at_ms: click.at_ms,
                tag: click.tag,
                reaction_ms: click.reaction_ms,
            }),
            RoomEvent::Stroke {
                points,
                is_finished,
                ..
            } => seen.stroke_parts.push((points.to_vec(), is_finished)),
            RoomEvent::Verdict { verdict, tally } => seen.verdicts.push((verdict, tally.clone())),
            RoomEvent::Gesture(_) => seen.gestures += 1,
            RoomEvent::Hearing { player, .. } => seen.hearings.push(player),
            _ => {}
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Tick> {
        None
    }

    fn view(&self, player: PlayerId) -> View {
        let state = self.0.lock();
        let latest = state.views.iter().rfind(|(viewer, _)| *viewer == player);
        latest.map(|(_, view)| view.clone()).unwrap_or_default()
    }
}
