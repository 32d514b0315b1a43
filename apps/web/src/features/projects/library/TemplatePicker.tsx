import type { FindingTemplate } from '@drydock/contracts'
import { Button } from '@mantine/core'
import { LibraryBig } from 'lucide-react'
import { useState } from 'react'
import { t } from '../../../lib/i18n/i18n.ts'
import { useFeature } from '../../../lib/session/use-feature.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { TemplateSearch } from './TemplateSearch.tsx'
import { useLibraryAccess } from './use-library-access.ts'

export function TemplatePicker({ onPick }: { onPick: (template: FindingTemplate) => void }) {
  const [opened, setOpened] = useState(false)
  const isLicensed = useFeature('issueTemplates')
  if (!useLibraryAccess() || !isLicensed) return null

  function pick(template: FindingTemplate) {
    setOpened(false)
    onPick(template)
  }

  return (
    <>
      <Button
        variant="default"
        leftSection={<LibraryBig size={15} />}
        onClick={() => setOpened(true)}
      >
        {t('Start from the library')}
      </Button>
      {opened && (
        <Dialog title={t('Start from the library')} size={720} onClose={() => setOpened(false)}>
          <TemplateSearch
            actionsOf={(template) => (
              <Button
                variant="default"
                size="xs"
                aria-label={t('Use {name}', { name: template.name })}
                onClick={() => pick(template)}
              >
                {t('Use')}
              </Button>
            )}
          />
        </Dialog>
      )}
    </>
  )
}
