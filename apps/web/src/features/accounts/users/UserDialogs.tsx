import { BotDialog } from './BotDialog.tsx'
import { BotTokenDialog } from './BotTokenDialog.tsx'
import { EditUserDialog } from './EditUserDialog.tsx'
import { GroupDialog } from './GroupDialog.tsx'
import { NewUserDialog } from './NewUserDialog.tsx'
import { useAccounts, useGroups } from './queries.ts'
import { ResetPasswordDialog } from './ResetPasswordDialog.tsx'
import { useDialogs } from './use-dialogs.ts'
import { UserProjectsDialog } from './UserProjectsDialog.tsx'

interface UserDialogsProps {
  /** The ticked users, for a new group. */
  selection?: string[]
  onGrouped?: () => void
}

/** Whichever dialog the address names. */
export function UserDialogs({ selection = [], onGrouped }: UserDialogsProps) {
  const { isOpen, userId, groupId, close } = useDialogs()
  const user = useAccounts().data?.find(({ id }) => id === userId)
  const group = useGroups().data?.find(({ id }) => id === groupId)
  return (
    <>
      {isOpen('create-user') && <NewUserDialog onClose={close} />}
      {isOpen('create-bot') && <BotDialog onClose={close} />}
      {user && isOpen('edit-user') && <EditUserDialog key={user.id} user={user} onClose={close} />}
      {user && isOpen('reset-password') && <ResetPasswordDialog user={user} onClose={close} />}
      {user && isOpen('user-projects') && <UserProjectsDialog user={user} onClose={close} />}
      {isOpen('create-group') && <GroupDialog members={userId ? [userId] : []} onClose={close} />}
      {isOpen('create-group-from-selection') && (
        <GroupDialog members={selection} onSaved={onGrouped} onClose={close} />
      )}
      {group && isOpen('edit-group') && (
        <GroupDialog
          key={group.id}
          group={group}
          members={group.users.map(({ id }) => id)}
          onClose={close}
        />
      )}
      <BotTokenDialog />
    </>
  )
}
