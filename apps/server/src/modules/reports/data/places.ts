// A finding's places as a report lists them: each once, with all that was found there.
import { assetLabel, type Asset, type OccurrenceState } from '@drydock/contracts'
import { distinct, groupBy } from '../../../platform/collections.ts'
import type { Place } from '../../issues/core/index.ts'
import type { SpooledPlaces } from '../render/index.ts'
import { placeListsOf, type Appendix, type ListedPlace } from './place-lists.ts'
import type { Wording } from './wording.ts'

export interface PlaceSetting {
  wording: Wording
  statusLabel: (name: string) => string
  /** In the instance's time zone, in which deadlines are counted. */
  dayAt: (instant: Date) => string
  /** The built-in layouts have no use for the details of every place of a long list. */
  needsEveryPlace: boolean
  appendix: Appendix
}

/** A finding with more places than this shows the first few, and has them all in the appendix. */
const LONGEST_LIST = 50
const FIRST_PLACES = 10

const WEB_PORTS = new Map([
  ['http', 80],
  ['https', 443],
])

const isWebAddress = ({ protocol = '', hostname, component }: Asset) =>
  WEB_PORTS.has(protocol) && Boolean(hostname) && !component

/** A web address as people write it, and any other asset as the app names it. Both with what else is known. */
function labelOf(asset: Asset): string {
  const { hostname, ip, port, protocol = '', optional } = asset
  const isWeb = isWebAddress(asset)
  const place = isWeb
    ? `${protocol}://${assetLabel({ ...asset, port: port === WEB_PORTS.get(protocol) ? undefined : port })}`
    : assetLabel(asset)
  const details = [hostname && ip, !isWeb && protocol, optional !== place && optional].filter(
    Boolean,
  )
  return details.length > 0 ? `${place} (${details.join(', ')})`.trim() : place
}

function fieldsOf(asset: Asset) {
  const { ip = '', hostname = '', protocol = '', path = '', optional = '' } = asset
  const { component = '', version = '', fixedVersion = '' } = asset
  return {
    label: labelOf(asset),
    port: String(asset.port ?? ''),
    line: String(asset.line ?? ''),
    ip,
    hostname,
    protocol,
    path,
    component,
    version,
    fixedVersion,
    optional,
  }
}

/** A place is fixed only when all that was found there is. */
const STATES: OccurrenceState[] = ['open', 'dismissed', 'fixed']

const inOrder = (dates: (string | null)[]) =>
  dates.flatMap((date) => date ?? []).toSorted((a, b) => Date.parse(a) - Date.parse(b))

const stateOf = (rows: Place[]) =>
  STATES.find((each) => rows.some((row) => row.state === each)) ?? 'open'

function standingOf(rows: Place[], { wording, statusLabel, dayAt }: PlaceSetting) {
  const state = stateOf(rows)
  const deciding = rows.filter((row) => row.state === state)
  const dayOf = (day: string | undefined) => wording.day(day ? new Date(day) : null)
  const status = state === 'dismissed' && deciding[0]?.status
  const seen = inOrder(rows.flatMap(({ firstSeen, lastSeen }) => [firstSeen, lastSeen]))
  return {
    state: status ? statusLabel(status) : wording.labels.placeStates[state],
    isOpen: state === 'open',
    isFixed: state === 'fixed',
    isDismissed: state === 'dismissed',
    firstSeen: dayAt(new Date(seen[0] ?? 0)),
    lastSeen: dayAt(new Date(seen.at(-1) ?? 0)),
    closed: dayOf(inOrder(deciding.map(({ completedDay }) => completedDay)).at(-1)),
    deadline: state === 'dismissed' ? '' : dayOf(inOrder(deciding.map(({ sla }) => sla))[0]),
  }
}

const noteOf = ({ state, closed }: ReturnType<typeof standingOf>) =>
  closed ? `${state}, ${closed}` : state

/** `name` is that of the results which name no finding, in an issue where others do. */
function placeOf(rows: Place[], name: string, isMixed: boolean, setting: PlaceSetting) {
  const standing = standingOf(rows, setting)
  const versions = distinct(rows.map(({ asset }) => asset.fixedVersion ?? ''))
  const { fixedIn } = setting.wording.labels.text
  const results = rows.map((row) => {
    const own = rows.length === 1 ? standing : standingOf([row], setting)
    const { fixedVersion = '', evidence = '' } = row.asset
    const finding = row.finding ?? name
    const details = [
      finding,
      versions.length > 1 && fixedVersion && `${fixedIn} ${fixedVersion}`,
      own.state !== standing.state && noteOf(own),
    ]
    return { ...own, finding, fixedVersion, title: details.filter(Boolean).join(' – '), evidence }
  })
  return {
    ...fieldsOf(rows[0]?.asset ?? {}),
    ...(versions.length > 1 && { fixedVersion: '' }),
    ...standing,
    note: isMixed ? noteOf(standing) : '',
    results,
  }
}

function listed([label, rows]: [string, Place[]], setting: PlaceSetting): ListedPlace {
  const asset = rows[0]?.asset ?? {}
  const { path, component, optional, line } = asset
  const { text, placeStates } = setting.wording.labels
  const state = stateOf(rows) === 'open' ? placeStates.open : noteOf(standingOf(rows, setting))
  const versions = distinct(rows.flatMap((row) => row.asset.fixedVersion || []))
  return {
    asset,
    label,
    heading: versions.length > 0 ? `${state} (${text.fixedIn} ${versions.join(', ')})` : state,
    isHost: !(path || component || optional || line || isWebAddress(asset)),
  }
}

export function placesOf(
  { name, reference }: Record<'name' | 'reference', string>,
  rows: Place[],
  setting: PlaceSetting,
) {
  const { wording } = setting
  const openFirst = STATES.flatMap((state) => rows.filter((row) => row.state === state))
  const byLabel = groupBy(openFirst, ({ asset }) => labelOf(asset))
  const groups = [...byLabel.values()]
  const isMerged = rows.some(({ finding }) => finding !== null)
  const isMixed = rows.some(({ state }) => state !== rows[0]?.state)

  function detailsOf(some: Place[][]): SpooledPlaces {
    const positions = new Map<Place, SpooledPlaces['assets'][number]['at']>(
      some.flatMap((group, place) => group.map((row, result) => [row, [place, result]])),
    )
    return {
      assets: rows.flatMap((row) => {
        const at = positions.get(row)
        return row.follows && at ? { ...fieldsOf(row.asset), at } : []
      }),
      places: some.map((group) => placeOf(group, isMerged ? name : '', isMixed, setting)),
    }
  }

  const total = groups.length
  const placeCounts = { total, open: 0, fixed: 0, dismissed: 0 }
  for (const group of groups) placeCounts[stateOf(group)]++
  const figures = {
    placeCounts,
    placeProgress: isMixed && total > 1 ? wording.sentence('places', placeCounts) : '',
  }
  if (total <= LONGEST_LIST)
    return { ...figures, first: detailsOf(groups), morePlaces: '', placeLists: [] }
  return {
    ...figures,
    first: detailsOf(groups.slice(0, FIRST_PLACES)),
    every: setting.needsEveryPlace ? detailsOf(groups) : undefined,
    morePlaces: wording.sentence('morePlaces', { shown: FIRST_PLACES, total }),
    placeLists: placeListsOf(
      reference,
      Array.from(byLabel, (place) => listed(place, setting)),
      setting,
    ),
  }
}
