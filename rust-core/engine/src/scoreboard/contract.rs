//! Every objective, and what Madang keeps in it.

use std::collections::BTreeSet;
use std::sync::Arc;

use madang_gesture::Gesture;

use super::board::Board;
use super::objective::{Objective, ObjectiveName, SERVER};
use super::pack_ballot::{self, PackBallot, VOTE};
use super::pack_game::PackGame;
use super::pack_video::{PackVideo, VIDEO};
use super::results::Results;
use crate::ballot::OpenBallot;
use crate::config::VIDEO_ENABLED;
use crate::context::Context;
use crate::rewards::Finish;
use crate::room::{Places, Rooms};
use crate::video::VideoSync;
use crate::{Abilities, Game, Gestured, PlayerId, Score};

/// The version of this contract, as packs read it.
const API: i32 = 1;

const MADANG: Objective = Objective::new("madang", &[SERVER, "#api"]);
const VIDEO_MOD: Objective = Objective::of_players("mq_video_mod");
const NODS: Objective = Objective::new("madang.nods", &[SERVER]);
const SHAKES: Objective = Objective::new("madang.shakes", &[SERVER]);
const LINKED: Objective = Objective::of_players("madang.linked");
const PARTY: Objective = Objective::of_players("madang.party");

pub(crate) struct Scoreboard {
    board: Board,
    results: Results,
    ballot: PackBallot,
    pack_games: Vec<PackGame>,
    video: PackVideo,
    /// Hellos and gestures that have not reached the board yet.
    hellos: BTreeSet<PlayerId>,
    gestures: Vec<Gestured>,
}

impl Scoreboard {
    pub(crate) fn new(games: &[Arc<dyn Game>], abilities: Abilities) -> Self {
        let ids: Vec<_> = games.iter().map(|game| game.info().id).collect();
        let pack_games: Vec<_> = games.iter().map(PackGame::of).collect();
        let mut all = vec![MADANG, VIDEO_MOD];
        all.extend(pack_games.iter().filter_map(|game| game.announcement));
        all.extend([NODS, SHAKES].map(|counter| counter.counted_on(abilities)));
        all.extend([LINKED, PARTY]);
        all.extend(Results::objectives(abilities));
        all.push(VIDEO);
        all.extend(pack_ballot::OBJECTIVES);
        all.extend(pack_games.iter().map(|game| game.objective));
        Self {
            results: Results::new(&ids),
            board: Board::new(all, ids),
            ballot: PackBallot::default(),
            pack_games,
            video: PackVideo::default(),
            hellos: BTreeSet::new(),
            gestures: Vec::new(),
        }
    }

    pub(crate) fn read(&mut self, context: &mut Context, scores: &[Score]) {
        context.changed |= self.board.read(scores);
    }

    /// Whether no ballot runs, and no request of a pack's waits for the next tick.
    pub(crate) fn is_idle(&self) -> bool {
        self.ballot.vote().is_none() && self.pack_games.iter().all(PackGame::is_idle)
    }

    pub(crate) fn hello(&mut self, player: PlayerId) {
        self.hellos.insert(player);
    }

    pub(crate) fn count(&mut self, gestured: Gestured) {
        if self.has_counter() {
            self.gestures.push(gestured);
        }
    }

    /// `prize` is the place that the player is rewarded for, if any.
    pub(crate) fn finish(&mut self, finish: Finish, prize: Option<u32>) {
        self.results.add(finish, prize);
    }

    /// Whether a pack wants every player's head read. It names its voters only as it opens a
    /// ballot, and a detector that has not seen the seconds before takes looking around for a vote.
    pub(crate) fn counts_gestures(&self) -> bool {
        self.has_counter() || self.board.exists(&VOTE)
    }

    fn has_counter(&self) -> bool {
        self.board.exists(&NODS) || self.board.exists(&SHAKES)
    }

    /// Each objective and whether it exists, but for those of the many games that have none.
    pub(crate) fn objectives(&self) -> Vec<(ObjectiveName, bool)> {
        let objectives = self.board.objectives();
        objectives
            .filter(|&(name, exists)| exists || matches!(name, ObjectiveName::Fixed(_)))
            .collect()
    }

    pub(crate) fn ballot(&mut self) -> &mut PackBallot {
        &mut self.ballot
    }

    /// Starts and stops the games that packs have asked for.
    pub(crate) fn tick_games(&mut self, context: &mut Context, rooms: &mut Rooms) {
        for game in &mut self.pack_games {
            game.tick(context, rooms);
        }
    }

    /// The pack's ballot, if it asks this player.
    pub(crate) fn ballot_of(&self, player: PlayerId) -> Option<&OpenBallot> {
        self.ballot
            .vote()
            .filter(|vote| vote.ballot_box.asks(player))
    }

    /// Takes the packs' requests, and brings the board into line with the state of things.
    pub(crate) fn sync(
        &mut self,
        context: &mut Context,
        places: &Places<'_>,
        video: &mut VideoSync,
    ) {
        for game in &self.pack_games {
            game.choose_cells(&mut self.board, places);
        }
        let new_watch_list = self.board.new_watch_list(context);
        // Whatever happens once must wait until every cell that it may touch has been read.
        let is_complete = new_watch_list.is_none() && self.board.has_been_read();
        self.publish(context);
        self.results.sync(context, &mut self.board, is_complete);
        if is_complete {
            self.flush(context);
        }
        self.ballot
            .sync(context, &mut self.board, places, is_complete);
        for game in &mut self.pack_games {
            game.sync(context, &mut self.board, places, is_complete);
        }
        self.video
            .sync(context, &mut self.board, video, is_complete);
        if let Some(cells) = new_watch_list {
            self.board.watch(context, cells);
        }
    }

    fn publish(&mut self, context: &mut Context) {
        let board = &mut self.board;
        let video = context.config.settings.flag(&VIDEO_ENABLED).into();
        board.set(context, &MADANG, SERVER, 1);
        board.set(context, &MADANG, "#api", API);
        board.set(context, &VIDEO_MOD, SERVER, video);
        let players: Vec<_> = context
            .players
            .iter()
            .map(|(&id, player)| (id, player.linked, player.party_points))
            .collect();
        for (player, linked, party_points) in players {
            board.set(context, &LINKED, player, linked.into());
            board.set(context, &PARTY, player, party_points.unwrap_or(0));
        }
    }

    fn flush(&mut self, context: &mut Context) {
        for player in std::mem::take(&mut self.hellos) {
            self.board.set(context, &VIDEO_MOD, player, 1);
        }
        for Gestured {
            player, gesture, ..
        } in self.gestures.drain(..)
        {
            self.board.add(
                context,
                if gesture == Gesture::Nod {
                    &NODS
                } else {
                    &SHAKES
                },
                player,
            );
        }
    }
}
