/** What is left in Latin letters once IDs, flags and the Latin letters of Chinese names are taken out. */
export function englishIn(text) {
  return text.replace(/（[\w-]+）|[A-Z]+-\d\d|--[a-z-]+|8-bit|\.flag/g, '').match(/[A-Za-z]{2,}/g) ?? [];
}
