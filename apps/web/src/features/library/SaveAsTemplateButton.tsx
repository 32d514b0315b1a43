import type { Issue } from '@drydock/contracts'
import { ActionIcon, Tooltip } from '@mantine/core'
import { BookmarkPlus } from 'lucide-react'
import { useState } from 'react'
import { t } from '../../lib/i18n.ts'
import { TemplateDialog } from './TemplateDialog.tsx'
import { useLibraryAccess } from './use-library-access.ts'

export function SaveAsTemplateButton({ issue }: { issue: Issue }) {
  const [opened, setOpened] = useState(false)
  if (!useLibraryAccess() || !issue.can.edit) return null
  return (
    <>
      <Tooltip label={t('Save as template')}>
        <ActionIcon
          variant="default"
          size={30}
          aria-label={t('Save as template')}
          onClick={() => setOpened(true)}
        >
          <BookmarkPlus size={15} />
        </ActionIcon>
      </Tooltip>
      {opened && <TemplateDialog from={issue} needsReview onClose={() => setOpened(false)} />}
    </>
  )
}
