import {
  LIMITS,
  namedProblem,
  phrase,
  phraseOfIssue,
  problemList,
  REQUIRED,
  type Phrase,
} from '@drydock/contracts'
import type { z } from 'zod'
import { AppError, invalid, invalidField } from './errors.ts'

const MAX_REPORTED = 20

function keysOf(value: object): string[] {
  const keys = Object.keys(value)
  if (keys.length > LIMITS.objectKeys)
    throw invalid('An object in the input has more than {most, number} keys.', {
      most: LIMITS.objectKeys,
    })
  return keys
}

/** Refuses what no schema should have to think of: text that PostgreSQL cannot store, deep nesting and endless keys. */
function checkStorable(value: unknown, path: (string | number)[]) {
  if (typeof value === 'string' && (value.includes('\0') || !value.isWellFormed())) {
    const field = path.join('.').toWellFormed()
    throw invalidField(field, '{field} holds a NUL character or broken Unicode.', {
      field: field || 'The input',
    })
  }
  if (typeof value !== 'object' || value === null) return
  if (path.length >= LIMITS.nesting)
    throw invalid('The input is nested more than {levels} levels deep.', { levels: LIMITS.nesting })
  const keys = Array.isArray(value) ? value.keys() : keysOf(value)
  for (const key of keys) {
    checkStorable(key, path)
    path.push(key)
    checkStorable(Reflect.get(value, key), path)
    path.pop()
  }
}

function problemsOf(issue: z.core.$ZodIssue): [field: string, problem: Phrase][] {
  const path = issue.path.map(String)
  if (issue.code !== 'unrecognized_keys') return [[path.join('.'), phraseOfIssue(issue)]]
  return issue.keys.map((key) => [[...path, key].join('.'), phrase('Unknown field')])
}

export function validate<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  checkStorable(input, [])
  const result = schema.safeParse(input, {
    error: (issue) => (issue.input === undefined ? REQUIRED : undefined),
  })
  if (result.success) return result.data

  const problems = result.error.issues.flatMap(problemsOf).slice(0, MAX_REPORTED)
  const detail = problemList(problems.map(([field, problem]) => namedProblem(field, problem)))
  // Reversed, so that a field's first problem is the one that stays.
  throw new AppError(400, 'invalid', detail, { fields: Object.fromEntries(problems.toReversed()) })
}
