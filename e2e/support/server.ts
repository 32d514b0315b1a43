import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll } from 'vitest'

const MAIN = fileURLToPath(new URL('../../apps/server/dist/main.js', import.meta.url))

/** Runs the built `drydock` command. Its processes and folders go after the tests of the file. */
export function useCommand(commandLine = () => [process.execPath, MAIN]) {
  const processes = []
  const folders = []

  afterAll(async () => {
    await Promise.all(processes.map((running) => running.stop()))
    for (const folder of folders) rmSync(folder, { recursive: true, force: true })
  })

  function newFolder() {
    folders.push(mkdtempSync(join(tmpdir(), 'drydock-e2e-')))
    return folders.at(-1)
  }

  function run(args, environment = {}) {
    const env = {
      PATH: process.env.PATH,
      PORT: '0',
      LOG_LEVEL: 'warn',
      DATA_DIR: newFolder(),
      ...environment,
    }
    const [program, ...leading] = commandLine()
    const child = spawn(program, [...leading, ...args], { env })
    const running = {
      child,
      output: '',
      exited: once(child, 'close').then(([code]) => code),
      stop(signal = 'SIGTERM') {
        child.kill(signal)
        return running.exited
      },
    }
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => (running.output += chunk))
    processes.push(running)
    return running
  }

  /** Resolves, with `url` and `port`, once the server says where it is. */
  function start(environment, args = ['serve']) {
    const running = run(args, environment)
    return new Promise((resolve, reject) => {
      running.child.stdout.on('data', () => {
        const url = /running at (\S+)/.exec(running.output)?.[1]
        if (url) resolve(Object.assign(running, { url, port: new URL(url).port }))
      })
      void running.exited.then(() => reject(new Error(`The server stopped:\n${running.output}`)))
    })
  }

  return { newFolder, run, start }
}
