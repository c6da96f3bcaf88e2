//! Every objective, and what Madang keeps in it.

use std::collections::BTreeSet;
use std::sync::Arc;

use madang_gesture::Gesture;

use super::board::{Board, Objective, SERVER};
use super::pack_ballot::{self, PackBallot, VOTE};
use super::pack_game::PackGame;
use super::pack_video::{PackVideo, VIDEO};
use crate::ballot::OpenBallot;
use crate::config::VIDEO_ENABLED;
use crate::context::Context;
use crate::room::{Places, Rooms};
use crate::video::VideoSync;
use crate::{Abilities, Game, Gestured, PlayerId, Score};

/// The version of this contract, as packs read it.
const API: i32 = 1;

const MADANG: Objective = Objective {
    name: "madang",
    holders: &[SERVER, "#api"],
    players: false,
};
const VIDEO_MOD: Objective = of_players("mq_video_mod");
const NODS: Objective = of_players("madang.nods");
const SHAKES: Objective = of_players("madang.shakes");
const LINKED: Objective = of_players("madang.linked");
const RANK: Objective = of_players("madang.rank");
const PARTY: Objective = of_players("madang.party");

pub(super) const fn of_players(name: &'static str) -> Objective {
    Objective {
        name,
        holders: &[SERVER],
        players: true,
    }
}

pub(crate) struct Scoreboard {
    board: Board,
    /// Each game whose objective only shows scores, by its id.
    games: Vec<(&'static str, Objective)>,
    ballot: PackBallot,
    pack_games: Vec<PackGame>,
    video: PackVideo,
    /// Hellos and gestures that have not reached the board yet.
    hellos: BTreeSet<PlayerId>,
    gestures: Vec<Gestured>,
}

impl Scoreboard {
    pub(crate) fn new(games: &[Arc<dyn Game>], abilities: Abilities) -> Self {
        let pack_games: Vec<_> = games
            .iter()
            .filter_map(|game| PackGame::of(game.as_ref()))
            .collect();
        let games: Vec<_> = games
            .iter()
            .filter(|game| game.pack_control().is_none())
            .filter_map(|game| Some((game.info().id, of_players(game.info().objective?))))
            .collect();
        let [nods, shakes] = [NODS, SHAKES].map(|counter| Objective {
            players: !abilities.adds_scores,
            ..counter
        });
        let mut all = vec![MADANG, VIDEO_MOD];
        all.extend(pack_games.iter().filter_map(|game| game.announcement));
        all.extend([nods, shakes, LINKED, RANK, PARTY]);
        all.extend(pack_games.iter().map(|game| game.objective));
        all.push(VIDEO);
        all.extend(pack_ballot::OBJECTIVES);
        all.extend(games.iter().map(|&(_, objective)| objective));
        let board = Board::new(all);
        Self {
            board,
            games,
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

    /// Whether a pack wants every player's head read. It names its voters only as it opens a
    /// ballot, and a detector that has not seen the seconds before takes looking around for a vote.
    pub(crate) fn counts_gestures(&self) -> bool {
        self.has_counter() || self.board.exists(&VOTE)
    }

    fn has_counter(&self) -> bool {
        self.board.exists(&NODS) || self.board.exists(&SHAKES)
    }

    pub(crate) fn objectives(&self) -> Vec<(&'static str, bool)> {
        self.board.objectives().collect()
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
            let is_played = places.values().any(|place| game.is_played_at(place));
            self.board.want_players(&game.objective, is_played);
        }
        let new_watch_list = self.board.new_watch_list(context);
        // Whatever happens once must wait until every cell that it may touch has been read.
        let is_complete = new_watch_list.is_none() && self.board.has_been_read();
        self.publish(context, places);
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

    fn publish(&mut self, context: &mut Context, places: &Places<'_>) {
        let board = &mut self.board;
        let video = context.config.settings.flag(&VIDEO_ENABLED).into();
        board.set(context, &MADANG, SERVER, 1);
        board.set(context, &MADANG, "#api", API);
        board.set(context, &VIDEO_MOD, SERVER, video);
        for game in &self.pack_games {
            game.announce(context, board);
        }
        let players: Vec<_> = context
            .players
            .iter()
            .map(|(&id, player)| (id, player.linked, player.rank, player.party_points))
            .collect();
        for (player, linked, rank, party_points) in players {
            board.set(context, &PARTY, player, party_points.unwrap_or(0));
            board.set(context, &LINKED, player, linked.into());
            if let Some(rank) = rank {
                board.set(context, &RANK, player, rank.cast_signed());
            }
            for (game, objective) in &self.games {
                let place = places.get(&player).filter(|place| place.info.id == *game);
                board.set(
                    context,
                    objective,
                    player,
                    place.map_or(0, |place| place.view.score),
                );
            }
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
