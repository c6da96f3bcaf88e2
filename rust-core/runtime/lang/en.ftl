## Linking, results and the owner's commands

help-link = Links your Discord account.
help-unlink = Unlinks your Discord account.
help-stats = Shows your results, or another player's.
help-top = Shows who has won most, in one game or in all. Add today or week for those alone.
help-undeafen = Lets a player, or all, hear again on Discord.
help-import = Takes over the links of DiscordSRV and EssentialsX.
help-doctor = Checks the set-up, and says how to fix what is wrong.
help-reload = Applies config.toml and the message files. Games go on.
storage-down = The database cannot be reached right now. Try again in a moment.
errand-busy = Your earlier commands are still running. Try again in a moment.
player-needed = Add a player's name to that command.
player-unknown = Nobody called { $name } has played here.
engine-rebuilt = A bug in Madang ended every game. Sorry! Saved tables will go on, and you can start the others anew.
file-written = Saved as { $path } in Madang's folder.
file-failed = Could not save { $path }: { $cause }

## Linking

link-code = On Discord, type { $command } within { $minutes } minutes. Keep the code to yourself.
link-copy = Click to copy the code
link-done = Your Discord account is linked.
link-already = Your Discord account is already linked. { $unlink }
link-no-bot = This server has no Discord bot, so you can play without linking.
link-token-refused = Linking is not possible right now: Discord refuses this server's bot. Until an admin mends that, games need no link.
unlink-button = Unlink
unlink-done = Your Discord account is no longer linked.
unlink-none = You have no linked Discord account.
login-link = To play here, link your Discord account. Type this in our Discord server:
login-after = Then join again. The code is good for { $minutes } minutes.
login-later = Your Discord link cannot be checked right now. Try again in a moment.
login-token-refused = Only players who have linked a Discord account may join, and linking is not possible right now: Discord refuses this server's bot. Please tell an admin.

## Results

stats-heading = { $player }'s results
stats-line = { $game }: { $played } played, { $wins } won, best place { $best }
stats-none = { $player } has not finished a game yet.
stats-own-heading = Your results
stats-own-none = You have not finished a game yet.
top-heading = Most wins in { $game }
top-heading-all = Most wins in all games
top-heading-today = { $heading }, today
top-heading-week = { $heading }, this week
top-today-button = Today
top-week-button = This week
top-all-button = All time
top-line = { $place }. { $player }: { $wins } won of { $played }
top-none = There are no results yet. Be the first!
top-none-today = Nobody has won today yet.
top-none-week = Nobody has won this week yet.
top-unknown = There is no game called “{ $game }”. The games are: { $games }.
post-result = { $game }: { $places }
post-place = { $place }. { $player }
post-draw = { $game }: a draw between { $players }

## Undeafening

undeafen-done = { $player } can hear again.
undeafen-out-of-voice = { $player } will hear again on joining a voice channel; Discord allows it no sooner.
undeafen-no-permission = The bot may not undeafen { $player } in their channel. Move them to another, or see /madang doctor.
undeafen-waiting = Discord has not let { $player } hear yet. The bot keeps trying.
undeafen-token-refused = { $player } may still be deafened, and the bot can do nothing while Discord refuses its token. Undeafen them by hand on Discord, or see /madang doctor.
undeafen-elsewhere = { $player } is deafened by a game on another server. Use the command there.
undeafen-not-ours = Madang has not deafened { $player }. { $all }
undeafen-not-linked = { $player } has no linked Discord account. { $all }
undeafen-own-done = You can hear again.
undeafen-own-out-of-voice = You will hear again on joining a voice channel; Discord allows it no sooner.
undeafen-own-no-permission = The bot may not undeafen you in your channel. Move to another, or see /madang doctor.
undeafen-own-waiting = Discord has not let you hear yet. The bot keeps trying.
undeafen-own-token-refused = You may still be deafened, and the bot can do nothing while Discord refuses its token. Undeafen yourself by hand on Discord, or see /madang doctor.
undeafen-own-elsewhere = You are deafened by a game on another server. Use the command there.
undeafen-own-not-ours = Madang has not deafened you. { $all }
undeafen-own-not-linked = You have no linked Discord account. { $all }
undeafen-nobody = Madang has nobody deafened.
undeafen-no-bot = This server has no Discord bot, so it deafens nobody.
undeafen-all-button = Undeafen everyone
undeafen-account = Discord user { $id }
token-refused = Discord refuses the bot's token, so nobody can link, be deafened or be undeafened. /madang doctor says what to do.
token-refused-deaf = May still be deafened on Discord: { $players }. The bot releases them once it has a token that works. Until then a moderator can: right-click them in the voice channel, and turn off Server Deafen.
token-refused-you = The bot has lost its access to Discord, and cannot undeafen you. Ask a Discord moderator to do it.

