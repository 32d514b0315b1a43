// Which names and values stand for a credential.

export const HIDDEN = '[hidden]'

/** Also at the end of a longer word, as in `JSESSIONID` or `csrfmiddlewaretoken`. */
const CREDENTIAL_ENDING =
  /(passw(or)?d\w*|passphrase|passcode|pwd|token|secret|credential|authori[sz]ation|cookie|signature|sess(ion)?id|(api|access|private|secret|account|auth|license|session)key|saml(response|request)|assertion)s?$/

const CREDENTIAL_WORDS = new Set(
  'auth authentication bearer csrf jwt otp pass pin pw session sid sig totp xsrf'.split(' '),
)

/** These have everyday meanings too, so only a random value counts. */
const AMBIGUOUS_WORDS = new Set(['code', 'key', 'ticket'])

/** A name that ends in one of these says something about a credential, as `token_type` does. */
const DESCRIBING_WORDS = new Set(
  `age alg algorithm at count enabled endpoint error expires expiry field file header headers in length
  method mode name path policy provider required scheme status strength time timeout ttl type uri url
  user username version`.split(/\s+/),
)

/** Every name above holds one of these, which rules out most text in one quick pass. */
export const CREDENTIAL_HINT =
  /pass|pw|token|secret|credential|auth|cookie|sig|sess|key|saml|assertion|bearer|srf|jwt|otp|pin|sid|code|ticket/i

function wordsOf(name: string): string[] {
  // In a dotted name the last part counts, unless an earlier one leaves no doubt.
  const own = name.replace(/\.(value|id)$/i, '').replace(/^(?!.*(password|secret)\.).*\./i, '')
  return own
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean)
}

export function isCredentialName(name: string): boolean {
  const words = wordsOf(name)
  if (/^(max|min|num|total)$/.test(words[0] ?? '')) return false
  if (DESCRIBING_WORDS.has(words.at(-1) ?? '')) return false
  return words.some(
    (word, index) =>
      CREDENTIAL_WORDS.has(word) ||
      CREDENTIAL_ENDING.test(word) ||
      CREDENTIAL_ENDING.test(`${words[index - 1] ?? ''}${word}`),
  )
}

/** Long, and neither words nor a host name or a path. */
export const looksRandom = (value: string) =>
  /^(base64:)?[\w+/=%~.-]{16,}$/.test(value) &&
  value
    .split(/[/._+-]/)
    .some((part) => part.length >= 8 && /[a-z]\d|\d[a-z]|^[A-Z]{16}/i.test(part))

/** Neither a word nor a number nor a path, so unlikely to be part of a sentence. */
export const looksLikePassword = (value: string) =>
  !/^([\p{L}-]+[.,:;]?|[\d.,]+|\/.*)$/u.test(value)

const ALREADY_HIDDEN = /^(.{0,4}…)?\\?\[hidden\\?\]$|^\*+$/
const NO_VALUE = /^(true|false|yes|no|on|off|null|none|undefined|required|enabled|disabled)?$/i
const MECHANISM =
  /^(\w{3,10}WithRSAEncryption|RSA|DSS|ECDH|ECDSA|Basic|Digest|Kerberos|Negotiate|NTLM)$/
const PLACEHOLDER =
  /^(\?|%s|\{[a-z ]*\}|\$[A-Z_]+|\$\{[\w.]+\}|\{\{[\w. ]+\}\}|<[a-z_ -]+>|\.{3}|…)$/

export const isWorthHiding = (value: string) =>
  ![ALREADY_HIDDEN, NO_VALUE, MECHANISM, PLACEHOLDER].some((pattern) => pattern.test(value))

export const mayNameCredential = (name: string) =>
  isCredentialName(name) || AMBIGUOUS_WORDS.has(wordsOf(name).at(-1) ?? '')

export const isCredential = (name: string, value: string) =>
  isWorthHiding(value) &&
  (isCredentialName(name) || (mayNameCredential(name) && looksRandom(value)))

export const maskValue = (name: string, value: string) =>
  isCredential(name, value) ? HIDDEN : value
