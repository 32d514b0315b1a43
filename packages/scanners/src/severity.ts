import { parseScore, type Score } from '@drydock/contracts'

const OTHER_WORDS: [Score, string[]][] = [
  [
    0,
    [
      'information',
      'informational',
      'informative',
      'none',
      'negligible',
      'log',
      'lowest',
      'trivial',
    ],
  ],
  [1, ['minor', 'note', 'niedrig', 'gering', 'faible', 'bajo', 'baja']],
  [2, ['moderate', 'med', 'warning', 'mittel', 'moyen', 'moyenne', 'medio', 'media']],
  [3, ['important', 'major', 'error', 'hoch', 'élevé', 'élevée', 'alto', 'alta']],
  [4, ['crit', 'blocker', 'highest', 'very high', 'kritisch', 'critique', 'crítico', 'crítica']],
]

const SCORES_BY_WORD = new Map(
  OTHER_WORDS.flatMap(([score, words]) => words.map((word) => [word, score] as const)),
)

/** Reads the words that tools and people use for a severity. Null for any other, such as "unknown". */
export function scoreOfWord(word: string | undefined): Score | null {
  const text = word?.normalize('NFKC').trim().toLowerCase().replace(/\.$/, '') ?? ''
  return parseScore(text) ?? SCORES_BY_WORD.get(text) ?? null
}
