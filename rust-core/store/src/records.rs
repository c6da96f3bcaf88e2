//! Versioned records, whose contents only their writers understand.

use madang_engine::Record;

use crate::connection::values;
use crate::{Error, Store};

impl Store {
    /// Keeps `record` in place of any other of that kind and name.
    pub async fn save(&self, kind: &str, name: &str, record: &Record) -> Result<(), Error> {
        Error::unless_within("a record's kind", kind, 64)?;
        Error::unless_within("a record's name", name, 128)?;
        Error::unless_within("a record", &record.data, 1 << 20)?;
        let sql = "REPLACE INTO madang_records (kind, name, version, data) VALUES (?, ?, ?, ?)";
        self.write(
            sql,
            values![kind, name, i64::from(record.version), &*record.data],
        )
        .await
    }

    /// The record of that kind and name.
    pub async fn load(&self, kind: &str, name: &str) -> Result<Option<Record>, Error> {
        let sql = "SELECT version, data FROM madang_records WHERE kind = ? AND name = ?";
        let rows: Vec<(i64, String)> = self.read(sql, values![kind, name]).await?;
        Ok(rows.into_iter().find_map(|(version, data)| {
            Some(Record {
                version: version.try_into().ok()?,
                data,
            })
        }))
    }

    /// Removes the record of that kind and name, if there is one.
    pub async fn forget(&self, kind: &str, name: &str) -> Result<(), Error> {
        self.write(
            "DELETE FROM madang_records WHERE kind = ? AND name = ?",
            values![kind, name],
        )
        .await
    }

    /// Every record of that kind, by name.
    pub async fn load_all(&self, kind: &str) -> Result<Vec<(String, Record)>, Error> {
        let sql = "SELECT name, version, data FROM madang_records WHERE kind = ? ORDER BY name";
        let rows: Vec<(String, i64, String)> = self.read(sql, values![kind]).await?;
        let record = |(name, version, data): (_, i64, _)| {
            Some((
                name,
                Record {
                    version: version.try_into().ok()?,
                    data,
                },
            ))
        };
        Ok(rows.into_iter().filter_map(record).collect())
    }

    /// A kind of record that is this server's alone, among those on the same database.
    pub fn own_kind(&self, kind: &str) -> String {
        format!("{kind}:{}", self.server)
    }
}
