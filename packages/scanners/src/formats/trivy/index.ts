import type { JsonFormat } from '../../format.ts'
import { createOccurrenceCounter } from '../../occurrences.ts'
import { isObject, readShape } from '../../syntax/shape.ts'
import { misconfigurationRecord, secretRecord, vulnerabilityRecord } from './records.ts'
import { Report, Resource, Target } from './schema.ts'

const LABEL = 'Trivy'

/** Old reports are a bare array of targets. */
const TARGET_LISTS = ['', 'Results']
const RESOURCE_LISTS = ['Resources', 'Vulnerabilities', 'Misconfigurations']

/** An image is named "shop:1.4 (alpine 3.19.1)", and both versions change from build to build. */
function withoutVersions(target = ''): string {
  const [, image, system] = /^(\S+) \((\S+) [^()]*\)$/.exec(target) ?? []
  return image ? `${image.replace(/@.*/s, '').replace(/:[^/:]*$/, '')} (${system})` : target
}

function recognises(outline: unknown): boolean {
  // What old versions write when they find nothing.
  if (outline === null) return true
  if (Array.isArray(outline)) return isObject(outline[0]) && 'Target' in outline[0]
  return (
    isObject(outline) &&
    ('ClusterName' in outline || ('SchemaVersion' in outline && 'ArtifactName' in outline))
  )
}

/** One issue for each vulnerability and package, each misconfiguration and each secret. */
export const trivy: JsonFormat = {
  id: 'trivy',
  label: LABEL,
  syntax: 'json',
  assetsAccumulate: false,
  lists: [...TARGET_LISTS, ...RESOURCE_LISTS],
  recognises,
  async read(document, scan) {
    if (isObject(document.outline)) readShape(Report, document.outline, LABEL)
    const numbered = createOccurrenceCounter()

    function addTarget(found: Target, resource = '') {
      const place = { target: withoutVersions(found.Target), resource, numbered }
      for (const entry of found.Vulnerabilities ?? []) scan.add(vulnerabilityRecord(entry, place))
      for (const entry of found.Misconfigurations ?? [])
        scan.add(misconfigurationRecord(entry, place))
      for (const entry of found.Secrets ?? []) scan.add(secretRecord(entry, place))
    }

    for await (const { value, path } of document.entries(...TARGET_LISTS, ...RESOURCE_LISTS)) {
      if (!RESOURCE_LISTS.includes(String(path[0]))) {
        addTarget(readShape(Target, value, LABEL, path))
        continue
      }
      const resource = readShape(Resource, value, LABEL, path)
      if (resource.Error) scan.failed = true
      const name = [resource.Namespace, resource.Kind, resource.Name].filter(Boolean).join('/')
      for (const found of resource.Results ?? []) addTarget(found, name)
    }
  },
}
