// `prisma generate` never runs the native schema engine, but downloads it unless this variable
// names a file that exists. Without the download, Drydock installs on a closed network.
import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js')
const schema = fileURLToPath(new URL('../../../prisma/schema', import.meta.url))

const { status } = spawnSync(process.execPath, [prisma, 'generate', '--schema', schema], {
  stdio: 'inherit',
  env: {
    ...process.env,
    CHECKPOINT_DISABLE: '1',
    PRISMA_SCHEMA_ENGINE_BINARY: fileURLToPath(import.meta.url),
  },
})
process.exit(status ?? 1)
