import type { CallInput } from '@drydock/contracts'
import { useMutation, useQueryClient } from '@tanstack/react-query'
import { api } from '../../../lib/api.ts'
import { issueQuery } from '../queries.ts'

export function useUpdateIssue(issueID: string) {
  const queryClient = useQueryClient()
  return useMutation({
    // Quick clicks reach the server in the order in which they were made.
    scope: { id: issueID },
    mutationFn: (body: CallInput<'updateIssue'>['body']) =>
      api.updateIssue({ params: { issueID }, body }),
    onSuccess: (issue) => queryClient.setQueryData(issueQuery(issueID).queryKey, issue),
  })
}
