import { X509Certificate } from 'node:crypto'
import { invalidField } from './errors.ts'

function isCertificate(pem: string): boolean {
  try {
    return !pem.includes('PRIVATE KEY') && new X509Certificate(pem).raw.length > 0
  } catch {
    return false
  }
}

/** For the settings of a server whose certificate a private authority may have signed. */
export function checkCaCertificate({ caCertificate }: { caCertificate: string }) {
  if (caCertificate && !isCertificate(caCertificate))
    throw invalidField('caCertificate', 'Give a certificate in PEM form, without its private key.')
}
