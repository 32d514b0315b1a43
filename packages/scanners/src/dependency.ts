// What dependency scanners have in common: one finding for each vulnerability and package.
import { inlineCode } from './markdown.ts'
import type { ScannedAsset } from './types.ts'

export interface AffectedPackage {
  component: string
  version: string | undefined
  fixedVersion: string | undefined
}

export const dependencyTitle = (id: string | undefined, component: string | undefined) =>
  [id || 'Vulnerability', component].filter(Boolean).join(' in ')

export const upgradeAdvice = ({ component, fixedVersion }: AffectedPackage) =>
  fixedVersion && `Upgrade ${inlineCode(component)} to ${inlineCode(fixedVersion)}.`

export function packageAsset(
  affected: AffectedPackage,
  place: Omit<ScannedAsset, 'key'> = {},
): ScannedAsset {
  const key = JSON.stringify([place.optional, place.path, affected.version])
  return { ...affected, ...place, key }
}
