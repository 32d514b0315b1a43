// A finding's places in little room, for the appendix: hosts by port and state, and in ranges.
import { createHash } from 'node:crypto'
import { isIPv4 } from 'node:net'
import type { Asset } from '@drydock/contracts'
import { distinct, groupBy, slices } from '../../../platform/collections.ts'
import type { Finding } from '../render/index.ts'
import type { Wording } from './wording.ts'

/** A word processor lays out a paragraph of many pages very slowly. */
const ENTRIES_A_PARAGRAPH = 100

const SHORTEST_RANGE = 3

export interface ListedPlace {
  asset: Asset
  label: string
  /** Its state, and what else it shares with the others of its list. */
  heading: string
  /** It is a port of a host, or a whole host, and its address says all. */
  isHost: boolean
}

/** What the lists of one report share. */
export const newAppendix = () => ({
  /** Of the hosts that the lists give by address alone. */
  hostNames: new Map<string, Set<string>>(),
  /** Where each long list was first printed, by its checksum. */
  printed: new Map<string, string>(),
})
export type Appendix = ReturnType<typeof newAppendix>

const paragraphsOf = (entries: string[]) =>
  Array.from(slices(entries, ENTRIES_A_PARAGRAPH), (some) => some.join(', '))

const numberOf = (ip: string) => ip.split('.').reduce((sum, part) => sum * 256 + Number(part), 0)

/** IPv4 by number, and then all others as they came. */
function inOrder(addresses: string[]) {
  const others = addresses.filter((address) => !isIPv4(address))
  const numbered = addresses
    .filter(isIPv4)
    .map((address) => ({ address, number: numberOf(address) }))
    .toSorted((a, b) => a.number - b.number)
  return { numbered, others }
}

function inRanges(addresses: string[]): string[] {
  const { numbered, others } = inOrder(addresses)
  const runs: string[][] = []
  for (const [index, { address, number }] of numbered.entries()) {
    if (numbered[index - 1]?.number === number - 1) runs.at(-1)?.push(address)
    else runs.push([address])
  }
  return [
    ...runs.flatMap((run) => (run.length < SHORTEST_RANGE ? run : `${run[0]}–${run.at(-1)}`)),
    ...others,
  ]
}

function titleOf({ asset: { port, protocol }, heading, isHost }: ListedPlace) {
  const service = isHost && [port, protocol].filter(Boolean).join('/')
  return service ? `${service} – ${heading}` : heading
}

export function placeListsOf(
  reference: string,
  places: ListedPlace[],
  { appendix: { hostNames, printed }, wording }: { appendix: Appendix; wording: Wording },
): Finding['placeLists'] {
  for (const { isHost, asset } of places) {
    const { ip, hostname } = asset
    if (isHost && ip && hostname) hostNames.set(ip, (hostNames.get(ip) ?? new Set()).add(hostname))
  }

  /** Many findings of a network scan are on the very same hosts. */
  function printedOnce(title: string, paragraphs: string[]) {
    if (paragraphs.length === 1) return paragraphs
    const checksum = createHash('sha256').update(paragraphs.join()).digest('hex')
    const list = printed.get(checksum)
    if (list) return [wording.sentence('samePlaces', { list })]
    printed.set(checksum, `${reference} (${title})`)
    return paragraphs
  }

  return Array.from(groupBy(places, titleOf), ([title, alike]) => {
    const entries = alike.map(
      ({ asset, label, isHost }) => (isHost && (asset.ip || asset.hostname)) || label,
    )
    const paragraphs = paragraphsOf(inRanges(distinct(entries)))
    return { title, count: alike.length, paragraphs: printedOnce(title, paragraphs) }
  })
}

export function listHostNames({ hostNames }: Appendix): string[] {
  const { numbered, others } = inOrder([...hostNames.keys()])
  const addresses = [...numbered.map(({ address }) => address), ...others]
  return paragraphsOf(
    addresses.map((ip) => `${ip}\u00a0(${[...(hostNames.get(ip) ?? [])].join(', ')})`),
  )
}
