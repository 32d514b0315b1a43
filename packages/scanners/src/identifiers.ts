type Text = string | undefined
type Texts = (Text | Text[])[]

/** The distinct values of all matches. Plain loops, since this runs several times for every result. */
function foundIn(texts: Texts, pattern: RegExp, valueOf: (match: RegExpExecArray) => string) {
  const found = new Set<string>()
  for (const entry of texts) {
    for (const text of Array.isArray(entry) ? entry : [entry]) {
      if (!text) continue
      for (let match = pattern.exec(text); match; match = pattern.exec(text))
        found.add(valueOf(match))
    }
  }
  return [...found]
}

export const cvesIn = (...texts: Texts) =>
  foundIn(texts, /CVE-\d{4}-\d{4,19}/gi, (match) => match[0].toUpperCase())

/** Finds `CWE-79`, `cwe-079`, `CWE:79` and `CWE #79`. */
export const cwesIn = (...texts: Texts) =>
  foundIn(texts, /CWE[-:# ]{1,2}0*([1-9]\d{0,5})/gi, (match) => `CWE-${match[1]}`)

export const urlsIn = (...texts: Texts) =>
  foundIn(texts, /https?:\/\/[^\s<>"]+/g, (match) => match[0])

/** Also takes bare numbers, for fields that hold nothing but CWEs. */
export const cwesOf = (...texts: Texts) =>
  cwesIn(
    texts
      .flat()
      .map((text) =>
        text?.trim().replace(/(?<=^|[,;|\n] ?)(\d+)(?:\.0)?(?= ?[,;|\r\n]|$)/g, 'CWE-$1'),
      ),
  )
