import { createPublicKey, type KeyObject } from 'node:crypto'
import { isIP } from 'node:net'
import { resolve } from 'node:path'
import { z } from 'zod'
import { CommandError } from './errors.ts'
import { CaFile, ProxyUrl } from './outbound/settings.ts'

const wholeNumber = (max: number, rule: string) =>
  z.string().regex(/^\d+$/, rule).transform(Number).pipe(z.number().max(max, rule))

const commaList = (text: string) =>
  text
    .split(',')
    .map((entry) => entry.trim())
    .filter(Boolean)

function isOrigin(text: string): boolean {
  if (!URL.canParse(text)) return false
  const { protocol, origin, href } = new URL(text)
  return /^https?:$/.test(protocol) && href === `${origin}/`
}

const isHost = (text: string) => isIP(text) !== 0 || /^[\w.-]+$/.test(text)

function isProxyAddress(text: string): boolean {
  const [address = '', prefix = '0', ...rest] = text.split('/')
  const bits = isIP(address) === 4 ? 32 : 128
  return isIP(address) !== 0 && /^\d+$/.test(prefix) && Number(prefix) <= bits && rest.length === 0
}

const TrustProxy = z.string().transform((text, context) => {
  if (/^(false|off|no|0)$/i.test(text)) return false
  if (/^(true|on|yes|1)$/i.test(text)) return true
  if (commaList(text).every(isProxyAddress)) return commaList(text)
  context.addIssue("must be true, false, or the proxies' addresses separated by commas")
  return z.NEVER
})

function parsePublicKey(text: string): KeyObject | undefined {
  try {
    const key = text.includes('BEGIN PUBLIC KEY')
      ? createPublicKey(text.replaceAll('\\n', '\n'))
      : createPublicKey({ key: Buffer.from(text, 'base64'), format: 'der', type: 'spki' })
    return key.asymmetricKeyType === 'ed25519' ? key : undefined
  } catch {
    return undefined
  }
}

const PublicKey = z.string().transform((text, context) => {
  const key = parsePublicKey(text)
  if (!key) context.addIssue('must be an Ed25519 public key, as PEM or as its base64 line')
  return key ?? z.NEVER
})

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const
const PASSWORD_RULE = 'must be 6 to 128 characters long'
const TIMEOUT_RULE = 'must be a number of seconds from 1 to 120'

const Environment = z.object({
  HOST: z.string().refine(isHost, 'must be an IP address or a host name').default('127.0.0.1'),
  PORT: wholeNumber(65_535, 'must be a number from 0 to 65535').default(8080),
  PUBLIC_URL: z
    .string()
    .refine(
      isOrigin,
      'must be an http(s) address with no path, such as https://drydock.example.com',
    )
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must look like postgresql://user:password@host:5432/database')
    .optional(),
  DATA_DIR: z.string().default('./data'),
  BACKUP_DIR: z.string().optional(),
  SECRET_KEY: z.string().min(16, 'must be at least 16 characters long').optional(),
  ADMIN_PASSWORD: z.string().min(6, PASSWORD_RULE).max(128, PASSWORD_RULE).optional(),
  LICENSE_PUBLIC_KEY: PublicKey.optional(),
  OUTBOUND_ALLOW_HOSTS: z
    .string()
    .toLowerCase()
    .transform(commaList)
    .refine(
      (hosts) => hosts.every(isHost),
      'must be host names or IP addresses, separated by commas',
    )
    .default([]),
  OUTBOUND_CA_FILE: CaFile.optional(),
  HTTP_PROXY: ProxyUrl.optional(),
  http_proxy: ProxyUrl.optional(),
  HTTPS_PROXY: ProxyUrl.optional(),
  https_proxy: ProxyUrl.optional(),
  NO_PROXY: z.string().optional(),
  no_proxy: z.string().optional(),
  JIRA_TIMEOUT: wholeNumber(120, TIMEOUT_RULE).pipe(z.number().min(1, TIMEOUT_RULE)).default(30),
  TRUST_PROXY: TrustProxy.default(false),
  RATE_LIMIT: wholeNumber(1e9, 'must be a number of requests a minute, or 0 for no limit').default(
    6000,
  ),
  METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, 'must be at least 16 ASCII characters long, with no space')
    .optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
})

export const SETTING_NAMES = Environment.keyof().options

/** The address that a browser on this machine opens. */
export function localUrl(host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host
  return `http://${isIP(name) === 6 ? `[${name}]` : name}:${port}`
}

export function readConfig(environment: NodeJS.ProcessEnv) {
  // Compose passes an unset variable on as an empty one.
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== ''))
  const result = Environment.safeParse(given)
  if (!result.success) {
    throw new CommandError(
      result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join(' '),
    )
  }
  const env = result.data
  return {
    host: env.HOST,
    port: env.PORT,
    publicUrl: new URL(env.PUBLIC_URL ?? localUrl(env.HOST, env.PORT)).origin,
    databaseUrl: env.DATABASE_URL,
    dataDir: resolve(env.DATA_DIR),
    backupDir: env.BACKUP_DIR && resolve(env.BACKUP_DIR),
    secretKey: env.SECRET_KEY,
    adminPassword: env.ADMIN_PASSWORD,
    licensePublicKey: env.LICENSE_PUBLIC_KEY,
    outboundAllowHosts: env.OUTBOUND_ALLOW_HOSTS,
    outboundCa: env.OUTBOUND_CA_FILE,
    httpProxy: env.http_proxy ?? env.HTTP_PROXY,
    httpsProxy: env.https_proxy ?? env.HTTPS_PROXY,
    noProxy: (env.no_proxy ?? env.NO_PROXY)?.toLowerCase().match(/[^\s,]+/g) ?? [],
    jiraTimeoutSeconds: env.JIRA_TIMEOUT,
    trustProxy: env.TRUST_PROXY,
    rateLimit: env.RATE_LIMIT,
    metricsToken: env.METRICS_TOKEN,
    logLevel: env.LOG_LEVEL,
  }
}

export type Config = ReturnType<typeof readConfig>
