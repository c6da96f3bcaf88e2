/**
 * The code in a chat line or a login refusal.
 * @param {string} text
 */
export function codeIn(text) {
  const code = /\/madang link ([A-Z0-9-]+)/.exec(text)?.[1];
  if (!code) throw new Error(`no link code in: ${text}`);
  return code;
}

/**
 * Gives the player a Discord account of the same name, links it as a person would, and puts it in voice.
 * @param {import('./player.js').Player} player
 * @param {import('../discord/index.js').LoopbackDiscord} discord
 * @returns {Promise<string>} The account's id.
 */
export async function link(player, discord) {
  const account = discord.addMember(player.name);
  const { text } = await player.ask('/madang link', /\/madang link [A-Z0-9]/);
  await discord.slash(account, 'link', codeIn(text));
  await player.chat.next(/account is linked|연동했어요/);
  discord.joinVoice(account);
  return account;
}
