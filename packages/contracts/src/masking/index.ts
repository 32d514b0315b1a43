// The one rule for credentials in evidence. Every pattern here takes time in proportion to the text.
export {
  isAboutSecret,
  isSecretScanner,
  randomWordsIn,
  secretsIn,
  shortenSecrets,
  shortenSnippet,
} from './found-secrets.ts'
export {
  credentialHeaderValues,
  maskCredentialHeaders,
  maskHeaderLines,
  splitMessage,
} from './headers.ts'
export { maskAsset, maskCredentials, maskExchange, maskHttpMessage } from './mask.ts'
export { isCredentialName, looksRandom, maskValue } from './names.ts'
