import { z } from 'zod'
import { DEFAULT_PAGE_SIZE, LIMITS } from './limits.ts'
import type { Phrase as PhraseShape } from './phrases.ts'
import { customIssue } from './problems.ts'
import { parseScore, SCORE_WORDS, SCORES } from './rules/scores.ts'

export const REQUIRED = 'Value is required'

export const text = (max: number) => z.string().max(max, 'The maximum length allowed is {max}')

/** Trimmed text that may not be empty. */
export const requiredText = (
  max: number,
  missing = REQUIRED,
  tooLong = 'The maximum length allowed is {max}',
) => z.string(missing).trim().min(1, missing).max(max, tooLong)

/** Its length is checked before any entry is read. */
export const listOf = <Item extends z.ZodType>(item: Item, max: number) =>
  z.array(item).max(max, 'The maximum number of entries allowed is {max}')

/** Limits an object whose keys the caller chooses. */
export const withKeyLimit = <Keyed extends z.ZodType<object>>(
  schema: Keyed,
  max: number = LIMITS.mapEntries,
) =>
  schema
    .refine(
      (value) => Object.keys(value).length <= max,
      customIssue('The maximum number of entries allowed is {max}', { max }),
    )
    .meta({ maxProperties: max })

/** Makes a change conditional on what the caller has read. */
export const expectedFields = <const Field extends string>(fields: readonly Field[]) =>
  z
    .partialRecord(z.enum(fields), z.unknown())
    .optional()
    .describe('Fields as the caller read them. If one has changed since, the answer is 409')

export const Id = z.guid('Value is not a valid id').toLowerCase()
export const Instant = z.iso.datetime()

export const DayInput = z.iso
  .date({
    error: ({ input }) => (input ? 'Value is not a date in the form YYYY-MM-DD' : REQUIRED),
    abort: true,
  })
  .refine((day) => day >= '1970' && day < '3000', 'The year must be between 1970 and 2999')
export const DayOutput = z.iso.date()

export const ScoreOutput = z.literal(SCORES).describe(`0 to 4: ${SCORE_WORDS.join(', ')}`)
export const ScoreInput = z
  .union([z.number(), z.string()], 'A score is a number from 0 to 4, or its word')
  .describe(`0 to 4, or its word: ${SCORE_WORDS.join(', ')}`)
  .transform((value, context) => {
    const score = parseScore(value)
    if (score === undefined) context.addIssue(customIssue('Invalid score: {value}', { value }))
    return score ?? z.NEVER
  })

/** A boolean, or one of the words that stand for it in a query string or a form. */
export const Flag = z.union(
  [
    z.boolean(),
    z.stringbool({ truthy: ['1', 'on', 'true', 'yes'], falsy: ['0', 'off', 'false', 'no'] }),
  ],
  'Value must be true or false',
)

/** One of `values`, in any letter case. */
export function anyCase<const Value extends string>(values: readonly Value[]) {
  return z
    .string()
    .describe(`One of ${values.join(', ')}, in any letter case`)
    .transform((input, context) => {
      const value = values.find((known) => known.toLowerCase() === input.toLowerCase())
      if (!value)
        context.addIssue(customIssue('Value must be one of {value}', { value: values.join(', ') }))
      return value ?? z.NEVER
    })
}

const wholeNumber = (min: number, max: number) =>
  z.coerce
    .number<number | string>('Value must be a whole number')
    .int('Value must be a whole number')
    .min(min, 'The minimum value allowed is {min}')
    .max(max, 'The maximum value allowed is {max}')

export const Paging = z.strictObject({
  offset: wholeNumber(0, 2 ** 31 - 1).default(0),
  limit: wholeNumber(1, LIMITS.pageSize).default(DEFAULT_PAGE_SIZE),
})
export type Paging = z.output<typeof Paging>

export const pageOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), hasNext: z.boolean(), total: z.int() })

/** The reply of an operation that has nothing to say: status 204. */
export const NoContent = z.void()

/** A reply that is a file, not JSON. Only a type that cannot hold script may be `inline`. */
export const FileReply = z.object({
  /** The whole file, or pieces that are sent as they come. */
  content: z.union([
    z.custom<Uint8Array>((value) => value instanceof Uint8Array),
    z.custom<AsyncIterable<string | Uint8Array>>((value) => Symbol.asyncIterator in Object(value)),
  ]),
  type: z.string(),
  name: z.string(),
  inline: z.boolean().optional(),
  /** In bytes, where it is known before the pieces come. */
  size: z.number().optional(),
})
export type FileReply = z.output<typeof FileReply>

/** A reply that stays open, and carries server-sent events. */
export const EventStream = z.custom<AsyncIterable<unknown>>()

export type Phrase = PhraseShape
export const Phrase: z.ZodType<Phrase, Phrase> = z
  .object({
    message: z.string().describe('An English ICU message, which is its key in the catalogues'),
    get values() {
      return z
        .record(z.string(), z.union([z.string(), z.number(), Phrase, z.array(Phrase)]))
        .optional()
    },
  })
  .describe('The sentence beside it, in a form that can be translated')
  .meta({ id: 'Phrase' })

export const ErrorReply = z
  .object({
    detail: z.string().describe('A sentence that a person can act on'),
    detailPhrase: Phrase.optional(),
    code: z.string(),
    fields: z
      .record(z.string(), z.string())
      .optional()
      .describe('What is wrong, by dotted field path'),
    fieldPhrases: z.record(z.string(), Phrase).optional(),
    requestId: z.string(),
    feature: z.string().optional(),
    countable: z.boolean().optional(),
  })
  .meta({ id: 'Error' })
export type ErrorReply = z.output<typeof ErrorReply>
