/** A score's word is at its index. */
export const SCORE_WORDS = ['info', 'low', 'medium', 'high', 'critical'] as const
export const SCORES = [0, 1, 2, 3, 4] as const

export type Score = (typeof SCORES)[number]
export type ScoreWord = (typeof SCORE_WORDS)[number]

/** Reads `3`, `high` or `h`, in any letter case. */
export function parseScore(value: string | number): Score | undefined {
  const text = String(value).trim().toLowerCase()
  return SCORES.find((score) => {
    const word = SCORE_WORDS[score]
    return text === String(score) || text === word || text === word[0]
  })
}

export function scoreOfCvss(cvssScore: number): Score {
  if (cvssScore === 0) return 0
  if (cvssScore < 4) return 1
  if (cvssScore < 7) return 2
  if (cvssScore < 9) return 3
  return 4
}

export interface ScoreInputs {
  givenScore: Score | null
  cvssScore: number | null
  criticalityScore: Score | null
  probabilityScore: Score | null
}

export function totalScoreOf(inputs: ScoreInputs): Score | null {
  const { givenScore, cvssScore, criticalityScore, probabilityScore } = inputs
  if (givenScore !== null) return givenScore
  if (cvssScore !== null) return scoreOfCvss(cvssScore)
  if (criticalityScore === 0) return 0
  if (criticalityScore === null || probabilityScore === null) return null
  return SCORES[Math.min(4, Math.max(0, criticalityScore + probabilityScore - 2))] ?? null
}
