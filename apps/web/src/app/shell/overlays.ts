import { createStore } from '../../lib/store.ts'

export type Overlay = 'palette' | 'shortcuts' | 'help' | 'about'

/** The dialog of the shell's own that is open. */
export const overlay = createStore<Overlay | undefined>(undefined)
