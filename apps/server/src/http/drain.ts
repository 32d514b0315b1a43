import type { FastifyInstance } from 'fastify'

const DRAIN_TIMEOUT_MS = 60_000
const CLOSE_IDLE_EVERY_MS = 100

/** Lets requests finish when the server closes, without letting their connections hold it open. */
export function addDraining(app: FastifyInstance) {
  const { server } = app
  app.addHook('preClose', async () => {
    if (!server.listening) return
    // Node closes only the connections that are idle now, so keep closing the others as they finish.
    const sweep = setInterval(() => server.closeIdleConnections(), CLOSE_IDLE_EVERY_MS)
    const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_TIMEOUT_MS)
    server.once('close', () => {
      clearInterval(sweep)
      clearTimeout(deadline)
    })
  })
}
