import { Button } from '@mantine/core'
import { TriangleAlert } from 'lucide-react'
import { t } from '../lib/i18n/i18n.ts'
import { EmptyState } from '../ui/EmptyState.tsx'

export function CrashPage() {
  return (
    <EmptyState
      icon={TriangleAlert}
      title={t('Something has gone wrong :(')}
      text={t(
        'This screen could not be shown. If Drydock has just been upgraded, reloading brings the new version.',
      )}
    >
      <Button onClick={() => window.location.reload()}>{t('Reload')}</Button>
    </EmptyState>
  )
}
