//! Players' names, so that someone who is offline can be asked about.

use std::time::SystemTime;

use madang_base::PlayerId;

use crate::connection::values;
use crate::store::Transaction;
use crate::{Error, Store};

impl Store {
    /// Whoever last linked or finished a game under `name`, in any case, and how they spell it.
    pub async fn player_named(&self, name: &str) -> Result<Option<(PlayerId, String)>, Error> {
        let sql = "SELECT player, name FROM madang_players WHERE LOWER(name) = LOWER(?) ORDER BY named_at DESC LIMIT 1";
        let rows: Vec<(String, String)> = self.read(sql, values![name]).await?;
        Ok(rows
            .into_iter()
            .find_map(|(player, name)| Some((player.parse().ok()?, name))))
    }
}

impl Transaction<'_> {
    pub(crate) async fn name(
        &mut self,
        player: PlayerId,
        name: &str,
        now: SystemTime,
    ) -> Result<(), Error> {
        let sql = "REPLACE INTO madang_players (player, name, named_at) VALUES (?, ?, ?)";
        self.execute(sql, values![player, clipped(name), now])
            .await
            .map(drop)
    }
}

/// As much of a name as its column holds. Minecraft's own have 16 characters.
pub(crate) fn clipped(name: &str) -> &str {
    &name[..name.floor_char_boundary(64)]
}
