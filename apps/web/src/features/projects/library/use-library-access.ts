import { hasPermission } from '../../../lib/session/permissions.ts'
import { useCurrentUser } from '../../../lib/session/session.ts'

export const useLibraryAccess = () => hasPermission(useCurrentUser(), 'PROJECT_CREATE')
