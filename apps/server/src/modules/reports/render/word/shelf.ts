// A loop over thousands of hosts writes more XML than should be held as text. So finished stretches
// of it are put aside, compressed, and a mark stands in their place until the file is written.
import { deflateRawSync, inflateRawSync } from 'node:zlib'

const STRETCH_LENGTH = 2 ** 16

/** Escaped text cannot hold it. */
const MARK = /<shelved (\d+)\/>/

/** `mustStay` tells a stretch that is still to be read or changed. */
export function newShelf(mustStay: RegExp) {
  const stretches: Uint8Array[] = []

  function putAside(xml: string) {
    if (mustStay.test(xml)) return xml
    return `<shelved ${stretches.push(deflateRawSync(xml, { level: 1 })) - 1}/>`
  }

  /** The last item always stays, since what holds a loop looks at how it ends. */
  function join<Item>(items: Item[], xmlOf: (item: Item) => string): string {
    let [done, latest] = ['', '']
    for (const item of items) {
      const xml = xmlOf(item)
      if (xml && latest.length > STRETCH_LENGTH) [done, latest] = [done + putAside(latest), '']
      latest += xml
    }
    return done + latest
  }

  function* piecesOf(xml: string): Iterable<Uint8Array> {
    for (const [index, text] of xml.split(MARK).entries()) {
      const stretch = index % 2 === 1 && stretches[Number(text)]
      if (stretch) yield* piecesOf(inflateRawSync(stretch).toString())
      else yield Buffer.from(text)
    }
  }

  return { join, piecesOf }
}
export type Shelf = ReturnType<typeof newShelf>
