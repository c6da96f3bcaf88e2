//! Versioned records, whose contents only their writers understand.

use madang_base::Record;

use crate::connection::values;
use crate::store::{Access, Transaction};
use crate::{Error, Item, Store};

/// In bytes.
pub(crate) const LARGEST: usize = 1 << 20;

/// A record's version and data, as columns.
pub(crate) fn decode(version: i64, data: String) -> Option<Record> {
    let version = version.try_into().ok()?;
    Some(Record { version, data })
}

impl Store {
    /// The record of that kind and name.
    ///
    /// A row that cannot be decoded is reported, and given as an empty record of the last possible
    /// version. Its owner then leaves it alone, as it would any record of a newer Madang's.
    pub async fn load(&self, kind: &str, name: &str) -> Result<Option<Record>, Error> {
        let mut transaction = self.begin(Access::Read).await?;
        let sql = "SELECT version, data FROM madang_records WHERE kind = ? AND name = ?";
        let mut rows = transaction.fetch_checked(sql, values![kind, name]).await?;
        transaction.commit().await?;

        let key = format!("{kind} {name}");
        let found = rows.pop().map(|checked| {
            let (version, data) = checked.row?;
            decode(version, data)
        });
        if let Some(None) = found {
            self.unreadable().note(Item::Record, &key);
            return Ok(Some(Record {
                version: u32::MAX,
                data: String::new(),
            }));
        }
        self.unreadable().clear(Item::Record, &key);
        Ok(found.flatten())
    }
}

impl Transaction<'_> {
    pub(crate) async fn save_record(
        &mut self,
        kind: &str,
        name: &str,
        record: &Record,
    ) -> Result<(), Error> {
        Error::unless_within("a record's kind", kind, 64)?;
        Error::unless_within("a record's name", name, 128)?;
        Error::unless_within("a record", &record.data, LARGEST)?;
        let sql = "REPLACE INTO madang_records (kind, name, version, data) VALUES (?, ?, ?, ?)";
        let row = values![kind, name, i64::from(record.version), &*record.data];
        self.execute(sql, row).await.map(drop)
    }

    pub(crate) async fn remove_record(&mut self, kind: &str, name: &str) -> Result<(), Error> {
        let sql = "DELETE FROM madang_records WHERE kind = ? AND name = ?";
        self.execute(sql, values![kind, name]).await.map(drop)
    }
}
