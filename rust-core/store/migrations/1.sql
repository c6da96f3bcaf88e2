CREATE TABLE IF NOT EXISTS madang_players (
    player VARCHAR(36) NOT NULL PRIMARY KEY,
    name VARCHAR(64) NOT NULL,
    named_at BIGINT NOT NULL
) /* options */;

CREATE TABLE IF NOT EXISTS madang_links (
    player VARCHAR(36) NOT NULL PRIMARY KEY,
    account BIGINT NOT NULL UNIQUE
) /* options */;

CREATE TABLE IF NOT EXISTS madang_codes (
    code VARCHAR(16) NOT NULL PRIMARY KEY,
    player VARCHAR(36) NOT NULL,
    name VARCHAR(64) NOT NULL,
    expires_at BIGINT NOT NULL
) /* options */;

CREATE TABLE IF NOT EXISTS madang_guesses (
    account BIGINT NOT NULL PRIMARY KEY,
    misses BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
) /* options */;

CREATE TABLE IF NOT EXISTS madang_debts (
    guild BIGINT NOT NULL,
    account BIGINT NOT NULL,
    server VARCHAR(64) NOT NULL,
    due BIGINT NOT NULL,
    beat BIGINT NOT NULL,
    PRIMARY KEY (guild, account)
) /* options */;

CREATE TABLE IF NOT EXISTS madang_records (
    kind VARCHAR(64) NOT NULL,
    name VARCHAR(128) NOT NULL,
    version BIGINT NOT NULL,
    data MEDIUMTEXT NOT NULL,
    PRIMARY KEY (kind, name)
) /* options */;

CREATE TABLE IF NOT EXISTS madang_results (
    player VARCHAR(36) NOT NULL,
    result VARCHAR(36) NOT NULL,
    game VARCHAR(64) NOT NULL,
    place BIGINT NOT NULL,
    won BIGINT NOT NULL,
    finished_at BIGINT NOT NULL,
    PRIMARY KEY (player, result)
) /* options */;
