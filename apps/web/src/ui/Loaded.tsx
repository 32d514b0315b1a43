import { Button, Skeleton, Stack } from '@mantine/core'
import type { UseQueryResult } from '@tanstack/react-query'
import { SearchX, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { hasStatus, messageOf } from '../lib/api/errors.ts'
import { t } from '../lib/i18n/i18n.ts'
import { EmptyState } from './EmptyState.tsx'

export function SkeletonRows({ rows = 6 }: { rows?: number }) {
  return (
    <Stack gap="sm" p="md" aria-busy>
      {Array.from({ length: rows }, (_, row) => (
        <Skeleton key={row} height={28} opacity={1 - row / (rows + 1)} />
      ))}
    </Stack>
  )
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>
  /** The heading of the error state. */
  failure: string
  skeleton?: ReactNode
  /** More ways out of the error state, beside the retry. */
  recovery?: ReactNode
  children: (data: Data) => ReactNode
}

/** Shows a query's data, or its skeleton, or its error with a retry. */
export function Loaded<Data>({
  query,
  failure,
  skeleton = <SkeletonRows />,
  recovery,
  children,
}: LoadedProps<Data>) {
  const isGone = hasStatus(query.error, 404)
  // A refresh that fails leaves the screen, and any form on it, as it is.
  if (query.data !== undefined && !isGone) return children(query.data)
  if (!query.isError) return skeleton
  return (
    <div role="alert">
      <EmptyState
        icon={isGone ? SearchX : TriangleAlert}
        title={isGone ? t('Not Found') : failure}
        text={messageOf(query.error)}
      >
        <Button variant="default" loading={query.isFetching} onClick={() => void query.refetch()}>
          {t('Try again')}
        </Button>
        {recovery}
      </EmptyState>
    </div>
  )
}
