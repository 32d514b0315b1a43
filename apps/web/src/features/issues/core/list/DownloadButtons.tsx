import { ActionIcon, Tooltip } from '@mantine/core'
import { Download, FileDown, type LucideIcon } from 'lucide-react'
import { Suspense, useState } from 'react'
import { t } from '../../../../lib/i18n/i18n.ts'
import { ReportDialog } from '../../../reports/core/index.ts'
import { ExportDialog } from '../../../reports/csv/index.ts'
import type { Selection } from '../bulk/use-selection.ts'
import type { ListView } from './use-list-view.ts'

/** They download the ticked issues, or with none ticked all that match the list's filter. */
export function DownloadButtons({ view, selection }: { view: ListView; selection: Selection }) {
  const [dialog, setDialog] = useState<'export' | 'report'>()
  const close = () => setDialog(undefined)
  const issues = selection.count > 0 ? selection.body.issues : undefined
  // Ticked issues count even if a change has since taken them out of the filter.
  const filter = issues ? { draft: view.filter.draft } : view.filter
  const isNarrowed = issues !== undefined || view.isFiltered
  const count = issues?.length ?? selection.total

  const opener = (name: typeof dialog, Icon: LucideIcon, label: string) => (
    <Tooltip label={label}>
      <ActionIcon variant="default" size={30} aria-label={label} onClick={() => setDialog(name)}>
        <Icon size={14} />
      </ActionIcon>
    </Tooltip>
  )

  return (
    <>
      {view.projectId &&
        isNarrowed &&
        view.filter.draft !== 'true' &&
        opener('report', FileDown, t('Report on these issues'))}
      {opener('export', Download, t('Export to CSV'))}
      <Suspense>
        {dialog === 'export' && (
          <ExportDialog
            scope={{ projectID: view.projectId, filterQuery: filter, issues }}
            onClose={close}
          />
        )}
        {dialog === 'report' && (
          <ReportDialog chosen={{ count, body: { filter, issueIds: issues } }} onClose={close} />
        )}
      </Suspense>
    </>
  )
}
