// Signing and checking licence files.
import { createPrivateKey, createPublicKey, sign, verify, type KeyObject } from 'node:crypto'
import { LicenseFile, type LicenseTerms } from '@drydock/contracts'
import type { Services } from '../platform/context.ts'
import type { Secrets } from '../platform/secrets.ts'
import { storedSetting } from '../platform/settings.ts'

export const storedLicense = storedSetting('license', LicenseFile)

/** What precedes the 32 bytes of an Ed25519 private key in PKCS #8 (RFC 8410). */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex')

const ownKeys = new WeakMap<Secrets, KeyObject>()

/** The key with which an instance signs its own licences. */
export function ownIssuerKey(secrets: Secrets): KeyObject {
  let key = ownKeys.get(secrets)
  if (!key) {
    const der = Buffer.concat([PKCS8_PREFIX, secrets.derive('license issuer')])
    key = createPrivateKey({ key: der, format: 'der', type: 'pkcs8' })
    ownKeys.set(secrets, key)
  }
  return key
}

/** Compact JSON with sorted keys, so that a file survives being reformatted. */
const signedBytes = (terms: LicenseTerms) =>
  Buffer.from(JSON.stringify(terms, Object.keys(terms).toSorted()))

export const signLicense = (license: LicenseTerms, privateKey: KeyObject): LicenseFile => ({
  license,
  signature: sign(null, signedBytes(license), privateKey).toString('base64'),
})

export function isGenuine({ config, secrets }: Services, { license, signature }: LicenseFile) {
  const issuer = config.licensePublicKey ?? createPublicKey(ownIssuerKey(secrets))
  return verify(null, signedBytes(license), issuer, Buffer.from(signature, 'base64'))
}
