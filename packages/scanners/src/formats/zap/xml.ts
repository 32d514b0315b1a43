import type { XmlFormat } from '../../format.ts'
import { childrenOf, childText, type XmlElement } from '../../syntax/xml.ts'
import { recordOf, ZAP, type Fields } from './alert.ts'

const fieldsOf =
  (element: XmlElement): Fields =>
  (name) =>
    childText(element, name)

export const zapXml: XmlFormat = {
  ...ZAP,
  syntax: 'xml',
  roots: ['OWASPZAPReport'],
  async read(document, scan) {
    for await (const alert of document.elements('alertitem', 'stoppingInsight')) {
      if (alert.name === 'stoppingInsight') {
        scan.failed ||= childText(alert, 'key') !== undefined
        continue
      }
      const instances = childrenOf(alert, 'instances', 'instance').map(fieldsOf)
      scan.add(recordOf(fieldsOf(alert), instances, alert.parent?.parent?.attributes.name))
    }
  },
}
