import { useAddressQuery } from '../../../lib/use-address-query.ts'

type Action =
  | 'create-user'
  | 'edit-user'
  | 'reset-password'
  | 'user-projects'
  | 'create-bot'
  | 'create-group'
  | 'create-group-from-selection'
  | 'edit-group'

/** The open dialog is in the address, as `action` and the id of what it is about. */
export function useDialogs() {
  const { query, change } = useAddressQuery()
  const action = query.get('action')
  return {
    isOpen: (wanted: Action) => action === wanted,
    userId: query.get('userId') ?? query.get('botId'),
    groupId: query.get('groupId'),
    open: (next: Action, ids: { userId?: string; botId?: string; groupId?: string } = {}) =>
      change({ action: next, userId: null, botId: null, ...ids }),
    close: () =>
      change(
        // Without this dialog, `groupId` is a filter.
        {
          action: null,
          userId: null,
          botId: null,
          ...(action === 'edit-group' && { groupId: null }),
        },
        { replace: true },
      ),
  }
}
