import type { IMPORT_OUTCOMES, ImportResult } from '@drydock/contracts'
import { Anchor, List, SimpleGrid, Text } from '@mantine/core'
import { Link } from 'react-router-dom'
import { formatNumber } from '../../../lib/i18n/format.ts'
import { t, translatePhrase } from '../../../lib/i18n/i18n.ts'

type Outcome = (typeof IMPORT_OUTCOMES)[number]

interface ImportSummaryProps {
  projectId: string
  result: ImportResult
  onNavigate?: () => void
}

/** An import's counts. Once it is stored, each leads to its issues. */
export function ImportSummary({ projectId, result, onNavigate }: ImportSummaryProps) {
  const { id, findings, records, source, skipped } = result
  const warnings = result.warningPhrases.map(translatePhrase)
  const figures: [Outcome | 'skipped', string][] = [
    ['created', t('New')],
    ['updated', t('Updated')],
    ['reopened', t('Reopened')],
    ['closed', t('Closed')],
    ['unchanged', t('Unchanged')],
    ['skipped', t('Skipped')],
  ]
  return (
    <>
      <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
        {t(
          '{findings, plural, one {# finding} other {# findings}} from {records, plural, one {# record} other {# records}} of {source}',
          { findings, records, source },
        )}
      </Text>
      <SimpleGrid component="dl" cols={{ base: 3, xs: 6 }} verticalSpacing="xs" m={0}>
        {figures.map(([outcome, label]) => {
          const count = outcome === 'skipped' ? skipped : result[outcome]
          return (
            <div key={outcome}>
              <Text component="dt" size="xs" c="dimmed">
                {label}
              </Text>
              <Text
                component="dd"
                size="xl"
                fw={600}
                c={count === 0 ? 'dimmed' : undefined}
                data-figures
              >
                {id && count > 0 && outcome !== 'skipped' ? (
                  <Anchor
                    component={Link}
                    to={`/projects/${projectId}/issues?imported=${id}:${outcome}`}
                    aria-label={t('{label}: {count, number}', { label, count })}
                    c="var(--accent-text)"
                    underline="always"
                    inherit
                    onClick={onNavigate}
                  >
                    {formatNumber(count)}
                  </Anchor>
                ) : (
                  formatNumber(count)
                )}
              </Text>
            </div>
          )
        })}
      </SimpleGrid>
      {warnings.length > 0 && (
        <List size="sm" c="var(--tone-warning)" aria-label={t('Warnings')}>
          {warnings.map((warning) => (
            <List.Item key={warning}>{warning}</List.Item>
          ))}
        </List>
      )}
    </>
  )
}
