import type { Checklist, ChecklistItemPatch } from '@drydock/contracts'
import { useMutation, useQueryClient } from '@tanstack/react-query'
import { api, apiQuery } from '../../../lib/api/api.ts'

export const checklistQuery = (projectID: string, checklistID: string) =>
  apiQuery('getChecklist', { params: { projectID, checklistID } })

/** Changes of a checklist's items. They reach the server in order, and each answers with the whole list. */
export function useChecklistEdits({ projectID, id: checklistID }: Checklist) {
  const queryClient = useQueryClient()
  const params = { projectID, checklistID }
  const { mutate } = useMutation({
    scope: { id: checklistID },
    mutationFn: (send: () => Promise<Checklist>) => send(),
    onSuccess: (checklist) =>
      queryClient.setQueryData(checklistQuery(projectID, checklistID).queryKey, checklist),
  })

  return {
    update: (itemID: string, body: ChecklistItemPatch) =>
      mutate(() => api.updateChecklistItem({ params: { ...params, itemID }, body })),
    remove: (itemID: string) =>
      mutate(() => api.deleteChecklistItem({ params: { ...params, itemID } })),
  }
}

export type ChecklistEdits = ReturnType<typeof useChecklistEdits>
