import type { Backups } from '@drydock/contracts'
import { Button, Code, Stack, Text } from '@mantine/core'
import { HardDrive, Pause } from 'lucide-react'
import { api } from '../../../lib/api/api.ts'
import { formatInstant } from '../../../lib/i18n/format.ts'
import { t, translatePhrase } from '../../../lib/i18n/i18n.ts'
import { formatFileSize } from '../../../lib/stored-files.ts'
import { Note } from '../../../ui/Note.tsx'
import { Row, RowList } from '../../../ui/RowList.tsx'
import { TitledCard } from '../../../ui/TitledCard.tsx'
import { ToneLabel } from '../../../ui/ToneLabel.tsx'
import { useConfirmedAction } from '../../../ui/use-confirmed-action.ts'

const WRAPS = { overflowWrap: 'anywhere' } as const

function LastResult({ last }: Pick<Backups, 'last'>) {
  if (!last)
    return (
      <ToneLabel tone="neutral">{t('No backup has been scheduled or asked for yet.')}</ToneLabel>
    )
  const time = formatInstant(last.at)
  if (!last.errorPhrase)
    return <ToneLabel tone="good">{t('Last backup: {time}', { time })}</ToneLabel>
  return (
    <>
      <ToneLabel tone="bad">{t('The backup of {time} failed.', { time })}</ToneLabel>{' '}
      {translatePhrase(last.errorPhrase)}
    </>
  )
}

export function FolderCard({ backups }: { backups: Backups }) {
  const { folder, isInDataDir, isHeld, isRequested, last, files } = backups
  const act = useConfirmedAction()
  const backUpNow = (
    <Button
      variant="default"
      disabled={isHeld}
      loading={isRequested && !isHeld}
      onClick={() => act(() => api.requestBackup())}
    >
      {t('Back up now')}
    </Button>
  )

  return (
    <TitledCard title={t('Folder on the server')} actions={backUpNow}>
      <Stack gap="sm">
        <div>
          <Code dir="ltr" style={WRAPS}>
            {folder}
          </Code>
        </div>
        {isInDataDir && (
          <Note icon={HardDrive}>
            {t(
              'It is inside the data folder, and would be lost with it. Copy the files elsewhere, or set BACKUP_DIR to a folder on another disk.',
            )}
          </Note>
        )}
        {isHeld && (
          <Note icon={Pause}>
            {t('After a restore, nothing is written here until you resume.')}
          </Note>
        )}
        <Text size="sm" role="status" style={WRAPS}>
          <LastResult last={last} />
        </Text>
        {files.length > 0 && (
          <RowList label={t('Backups')}>
            {files.map(({ name, size, created, beforeUpgrade }) => (
              <Row key={name}>
                <Text size="sm" style={WRAPS}>
                  {name}
                </Text>
                <Text size="xs" c="dimmed">
                  {formatInstant(created)} · {formatFileSize(size)}
                  {beforeUpgrade &&
                    ` · ${t('Made before an upgrade, and kept until you delete it')}`}
                </Text>
              </Row>
            ))}
          </RowList>
        )}
      </Stack>
    </TitledCard>
  )
}
