import { cardFilter } from '@drydock/contracts'
import { SearchX } from 'lucide-react'
import { Navigate, useParams, useSearchParams } from 'react-router-dom'
import { t } from '../../../lib/i18n/i18n.ts'
import { EmptyState } from '../../../ui/EmptyState.tsx'
import { LoadedBoard } from './LoadedBoard.tsx'

/** Leads to the issue list with the filter of a card, or of one of its slices or cells. */
export function CardIssuesPage() {
  const { cardId, issueId } = useParams()
  const [params] = useSearchParams()
  const part = {
    subQuery: params.has('subQuery') && params.get('subQuery') !== 'false',
    groupingValue: params.get('groupingValue') ?? undefined,
    columnValue: params.get('columnValue') ?? undefined,
  }
  return (
    <LoadedBoard>
      {({ cards }, { listPath }) => {
        const card = cards.find(({ id }) => String(id) === cardId)
        if (!card)
          return (
            <EmptyState
              icon={SearchX}
              title={t('Not Found')}
              text={t('This dashboard has no such card.')}
            />
          )
        const search = [cardFilter(card.query, part), params.get('chat') === 'on' && 'chat=on']
          .filter(Boolean)
          .join('&')
        return (
          <Navigate
            to={{
              pathname: issueId ? `${listPath}/${encodeURIComponent(issueId)}` : listPath,
              search,
            }}
            replace
          />
        )
      }}
    </LoadedBoard>
  )
}
