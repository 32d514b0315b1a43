type Text = string | undefined
type Texts = (Text | Text[])[]

const distinct = (values: string[]) => [...new Set(values)]

/** Most texts have no match, and `search` tells that much sooner than `matchAll`. */
const matchesIn = (texts: Texts, pattern: RegExp) =>
  texts
    .flat()
    .flatMap((text) => (text && text.search(pattern) >= 0 ? [...text.matchAll(pattern)] : []))

export const cvesIn = (...texts: Texts) =>
  distinct(matchesIn(texts, /CVE-\d{4}-\d{4,19}/gi).map(([cve]) => cve.toUpperCase()))

/** Finds `CWE-79`, `cwe-079`, `CWE:79` and `CWE #79`. */
export const cwesIn = (...texts: Texts) =>
  distinct(
    matchesIn(texts, /CWE[-:# ]{1,2}0*([1-9]\d{0,5})/gi).map(([, number]) => `CWE-${number}`),
  )

export const urlsIn = (...texts: Texts) =>
  distinct(matchesIn(texts, /https?:\/\/[^\s<>"]+/g).map(([url]) => url))

/** Also takes bare numbers, for fields that hold nothing but CWEs. */
export const cwesOf = (...texts: Texts) =>
  cwesIn(
    texts
      .flat()
      .map((text) =>
        text?.trim().replace(/(?<=^|[,;|\n] ?)(\d+)(?:\.0)?(?= ?[,;|\r\n]|$)/g, 'CWE-$1'),
      ),
  )
