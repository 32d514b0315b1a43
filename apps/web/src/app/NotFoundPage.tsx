import { Button } from '@mantine/core'
import { SearchX } from 'lucide-react'
import { Link } from 'react-router-dom'
import { t } from '../lib/i18n/i18n.ts'
import { usePageTitle } from '../lib/use-page-title.ts'
import { EmptyState } from '../ui/EmptyState.tsx'

export function NotFoundPage() {
  usePageTitle(t('Not Found 404'))
  return (
    <EmptyState icon={SearchX} title={t('Not Found')} text={t('There is no page at this address.')}>
      <Button component={Link} to="/projects" variant="default">
        {t('Go to projects')}
      </Button>
    </EmptyState>
  )
}
