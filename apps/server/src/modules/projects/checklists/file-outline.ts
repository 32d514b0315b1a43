// Reads a checklist file: the OWASP WSTG's JSON, the OWASP MASVS's YAML, or Markdown.
import { CHECKLIST_LIMITS, inEnglish, phraseOfIssue } from '@drydock/contracts'
import { decodeText } from '@drydock/contracts/text'
import { CST, Lexer, parse as parseYaml } from 'yaml'
import { z } from 'zod'
import { errorMessage, invalidField } from '../../../platform/errors.ts'
import { markdownOutline } from './markdown-outline.ts'
import { outlineItem, type OutlineItem } from './outline.ts'

const Text = z
  .string()
  .nullish()
  .transform((text) => text ?? '')

const Wstg = z
  .object({
    categories: z.record(
      z.string(),
      z.object({
        tests: z.array(
          z.object({
            id: Text,
            name: z.string(),
            reference: Text,
            objectives: z.array(z.string()).default([]),
          }),
        ),
      }),
    ),
  })
  .transform(({ categories }) =>
    Object.entries(categories).map(([category, { tests }]) => {
      const items = tests.map(({ id, name, reference, objectives }) => {
        const aims = objectives
          .filter((objective) => objective.trim())
          .map((objective) => `- ${objective}`)
        return outlineItem(`${id} ${name}`, `${aims.join('\n')}\n\n${reference}`)
      })
      return outlineItem(category, '', items)
    }),
  )

const Masvs = z
  .object({
    groups: z.array(
      z.object({
        id: Text,
        title: z.string(),
        description: Text,
        controls: z.array(z.object({ id: Text, statement: z.string(), description: Text })),
      }),
    ),
  })
  .transform(({ groups }) =>
    groups.map(({ id, title, description, controls }) =>
      outlineItem(
        `${id} ${title}`,
        description,
        controls.map((control) =>
          outlineItem(`${control.id} ${control.statement}`, control.description),
        ),
      ),
    ),
  )

function read(
  label: string,
  schema: z.ZodType<OutlineItem[]>,
  parse: () => unknown,
): OutlineItem[] {
  const refusal = (reason = '') =>
    invalidField('file', 'This is not a valid {label} checklist: {reason}', { label, reason })
  let document: unknown
  try {
    document = parse()
  } catch (error) {
    throw refusal(errorMessage(error).split('\n')[0])
  }
  const result = schema.safeParse(document)
  if (result.success) return result.data
  const [issue] = result.error.issues
  throw refusal(
    `${issue && inEnglish(phraseOfIssue(issue))} at ${z.core.toDotPath(issue?.path ?? []) || 'the top'}`,
  )
}

/** The parser compares each key, and each alias, with all before it. Counting them is quick. */
function checkYamlSize(text: string) {
  const { yamlKeys, yamlAliases } = CHECKLIST_LIMITS
  let keys = 0
  let aliases = 0
  for (const token of new Lexer().lex(text)) {
    const type = CST.tokenType(token)
    // In braces a key needs no colon, so a comma counts too.
    if (type === 'map-value-ind' || type === 'explicit-key-ind' || type === 'comma') keys++
    if (type === 'alias') aliases++
    if (keys > yamlKeys || aliases > yamlAliases)
      throw invalidField(
        'file',
        'A YAML checklist has at most {yamlKeys, number} keys and {yamlAliases} aliases.',
        { yamlKeys, yamlAliases },
      )
  }
}

export function fileOutline(bytes: Buffer): OutlineItem[] {
  const text = decodeText(bytes).replace(/\r\n?/g, '\n')
  if (text.includes('\0'))
    throw invalidField(
      'file',
      'This is not a text file. A checklist is Markdown, WSTG JSON or MASVS YAML.',
    )
  if (/^\s*\{/.test(text)) return read('OWASP WSTG', Wstg, () => JSON.parse(text) as unknown)
  if (!/^["']?(groups|metadata)["']?:/m.test(text)) return markdownOutline(text)
  checkYamlSize(text)
  return read('OWASP MASVS', Masvs, () => parseYaml(text, { logLevel: 'error' }) as unknown)
}
