import { useMutation } from '@tanstack/react-query'
import { api } from '../../../lib/api/api.ts'
import { forgetUser } from '../../../lib/session/stored-user.ts'

export function useSignOut() {
  const { mutate } = useMutation({
    mutationFn: () => api.signOut(),
    // A fresh page leaves nothing of this user in memory, and does not lead the next one to their screen.
    onSuccess() {
      forgetUser()
      window.location.assign('/auth')
    },
  })
  return () => mutate()
}
