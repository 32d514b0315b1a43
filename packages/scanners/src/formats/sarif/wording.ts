import type { IssueData } from '@drydock/contracts'
import { cvesIn, cwesIn, urlsIn } from '../../identifiers.ts'
import { paragraphs, plainToMarkdown } from '../../markdown.ts'
import type { Message, Result, Rule, Run } from './schema.ts'

const TITLE_LENGTH = 160

/** `[text](3)` points at a related location, which means nothing outside the report. */
const withoutLocationLinks = (text: string) =>
  text.replace(/(?<!\\)\[((?:\\.|[^[\]\\]){0,500})\]\(\d+\)/g, '$1')

/** A result's message, with its template looked up and its arguments filled in. */
export function messageOf(result: Result, rule: Rule, run: Run): Message {
  const own = result.message ?? {}
  const { id = '', arguments: values } = own
  const template = rule.messageStrings?.[id] ?? run.tool?.driver?.globalMessageStrings?.[id]
  const { text, markdown } =
    own.text === undefined && own.markdown === undefined ? (template ?? {}) : own

  const fill = (content: string) =>
    values
      ? content.replace(/\{\{|\}\}|\{(\d+)\}/g, (match, index?: string) =>
          index ? (values[Number(index)] ?? match) : match.slice(1),
        )
      : content
  return {
    text: text && withoutLocationLinks(fill(text)),
    markdown: markdown && withoutLocationLinks(fill(markdown)),
  }
}

const markdownOf = (message: Message | undefined) =>
  message?.markdown ?? (message?.text && plainToMarkdown(message.text))

function headline(text: string | undefined): string | undefined {
  const firstLine = text?.trim().split('\n', 1)[0]?.trim()
  // Dependency-Check writes "id - title", and some advisories have their title as id.
  const [id, title] = firstLine?.split(' - ') ?? []
  const line = id === title ? id : firstLine
  if (!line || line.length <= TITLE_LENGTH) return line
  const start = line.slice(0, TITLE_LENGTH)
  return /^(.{20,}?[.!?])\s/.exec(start)?.[1] ?? `${start.replace(/\s\S*$/, '')}…`
}

export function titleOf(message: Message, rule: Rule): string {
  const { text } = rule.shortDescription ?? {}
  const description = text === rule.id ? undefined : text?.trim()
  // A name such as `AndroidHiddenUi` is an identifier, and the message reads better.
  const readableName = rule.name?.includes(' ') ? rule.name : undefined
  return (
    description || readableName || headline(message.text ?? message.markdown) || rule.name || ''
  )
}

const stringsIn = (value: unknown): string[] =>
  (Array.isArray(value) ? (value as unknown[]) : [value]).filter(
    (entry) => typeof entry === 'string',
  )

export const tagsOf = (rule: Rule) => stringsIn(rule.properties?.tags)

function cwesOf(result: Result, rule: Rule, message: Message): string[] {
  const related = (rule.relationships ?? []).map(({ target }) =>
    target?.toolComponent?.name === 'CWE' && /^\d+$/.test(target.id ?? '')
      ? `CWE-${target.id}`
      : target?.id,
  )
  const properties = [rule.properties, result.properties].map((bag) =>
    stringsIn(bag?.tags).concat(stringsIn(bag?.cwe)),
  )
  return cwesIn(...properties, related, message.text)
}

const ruleTexts = new WeakMap<Rule, Record<'helpUrl' | 'background' | 'help', string | undefined>>()

/** Worked out once, since a rule has many results. */
function textsOf(rule: Rule) {
  let texts = ruleTexts.get(rule)
  if (!texts) {
    const helpUrl = /^https?:\/\/\S+$/.exec(rule.help?.text?.trim() ?? '')?.[0]
    const help = helpUrl ? undefined : markdownOf(rule.help)
    texts = { helpUrl, background: markdownOf(rule.fullDescription), help }
    ruleTexts.set(rule, texts)
  }
  return texts
}

export function dataOf(
  result: Result,
  rule: Rule,
  message: Message,
  ruleId: string | undefined,
  technicalDetails: string | undefined,
): IssueData {
  const { helpUrl, background, help } = textsOf(rule)
  const summary = markdownOf(message)
  const fixes = (result.fixes ?? []).map(({ description }) => markdownOf(description))
  return {
    description: paragraphs(summary, background),
    technicalDetails,
    recommendation: paragraphs(...fixes, help !== background && help !== summary && help),
    cve: cvesIn(ruleId, rule.name, message.text),
    cwe: cwesOf(result, rule, message),
    references: urlsIn(rule.helpUri, helpUrl, ...stringsIn(result.properties?.reference)),
  }
}
