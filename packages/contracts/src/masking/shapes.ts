// Credentials that have no name beside them, and are known by their own form or their place.
import { HIDDEN, isCredentialName, isWorthHiding, looksRandom } from './names.ts'

const PRIVATE_KEY = /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----)(?:[^-`"]|-(?!----))*/g

/** A JSON web token, and the keys of AWS, GitHub, GitLab, Google, npm, Slack and Stripe. */
const WELL_KNOWN_TOKEN =
  /(?<![\w-])(?:eyJ[\w-]{8,}\.[\w-]+\.[\w.-]*|A[KS]IA[A-Z\d]{16}|(?:gh[opsur]_|github_pat_|glpat-|AIza|npm_|xox[abeprs]-|[rs]k_live_)[\w-]{16,})/g

/** Each match is the credential alone. */
const BY_PLACE = [
  // https://user:password@host
  /(?<=:\/\/[^\s/:@]{0,100}:)[^\s/@]{1,200}(?=@)/g,
  // curl -u user:password
  /(?<=\s(?:-u|--user) ["']?[^\s:"']{1,100}:)[^\s"']+/g,
  // curl -b 'session=value'
  /(?<=\s-b ["'])[^"'\r\n=]{1,100}=[^"'\r\n]*/g,
]
const PLACE_HINT = /@|\s-(?:u|-user|b) /

const BEARER = /\b(Bearer|Basic) ([\w+/=.~-]+)/g

/** /reset-password/5f2b0c7e9a1d4e83 */
const PATH_SEGMENT = /\/(?<=\/([\w-]{1,40})\/)([\w.~%=-]{16,})/g

export function maskShapes(text: string): string {
  let masked = text
    .replace(PATH_SEGMENT, (whole, name: string, value: string) =>
      looksRandom(value) && isCredentialName(name) ? `/${HIDDEN}` : whole,
    )
    .replace(PRIVATE_KEY, `$1${HIDDEN}`)
    .replace(WELL_KNOWN_TOKEN, HIDDEN)
    .replace(BEARER, (whole, scheme: string, token: string) =>
      looksRandom(token) ? `${scheme} ${HIDDEN}` : whole,
    )
  if (!PLACE_HINT.test(masked)) return masked
  for (const pattern of BY_PLACE)
    masked = masked.replace(pattern, (value) => (isWorthHiding(value) ? HIDDEN : value))
  return masked
}
