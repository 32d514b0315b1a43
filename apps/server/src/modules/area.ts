import type { SomeHandlers } from '../access/handlers.ts'
import type { CommitHook } from '../platform/context.ts'
import type { Daemon } from '../platform/daemons.ts'
import type { Extensions } from '../platform/extensions.ts'
import type { Job } from '../platform/jobs.ts'
import type { DiscardCredentials } from '../platform/secret-key-check.ts'

/** What a group of modules adds to the server. */
export interface Area {
  handlers: SomeHandlers
  jobs: Job[]
  daemons?: Daemon[]
  commitHooks?: CommitHook[]
  extensions?: Partial<Extensions>
  /** One for each module that seals something with the secret key. */
  credentialDiscarders?: DiscardCredentials[]
}