## Importing

import-offer = Found { $plugin }'s account links. With /madang import nobody has to link again. { $import }
import-button = Import
import-none = There are no link files of DiscordSRV or EssentialsDiscordLink in { $folder }.
import-done = Links from { $plugin }: { $added } imported, { $known } already here.
import-conflicts = Left out, as the player or the account is already linked otherwise: { $count }.
import-skipped = { $file }: skipped { $count ->
        [one] entry { $first }, which is no link.
       *[other] { $count } entries that are no links, starting with entry { $first }.
    }
import-unreadable = { $cause }. Nothing was taken from this file. If its plugin was writing it just now, import again.

## Reloading

reload-done = The config and the messages are reloaded.
reload-failed = The old settings stay. { $cause }
reload-storage = storage.url has changed, which takes a restart. Until then the old database is used.
reload-bad-token = Discord still refuses the token, so games run on headsets. /madang doctor says what to do. { $doctor }
reload-bot = The new Discord settings are in use. { $doctor }

## The doctor

doctor-button = Check them
doctor-heading = Checking Madang…
doctor-verdict = { $failures ->
        [0] Nothing needs fixing.
        [one] 1 thing needs fixing.
       *[other] { $failures } things need fixing.
    }
doctor-library = Library: Madang { $version } for { $system }, on { $host }
doctor-config = Config: config.toml and the message files are valid.
doctor-config-changed = Config: config.toml has changed. Type /madang reload to apply it.
doctor-config-broken = Config: fix this, or the next start will fail. { $cause }
doctor-no-token = Discord: there is no bot, so games tell players to take their headset off. To add one, create an application at discord.com/developers, put its bot's token in discord.token, and type /madang reload.
doctor-debts = Discord: Madang may have left people deafened ({ $count }), and cannot release them without a bot. Put the token back, and type /madang reload.
doctor-token = Token: the bot is { $bot }.
doctor-bad-token = Token: Discord refuses it. Reset it on the Bot page at discord.com/developers, put the new one in discord.token, and type /madang reload.
doctor-unreachable = Discord does not answer. See that this machine can reach discord.com, and look at discordstatus.com.
doctor-failing = Discord answers, but turns the bot's requests down. Try again in a minute, and look at discordstatus.com.
doctor-unreadable = Discord answers with something that Madang cannot read. If it lasts, look for a newer Madang.
doctor-guild = Discord server: { $guild }
doctor-not-invited = Discord server: the bot is not in it. Invite it with the link below, or correct discord.guild.
doctor-several-guilds = Discord server: the bot is in several. Put the id of yours in discord.guild, and type /madang reload.
doctor-no-gateway = Discord's gateway is not connected, so slash commands and voice changes do not arrive. If it lasts, see the log and restart.
doctor-no-command = /madang is not registered on Discord. Invite the bot again with the link below.
doctor-command-pending = /madang is not registered on Discord, so nobody can link. The bot will try again.
doctor-command-removed = Another program with this bot's token keeps removing /madang from Discord. The bot puts it back within ten minutes. If that goes on, give Madang a bot of its own.
doctor-no-channels = Voice channels: the bot sees none. Create one, or let the bot's role view yours.
doctor-channels = The bot can deafen in: { $channels }
doctor-channel-barred = Voice channel { $channel }: the bot lacks { $missing }. Allow that for its role under Edit Channel, Permissions.
doctor-post = Invitations and results go to #{ $channel }.
doctor-post-barred = The bot cannot post in #{ $channel }: it lacks { $missing }. Allow that for its role under Edit Channel, Permissions.
doctor-post-no-channel = The bot cannot post: discord.channel is no text channel that it can see in your Discord server. Copy the channel's id again, or let the bot's role view it.
doctor-post-no-bot = Nothing is posted in discord.channel, as there is no bot.
doctor-invite = Invite link: { $link }
doctor-player = { $player }: linked, in { $channel }
doctor-player-deaf = { $player }: linked, server-deafened in { $channel }. /madang undeafen { $player } lifts a deafen of Madang's.
doctor-player-out = { $player }: linked, but must join a voice channel to be deafened.
doctor-player-unknown = { $player }: linked, but Discord did not say where they are.
doctor-player-hidden = { $player }: in a voice channel that the bot cannot see. Allow it View Channel and Connect there.
doctor-player-not-member = { $player }: linked to an account that is not in the Discord server. They should join it, or link another.
doctor-player-unlinked = { $player }: not linked. They should type /madang link.
doctor-objectives = Objectives that exist: { $objectives }
doctor-objectives-none = Objectives: none exists. Only datapacks need them.
doctor-objectives-missing = Objectives that no datapack has created: { $objectives }. Only packs need them: /scoreboard objectives add NAME dummy
