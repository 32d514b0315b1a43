import { hasPermission } from '../../lib/permissions.ts'
import { useCurrentUser } from '../../lib/session.ts'

export const useLibraryAccess = () => hasPermission(useCurrentUser(), 'PROJECT_CREATE')
