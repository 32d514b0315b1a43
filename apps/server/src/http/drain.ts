import type { FastifyInstance } from 'fastify'

const PATIENCE_MS = 60_000
const LOOK_EVERY_MS = 100

/** Lets requests finish when the server closes, without letting their connections hold it open. */
export function addDraining(app: FastifyInstance) {
  const { server } = app
  app.addHook('preClose', async () => {
    if (!server.listening) return
    // Node closes only those that are idle now, and would keep the others alive after their replies.
    const sweep = setInterval(() => server.closeIdleConnections(), LOOK_EVERY_MS)
    const deadline = setTimeout(() => server.closeAllConnections(), PATIENCE_MS)
    server.once('close', () => {
      clearInterval(sweep)
      clearTimeout(deadline)
    })
  })
}
