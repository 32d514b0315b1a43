// Between an issue and the flat text values of its form.
import {
  assetLabel,
  IssueCreate,
  parseAsset,
  SECTIONS,
  type Asset,
  type Issue,
  type Section,
} from '@drydock/contracts'
import { z } from 'zod'

export type IssueValues = Record<Section, string> & {
  name: string
  /** Empty leaves the severity to the other scores. */
  totalScore: string
  cvssVector: string
  /** One a line. */
  assets: string
  tags: string[]
}

export const IssueValues = z.object({ name: IssueCreate.shape.name, tags: IssueCreate.shape.tags })

export function valuesOf(issue?: Issue): IssueValues {
  const {
    description = '',
    impact = '',
    technicalDetails = '',
    stepsToReproduce = '',
    recommendation = '',
  } = issue?.data ?? {}
  return {
    name: issue?.name ?? '',
    totalScore: String(issue?.givenScore ?? ''),
    cvssVector: issue?.cvssVector ?? '',
    assets: issue?.assets.map(assetLabel).join('\n') ?? '',
    tags: issue?.tags ?? [],
    description,
    impact,
    technicalDetails,
    stepsToReproduce,
    recommendation,
  }
}

/** A line that is still there keeps its asset whole, evidence and all. */
function assetsOf(text: string, existing: Asset[]): Asset[] {
  const lines = new Set(
    text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
  )
  return [...lines].flatMap((line) => {
    const kept = existing.filter((asset) => assetLabel(asset) === line)
    return kept.length > 0 ? kept : [parseAsset(line)]
  })
}

/** Only what differs from `original`, so that a save overwrites nothing that was left alone. */
export function changesOf(values: IssueValues, original?: Issue) {
  const before = valuesOf(original)
  const differs = (field: keyof IssueValues) => String(values[field]) !== String(before[field])
  return {
    ...(differs('name') && { name: values.name }),
    ...(differs('totalScore') && { totalScore: values.totalScore || null }),
    ...(differs('cvssVector') && { cvssVector: values.cvssVector.trim() || null }),
    ...(differs('assets') && { assets: assetsOf(values.assets, original?.assets ?? []) }),
    ...(differs('tags') && { tags: values.tags }),
    data: Object.fromEntries(SECTIONS.filter(differs).map((section) => [section, values[section]])),
  }
}
