// Starts the built server for a benchmark, and signs in. It reads /proc, and so runs on Linux only.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const MAIN = fileURLToPath(new URL('../apps/server/dist/main.js', import.meta.url))
const PASSWORD = 'only for the benchmark'

export async function startServer() {
  const { TEST_DATABASE_URL, PATH } = process.env
  if (!TEST_DATABASE_URL) throw new Error('Run this under scripts/with-postgres.')
  const folder = mkdtempSync(join(tmpdir(), 'drydock-bench-'))
  const env = {
    PATH,
    PORT: '0',
    LOG_LEVEL: 'warn',
    RATE_LIMIT: '0',
    DATA_DIR: folder,
    DATABASE_URL: TEST_DATABASE_URL,
    ADMIN_PASSWORD: PASSWORD,
    SECRET_KEY: PASSWORD.repeat(2),
  }
  const server = spawn(process.execPath, [MAIN, 'serve'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const stopped = once(server, 'close')
  const url = await new Promise((resolve, reject) => {
    server.stdout.on('data', (chunk) => {
      const address = /running at (\S+)/.exec(chunk)?.[1]
      if (address) resolve(address)
    })
    void stopped.then(() => reject(new Error('The server did not start.')))
  })

  let cookie = ''

  async function send(route, body) {
    const isJson = body && !(body instanceof FormData)
    const response = await fetch(`${url}/api${route}`, {
      method: body ? 'POST' : 'GET',
      headers: { cookie, ...(isJson && { 'content-type': 'application/json' }) },
      ...(body && { body: isJson ? JSON.stringify(body) : body }),
    })
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`)
    cookie = response.headers.get('set-cookie')?.split(';')[0] ?? cookie
    return response
  }

  const call = async (route, body) => (await send(route, body)).json()
  await call('/session/', { userLogin: 'admin', userPassword: PASSWORD })

  return {
    send,
    call,
    peakMegabytes: () =>
      Math.round(
        /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1] / 1024,
      ),
    stop: async () => {
      server.kill()
      await stopped
      rmSync(folder, { recursive: true })
    },
  }
}
