// A browser allows six connections to a server, so all its tabs share this worker's one stream.
import { createRelay, type RelayOrder } from './relay.ts'

const obey = createRelay()

self.addEventListener('connect', (event) => {
  const [port] = (event as MessageEvent).ports
  port?.addEventListener('message', ({ data }: MessageEvent<RelayOrder>) => obey(data))
  port?.start()
})
