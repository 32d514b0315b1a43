import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest'
import { ownIssuerKey, signLicense, storedLicense } from '../../src/access/license-file.ts'
import { SESSION_COOKIE, startSession } from '../../src/access/sessions.ts'
import { buildApp, openInstance } from '../../src/app.ts'
import { createUser, hashPassword } from '../../src/modules/accounts/users/index.ts'
import { readConfig } from '../../src/platform/config.ts'
import { createLogger } from '../../src/platform/logger.ts'
import { hashToken, randomToken } from '../../src/platform/secrets.ts'
import { createCaller } from './caller.ts'
import { openTestDatabase } from './database.ts'

export const PASSWORD = 'correct horse'
export const START = '2026-03-01T12:00:00.000Z'

const LICENSE_TERMS = {
  licenseType: 'enterprise',
  clientName: 'Example Ltd',
  startDate: '2026-01-01',
  endDate: null,
  seats: null,
  contact: null,
}

const passwordHash = hashPassword(PASSWORD)
let accounts = 0

/** Runs the real app on a real database for the tests of one file. Each test starts at START. */
export function useDrydock(environment = {}) {
  let now = new Date(START)
  let instance, app

  const drydock = {
    /** The system's context: `ctx.db` is for what no operation can arrange or show. */
    ctx: undefined,
    url: '',
    anonymous: undefined,
    logs: [],
    setTime: (instant) => (now = new Date(instant)),
    drainJobs: () => instance.jobs.drain(instance.ctx),
    caller: (headers, user) => createCaller(app.server, headers, user),

    /** A licence signed by this instance: enterprise with no end, unless `terms` say otherwise. */
    licenseFile: (terms = {}) =>
      signLicense({ ...LICENSE_TERMS, ...terms }, ownIssuerKey(instance.ctx.secrets)),

    /** Changes the plan, such as to 'community' or 'pentest', until the end of the test. */
    async usePlan(licenseType, terms = {}) {
      await storedLicense.write(instance.ctx, drydock.licenseFile({ licenseType, ...terms }))
      onTestFinished(() => storedLicense.write(instance.ctx, drydock.licenseFile()))
    },

    /** A new sign-in of an existing user, as is needed after the clock has jumped. */
    async signIn({ id, login }) {
      const token = await startSession(instance.ctx, id)
      return drydock.caller({ cookie: `${SESSION_COOKIE}=${token}` }, { id, login })
    },

    /** A new, signed-in person: a global editor unless `fields` say otherwise. */
    async user(fields = {}) {
      const defaults = {
        login: `user${++accounts}`,
        role: 'editor',
        state: 'ACTIVE',
        passwordHash: await passwordHash,
      }
      return drydock.signIn(
        await instance.ctx.transaction(() => createUser(instance.ctx, { ...defaults, ...fields })),
      )
    },

    /** A new bot. Its token outlasts any jump of the clock. */
    async bot(role = 'editor') {
      const token = randomToken()
      const fields = {
        login: `bot${++accounts}`,
        role,
        state: 'ACTIVE',
        isBot: true,
        tokenHash: hashToken(token),
      }
      const { id, login } = await instance.ctx.transaction(() => createUser(instance.ctx, fields))
      return drydock.caller({ authorization: `Bearer ${token}` }, { id, login, token })
    },
  }

  beforeAll(async () => {
    const dataDir = await mkdtemp(join(tmpdir(), 'drydock-data-'))
    const config = readConfig({
      DATA_DIR: dataDir,
      ADMIN_PASSWORD: PASSWORD,
      RATE_LIMIT: '0',
      ...environment,
    })
    const log = createLogger('info', { write: (line) => drydock.logs.push(line) })
    instance = await openInstance({
      config,
      log,
      connection: await openTestDatabase(log),
      clock: { now: () => now },
    })
    app = await buildApp(config, log, () => instance.ctx)
    await app.listen({ host: '127.0.0.1', port: 0 })
    drydock.url = app.listeningOrigin
    drydock.ctx = instance.ctx
    drydock.anonymous = drydock.caller()
  })

  beforeEach(() => void drydock.setTime(START))

  afterAll(async () => {
    await app?.close()
    await instance?.close()
    if (instance) await rm(instance.ctx.config.dataDir, { recursive: true })
  })

  return drydock
}
