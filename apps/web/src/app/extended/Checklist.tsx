import { useChecklistReadOnlyReason } from '../../features/connections/core/index.ts'
import { ChecklistPage } from '../../features/projects/checklists/ChecklistPage.tsx'
import { useProject } from '../../lib/use-project.ts'

/** A checklist, which is read-only if it came through a connection. */
export function Checklist() {
  const readOnlyReasonOf = useChecklistReadOnlyReason(useProject())
  return <ChecklistPage readOnlyReasonOf={readOnlyReasonOf} />
}
