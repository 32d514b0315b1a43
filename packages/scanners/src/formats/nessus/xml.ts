import type { XmlFormat } from '../../format.ts'
import { hostOf } from '../../hosts.ts'
import { scanTimeOf, instantOfSeconds } from '../../instants.ts'
import { dedent } from '../../markdown.ts'
import type { ScanBuilder } from '../../scan-builder.ts'
import { childText, textsByName, type XmlElement } from '../../syntax/xml.ts'
import { ScanError } from '../../types.ts'
import { checkInXml } from './compliance.ts'
import { NESSUS, type Item } from './item.ts'
import { NessusReport } from './report.ts'

const tagOf = (properties: XmlElement | undefined, name: string) =>
  properties?.children.find((child) => child.attributes.name === name)?.text.trim()

function itemOf(element: XmlElement, properties: XmlElement | undefined): Item {
  const { pluginID, pluginName, severity, port, protocol } = element.attributes
  const texts = textsByName(element)
  const text = (name: string) => texts.get(name)?.[0]?.trim()
  const lines = (name: string) =>
    texts
      .get(name)
      ?.map((line) => line.trim())
      .join('\n')
  return {
    pluginId: pluginID,
    name: pluginName || text('plugin_name'),
    severity: severity || text('risk_factor'),
    host: element.parent?.attributes.name,
    ip: tagOf(properties, 'host-ip'),
    fqdn: tagOf(properties, 'host-fqdn'),
    port,
    protocol,
    type: text('plugin_type'),
    synopsis: text('synopsis'),
    description: text('description'),
    solution: text('solution'),
    output: texts.get('plugin_output')?.map(dedent).join('\n\n'),
    cve: lines('cve'),
    cwe: lines('cwe'),
    crossReferences: lines('xref'),
    seeAlso: lines('see_also'),
    epss: text('epss_score'),
    kevDate: text('cisa-known-exploited'),
    // Web-app exports have the scores only, under their own names.
    score2: text('cvss_base_score') ?? text('cvss'),
    score3: text('cvss3_base_score') ?? text('cvssv3'),
    score4: text('cvss4_base_score'),
    vector2: text('cvss_vector'),
    vector3: text('cvss3_vector'),
    vector4: text('cvss4_vector'),
  }
}

function addProperties(properties: XmlElement, report: NessusReport, scan: ScanBuilder) {
  const tag = (name: string) => tagOf(properties, name)
  const name = properties.parent?.attributes.name ?? ''
  const known = { ip: tag('host-ip'), hostname: tag('host-fqdn') }
  const host = report.log.host(name, hostOf(name, known))
  const login = tag('Credentialed_Scan')
  if (login) report.noteLogin(host, login === 'true')
  const [seconds, end] = [tag('HOST_END_TIMESTAMP'), tag('HOST_END')]
  if (tag('HOST_START') && !seconds && !end) host.failed = true
  scan.ranUntil(instantOfSeconds(seconds) ?? scanTimeOf(end))
}

function addPreference(preference: XmlElement, report: NessusReport) {
  const [name, value] = ['name', 'value'].map((field) => childText(preference, field))
  if (name === 'port_range') report.range = value
  if (name === 'plugin_set') report.plugins = value?.replace(/\s/g, '')
}

export const nessusXml: XmlFormat = {
  ...NESSUS,
  syntax: 'xml',
  roots: ['NessusClientData_v2'],
  async read(document, scan) {
    const report = new NessusReport(scan)
    document.onStart(({ name, attributes: { name: target = '' } }) => {
      if (name === 'ReportHost') report.log.host(target, hostOf(target))
    })
    // A host's properties come before its items.
    let properties: XmlElement | undefined
    for await (const element of document.elements('preference', 'HostProperties', 'ReportItem')) {
      if (element.name === 'preference') addPreference(element, report)
      else if (element.name === 'HostProperties') {
        properties = element
        addProperties(element, report, scan)
      } else {
        const own = properties?.parent === element.parent ? properties : undefined
        report.add(itemOf(element, own), checkInXml(element))
      }
    }
    report.finish()
    if (!document.hasSeen('Report') && !document.hasSeen('ReportHost'))
      throw new ScanError('This Nessus file has no <Report>. Export the scan, not its policy.')
  },
}
