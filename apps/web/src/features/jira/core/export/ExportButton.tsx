import type { CallInput } from '@drydock/contracts'
import { Button } from '@mantine/core'
import { Suspense, useState } from 'react'
import { t } from '../../../../lib/i18n/i18n.ts'
import { ExportDialog } from '../lazy-dialogs.ts'
import { useReadyIntegrations } from '../use-ready-integrations.ts'

interface ExportButtonProps {
  projectID: string
  selection: CallInput<'previewJiraExport'>['body']
}

/** For a project's editors. It is there only if the project has an integration. */
export function ExportButton({ projectID, selection }: ExportButtonProps) {
  const integrations = useReadyIntegrations(projectID, true)
  const [isOpen, setOpen] = useState(false)
  if (integrations.length === 0) return null
  return (
    <>
      <Button variant="default" size="xs" px={10} onClick={() => setOpen(true)}>
        {t('Export to Jira')}
      </Button>
      <Suspense>
        {isOpen && (
          <ExportDialog
            integrations={integrations}
            selection={selection}
            onClose={() => setOpen(false)}
          />
        )}
      </Suspense>
    </>
  )
}
