import { ChecklistPage } from '../../features/checklists/ChecklistPage.tsx'
import { useChecklistReadOnlyReason } from '../../features/connections/index.ts'
import { useProject } from '../../lib/use-project.ts'

/** A checklist, which is read-only if it came through a connection. */
export function Checklist() {
  const readOnlyReasonOf = useChecklistReadOnlyReason(useProject())
  return <ChecklistPage readOnlyReasonOf={readOnlyReasonOf} />
}
