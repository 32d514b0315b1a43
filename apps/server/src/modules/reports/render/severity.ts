import { SCORE_WORDS, ScoreCounts, type Score } from '@drydock/contracts'

export type SeverityKey = keyof ScoreCounts

/** The worst first. */
export const SEVERITY_KEYS = ScoreCounts.keyof().options

export const severityKeyOf = (score: Score | null): SeverityKey =>
  score === null ? 'unscored' : SCORE_WORDS[score]

/** The web app's scale: `fill` for bars, and `text` on `tint` for badges. */
export const SEVERITY_COLOURS: Record<SeverityKey, Record<'fill' | 'text' | 'tint', string>> = {
  critical: { fill: 'C81E4B', text: 'A8123C', tint: 'FADFE6' },
  high: { fill: 'EE7130', text: 'A63608', tint: 'FDE6D9' },
  medium: { fill: 'E3B223', text: '7D5700', tint: 'FBF1CF' },
  low: { fill: '35A3C2', text: '0C6479', tint: 'DCF0F6' },
  info: { fill: '8D95A3', text: '59616E', tint: 'E9EBEF' },
  unscored: { fill: 'BCC2CC', text: '59616E', tint: 'F1F3F5' },
}
