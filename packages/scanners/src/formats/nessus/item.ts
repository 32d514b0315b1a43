// What the XML and CSV exports share, so that either updates the other's issues.
import type { Asset } from '@drydock/contracts'
import { cvssScoreOf, cvssVectorOf, firstCvss } from '../../cvss.ts'
import { highestEpss } from '../../exploitation.ts'
import { fingerprintOf } from '../../hash.ts'
import { hostOf } from '../../hosts.ts'
import { cvesIn, cwesIn, cwesOf, urlsIn } from '../../identifiers.ts'
import { dedent, paragraphs, wrappedToMarkdown } from '../../markdown.ts'
import { scoreOfWord } from '../../severity.ts'
import type { ScannedAsset, ScanRecord } from '../../types.ts'

/** One issue a plugin, holding every host and port that it was found on. */
export const NESSUS = { id: 'nessus', label: 'Nessus' }

export type ItemField =
  | 'pluginId'
  | 'name'
  | 'severity'
  /** An address, a name or, in web-app scans, a URL. */
  | 'host'
  | 'ip'
  | 'fqdn'
  | 'port'
  | 'protocol'
  /** Of the plugin: remote, local or combined. */
  | 'type'
  | 'hostEnd'
  | 'synopsis'
  | 'description'
  | 'solution'
  | 'output'
  | 'cve'
  | 'cwe'
  | 'crossReferences'
  | 'seeAlso'
  | 'epss'
  /** The day by which CISA wants it fixed, if it is known to be exploited. */
  | 'kevDate'
  | `${'score' | 'vector'}${2 | 3 | 4}`

export type Item = Partial<Record<ItemField, string>>

const prose = (text: string | undefined) =>
  text?.trim().toLowerCase() === 'n/a' ? undefined : wrappedToMarkdown(text)

/** What an item says of its plugin, which is the same on every host. */
const PLUGIN_FIELDS = [
  'pluginId',
  'name',
  'severity',
  'synopsis',
  'description',
  'solution',
  'cve',
  'cwe',
  'crossReferences',
  'seeAlso',
  'epss',
  'kevDate',
  'score2',
  'score3',
  'score4',
  'vector2',
  'vector3',
  'vector4',
] as const satisfies ItemField[]

type PluginItem = Pick<Item, (typeof PLUGIN_FIELDS)[number]>
type HostItem = Pick<Item, 'host' | 'ip' | 'fqdn'>

/** More than a real scan has, and few enough to keep in memory. */
const MOST_PLUGINS_KEPT = 5_000

function assetOf(item: Item, host: Asset): ScannedAsset {
  const port = Number(item.port) || 0
  const protocol = item.protocol?.trim().toLowerCase()
  return {
    key: `${(item.host ?? '').trim().toLowerCase()} ${port} ${protocol}`,
    ip: host.ip,
    hostname: host.hostname,
    path: host.path,
    line: host.line,
    port: port || host.port,
    protocol: host.protocol ?? protocol,
    evidence: item.output && dedent(item.output),
    needs: item.type?.trim().toLowerCase(),
  }
}

function pluginRecordOf(item: PluginItem): ScanRecord {
  // Data tools write a column of whole numbers as 42873.0 once it has a gap.
  const pluginId = item.pluginId?.trim().replace(/\.0$/, '')
  const name = item.name ?? ''
  const ratings = ([4, 3, 2] as const).map((version) => ({
    cvssScore: cvssScoreOf(item[`score${version}`]),
    cvssVector: cvssVectorOf(item[`vector${version}`], '3.0'),
  }))
  return {
    fingerprint: fingerprintOf(['nessus', pluginId || name]),
    ruleId: pluginId || null,
    name,
    score: scoreOfWord(item.severity),
    ...firstCvss(ratings),
    exploitation: {
      kev:
        /\d/.test(item.kevDate ?? '') || /CISA-KNOWN-EXPLOITED/i.test(item.crossReferences ?? ''),
      epss: highestEpss(item.epss),
    },
    data: {
      description: paragraphs(prose(item.synopsis), prose(item.description)),
      recommendation: prose(item.solution),
      cve: cvesIn(item.cve),
      cwe: [...cwesOf(item.cwe), ...cwesIn(item.crossReferences)],
      references: urlsIn(item.seeAlso),
    },
    assets: [],
  }
}

/** Gives the function that makes a record of an item. It reads each plugin and each host only once. */
export function createRecorder() {
  const plugins = new Map<string | undefined, { item: PluginItem; record: ScanRecord }>()
  let last: { item: HostItem; host: Asset } | undefined

  function pluginRecordFor(given: Item): ScanRecord {
    const known = plugins.get(given.pluginId)
    if (known && PLUGIN_FIELDS.every((field) => known.item[field] === given[field]))
      return known.record
    if (known || plugins.size >= MOST_PLUGINS_KEPT) return pluginRecordOf(given)
    // A copy, since a part of a text keeps all of it in memory.
    const item: PluginItem = structuredClone({ ...given, output: undefined })
    const record = pluginRecordOf(item)
    plugins.set(item.pluginId, { item, record })
    return record
  }

  function hostFor(item: Item): Asset {
    const { host, ip, fqdn } = item
    if (!last || last.item.host !== host || last.item.ip !== ip || last.item.fqdn !== fqdn)
      last = { item, host: hostOf(host?.trim() ?? '', { ip, hostname: fqdn }) }
    return last.host
  }

  return (item: Item): ScanRecord => ({
    ...pluginRecordFor(item),
    assets: [assetOf(item, hostFor(item))],
  })
}
