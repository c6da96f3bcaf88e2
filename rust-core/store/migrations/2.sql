ALTER TABLE madang_results ADD COLUMN ranked BIGINT NOT NULL DEFAULT 1;

CREATE TABLE IF NOT EXISTS madang_totals (
    player VARCHAR(36) NOT NULL,
    game VARCHAR(64) NOT NULL,
    played BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    best BIGINT NOT NULL,
    PRIMARY KEY (player, game)
) /* options */;

-- The totals of ranked results over so many days from a first one, which is counted from 1970. With
-- 0 days it is all time, and the game '' is all games together. The second key is there for its
-- index, which is the leaderboard's order.
CREATE TABLE IF NOT EXISTS madang_leaders (
    days BIGINT NOT NULL,
    first_day BIGINT NOT NULL,
    game VARCHAR(64) NOT NULL,
    player VARCHAR(36) NOT NULL,
    played BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    PRIMARY KEY (days, first_day, game, player),
    UNIQUE (days, first_day, game, wins DESC, played, player)
) /* options */;

CREATE TABLE IF NOT EXISTS madang_rooms (
    room VARCHAR(128) NOT NULL PRIMARY KEY,
    server VARCHAR(64) NOT NULL,
    version BIGINT NOT NULL,
    data MEDIUMTEXT NOT NULL
) /* options */;

CREATE TABLE IF NOT EXISTS madang_members (
    player VARCHAR(36) NOT NULL,
    room VARCHAR(128) NOT NULL,
    PRIMARY KEY (player, room),
    UNIQUE (room, player)
) /* options */;

CREATE TABLE IF NOT EXISTS madang_servers (
    server VARCHAR(64) NOT NULL PRIMARY KEY,
    family VARCHAR(64) NOT NULL,
    first_seen BIGINT NOT NULL,
    last_seen BIGINT NOT NULL,
    hours_away BIGINT NOT NULL
) /* options */;

-- As madang_debts, which holds the deafens.
CREATE TABLE IF NOT EXISTS madang_mutes (
    guild BIGINT NOT NULL,
    account BIGINT NOT NULL,
    server VARCHAR(64) NOT NULL,
    due BIGINT NOT NULL,
    beat BIGINT NOT NULL,
    PRIMARY KEY (guild, account)
) /* options */;

-- rows

-- Version 1 kept a game against opponents as a result with one player, as it did the Director's runs.
UPDATE madang_results SET ranked = 0 WHERE game <> 'director' AND result IN (
    SELECT result FROM (SELECT result FROM madang_results GROUP BY result HAVING COUNT(*) = 1) AS alone
);

REPLACE INTO madang_totals (player, game, played, wins, best)
    SELECT player, game, COUNT(*), COUNT(NULLIF(won, 0)), MIN(place) FROM madang_results GROUP BY player, game;

REPLACE INTO madang_leaders (days, first_day, game, player, played, wins)
    SELECT 0, 0, game, player, COUNT(*), COUNT(NULLIF(won, 0)) FROM madang_results WHERE ranked = 1 GROUP BY player, game;

REPLACE INTO madang_leaders (days, first_day, game, player, played, wins)
    SELECT 0, 0, '', player, SUM(played), SUM(wins) FROM madang_leaders WHERE game <> '' GROUP BY player;

-- Only the engine can read who is in a room, so madang_members is filled once Madang is running.
REPLACE INTO madang_rooms (room, server, version, data)
    SELECT name, SUBSTR(kind, 6), version, data FROM madang_records WHERE kind LIKE 'room:%';

REPLACE INTO madang_servers (server, family, first_seen, last_seen, hours_away)
    SELECT DISTINCT server, server, 0, 0, 0 FROM madang_rooms;

DELETE FROM madang_records WHERE kind LIKE 'room:%';
