import { Duplex } from 'node:stream'
import type { PGlite } from '@electric-sql/pglite'

const TERMINATE = 'X'.charCodeAt(0)
const LENGTH_BYTES = 4

/** Stands in for the TCP socket of a pg client, and hands its messages to PGlite in this process. */
export class PGliteSocket extends Duplex {
  #pending: Buffer = Buffer.alloc(0)
  #started = false

  constructor(private readonly engine: PGlite) {
    super()
  }

  connect() {
    process.nextTick(() => this.emit('connect'))
    return this
  }

  setNoDelay = () => this
  setKeepAlive = () => this
  ref = () => this
  unref = () => this

  override _read() {}

  override _final(done: () => void) {
    this.push(null)
    done()
  }

  override _write(chunk: Buffer, _encoding: string, done: (error?: Error) => void) {
    this.#pending = this.#pending.length > 0 ? Buffer.concat([this.#pending, chunk]) : chunk
    this.#executePending().then(() => done(), done)
  }

  #takeMessage(): Buffer | undefined {
    // Every message but the first starts with a type byte.
    const typeBytes = this.#started ? 1 : 0
    if (this.#pending.length < typeBytes + LENGTH_BYTES) return undefined
    const size = typeBytes + this.#pending.readInt32BE(typeBytes)
    if (this.#pending.length < size) return undefined
    const message = this.#pending.subarray(0, size)
    this.#pending = this.#pending.subarray(size)
    return message
  }

  async #executePending() {
    for (let message = this.#takeMessage(); message; message = this.#takeMessage()) {
      // The engine outlives its clients.
      if (this.#started && message[0] === TERMINATE) return
      // The pool replaces its client after an error; a real server would end the old session.
      if (!this.#started) await this.engine.exec('ROLLBACK; DEALLOCATE ALL')
      this.#started = true

      const reply: Buffer[] = []
      await this.engine.execProtocolRawStream(message, {
        onRawData: (data) => void reply.push(Buffer.from(data)),
      })
      // Deferred, so that timers and sockets get a turn between statements.
      if (reply.length > 0) setImmediate(() => this.push(Buffer.concat(reply)))
    }
  }
}
