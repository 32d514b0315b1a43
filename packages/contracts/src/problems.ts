// Turns what a schema finds wrong into phrases. Zod itself carries only a text for each problem.
import type { z } from 'zod'
import { inEnglish, phrase, type Phrase, type PhraseValues } from './phrases.ts'

type Issue = z.core.$ZodIssue

/** For `addIssue` and `refine`, where the message has values. */
export function customIssue(message: string | Phrase, values?: PhraseValues) {
  const problem = phrase(message, values)
  return { code: 'custom' as const, message: inEnglish(problem), params: { problem } }
}

function limitOf(issue: Issue): string | number | undefined {
  if (issue.code === 'too_big') return Number(issue.maximum)
  if (issue.code === 'too_small') return Number(issue.minimum)
  return issue.code === 'invalid_value' ? issue.values.join(', ') : undefined
}

/** Use this in place of `issue.message`: the placeholder of a `min`, `max` or `literal` is its limit. */
export function phraseOfIssue(issue: Issue): Phrase {
  const { message } = issue
  if (issue.code === 'custom' && issue.params?.problem) return issue.params.problem as Phrase
  if (issue.code === 'invalid_union') {
    // A union may pass on the message of one of its options.
    const cause = issue.errors.flat().find((inner) => inner.message === message)
    if (cause) return phraseOfIssue(cause)
  }
  const limit = limitOf(issue)
  const placeholder = /\{(\w+)\}/.exec(message)?.[1]
  return phrase(message, placeholder && limit !== undefined ? { [placeholder]: limit } : {})
}

export const namedProblem = (name: string, problem: Phrase) =>
  name ? phrase('{name}: {problem}', { name, problem }) : problem

export const problemList = (problems: Phrase[]): Phrase => ({
  message: '{problems}',
  values: { problems },
})
