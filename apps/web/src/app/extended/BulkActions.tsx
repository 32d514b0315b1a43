import { BulkBar, type BulkBarProps } from '../../features/issues/core/bulk/BulkBar.tsx'
import { ExportButton } from '../../features/jira/core/index.ts'

/** The actions on the selected issues, with the export to Jira. */
export function BulkActions(props: BulkBarProps) {
  const { view, selection } = props
  return (
    <BulkBar {...props}>
      {view.projectId && <ExportButton projectID={view.projectId} selection={selection.body} />}
    </BulkBar>
  )
}
