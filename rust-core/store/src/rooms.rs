//! Saved rooms, found by their members. A room belongs to the server that saved it last.

use std::collections::BTreeSet;

use madang_base::{PlayerId, Record};

use crate::connection::{Checked, values};
use crate::servers::GONE_AFTER_HOURS;
use crate::store::{Access, Transaction};
use crate::{Error, Item, Store, records};

/// A room's name, version and data.
type RoomRow = (String, i64, String);

impl Store {
    /// The rooms that `player` is in, by name: this server's, and those of a server that it has
    /// [succeeded](Self::check_in).
    pub async fn rooms_of(&self, player: PlayerId) -> Result<Vec<(String, Record)>, Error> {
        self.check_in().await?;
        let sql = "SELECT room, version, data FROM madang_members
            JOIN madang_rooms AS rooms USING (room)
            LEFT JOIN madang_servers AS theirs ON theirs.server = rooms.server
            LEFT JOIN madang_servers AS ours ON ours.server = ?
            WHERE player = ? AND (rooms.server = ? OR theirs.hours_away >= ?
                OR (theirs.family = ours.family AND theirs.last_seen < ours.first_seen))
            ORDER BY room";
        let mut transaction = self.begin(Access::Read).await?;
        let asked = values![&*self.server, player, &*self.server, GONE_AFTER_HOURS];
        let rows = transaction.fetch_checked(sql, asked).await?;
        transaction.commit().await?;

        let mut rooms = Vec::new();
        for Checked { key, row } in rows {
            match decode(row) {
                Some(room) => rooms.push(room),
                None => self.unreadable().note(Item::Room, &key),
            }
        }
        Ok(rooms)
    }

    /// Lists the members of each room that has none listed, as `members_of` reads them from it.
    /// Nobody could find the rooms that it cannot read, so those are reported.
    pub async fn index_rooms(
        &self,
        members_of: impl Fn(&Record) -> Option<Vec<PlayerId>>,
    ) -> Result<(), Error> {
        let sql = "SELECT room, version, data FROM madang_rooms WHERE room > ? AND NOT EXISTS
            (SELECT 1 FROM madang_members WHERE madang_members.room = madang_rooms.room)
            ORDER BY room LIMIT 100";
        let mut last = String::new();
        let mut seen = BTreeSet::new();
        loop {
            let mut reading = self.begin(Access::Read).await?;
            let mut rows: Vec<Checked<RoomRow>> =
                reading.fetch_checked(sql, values![&*last]).await?;
            reading.commit().await?;
            // A name that is no text sorts after every text, and would come again and again.
            rows.retain(|checked| seen.insert(checked.key.clone()));
            if rows.is_empty() {
                return Ok(());
            }

            let mut writing = self.begin(Access::Write).await?;
            for Checked { key, row } in rows {
                match decode(row).and_then(|(_, record)| members_of(&record)) {
                    Some(members) => writing.add_members(&key, &members).await?,
                    None => self.unreadable().note(Item::Room, &key),
                }
                last = key;
            }
            writing.commit().await?;
        }
    }

    /// Takes the rooms that have since been removed off the list of the unreadable ones.
    pub async fn recheck_rooms(&self) -> Result<(), Error> {
        let listed = self.unreadable().list();
        let Some((_, names)) = listed.iter().find(|(item, _)| *item == Item::Room) else {
            return Ok(());
        };
        for name in names {
            let sql = "SELECT 1 FROM madang_rooms WHERE room = ?";
            if self.read::<(i64,)>(sql, values![&**name]).await?.is_empty() {
                self.unreadable().clear(Item::Room, name);
            }
        }
        Ok(())
    }
}

fn decode(row: Option<RoomRow>) -> Option<(String, Record)> {
    let (name, version, data) = row?;
    Some((name, records::decode(version, data)?))
}

impl Transaction<'_> {
    pub(crate) async fn save_room(
        &mut self,
        name: &str,
        members: &[PlayerId],
        record: &Record,
    ) -> Result<(), Error> {
        Error::unless_within("a room's name", name, 128)?;
        Error::unless_within("a room", &record.data, records::LARGEST)?;
        self.remove_room(name).await?;
        let sql = "INSERT INTO madang_rooms (room, server, version, data) VALUES (?, ?, ?, ?)";
        let version = i64::from(record.version);
        let row = values![name, &*self.store.server, version, &*record.data];
        self.execute(sql, row).await?;
        self.add_members(name, members).await
    }

    pub(crate) async fn remove_room(&mut self, name: &str) -> Result<(), Error> {
        let sql = "DELETE FROM madang_members WHERE room = ?";
        self.execute(sql, values![name]).await?;
        let sql = "DELETE FROM madang_rooms WHERE room = ?";
        self.execute(sql, values![name]).await.map(drop)
    }

    async fn add_members(&mut self, room: &str, members: &[PlayerId]) -> Result<(), Error> {
        for &player in members {
            let sql = "REPLACE INTO madang_members (player, room) VALUES (?, ?)";
            self.execute(sql, values![player, room]).await?;
        }
        Ok(())
    }
}
