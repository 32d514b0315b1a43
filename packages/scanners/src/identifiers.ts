const distinct = (values: string[]) => [...new Set(values)]

const matchesIn = (texts: (string | undefined)[], pattern: RegExp) =>
  texts.flatMap((text) => [...(text ?? '').matchAll(pattern)])

export const cvesIn = (...texts: (string | undefined)[]) =>
  distinct(matchesIn(texts, /CVE-\d{4}-\d{4,19}/gi).map(([cve]) => cve.toUpperCase()))

/** Finds `CWE-79`, `cwe-079`, `CWE:79` and `CWE #79`. */
export const cwesIn = (...texts: (string | undefined)[]) =>
  distinct(
    matchesIn(texts, /CWE[-:# ]{1,2}0*([1-9]\d{0,5})/gi).map(([, number]) => `CWE-${number}`),
  )

export const urlsIn = (...texts: (string | undefined)[]) =>
  distinct(matchesIn(texts, /https?:\/\/[^\s<>"]+/g).map(([url]) => url))

/** A CVSS score given as a number or as text. */
export function cvssScoreOf(value: unknown): number | undefined {
  const score = typeof value === 'string' && value.trim() !== '' ? Number(value) : value
  return typeof score === 'number' && score >= 0 && score <= 10 ? score : undefined
}
