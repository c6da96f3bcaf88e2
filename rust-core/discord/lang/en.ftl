## The slash command. Discord allows a description 100 characters.

bot-about = Party games in Minecraft
bot-about-link = Link your Minecraft account
bot-about-code = The code that /madang link gave you in Minecraft
bot-about-unlink = Unlink your Minecraft account
bot-about-undeafen = Hear again, if a game left you deafened

## Replies

bot-linked = Linked to { $player }. Have fun!
bot-wrong-code = That code is wrong, used or expired. Type `/madang link` in Minecraft for a new one.
bot-too-many-guesses = Too many wrong codes. Try again in a few minutes.
bot-unlinked = Your Minecraft account is unlinked.
bot-not-linked = No Minecraft account is linked to you.
bot-storage-down = The server cannot reach its database right now. Try again in a moment.
bot-undeafened = You can hear again.
bot-not-ours = Madang has not deafened you. If you still cannot hear, ask a moderator.
bot-in-discussion = The others are still talking about you. You will hear again when they finish, or when you leave the game.
bot-join-voice = Join a voice channel, and you will hear again right away.
bot-no-permission = The bot may not undeafen people in your channel. Move to another voice channel, or ask a moderator.
bot-try-later = Discord is not taking the request right now. The bot keeps trying.
bot-token-refused = The bot has lost its access to Discord, and cannot undeafen you. Ask a moderator.
