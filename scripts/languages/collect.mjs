// Finds every English text that a person can read, in the source.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseSync } from 'oxc-parser'
import { englishWords } from '../../apps/web/src/features/system/audit/english-words.ts'

const FOLDERS = [
  'apps/web/src',
  'apps/server/src',
  'packages/contracts/src',
  'packages/scanners/src',
]

/** Seeded by a migration. */
const OTHER_TEXTS = ['Accepted risk', 'False positive']

/** These speak to operators and programmers, in English. */
const OTHER_FILES =
  /\/(backup|cli|demo)\/|\/(openapi|secret-key-check|first-admin|presence|metrics|read-metrics)\.ts$/
/** A report's labels, and the words in a CSV file's cells, do not follow the reader's language. */
const DOCUMENT_FILES = /\/modules\/reports\/(render\/labels\/|csv\/columns\.ts$)/
const OTHER_CALLS =
  /^(Error|TypeError|CommandError|ConnectionError|takeLock|untranslated)$|\.(describe|meta|query|replace|startsWith|endsWith)$|\b(log|console)\.\w+$/
const OTHER_PROPERTIES = ['summary', 'otherStatuses']

/** Whatever these are given first is a text, even a single word. */
const TEXT_CALLS = ['t', 'translatable', 'formatMessage', 'phrase', 'customIssue']
/** A scanner's other sentences become part of findings, which are never translated. */
const SCANNER_CALLS = /\b(ScanError|warn|reportBadCell)$/
/** The audit log shows these types and their fields in words. */
const EVENT_TYPES = /\/platform\/event-types\/(?!declare|index)/
const RECORDED_FIELDS = /\/platform\/audit\/recorded-fields/
const namesEventOrDetail = ({ type, value }) =>
  type === 'TSPropertySignature' || (type === 'Property' && value.callee?.name === 'event')

const SENTENCE = /^([A-Z]|\{\w+\}:? ).* [a-z]{2}/s
const PASSES_TEXT_ON = /^(Conditional|Logical|Parenthesized|ArrowFunction)Expression$/

function* nodesIn(node, ancestors = []) {
  if (typeof node?.type === 'string') yield [node, ancestors]
  if (typeof node !== 'object' || node === null) return
  const path = Array.isArray(node) ? ancestors : [...ancestors, node]
  for (const child of Object.values(node)) yield* nodesIn(child, path)
}

function textOf(node, parent) {
  if (node.type === 'Literal' && typeof node.value === 'string') return node.value
  if (node.type === 'TemplateLiteral' && parent.type !== 'TaggedTemplateExpression')
    return node.quasis.map(({ value }) => value.cooked).join('{value}')
}

export function* textsIn(file, source) {
  for (const [node, ancestors] of nodesIn(parseSync(file, source).program)) {
    if (EVENT_TYPES.test(file) && namesEventOrDetail(node))
      yield englishWords(node.key.name ?? node.key.value)
    if (RECORDED_FIELDS.test(file) && node.type === 'Literal') yield englishWords(node.value)

    const text = textOf(node, ancestors.at(-1))
    if (!text || ancestors.at(-1).test === node) continue
    const holder = ancestors.findLast(({ type }) => !PASSES_TEXT_ON.test(type))
    if (holder.type === 'BinaryExpression') continue
    const callee = holder.callee ? source.slice(holder.callee.start, holder.callee.end) : ''
    const isForOthers =
      OTHER_FILES.test(file) ||
      DOCUMENT_FILES.test(file) ||
      OTHER_CALLS.test(callee) ||
      ancestors.some(({ key }) => OTHER_PROPERTIES.includes(key?.name)) ||
      (file.startsWith('packages/scanners') && !SCANNER_CALLS.test(callee))
    if (!TEXT_CALLS.includes(callee) && (!SENTENCE.test(text) || isForOthers)) continue
    if (node.expressions?.length > 0)
      throw new Error(
        `${file}: "${text}" cannot be translated. Give it to phrase() with its values.`,
      )
    yield text
  }
}

/** Each text with the first file that holds it, in the order of the source. */
export function collectTexts() {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  )
  const texts = new Map(OTHER_TEXTS.map((text) => [text, '']))
  for (const file of files.toSorted()) {
    if (!/\.tsx?$/.test(file) || file.includes('/generated/')) continue
    for (const text of textsIn(file, readFileSync(file, 'utf8'))) {
      if (!texts.has(text)) texts.set(text, file)
    }
  }
  return texts
}
