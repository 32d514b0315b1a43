// Runs the built server for a benchmark. It reads /proc, and so runs on Linux only.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { createClient } from './client.mjs'

const MAIN = fileURLToPath(new URL('../apps/server/dist/main.js', import.meta.url))
const MANIFEST = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'))
const NODE_FLAGS = MANIFEST.config.nodeFlags.split(' ')
export const PASSWORD = 'only for the benchmark'

const SAMPLE_MS = 50

/** Empty for a process that has just ended. */
function readProcessFile(path) {
  try {
    return readFileSync(`/proc/${path}`, 'utf8')
  } catch {
    return ''
  }
}

function megabytesOf(pid, field) {
  const status = readProcessFile(`${pid}/status`)
  return Math.round((new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1] ?? 0) / 1024)
}

/** A worker's pages of Node's own program are the server's too, so only its private ones count. */
function megabytesWithWorkers(pid) {
  const workers = readProcessFile(`${pid}/task/${pid}/children`).split(' ').filter(Boolean)
  return workers.reduce(
    (sum, worker) => sum + megabytesOf(worker, 'RssAnon'),
    megabytesOf(pid, 'VmRSS'),
  )
}

/** Without a `databaseUrl`, it runs on the embedded database in `dataDir`. */
export async function startServer({ databaseUrl, dataDir }) {
  const env = {
    PATH: process.env.PATH,
    PORT: '0',
    RATE_LIMIT: '0',
    DATA_DIR: dataDir,
    DATABASE_URL: databaseUrl,
    ADMIN_PASSWORD: PASSWORD,
    SECRET_KEY: PASSWORD.repeat(2),
  }
  const server = spawn(process.execPath, [...NODE_FLAGS, MAIN, 'serve'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const stopped = once(server, 'close')
  const url = await new Promise((resolve, reject) => {
    server.stdout.on('data', (chunk) => {
      const address = /running at (http[^\s"]+)/.exec(chunk)?.[1]
      if (address) resolve(address)
      if (/"level":(50|60|"error"|"fatal")/.test(chunk)) process.stderr.write(chunk)
    })
    void stopped.then(() => reject(new Error('The server did not start.')))
  })

  // Linux keeps the peak of each process, but not of their sum.
  let sampledPeak = 0
  const sampler = setInterval(() => {
    sampledPeak = Math.max(sampledPeak, megabytesWithWorkers(server.pid))
  }, SAMPLE_MS).unref()
  void stopped.then(() => clearInterval(sampler))

  const admin = createClient(url)
  await admin.post('/session/', { userLogin: 'admin', userPassword: PASSWORD })
  return {
    url,
    admin,
    megabytes: () => megabytesWithWorkers(server.pid),
    peakMegabytes: () => Math.max(sampledPeak, megabytesOf(server.pid, 'VmHWM')),
    /** Such as that of the start. */
    forgetPeak() {
      sampledPeak = 0
      writeFileSync(`/proc/${server.pid}/clear_refs`, '5')
    },
    async stop() {
      server.kill()
      await stopped
    },
  }
}

export async function withServer(storage, work) {
  const server = await startServer(storage)
  try {
    return await work(server)
  } finally {
    await server.stop()
  }
}
