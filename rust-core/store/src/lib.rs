//! Links, deafen records and results, in SQLite or MySQL.
