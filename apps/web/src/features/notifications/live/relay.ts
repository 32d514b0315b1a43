// Holds the event stream, and passes its hints on to every tab.
import { UNATTENDED_HEADER, type Hint } from '@drydock/contracts'

export const HINT_CHANNEL = 'drydock hints'

export type Relayed = Hint | { isLive: boolean }

const FIRST_PAUSE_MS = 1_000
const LONGEST_PAUSE_MS = 30_000

export function createRelay() {
  const channel = new BroadcastChannel(HINT_CHANNEL)
  const tell = (message: Relayed) => channel.postMessage(message)
  let source: EventSource | undefined
  let retry: ReturnType<typeof setTimeout> | undefined
  let pause = FIRST_PAUSE_MS
  let streamsUserId: string | undefined
  const followers = new Set<string>()

  function disconnect() {
    clearTimeout(retry)
    source?.close()
  }

  /** EventSource does not say why it was refused. A tab that loads anything now goes to sign in. */
  async function reportEndedSignIn() {
    const headers = { [UNATTENDED_HEADER]: 'true' }
    const response = await fetch('/api/session/', { headers }).catch(() => undefined)
    if (response?.status === 401) tell({ changed: 'notifications' })
  }

  function connect() {
    disconnect()
    source = new EventSource('/api/events/')
    source.addEventListener('message', ({ data }: MessageEvent<string>) =>
      tell(JSON.parse(data) as Hint),
    )
    source.addEventListener('open', () => {
      pause = FIRST_PAUSE_MS
      tell({ isLive: true })
      // Hints are not stored, so anything may have been missed.
      tell({ changed: 'everything' })
    })
    // EventSource itself gives up after a refusal, such as that of a server that is starting.
    source.addEventListener('error', () => {
      if (source?.readyState === EventSource.CLOSED) void reportEndedSignIn()
      disconnect()
      tell({ isLive: false })
      retry = setTimeout(connect, pause)
      pause = Math.min(pause * 2, LONGEST_PAUSE_MS)
    })
  }

  return ({ follower, userId, isFollowing }: RelayOrder) => {
    if (!isFollowing) {
      followers.delete(follower)
      if (followers.size === 0) disconnect()
      return
    }
    followers.add(follower)
    if (source?.readyState === EventSource.OPEN && userId === streamsUserId) tell({ isLive: true })
    else connect()
    streamsUserId = userId
  }
}

/** A tab's word that it wants hints, or no longer does. */
export interface RelayOrder {
  follower: string
  userId: string
  isFollowing: boolean
}
