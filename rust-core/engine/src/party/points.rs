//! What a place is worth, and how the scores and the podium are shown.

use std::cmp::Reverse;

use super::state::{Interlude, Member, Party};
use super::{Parties, PartyResult, Podium};
use crate::context::Context;
use crate::room::Rooms;
use crate::{Bar, BarColor, Color, Request, Sender, Sound, Standing, Text, Ticks, Title, text};

const SCORES_SHOWN: Ticks = Ticks::seconds(90);
const PODIUM_SHOWN: Ticks = Ticks::seconds(8);
const PODIUM: [Color; 3] = [Color::Gold, Color::White, Color::Yellow];
/// So many fit on a bar, and so many in three lines of chat.
const NAMES_ON_BAR: usize = 3;
const NAMES_IN_CHAT: usize = 10;

/// Every game is worth the same, whatever its head count, and a table of two hands out six points
/// whether it is won or drawn.
fn points_for(standing: &Standing, all: &[Standing]) -> u32 {
    let is_beaten = all.iter().any(|other| other.place < standing.place);
    let is_last = is_beaten && all.iter().all(|other| other.place <= standing.place);
    match standing.place {
        _ if standing.won => 5,
        _ if is_last => 1,
        ..=2 => 3,
        3 => 2,
        _ => 1,
    }
}

impl Party {
    pub(super) fn award(&mut self, context: &mut Context, result: &PartyResult) {
        if result.standings.len() < 2 {
            return;
        }
        for standing in &result.standings {
            let mut everyone = self.members.iter_mut().chain(&mut self.leavers);
            if result.finishers.contains(&standing.player)
                && let Some(member) = everyone.find(|it| it.player == standing.player)
            {
                let points = points_for(standing, &result.standings);
                member.points += points;
                member.new_points += points;
            }
        }
        self.save(context);
    }

    /// The members and their places, best first. Those with equal points share a place.
    fn ranking(&self) -> Vec<(usize, &Member)> {
        let place_of = |member: &Member| {
            let ahead = self.members.iter().filter(|it| it.points > member.points);
            ahead.count() + 1
        };
        let mut ranking: Vec<_> = self.members.iter().map(|it| (place_of(it), it)).collect();
        ranking.sort_by_key(|(_, member)| Reverse(member.points));
        ranking
    }

    /// The best, and the reader if they are not among them.
    fn scores_for(&self, reader: Sender) -> Text {
        let ranking = self.ranking().into_iter().enumerate();
        let listed = ranking.filter_map(|(index, (place, member))| {
            let is_reader = reader == member.player.into();
            let mut entry = score(place, member);
            if member.new_points > 0 {
                let gain = Text::literal(format!("(+{})", member.new_points));
                entry = entry.and(gain.color(Color::Green));
            }
            if is_reader {
                entry = entry.color(Color::Yellow);
            }
            (index < NAMES_IN_CHAT || is_reader).then_some(entry)
        });
        text!("party-scores", scores = Text::join(listed, " · "))
    }

    pub(super) fn show_scores(&self, context: &mut Context, reader: Sender) {
        context.tell(reader, &self.scores_for(reader).notice());
    }

    pub(super) fn announce_scores(&mut self, context: &mut Context) {
        if self.members.iter().any(|member| member.new_points > 0) {
            for player in self.online(context) {
                self.show_scores(context, player.into());
            }
            let leaders = self.ranking().into_iter().take(NAMES_ON_BAR);
            let leaders = leaders.map(|(place, member)| score(place, member));
            let bar = Bar {
                text: text!("party-scores", scores = Text::join(leaders, " · ")),
                color: BarColor::Yellow,
                timer: None,
            };
            let until = context.now + SCORES_SHOWN;
            self.interlude = Some(Interlude::Scores { bar, until });
            for member in self.members.iter_mut().chain(&mut self.leavers) {
                member.new_points = 0;
            }
            self.save(context);
        }
        self.show_what_to_do(context, self.host(context).player);
    }

    /// A line for each of the first three places that someone has earned.
    fn podium(&self) -> Vec<Text> {
        let ranking = self.ranking();
        let mut lines = Vec::new();
        for step in ranking.chunk_by(|one, next| one.0 == next.0) {
            let (place, Member { points, .. }) = step[0];
            if let Some(&color) = PODIUM.get(place - 1)
                && *points > 0
            {
                let line = text!(
                    "party-place",
                    place = place,
                    player = names(step),
                    points = *points
                );
                lines.push(line.color(color).bold());
            }
        }
        lines
    }
}

impl Parties {
    /// Notes each player's points, for the scoreboard.
    pub(crate) fn publish_points(&self, context: &mut Context) {
        for player in context.players.values_mut() {
            player.party_points = None;
        }
        for member in self.open.iter().flat_map(|party| &party.members) {
            if let Some(player) = context.players.get_mut(&member.player) {
                player.party_points = Some(member.points.cast_signed());
            }
        }
    }

    pub(super) fn end(
        &mut self,
        context: &mut Context,
        rooms: &mut Rooms,
        index: usize,
        by: Sender,
    ) {
        let mut party = self.open.remove(index);
        party.remove_saved(context);
        let viewers = party.online(context);
        let mut readers: Vec<Sender> = viewers.iter().map(|&player| player.into()).collect();
        if !readers.contains(&by) {
            readers.push(by);
        }
        let podium = party.podium();
        let ranking = party.ranking();
        let heading = text!("party-ended", games = party.games.len());
        for reader in readers {
            context.tell(reader, &heading.clone().notice());
            for line in &podium {
                context.tell(reader, &Text::literal(" ").and(line.clone()));
            }
            if !podium.is_empty() && ranking.iter().any(|&(place, _)| place > PODIUM.len()) {
                party.show_scores(context, reader);
            }
        }
        if podium.is_empty() {
            return;
        }

        let summary = Text::join([heading].into_iter().chain(podium), "\n");
        context.requests.push(Request::Announce(summary));
        let winners = ranking.partition_point(|&(place, _)| place == 1);
        let title = Title {
            title: names(&ranking[..winners.min(NAMES_ON_BAR)]).color(Color::Gold),
            subtitle: text!("party-winner", points = ranking[0].1.points),
        };
        for &viewer in &viewers {
            context.sound(viewer, Sound::Fanfare);
        }
        rooms.get_up(context, &viewers);
        self.podiums.push(Podium {
            title,
            viewers,
            until: context.now + PODIUM_SHOWN,
        });
    }
}

fn score(place: usize, member: &Member) -> Text {
    text!(
        "party-place",
        place = place,
        player = Text::name(&member.name),
        points = member.points
    )
}

fn names(members: &[(usize, &Member)]) -> Text {
    let names = members.iter().map(|(_, member)| Text::name(&member.name));
    Text::join(names, ", ")
}
