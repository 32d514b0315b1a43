// Credentials that have no name beside them, and are known by their own form or their place.
import { HIDDEN, isCredentialName, isWorthHiding, looksRandom } from './names.ts'

/** To its end mark, or where that was cut off, for as long as its lines go on. */
const PRIVATE_KEY =
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----)(?:(?:[^-]|-(?!----))+(?=-----END)|(?:(?:\s|\\[nr]){1,40}[\w+/=]{16,})+)/g

export const maskPrivateKeys = (text: string) => text.replace(PRIVATE_KEY, `$1${HIDDEN}`)

/** A JSON web token, and the keys of AWS, GitHub, GitLab, Google, npm, Slack and Stripe. */
const WELL_KNOWN_TOKEN =
  /(?<![\w-])(?:eyJ[\w-]{8,}\.[\w-]+\.[\w.-]*|A[KS]IA[A-Z\d]{16}|(?:gh[opsur]_|github_pat_|glpat-|AIza|npm_|xox[abeprs]-|[rs]k_live_)[\w-]{16,})/g

/** Each gives the text before the credential, and the credential. */
const BY_PLACE = [
  // https://user:password@host, and domain/user:password@host
  /(:\/\/[^\s/:@]{0,100}:|\s[\w.-]{1,60}\/[\w.$-]{1,60}:)([^\s/]{1,200})(?=@(?!sha\d))/g,
  // curl -u user:password
  /(\s(?:-u ?|--user )["']?(?!\d+:)[^\s:"']{1,100}:)(?!\/\/)([^\s"']+)/g,
  // curl -b 'session=value'
  /(\s-b ["'])([^"'\r\n=]{1,100}=[^"'\r\n]*)/g,
  // sshpass -p password, mysql -ppassword, and -u user -p password
  /(\bsshpass -p ?["']?|\bmysql\w{0,10} (?:[^\r\n]{0,200}? )?-p["']?|\s-u [^\s:]{1,100} -p ["']?)([^\s"']+)/g,
  // PowerShell's cookies and passwords.
  /(\.Cookie\("[^"\r\n]{1,100}", "|ConvertTo-SecureString (?:-String )?["'])([^"'\r\n]+)/g,
  // The secret part of a chat service's webhook.
  /(hooks\.slack\.com\/services\/\w{1,20}\/\w{1,20}\/|discord\.com\/api\/webhooks\/\d{1,30}\/)([\w-]+)/g,
]
const PLACE_HINT = /@|\s-(?:[ubp]|-user)|\.Cookie\(|SecureString|hooks/

const BEARER = /\b(Bearer|Basic) ([\w+/=.~-]+)/g

/** /reset-password/5f2b0c7e9a1d4e83 */
const PATH_SEGMENT = /\/(?<=\/([\w-]{1,40})\/)([\w.~%=-]{16,})/g

export function maskShapes(text: string): string {
  let masked = text
    .replace(PATH_SEGMENT, (whole, name: string, value: string) =>
      looksRandom(value) && isCredentialName(name) ? `/${HIDDEN}` : whole,
    )
    .replace(WELL_KNOWN_TOKEN, HIDDEN)
    .replace(BEARER, (whole, scheme: string, token: string) =>
      looksRandom(token) ? `${scheme} ${HIDDEN}` : whole,
    )
  if (!PLACE_HINT.test(masked)) return masked
  for (const pattern of BY_PLACE)
    masked = masked.replace(pattern, (whole, lead: string, value: string) =>
      isWorthHiding(value) ? lead + HIDDEN : whole,
    )
  return masked
}
