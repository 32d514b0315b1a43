import {
  customIssue,
  DayInput,
  Id,
  LIMITS,
  namedProblem,
  phrase,
  phraseOfIssue,
  problemList,
  ScoreInput,
  type CustomField,
  type CustomFieldType,
  type Phrase,
} from '@drydock/contracts'
import { scoreCvssVector } from '@drydock/contracts/cvss'
import { z } from 'zod'
import { invalidField } from '../../../platform/errors.ts'

type CustomValue = string | number | boolean

const textUpTo = (max: number) =>
  z.string('Value must be text').max(max, 'The maximum length allowed is {max}')
const Line = textUpTo(LIMITS.customText).trim()
const CVSS_RANGE = 'Value must be a number from 0 to 10'

const VALUES: Record<CustomFieldType, z.ZodType<CustomValue>> = {
  text: Line,
  asset: Line,
  datasource: Line,
  status: Line,
  text_md: textUpTo(LIMITS.section),
  request: textUpTo(LIMITS.section),
  integer: z.int('Value must be a whole number'),
  float: z.number('Value must be a number'),
  boolean: z.boolean('Value must be true or false'),
  date: DayInput,
  datetime: z.iso
    .datetime({ offset: true, error: 'Value is not a date and time such as 2026-03-01T12:00:00Z' })
    .transform((instant) => new Date(instant).toISOString()),
  uuid: Id,
  ip: z.union([z.ipv4(), z.ipv6().toLowerCase()], 'Value is not a valid IP address'),
  hostname: Line.toLowerCase().regex(
    /^[\p{L}\p{N}_*-]+(\.[\p{L}\p{N}_-]+)*\.?$/u,
    'Value is not a host name',
  ),
  base_score: ScoreInput,
  cvss_base_score: z.number(CVSS_RANGE).min(0, CVSS_RANGE).max(10, CVSS_RANGE),
  cvss_base_vector: Line.superRefine((vector, context) => {
    const result = scoreCvssVector(vector)
    if ('problem' in result)
      context.addIssue(customIssue('The CVSS vector is not valid: {problem}', result))
  }),
}

/** The value as it is stored. `path` names the input that a refusal is about. */
export function checkCustomValue(field: CustomField, input: unknown, path: string): CustomValue {
  const refusal = (problem: Phrase) => invalidField(path, namedProblem(field.name, problem))
  const result = VALUES[field.type].safeParse(input)
  if (!result.success)
    throw refusal(problemList(result.error.issues.slice(0, 1).map(phraseOfIssue)))
  const { allowedValues } = field
  if (allowedValues.length > 0 && !allowedValues.some((allowed) => allowed === result.data))
    throw refusal(phrase('Value must be one of {value}', { value: allowedValues.join(', ') }))
  return result.data
}
