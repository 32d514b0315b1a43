import { scoreOfCvss } from '@drydock/contracts'
import { cvssScoreOf, cvssVectorOf } from '../cvss.ts'
import type { XmlFormat } from '../format.ts'
import { hostOf, ipOf } from '../hosts.ts'
import { cvesIn, urlsIn } from '../identifiers.ts'
import { dedent, paragraphs, plainToMarkdown } from '../markdown.ts'
import { scoreOfWord } from '../severity.ts'
import { childOf, childrenOf, childText, type XmlElement } from '../syntax/xml.ts'
import { ScanError, type ScannedAsset, type ScanRecord } from '../types.ts'

/** Reads `summary=…|insight=…`. A value may hold a pipe of its own. */
function tagsOf(nvt: XmlElement | undefined): Map<string, string> {
  const tags = (childText(nvt, 'tags') ?? '').split(/\|(?=\w{1,40}=)/)
  return new Map(
    tags.map((tag) => [tag.slice(0, tag.indexOf('=')), tag.slice(tag.indexOf('=') + 1)]),
  )
}

function assetOf(result: XmlElement): ScannedAsset {
  const address = childText(result, 'host')
  const hostname = childText(result, 'host', 'hostname')
  // "443/tcp", "general/tcp" or "https (443/tcp)".
  const [, port, protocol] = /(\d{1,5}|general)\/(\w+)/.exec(childText(result, 'port') ?? '') ?? []
  const quality = childText(result, 'qod', 'value')
  return {
    ...hostOf(address, { hostname }),
    key: [address, port, protocol].join(' '),
    port: Number(port),
    protocol: protocol?.toLowerCase(),
    // If the address is not valid, it is used as the host name, and the reported name goes here.
    optional: ipOf(address) || address === hostname ? undefined : hostname,
    evidence: paragraphs(
      dedent(childText(result, 'description') ?? ''),
      quality && `Quality of detection: ${quality}%`,
    ),
  }
}

function recordOf(result: XmlElement): ScanRecord {
  const nvt = childOf(result, 'nvt')
  const tags = tagsOf(nvt)
  const prose = (tag: string) => plainToMarkdown(tags.get(tag))
  const references = (type: string) =>
    childrenOf(nvt, 'refs', 'ref')
      .filter(({ attributes }) => attributes.type?.toLowerCase() === type)
      .map(({ attributes }) => attributes.id)
  const name = childText(nvt, 'name') ?? childText(result, 'name') ?? ''
  const threat = childText(result, 'threat')
  const severity = childText(result, 'severity')
  const rated = cvssScoreOf(severity)
  return {
    identity: ['openvas', nvt?.attributes.oid || name],
    ruleId: nvt?.attributes.oid || null,
    name,
    // The number comes first, since the words stop at High.
    score: rated === undefined ? scoreOfWord(threat) : scoreOfCvss(rated),
    cvssScore: cvssScoreOf(childText(nvt, 'cvss_base')) ?? rated,
    cvssVector: cvssVectorOf(
      childText(nvt, 'severities', 'severity', 'value') ?? tags.get('cvss_base_vector'),
    ),
    data: {
      description: paragraphs(prose('summary'), prose('insight')),
      impact: prose('impact'),
      technicalDetails: paragraphs(
        prose('affected') && `Affected:\n\n${prose('affected')}`,
        prose('vuldetect'),
      ),
      recommendation: plainToMarkdown(childText(nvt, 'solution') ?? tags.get('solution')),
      cve: cvesIn(references('cve'), childText(nvt, 'cve')),
      references: urlsIn(references('url'), childText(nvt, 'xref')?.replaceAll(', ', ' ')),
    },
    assets: [assetOf(result)],
    // Negative severities mark false positives and the scanner's own errors.
    skipped: Number(severity) < 0 || threat?.toLowerCase() === 'false positive',
  }
}

/** One issue a test, holding every host and port. */
export const openvas: XmlFormat = {
  id: 'openvas',
  label: 'OpenVAS',
  syntax: 'xml',
  roots: ['report', 'get_reports_response'],
  assetsAccumulate: true,
  async read(document, scan) {
    for await (const element of document.elements('result', 'scan_run_status')) {
      if (element.name === 'scan_run_status')
        scan.failed ||= !['Done', ''].includes(element.text.trim())
      else if (element.parent?.name === 'results') scan.add(recordOf(element))
    }
    if (!document.hasSeen('results'))
      throw new ScanError('This is not an OpenVAS report: its <report> has no <results>.')
  },
}
