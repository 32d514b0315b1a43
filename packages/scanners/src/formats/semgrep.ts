import { isAboutSecret } from '@drydock/contracts/masking'
import { z } from 'zod'
import { asFoundSecret } from '../credentials.ts'
import type { JsonFormat } from '../format.ts'
import { cvesIn, cwesIn, urlsIn } from '../identifiers.ts'
import { codeBlock, dedent, factList, plainToMarkdown } from '../markdown.ts'
import { createOccurrenceCounter } from '../occurrences.ts'
import { scoreOfWord } from '../severity.ts'
import { isObject, lenient, listOf, readShape, Text, Texts, WholeNumber } from '../syntax/shape.ts'
import type { ScanRecord } from '../types.ts'
import { PLACEHOLDER } from './sarif/identity.ts'

const LABEL = 'Semgrep'

const TextUnlessPlaceholder = Text.transform((text) => (text === PLACEHOLDER ? undefined : text))
const Position = lenient(z.object({ line: WholeNumber, col: WholeNumber }))

const Result = z.object({
  check_id: z.string(),
  path: z.string(),
  start: Position,
  end: Position,
  extra: z.object({
    message: Text,
    severity: Text,
    fingerprint: TextUnlessPlaceholder,
    lines: TextUnlessPlaceholder,
    fix: Text,
    is_ignored: lenient(z.boolean()),
    metadata: lenient(
      z.object({
        cwe: Texts,
        cve: Texts,
        owasp: Texts,
        references: Texts,
        source: Text,
        confidence: Text,
      }),
    ),
  }),
})
type Result = z.output<typeof Result>

const Report = z.object({ errors: listOf(z.object({ level: Text })) })

function recordOf({ check_id: id, path, start, extra }: Result): Omit<ScanRecord, 'identity'> {
  const { metadata, message, fix, lines } = extra
  return {
    ruleId: id,
    // A pattern that was given on the command line has no id.
    name: (id === '-' ? message?.split('\n', 1)[0] : id.split('.').at(-1)) ?? '',
    // Semgrep's INFO is its old name for LOW.
    score: scoreOfWord(extra.severity?.replace(/^info$/i, 'low')),
    data: {
      description: plainToMarkdown(message),
      technicalDetails: factList({
        OWASP: metadata?.owasp.join('; '),
        Confidence: metadata?.confidence,
      }),
      recommendation: fix && `Replace the code with:\n\n${codeBlock(fix)}`,
      cve: cvesIn(metadata?.cve),
      cwe: cwesIn(metadata?.cwe),
      references: urlsIn(metadata?.source, metadata?.references),
    },
    assets: [{ key: path, path, line: start?.line, evidence: lines && dedent(lines) }],
    skipped: extra.is_ignored,
  }
}

function recognises(outline: unknown): boolean {
  if (!isObject(outline) || !Array.isArray(outline.results)) return false
  const first: unknown = outline.results[0]
  return first === undefined
    ? Array.isArray(outline.errors)
    : isObject(first) && 'check_id' in first
}

/** One issue a result. */
export const semgrep: JsonFormat = {
  id: 'semgrep',
  label: LABEL,
  syntax: 'json',
  assetsAccumulate: false,
  lists: ['results'],
  recognises,
  async read(document, scan) {
    const { errors } = readShape(Report, document.outline, LABEL)
    // A file that could not be parsed is only a warning.
    scan.failed = errors.some(({ level }) => level === 'error')
    const numbered = createOccurrenceCounter()

    for await (const entry of document.entries('results')) {
      const result = readShape(Result, entry.value, LABEL, entry.path)
      const { fingerprint, lines, message } = result.extra
      const mark = fingerprint ?? (lines ?? message ?? '').replace(/\s+/g, ' ').trim()
      const identity = numbered(
        ['semgrep', result.check_id, fingerprint ? '' : result.path, mark],
        [result.path, result.start, result.end],
      )
      const record = { identity, ...recordOf(result) }
      const isSecret = isAboutSecret([record.ruleId, ...(record.data.cwe ?? [])])
      scan.add(isSecret ? asFoundSecret(record) : record)
    }
  },
}
