// Text components, read as a client reads them.

import nbt from 'prismarine-nbt';

/**
 * @typedef {{ action: string, id?: string, payload?: unknown, command?: string, value?: string, url?: string }} Click
 * @typedef {{ text: string, color?: string, click?: Click }} Span A run of characters in one style.
 * @typedef {object} Text
 * @property {string} text Its characters, with translatable parts in English.
 * @property {Span[]} spans
 * @property {string} [key] Its translation key, if it has one.
 * @typedef {Record<string, string>} Language
 */

/**
 * @param {any} component As NBT or, from the login phase, as JSON.
 * @param {Language} language
 * @returns {Text}
 */
export function readText(component, language) {
  const root = typeof component === 'string' ? JSON.parse(component) : nbt.simplify(component);
  const spans = flatten(root, {}, language).filter(({ text }) => text !== '');
  return { text: spans.map(({ text }) => text).join(''), spans, key: root.translate };
}

/**
 * @param {any} node
 * @param {Omit<Span, 'text'>} inherited
 * @param {Language} language
 * @returns {Span[]}
 */
function flatten(node, inherited, language) {
  if (typeof node !== 'object') return [{ ...inherited, text: String(node) }];
  // NBT wraps the items of a mixed list like this.
  if ('' in node) return flatten(node[''], inherited, language);
  const style = { color: node.color ?? inherited.color, click: node.click_event ?? inherited.click };
  const own = node.translate ? translate(node, language) : [node.text ?? ''];
  return [...own, ...(node.extra ?? [])].flatMap((part) => flatten(part, style, language));
}

/**
 * @param {{ translate: string, with?: unknown[] }} node
 * @param {Language} language
 */
function translate({ translate: key, with: given = [] }, language) {
  const pieces = language[key]?.split('%s');
  if (pieces?.length !== given.length + 1) throw new Error(`Minecraft has no ${key} with ${given.length} arguments`);
  return pieces.flatMap((piece, index) => [piece, given[index] ?? '']);
}
