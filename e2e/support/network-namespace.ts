// A server in here has a loopback of its own and nothing else, so it can take any port and address.
import { execFileSync, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { afterAll, beforeAll, expect, vi } from 'vitest'

const ip = (...args) => execFileSync('ip', args, { encoding: 'utf8' })

/** It is handed a socket that listens outside, and connects from inside. */
const RELAY = `
process.once('message', (target, server) => {
  server.on('connection', (outside) => stream.pipeline(outside, net.connect(target), outside, () => {}))
  process.send('listening')
})`

/** Needs root. Whatever still runs in it after the tests is ended. */
export function useNetworkNamespace() {
  const name = `drydock-${randomUUID()}`
  const enter = ['ip', 'netns', 'exec', name]
  const pids = () => ip('netns', 'pids', name).split('\n').filter(Boolean).map(Number)

  function start(commandLine, options) {
    const [program, ...args] = [...enter, ...commandLine]
    return spawn(program, args, options)
  }

  /** Passes a free port of the machine's loopback on to this address, and gives that port. */
  async function publish(host, port) {
    const server = createServer()
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const published = server.address().port
    const relay = start([process.execPath, '-e', RELAY], {
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    })
    relay.send({ host, port }, server)
    await once(relay, 'message')
    server.close()
    return published
  }

  beforeAll(() => {
    ip('netns', 'add', name)
    ip('-netns', name, 'link', 'set', 'lo', 'up')
  })

  afterAll(async () => {
    await vi.waitFor(() => {
      const left = pids()
      for (const pid of left) process.kill(pid, 'SIGKILL')
      expect(left).toEqual([])
    }, 20_000)
    ip('netns', 'delete', name)
  })

  return { enter, pids, start, publish }
}
