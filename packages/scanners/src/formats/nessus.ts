import { isIP } from 'node:net'
import { parseAsset, parseScore, type Asset } from '@drydock/contracts'
import type { XmlFormat } from '../format.ts'
import { cvesIn, cvssScoreOf, cwesIn, urlsIn } from '../identifiers.ts'
import { dedent, paragraphs, plainToMarkdown } from '../markdown.ts'
import { childText, childTexts, type XmlElement } from '../syntax/xml.ts'
import type { ScannedAsset, ScanRecord } from '../types.ts'

/** From the newest version down. Web-app exports have the scores only, under their own names. */
const CVSS_FIELDS = [
  { score: 'cvss4_base_score', vector: 'cvss4_vector', prefix: 'CVSS:4.0/' },
  { score: 'cvss3_base_score', vector: 'cvss3_vector', prefix: 'CVSS:3.0/' },
  { score: 'cvssv3', vector: 'cvss3_vector', prefix: 'CVSS:3.0/' },
  { score: 'cvss_base_score', vector: 'cvss_vector', prefix: '' },
  { score: 'cvss', vector: 'cvss_vector', prefix: '' },
]

function cvssOf(item: XmlElement): Pick<ScanRecord, 'cvssScore' | 'cvssVector'> {
  for (const { score, vector, prefix } of CVSS_FIELDS) {
    const cvssScore = cvssScoreOf(childText(item, score))
    if (cvssScore === undefined) continue
    const text = childText(item, vector)?.replace(/^CVSS2#/, '')
    return { cvssScore, cvssVector: text && (text.startsWith('CVSS:') ? text : prefix + text) }
  }
  return {}
}

/** The host's name is an address, a name or, in web-app scans, a URL. */
function hostOf(name: string, properties: XmlElement | undefined): Asset {
  const tag = (wanted: string) =>
    properties?.children.find((child) => child.attributes.name === wanted)?.text.trim()
  const named = name ? parseAsset(name) : {}
  const fqdn = tag('host-fqdn')
  const ip = tag('host-ip') ?? ''
  return {
    ...named,
    ip: named.ip ?? (isIP(ip) ? ip.toLowerCase() : undefined),
    hostname: named.hostname ?? (fqdn ? parseAsset(fqdn).hostname : undefined),
  }
}

function assetOf(item: XmlElement, properties: XmlElement | undefined): ScannedAsset {
  const name = item.parent?.attributes.name?.trim() ?? ''
  const host = hostOf(name, properties)
  const port = Number(item.attributes.port)
  const protocol = item.attributes.protocol?.toLowerCase()
  return {
    ...host,
    key: `${name.toLowerCase()} ${port} ${protocol}`,
    port: port || host.port,
    protocol: host.protocol ?? protocol,
    evidence: childTexts(item, 'plugin_output').map(dedent).join('\n\n'),
  }
}

function recordOf(item: XmlElement, properties: XmlElement | undefined): ScanRecord {
  const prose = (name: string) => {
    const text = childText(item, name)
    return text && text.toLowerCase() !== 'n/a' ? plainToMarkdown(text) : undefined
  }
  const { pluginID, pluginName, severity } = item.attributes
  const name = pluginName || childText(item, 'plugin_name') || ''
  const cwes = childTexts(item, 'cwe').map((cwe) => `CWE-${cwe.trim().replace(/^CWE-/i, '')}`)
  return {
    identity: ['nessus', pluginID || name],
    ruleId: pluginID || null,
    name,
    score: parseScore(severity ?? childText(item, 'risk_factor') ?? '') ?? null,
    ...cvssOf(item),
    data: {
      description: paragraphs(prose('synopsis'), prose('description')),
      recommendation: prose('solution'),
      cve: cvesIn(...childTexts(item, 'cve')),
      cwe: cwesIn(...cwes, ...childTexts(item, 'xref')),
      references: urlsIn(...childTexts(item, 'see_also')),
    },
    assets: [assetOf(item, properties)],
  }
}

/** One issue a plugin, holding every host and port that it was found on. */
export const nessus: XmlFormat = {
  id: 'nessus',
  label: 'Nessus',
  syntax: 'xml',
  root: 'NessusClientData_v2',
  assetsAccumulate: true,
  async read(document, scan) {
    for await (const host of document.elements('ReportHost')) {
      const properties = host.children.find((child) => child.name === 'HostProperties')
      for (const item of host.children) {
        if (item.name === 'ReportItem') scan.add(recordOf(item, properties))
      }
    }
  },
}
