import { LIMITS, REQUIRED } from '@drydock/contracts'
import type { z } from 'zod'
import { AppError, invalid, invalidField } from './errors.ts'

const MAX_REPORTED = 20

/** Refuses what no schema should have to think of: text that PostgreSQL cannot store, and deep nesting. */
function checkStorable(value: unknown, path: string[]) {
  if (typeof value === 'string' && (value.includes('\0') || !value.isWellFormed())) {
    const field = path.join('.').toWellFormed()
    throw invalidField(field, '{field} holds a NUL character or broken Unicode.', {
      field: field || 'The input',
    })
  }
  if (typeof value !== 'object' || value === null) return
  if (path.length >= LIMITS.nesting)
    throw invalid('The input is nested more than {levels} levels deep.', { levels: LIMITS.nesting })
  for (const [key, member] of Object.entries(value)) {
    checkStorable(key, path)
    checkStorable(member, [...path, key])
  }
}

function problemsOf(issue: z.core.$ZodIssue): [field: string, message: string][] {
  const path = issue.path.map(String)
  if (issue.code !== 'unrecognized_keys') return [[path.join('.'), issue.message]]
  return issue.keys.map((key) => [[...path, key].join('.'), 'Unknown field'])
}

export function validate<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  checkStorable(input, [])
  const result = schema.safeParse(input, {
    error: (issue) => (issue.input === undefined ? REQUIRED : undefined),
  })
  if (result.success) return result.data

  const problems = result.error.issues.flatMap(problemsOf).slice(0, MAX_REPORTED)
  const detail = problems
    .map(([field, message]) => (field ? `${field}: ${message}` : message))
    .join('; ')
  // Reversed, so that a field's first problem is the one that stays.
  throw new AppError(400, 'invalid', detail, { fields: Object.fromEntries(problems.toReversed()) })
}
