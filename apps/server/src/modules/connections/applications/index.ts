import { controlAction, type Actions } from '../transport/index.ts'
import { projectOpen } from './open-project.ts'
import { groupsGet, usersGet } from './resources.ts'

export { appConnectionHandlers } from './handlers.ts'
export { countAppConnections } from './read.ts'

export const applicationActions: Actions = {
  flow_action: controlAction,
  project_put: projectOpen,
  resource_users_list_get: usersGet,
  resource_groups_list_get: groupsGet,
}
