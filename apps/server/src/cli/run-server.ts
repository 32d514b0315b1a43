import type { DemoUsers } from '@drydock/contracts'
import type { FastifyInstance } from 'fastify'
import { buildApp, type Instance } from '../app.ts'
import { localUrl, type Config } from '../platform/config.ts'
import { isOutage } from '../platform/database/error-codes.ts'
import { CommandError, errorCode, errorMessage } from '../platform/errors.ts'
import { createLogger, type Logger } from '../platform/logger.ts'

function explainListenFailure(error: unknown, { host, port }: Config): string {
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return `Port ${port} on ${host} is already in use. Stop what is using it, or set PORT to another.`
    case 'EACCES':
      return `This user may not listen on port ${port}. Set PORT to 1024 or above.`
    default:
      return `Cannot listen on HOST ${host}: ${errorMessage(error)}.`
  }
}

async function listen(app: FastifyInstance, config: Config) {
  try {
    // Fastify would announce the address before the database is ready.
    app.log.level = 'silent'
    await app.listen({ host: config.host, port: config.port })
    app.log.level = config.logLevel
  } catch (error) {
    throw new CommandError(explainListenFailure(error, config))
  }
  // PORT=0 asks the system for a free port.
  const [bound] = app.addresses()
  if (typeof bound === 'object' && config.publicUrl === localUrl(config.host, 0))
    config.publicUrl = localUrl(config.host, bound.port)
}

/** The listeners stay, because Ctrl-C arrives twice: from the terminal, and again from npm. */
const stopSignal = () =>
  new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve())
  })

/** pg-boss does not await the last statement of its scheduler. Any other such fault still ends the process. */
function ignoreOutageRejections(log: Logger) {
  process.on('unhandledRejection', (err) => {
    if (!isOutage(err)) throw err
    log.warn({ err }, 'A background statement did not reach the database')
  })
}

/** Listens at once, answering 425 until the instance is open, and runs until told to stop. */
export async function runServer(
  config: Config,
  open: (log: Logger) => Promise<Instance>,
  demoUsers?: DemoUsers,
) {
  const stopped = stopSignal()
  const log = createLogger(config.logLevel)
  ignoreOutageRejections(log)
  let instance: Instance | undefined
  const app = await buildApp(config, log, () => instance?.ctx, demoUsers)
  try {
    await listen(app, config)
    instance = await open(log)
    await instance.jobs.work(instance.ctx)
    console.log([`Drydock is running at ${config.publicUrl}`, ...instance.notices].join('\n'))
    await stopped
  } finally {
    // Requests under way finish before the database closes.
    await app.close()
    await instance?.close()
  }
  console.log('Drydock has stopped.')
}
