// Writes what later versions are tested against: this version's demo as a backup, and its API.
import { createWriteStream, mkdirSync, writeFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { buildOpenApi } from '@drydock/contracts/openapi'
import { buildApp, openInstance } from '../src/app.ts'
import { DEMO_PASSWORD, seedDemo } from '../src/demo/index.ts'
import { backUp } from '../src/modules/system/backup/index.ts'
import { readConfig } from '../src/platform/config.ts'
import { openEmbedded } from '../src/platform/database/embedded.ts'
import { createLogger } from '../src/platform/logger.ts'
import { VERSION } from '../src/platform/version.ts'
import { signInAsAdmin } from '../test/support/caller.ts'
import { attach, PNG } from '../test/support/files.ts'
import { RELEASE_KEY, releaseFiles } from '../test/support/releases.ts'

const files = releaseFiles(VERSION)
mkdirSync(files.folder, { recursive: true })
writeFileSync(files.openApi, gzipSync(JSON.stringify(buildOpenApi(VERSION)), { level: 9 }))

const config = readConfig({ SECRET_KEY: RELEASE_KEY, ADMIN_PASSWORD: DEMO_PASSWORD })
const connection = await openEmbedded({})
const log = createLogger('error')
const instance = await openInstance({ config, log, connection })
const { ctx } = instance
// Its jobs are left in the queue, for later versions to run.
await seedDemo(ctx)

// The demo has no file of its own.
const app = await buildApp(config, log, () => ctx)
const admin = await signInAsAdmin(await app.listen({ host: '127.0.0.1', port: 0 }), DEMO_PASSWORD)
await attach(admin, await ctx.db.issue.findFirst({ where: { draft: false } }), PNG, 'proof.png')
await app.close()

await backUp(connection.pool, createWriteStream(files.backup), { clock: ctx.clock })
await instance.close()
console.log(`Wrote ${files.folder}.`)
