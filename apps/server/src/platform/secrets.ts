import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes } from 'node:crypto'
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Config } from './config.ts'
import { CommandError, errorMessage } from './errors.ts'
import { flushFolder, makeFlushedFolder } from './flush.ts'

export interface Secrets {
  seal(plain: string): string
  /** Throws if the text was sealed with another key. */
  open(sealed: string): string
  /** 32 bytes that depend only on the secret key and the purpose. */
  derive(purpose: string): Buffer
}

export const randomToken = (bytes = 32) => randomBytes(bytes).toString('base64url')

/** Tokens are random and long, so a fast hash protects them fully. */
export const hashToken = (token: string) => createHash('sha256').update(token).digest('hex')

const keyFileIn = (dataDir: string) => join(dataDir, 'secret-key')

/** A first start that was cut short may have left the file empty, and that is no key. */
const holdsKey = (file: string) => existsSync(file) && statSync(file).size > 0

export const hasSecretKey = ({ secretKey, dataDir }: Config) =>
  secretKey !== undefined || holdsKey(keyFileIn(dataDir))

/** For commands that work on an existing instance, and must not start a new one by mistake. */
export function requireSecretKey(config: Config) {
  if (hasSecretKey(config)) return
  throw new CommandError(
    `There is no instance in ${config.dataDir}. Run this with the server's DATA_DIR, SECRET_KEY and DATABASE_URL.`,
  )
}

export function loadSecretKey({ secretKey, dataDir }: Config): string {
  if (secretKey) return secretKey
  const file = keyFileIn(dataDir)
  try {
    if (existsSync(file) && !holdsKey(file)) rmSync(file)
    if (!existsSync(file)) {
      makeFlushedFolder(dataDir)
      writeFileSync(file, `${randomToken()}\n`, { mode: 0o600, flag: 'wx', flush: true })
      flushFolder(dataDir)
    }
    return readFileSync(file, 'utf8').trim()
  } catch (error) {
    throw new CommandError(`DATA_DIR cannot hold the secret key: ${errorMessage(error)}.`)
  }
}

const CIPHER = 'aes-256-gcm'
const FORMAT = 'v1'

export function createSecrets(secretKey: string): Secrets {
  const derive = (purpose: string) =>
    Buffer.from(hkdfSync('sha256', secretKey, 'drydock', purpose, 32))
  const key = derive('credentials')

  return {
    derive,
    seal(plain) {
      const iv = randomBytes(12)
      const cipher = createCipheriv(CIPHER, key, iv)
      const encrypted = Buffer.concat([cipher.update(plain, 'utf8'), cipher.final()])
      return [
        FORMAT,
        ...[iv, cipher.getAuthTag(), encrypted].map((part) => part.toString('base64url')),
      ].join('.')
    },
    open(sealed) {
      const [format, iv = '', tag = '', encrypted = ''] = sealed.split('.')
      if (format !== FORMAT) throw new Error('Unknown format of a sealed secret')
      const decipher = createDecipheriv(CIPHER, key, Buffer.from(iv, 'base64url'), {
        authTagLength: 16,
      })
      decipher.setAuthTag(Buffer.from(tag, 'base64url'))
      return Buffer.concat([decipher.update(encrypted, 'base64url'), decipher.final()]).toString(
        'utf8',
      )
    },
  }
}
