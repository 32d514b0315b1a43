// Findings whose evidence is the secret itself. A short prefix tells its owner which one it is.
import { HIDDEN, isCredentialName, isWorthHiding, looksRandom } from './names.ts'

const SECRET_SCANNERS =
  /gitleaks|trufflehog|detect.?secrets|ggshield|gitguardian|secretlint|nosey.?parker|kingfisher|talisman/i

const SECRET_RULES =
  /hard.?coded.{0,30}(secret|password|credential|token|key)|(^|[\s._/-])secrets([\s._/-]|$)|^secret$|(detected|exposed|leaked).{0,30}(secret|password|credential|token|key)|((api|access|private|secret).?key|access.?token)s?(.?(id|value|detect\w*|disclosure|exposure|leak))?$|^CWE-(259|321|798)$/i

export const isSecretScanner = (tool: string) => SECRET_SCANNERS.test(tool)

/** Whether any of a finding's labels (its rule, tags or CWEs) says that it is a found secret. */
export const isAboutSecret = (labels: (string | null | undefined)[]) =>
  labels.some((label) => label && SECRET_RULES.test(label))

const LONGEST_PREFIX = 4

function shortened(secret: string): string {
  if (!isWorthHiding(secret)) return secret
  const length = Math.min(LONGEST_PREFIX, Math.floor(secret.length / 4))
  return `${secret.slice(0, length)}…${HIDDEN}`
}

const ASSIGNMENT =
  /^((?:[a-z]{1,10} ){0,4}["'$]?([\w.-]{1,60})["']? ?[=:] ?["']?)([^=].*?)["';,]{0,2}$/is

function splitSnippet(snippet: string): [lead: string, secret: string] {
  const [, lead = '', name = '', secret = ''] = ASSIGNMENT.exec(snippet.trim()) ?? []
  return isCredentialName(name) && !looksRandom(name) ? [lead, secret] : ['', snippet.trim()]
}

/** A snippet is the secret alone, or code around it. Of the code, only a name that it is assigned to stays. */
export function shortenSnippet(snippet: string): string {
  const [lead, secret] = splitSnippet(snippet)
  return lead + shortened(secret)
}

/** Versions, host names and the names of ciphers have no run this long without a break. */
const hasRandomRun = (word: string) => (word.match(/[a-z\d+]{16,}/gi) ?? []).some(looksRandom)

export const randomWordsIn = (text: string) =>
  (text.match(/[\w+/~.-]{16,}={0,2}/g) ?? []).filter(hasRandomRun)

/** All that could be the secret in a snippet, to be found again in the finding's other texts. */
export function secretsIn(snippet: string): string[] {
  const literals = [...snippet.matchAll(/"([^"\n]+)"|'([^'\n]+)'/g)].map(
    ([, double, single]) => double ?? single ?? '',
  )
  const values = literals.filter((literal) => looksRandom(literal) || !isCredentialName(literal))
  return [splitSnippet(snippet)[1], ...values, ...randomWordsIn(snippet)]
}

/** Shorter ones would be found inside ordinary words. */
const SHORTEST_SECRET = 6

/** The longest first, since one may hold another. */
export const shortenSecrets = (text: string, secrets: string[]) =>
  secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .toSorted((a, b) => b.length - a.length)
    .reduce((rest, secret) => rest.replaceAll(secret, () => shortened(secret)), text)
