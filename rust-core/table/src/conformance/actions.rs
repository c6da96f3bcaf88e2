//! In one state, the rules take exactly the actions that they should, however those are come by.

use madang_engine::{Catalogue, Gesture, Language, Sheet, Sight, Tick};
use rand::Rng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use super::Conforms;
use crate::state::GameState;
use crate::{BOARD, Chat, Dice, Drawing, Input, Log, Seat};

/// How many inputs in a row each seat makes, so that moves of several clicks come about.
const INPUTS: usize = 6;

pub(super) struct ActionCheck<'a, G: Conforms> {
    pub(super) state: &'a GameState<G>,
    pub(super) catalogue: &'a Catalogue,
    pub(super) context: &'a str,
}

impl<G: Conforms> ActionCheck<'_, G> {
    /// `earlier` are the moves made so far. They and other seats' moves are the likeliest to be
    /// taken by mistake.
    pub(super) fn run(&self, earlier: &[G::Action], rng: &mut SmallRng) {
        let game = &self.state.game;
        let seats = Seat::all(self.state.seat_count());
        let list = |seat| {
            let mut listed = game.actions(seat);
            for aside in game.asides(seat) {
                let context = self.context;
                assert!(
                    !listed.contains(&aside),
                    "{context}: {aside} is listed twice"
                );
                listed.push(aside);
            }
            listed
        };
        let listed: Vec<_> = seats.map(list).collect();
        for seat in Seat::all(listed.len()) {
            let mut tried = listed[seat.0].clone();
            tried.extend(game.probes(seat, &mut Dice::numbered(rng.random())));
            tried.extend(earlier.choose_multiple(rng, 12).cloned());
            for list in &listed {
                tried.extend(list.choose_multiple(rng, 4).cloned());
            }
            tried.extend(self.random_inputs(seat, rng));
            for action in &tried {
                self.attempt(seat, action, listed[seat.0].contains(action));
            }
        }
    }

    fn attempt(&self, seat: Seat, action: &G::Action, is_listed: bool) {
        let context = self.context;
        let game = &self.state.game;
        let is_legal = is_listed || game.is_legal_unlisted(seat, action);
        let mut copy = game.clone();
        let mut log = Log::default();
        let Err(why) = copy.apply(seat, action, &mut log) else {
            assert!(is_legal, "{context}: {action} is taken and not listed");
            let read = G::parse(&game.view(Some(seat)), &action.to_string());
            let is_same = read.is_ok_and(|read| read == *action);
            return assert!(is_same, "{context}: {action} cannot be typed");
        };
        assert!(!is_legal, "{context}: {action} is legal and refused");
        assert!(
            copy == *game && log.entries().is_empty(),
            "{context}: refusing {action} changes the game"
        );
        let why = self.catalogue.plain(&why, Language::Korean);
        assert!(
            !why.is_empty(),
            "{context}: {action} is refused unexplained"
        );
    }

    /// The actions that come of clicking, drawing, chatting and nodding at random.
    fn random_inputs(&self, seat: Seat, rng: &mut SmallRng) -> Vec<G::Action> {
        let view = self.state.game.view(Some(seat));
        let comms = G::comms(&view);
        let mut draft = G::Draft::default();
        let mut actions = Vec::new();
        for _ in 0..INPUTS {
            let pixel = (
                rng.random_range(BOARD.x..BOARD.right()),
                rng.random_range(BOARD.y..BOARD.bottom()),
            );
            let mut inputs = vec![Input::Click { spot: None, pixel }];
            // Drawing is dear, and a seat with nothing to do is soon refused.
            if draft != G::Draft::default() || self.state.waiting.seats().contains(&seat) {
                inputs.extend(self.click_on_a_spot(&view, &draft, rng));
            }
            for button in G::buttons(&view, &draft).choose_multiple(rng, 1) {
                self.assert_reads_back(&button.spot);
                inputs.push(Input::Button(button.spot.clone()));
            }
            let points = G::pen(&view, &draft).map(|area| [(area.x, area.y), area.centre()]);
            if let Some(points) = &points {
                let is_finished = rng.random();
                inputs.push(Input::Stroke {
                    points,
                    is_finished,
                });
            }
            if comms.chat == Chat::Input {
                inputs.push(Input::Chat("무슨 말 { $x } §c"));
            }
            if comms.reads_gestures {
                inputs.extend([Gesture::Nod, Gesture::Shake].map(Input::Gesture));
            }
            for input in inputs {
                let mut changed = draft.clone();
                match G::input(&view, &mut changed, input) {
                    Ok(Some(action)) => actions.push(action),
                    Ok(None) => draft = changed,
                    Err(_) => {}
                }
            }
        }
        actions
    }

    fn click_on_a_spot(
        &self,
        view: &G::View,
        draft: &G::Draft,
        rng: &mut SmallRng,
    ) -> Option<Input<'static, G::Spot>> {
        let names = vec!["Player".to_owned(); self.state.seat_count()];
        let drawing = Drawing {
            view,
            draft,
            motions: &[],
            names: &names,
        };
        let mut sheet = Sheet::new(&Sight {
            catalogue: self.catalogue,
            language: Language::Korean,
            pointed: None,
            now: Tick::default(),
        });
        G::draw(&drawing, &mut sheet);
        let picture = sheet.finish();
        let drawn = picture.spots().choose(rng)?;
        let Ok(spot) = drawn.name.parse() else {
            panic!("{}: the spot {} cannot be read", self.context, drawn.name);
        };
        self.assert_reads_back(&spot);
        Some(Input::Click {
            spot: Some(spot),
            pixel: drawn.rect.centre(),
        })
    }

    fn assert_reads_back(&self, spot: &G::Spot) {
        let name = spot.to_string();
        assert!(
            name.parse::<G::Spot>().is_ok_and(|read| read == *spot) && !name.starts_with("table-"),
            "{}: the spot {name} does not read back",
            self.context
        );
    }
}
