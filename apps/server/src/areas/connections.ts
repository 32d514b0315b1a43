import {
  appConnectionHandlers,
  applicationActions,
  countAppConnections,
} from '../modules/app-connections/index.ts'
import {
  connectionHandlers,
  projectActions,
  watchConnectedProjects,
} from '../modules/connections/index.ts'
import {
  transportHandlers,
  dialler,
  discardConnectionSecrets,
  issueSharing,
  loadMessageStatuses,
  loadProjectConnections,
  type Protocol,
} from '../modules/convey/index.ts'
import type { Area } from './area.ts'

export const protocol: Protocol = { project: projectActions, application: applicationActions }

export const connections = {
  handlers: { ...connectionHandlers, ...appConnectionHandlers, ...transportHandlers(protocol) },
  jobs: [],
  daemons: [dialler(protocol)],
  commitHooks: [watchConnectedProjects],
  extensions: { issueSharing, loadProjectConnections, loadMessageStatuses, countAppConnections },
  credentialDiscarders: [discardConnectionSecrets],
} satisfies Area
