import { parseScore, scoreOfCvss, type Score } from '@drydock/contracts'
import { cvssScoreOf } from '../../cvss.ts'
import type { Result, Rule } from './schema.ts'

const SCORE_BY_LEVEL = new Map<string, Score>([
  ['error', 3],
  ['warning', 2],
  ['note', 1],
  ['none', 0],
])

const scoreOfWord = (value: unknown) =>
  typeof value === 'string' && /^[a-z]{3,}$/i.test(value)
    ? parseScore(value.replace(/^moderate$/i, 'medium'))
    : undefined

function securitySeverity(value: unknown): Score | undefined {
  const number = cvssScoreOf(value)
  return number === undefined ? scoreOfWord(value) : scoreOfCvss(number)
}

/** SARIF's own levels stop at "error", so a tool's security rating comes first. */
export function scoreOf(result: Result, rule: Rule): Score {
  const isJudgement = result.kind === undefined || result.kind === 'fail'
  const level = result.level ?? (isJudgement ? rule.defaultConfiguration?.level : 'none')
  return (
    securitySeverity(result.properties?.['security-severity']) ??
    securitySeverity(rule.properties?.['security-severity']) ??
    scoreOfWord(result.properties?.severity) ??
    SCORE_BY_LEVEL.get(level?.trim().toLowerCase() ?? '') ??
    // The standard's default level is "warning".
    2
  )
}

const CVSS_PROPERTIES = ['cvssv4_baseScore', 'cvssv3_baseScore', 'cvssv2_score']

export const cvssScoreIn = (result: Result, rule: Rule) =>
  CVSS_PROPERTIES.map((name) =>
    cvssScoreOf(result.properties?.[name] ?? rule.properties?.[name]),
  ).find((score) => score !== undefined)
