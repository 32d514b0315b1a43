import {
  FIX_CONFIRMED,
  FIX_UNCONFIRMED,
  NEW_ISSUE,
  RETEST_REQUIRED,
  type ImportMapping,
  type Status,
} from '@drydock/contracts'
import { invalidField } from '../../../platform/errors.ts'

/** What other trackers call the default statuses. */
// prettier-ignore
const WORDS_BY_STATUS = {
  [NEW_ISSUE]: ['open', 'new', 'active', 'to do', 'backlog', 'in progress', 'confirmed', 'unresolved', 'not fixed', 'offen'],
  [RETEST_REQUIRED]: ['retest', 'ready for retest', 'awaiting retest', 'pending retest', 'in review'],
  [FIX_CONFIRMED]: ['fixed', 'closed', 'done', 'resolved', 'remediated', 'mitigated', 'behoben'],
  [FIX_UNCONFIRMED]: ['reopened', 'retest failed'],
  accepted_risk: ['accepted', 'risk accepted', "won't fix", 'will not fix'],
  false_positive: ['not an issue', 'not applicable', 'invalid', 'fp'],
}

const keyOf = (word: string) => word.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '') || word

/** Gives the function that finds the project's status for a word in a file. */
export function createStatusFinder(statuses: Status[], mapping: ImportMapping | undefined) {
  const named = (name: string) => statuses.find((status) => status.name === name)
  const byWord = new Map<string, Status | undefined>()
  // Later entries win: the project's own names, and then the mapping.
  for (const [name, words] of Object.entries(WORDS_BY_STATUS)) {
    for (const word of words) byWord.set(keyOf(word), named(name))
  }
  for (const status of statuses) byWord.set(keyOf(status.displayName), status)
  for (const status of statuses) byWord.set(keyOf(status.name), status)
  for (const [word, name] of Object.entries(mapping?.statuses ?? {})) {
    if (!named(name)) {
      throw invalidField('mapping', 'This project has no status "{name}". It has: {names}.', {
        name,
        names: statuses.map((status) => status.name).join(', '),
      })
    }
    byWord.set(keyOf(word), named(name))
  }
  return (word: string) => byWord.get(keyOf(word))
}
