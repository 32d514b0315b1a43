import { useEffect } from 'react'
import { useCurrentUser } from '../../../lib/session/session.ts'
import { createRefresher } from './refresher.ts'
import { createRelay, HINT_CHANNEL, type Relayed, type RelayOrder } from './relay.ts'

const POLL_MS = 30_000

function startRelay(): (order: RelayOrder) => void {
  if (typeof SharedWorker === 'undefined') return createRelay()
  const { port } = new SharedWorker(new URL('./relay-worker.ts', import.meta.url), {
    type: 'module',
  })
  return (order) => port.postMessage(order)
}

let relay: ReturnType<typeof startRelay> | undefined

/** Keeps what is on screen current: by the server's hints, or by polling while there is no stream. */
export function useLiveUpdates() {
  const { id: userId } = useCurrentUser()

  useEffect(() => {
    const refresh = createRefresher()
    const channel = new BroadcastChannel(HINT_CHANNEL)
    let isLive = false
    channel.addEventListener('message', ({ data }: MessageEvent<Relayed>) => {
      if ('changed' in data) refresh(data)
      else isLive = data.isLive
    })
    const poll = setInterval(() => isLive || refresh({ changed: 'everything' }), POLL_MS)

    const follower = String(Math.random())
    const order = (relay ??= startRelay())
    order({ follower, userId, isFollowing: true })
    return () => {
      order({ follower, userId, isFollowing: false })
      clearInterval(poll)
      channel.close()
    }
  }, [userId])
}
