## Mistakes in the owner's files

config-at-line = { $file }, line { $line }: { $cause }
config-at-file = { $file }: { $cause }
config-unreadable = { $cause }
config-not-toml = { $cause }. Write one `key = value` to a line, each key once, and text in straight "quotes".
config-unit = `{ $key }` takes no unit. Write a number only, such as 60.
config-unknown-key = there is no setting `{ $key }`. Did you mean `{ $nearest }`?
config-no-such-key = there is no such setting. Remove the line.
config-value = `{ $key }` { $cause }
config-variable = it { $cause }
config-not-text = must be text in quotes.
config-not-flag = must be true or false.
config-not-number = must be a whole number from { $min } to { $max }.
config-not-choice = must be one of { $choices }.
config-not-list = must be a list, such as ["one", "two"].
config-bad-entry = takes texts of 1 to { $longest } characters, and entry { $number } is not one.
config-not-games = must be a list of games, such as ["poker", "seotda"].
config-unknown-game = has no game as entry { $number }. Did you mean "{ $nearest }"? The games are { $games }.
config-bad-reward = has a mistake in entry { $number }. { $cause }
config-not-token = is no bot token; copy it from the Bot page at discord.com/developers, or leave it empty.
config-not-guild = must be a Discord server's id: turn on Developer Mode, right-click the server, and Copy Server ID.
config-not-channel = must be a Discord channel's id: turn on Developer Mode, right-click the channel, and Copy Channel ID.
config-not-database = must look like "mysql://user:password@host:3306/database", or be empty for the file madang.db.
config-not-url = must be the address of a folder, such as "http://example.com:25580", with no password, space or `?`.
config-not-time-zone = must be a time zone, such as "Asia/Seoul" or "+09:00", or be empty for this machine's.
