import { useLocalStorage } from '@mantine/hooks'
import { useQuery } from '@tanstack/react-query'
import { apiQuery } from '../../../lib/api/api.ts'
import { useCurrentUser } from '../../../lib/session/session.ts'

/** What an admin has yet to do on a new instance. Undefined once all is done, or it was hidden. */
export function useFirstSteps() {
  const { isAdmin } = useCurrentUser()
  const [isHidden, setIsHidden] = useLocalStorage({
    key: 'firstStepsHidden',
    defaultValue: false,
    getInitialValueInEffect: false,
  })
  const enabled = isAdmin && !isHidden
  const { data } = useQuery({ ...apiQuery('getFirstSteps'), enabled })
  if (!enabled || !data || (data.hasIssue && data.hasTeammate)) return undefined
  return { ...data, hide: () => setIsHidden(true) }
}
