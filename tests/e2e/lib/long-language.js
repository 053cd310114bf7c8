// A made-up language: English with every letter accented and every line a third longer. Plain letters on a page in it
// did not come from the catalog.
const ACCENTED = "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";
const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

const lengthened = (word) => [...word, ...word.slice(0, Math.floor(word.length / 3))].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join("");

/** A catalog in that language. Names, placeholders and the keys of variants are left as they are. */
export const inLongLanguage = (catalog) => catalog.replace(/(^[\w-]+ =|\{[^{}\n]*\}|\{ \$\w+ ->|^ +\*?\[[\w-]+\])|[a-z]+/gim, (match, syntax) => syntax ?? lengthened(match));

/** Runs in the page. The words of three plain letters or more that a person could read or hear, other than the user's own. */
export function plainWords() {
  const wordsIn = (text) => text.replace(/\w+=\S+|new-\d/g, "").match(/(?<!\p{L})[a-z]{3,}(?!\p{L})/giu) ?? [];
  const typed = new Set([...document.querySelectorAll("textarea")].flatMap(({ value }) => wordsIn(value)));
  const texts = [document.title];
  for (const element of document.querySelectorAll("#app *")) {
    if (element.closest("code, textarea, [lang]:not(html)")) continue;
    texts.push(...["aria-label", "aria-valuetext", "title", "placeholder", "alt", "data-figure"].map((name) => element.getAttribute(name) ?? ""));
    texts.push(...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
  }
  return [...new Set(wordsIn(texts.join(" ")))].filter((word) => !typed.has(word));
}
