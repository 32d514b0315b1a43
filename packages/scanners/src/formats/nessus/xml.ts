import type { XmlFormat } from '../../format.ts'
import { dedent } from '../../markdown.ts'
import { childText, childTexts, type XmlElement } from '../../syntax/xml.ts'
import { ScanError } from '../../types.ts'
import { NESSUS, recordOf, type Item } from './item.ts'

function itemOf(element: XmlElement, properties: XmlElement | undefined): Item {
  const { pluginID, pluginName, severity, port, protocol } = element.attributes
  const text = (name: string) => childText(element, name)
  const lines = (name: string) =>
    childTexts(element, name)
      .map((line) => line.trim())
      .join('\n')
  const tag = (name: string) =>
    properties?.children.find((child) => child.attributes.name === name)?.text.trim()
  return {
    pluginId: pluginID,
    name: pluginName || text('plugin_name'),
    severity: severity || text('risk_factor'),
    host: element.parent?.attributes.name,
    ip: tag('host-ip'),
    fqdn: tag('host-fqdn'),
    port,
    protocol,
    synopsis: text('synopsis'),
    description: text('description'),
    solution: text('solution'),
    output: childTexts(element, 'plugin_output').map(dedent).join('\n\n'),
    cve: lines('cve'),
    cwe: lines('cwe'),
    crossReferences: lines('xref'),
    seeAlso: lines('see_also'),
    // Web-app exports have the scores only, under their own names.
    score2: text('cvss_base_score') ?? text('cvss'),
    score3: text('cvss3_base_score') ?? text('cvssv3'),
    score4: text('cvss4_base_score'),
    vector2: text('cvss_vector'),
    vector3: text('cvss3_vector'),
    vector4: text('cvss4_vector'),
  }
}

export const nessusXml: XmlFormat = {
  ...NESSUS,
  syntax: 'xml',
  roots: ['NessusClientData_v2'],
  async read(document, scan) {
    // A host's properties come before its items.
    let properties: XmlElement | undefined
    for await (const element of document.elements('HostProperties', 'ReportItem')) {
      if (element.name === 'HostProperties') properties = element
      else {
        const own = properties?.parent === element.parent ? properties : undefined
        scan.add(recordOf(itemOf(element, own)))
      }
    }
    if (!document.hasSeen('Report') && !document.hasSeen('ReportHost'))
      throw new ScanError('This Nessus file has no <Report>. Export the scan, not its policy.')
  },
}
