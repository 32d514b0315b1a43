import type { JiraChoice, JiraFieldValue } from '@drydock/contracts'
import { namedOption } from '../../../../lib/forms/options.ts'

/** Where users, epics and sprints are searched. */
export interface SearchSource {
  integrationID: string
  projectKey?: string
}

export const optionsOf = (choices: JiraChoice[]) => choices.map(namedOption)

export function choicesOf(value: JiraFieldValue = ''): JiraChoice[] {
  if (Array.isArray(value)) return value.map((id) => ({ id, name: id }))
  if (typeof value === 'object') return [value]
  return value === '' ? [] : [{ id: String(value), name: String(value) }]
}
