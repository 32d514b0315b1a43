import { Button, Group, Progress, Text } from '@mantine/core'
import { Download } from 'lucide-react'
import { t } from '../lib/i18n/i18n.ts'
import { FormError } from './forms/FormError.tsx'

interface DownloadFooterProps {
  /** What `useDownload` returns. */
  download: { start: () => void; isPending: boolean; problem: string | undefined }
  /** How many issues the file will hold, once that is known. */
  count: number | undefined
  disabled?: boolean
  onClose: () => void
}

/** The foot of a dialog that makes a file of issues. */
export function DownloadFooter({ download, count, disabled, onClose }: DownloadFooterProps) {
  const issues =
    count === undefined ? '' : t('{count, plural, one {# issue} other {# issues}}', { count })
  return (
    <>
      <FormError>{download.problem}</FormError>
      {download.isPending && <Progress value={100} animated aria-label={t('Making the file…')} />}
      <Group gap="xs" mt={4}>
        <Text size="sm" c="dimmed" role="status" flex={1} data-figures>
          {download.isPending ? t('Making the file…') : issues}
        </Text>
        <Button variant="default" onClick={onClose}>
          {t('Cancel')}
        </Button>
        <Button
          leftSection={<Download size={16} />}
          loading={download.isPending}
          disabled={disabled}
          onClick={download.start}
        >
          {t('Download')}
        </Button>
      </Group>
    </>
  )
}
