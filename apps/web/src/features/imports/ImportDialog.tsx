import { Button, FileButton, Group, Stack, Text } from '@mantine/core'
import { FileUp } from 'lucide-react'
import { useRef } from 'react'
import { t } from '../../lib/i18n.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import classes from './ImportDialog.module.css'
import { UploadCard } from './UploadCard.tsx'
import type { ScanUpload } from './use-uploads.ts'

interface ImportDialogProps {
  uploads: ScanUpload[]
  isBusy: boolean
  isDragging: boolean
  onFiles: (files: File[]) => void
  onClose: () => void
}

export function ImportDialog({ uploads, isBusy, isDragging, onFiles, onClose }: ImportDialogProps) {
  const resetPicker = useRef<() => void>(null)

  function pick(files: File[]) {
    onFiles(files)
    // Otherwise the browser ignores the same file when it is picked again.
    resetPicker.current?.()
  }

  return (
    <Dialog title={t('Import scans')} size={600} withCloseButton={!isBusy} onClose={onClose}>
      <Stack>
        <FileButton multiple resetRef={resetPicker} onChange={pick}>
          {(props) => (
            <button
              type="button"
              className={classes.dropZone}
              data-active={isDragging || undefined}
              data-autofocus
              {...props}
            >
              <FileUp size={22} />
              <Text span fw={560}>
                {t('Drop reports here, or choose files')}
              </Text>
              <Text span size="sm" c="dimmed">
                {t('SARIF 2.1 or Nessus (.nessus), up to 200 MB each')}
              </Text>
            </button>
          )}
        </FileButton>
        {uploads.map((upload, index) => (
          <UploadCard key={index} upload={upload} />
        ))}
        {uploads.length > 0 && (
          <Group justify="end">
            <Button disabled={isBusy} onClick={onClose}>
              {t('Done')}
            </Button>
          </Group>
        )}
      </Stack>
    </Dialog>
  )
}
