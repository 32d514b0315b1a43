// Turns the server's gate results into the output of `drydock import --fail-on`.
import { SCORE_WORDS, type ImportReply, type Offender, type ScoreWord } from '@drydock/contracts'

export type FileOutcome = { file: string } & ({ result: ImportReply } | { error: string })

/** Removes line breaks, since a CI system may run a log line from a report as a command. */
const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ')

function describeOffender({ totalScore, name, place, assetCount, url }: Offender): string {
  const severity = totalScore === null ? 'no severity' : SCORE_WORDS[totalScore]
  const others = assetCount > 1 ? ` and ${assetCount - 1} more` : ''
  const where = place ? `, at ${place}${others}` : ''
  return `  ${oneLine(`[${severity}] ${name}${where} ${url ?? '(not stored)'}`)}`
}

function reasonsOf(outcome: FileOutcome, failOn: ScoreWord): string[] {
  if ('error' in outcome) return [`${outcome.file}: It was not imported.`]
  const { file, result } = outcome
  const { open = 0, offenders = [] } = result.gate ?? {}
  const lines: string[] = []
  if (result.scanFailed)
    lines.push(`${file}: The report says that its scan failed or is incomplete.`)
  if (open > 0)
    lines.push(`${file}: Open findings at ${failOn} or above, or with no severity: ${open}.`)
  lines.push(...offenders.map(describeOffender))
  if (open > offenders.length) lines.push(`  And ${open - offenders.length} more.`)
  return lines
}

export const explainGate = (outcomes: FileOutcome[], failOn: ScoreWord) =>
  ['The gate failed.', ...outcomes.flatMap((outcome) => reasonsOf(outcome, failOn))].join('\n')

export function gateOf(outcomes: FileOutcome[], failOn: ScoreWord) {
  const gates = outcomes.map((outcome) => ('result' in outcome ? outcome.result.gate : undefined))
  return {
    failOn,
    open: gates.reduce((sum, gate) => sum + (gate?.open ?? 0), 0),
    passed: gates.every((gate) => gate?.passed),
  }
}
