// What the user has written but the server does not have yet. It outlives the drawer, but not the tab.
import { createStore } from '../../../lib/store.ts'

export interface Draft {
  text: string
  internal: boolean
  file?: File
  replyTo?: { id: string; threadId: string; author: string; internal: boolean }
}

export interface Outgoing extends Draft {
  id: string
  /** Why the last try failed; missing while it is being sent. */
  failure?: string
}

interface Unsent {
  draft: Draft
  outbox: Outgoing[]
}

const NOTHING: Unsent = { draft: { text: '', internal: false }, outbox: [] }

let byChat = new Map<string, Unsent>()
const store = createStore(byChat)

window.addEventListener('beforeunload', (event) => {
  if (
    [...byChat.values()].some(
      ({ draft, outbox }) => draft.text.trim() || draft.file || outbox.length > 0,
    )
  )
    event.preventDefault()
})

export function useUnsent(userId: string, issueId: string) {
  const key = `${userId} ${issueId}`
  function update(change: (unsent: Unsent) => Partial<Unsent>) {
    const unsent = byChat.get(key) ?? NOTHING
    byChat = new Map(byChat).set(key, { ...unsent, ...change(unsent) })
    store.set(byChat)
  }
  return {
    ...(store.useValue().get(key) ?? NOTHING),
    editDraft: (change: Partial<Draft>) =>
      update(({ draft }) => ({ draft: { ...draft, ...change } })),
    /** Adds a message to the outbox, or replaces the one of its id. */
    put: (message: Outgoing) =>
      update(({ outbox }) => {
        const index = outbox.findIndex(({ id }) => id === message.id)
        return { outbox: index === -1 ? [...outbox, message] : outbox.with(index, message) }
      }),
    drop: (id: string) =>
      update(({ outbox }) => ({ outbox: outbox.filter((message) => message.id !== id) })),
  }
}
