import type { IMPORT_OUTCOMES, ImportResult, OccurrenceCounts } from '@drydock/contracts'
import { Anchor, Group, List, SimpleGrid, Text } from '@mantine/core'
import { Link } from 'react-router-dom'
import { formatInstant, formatNumber } from '../../../lib/i18n/format.ts'
import { t, translatePhrase } from '../../../lib/i18n/i18n.ts'
import { useProject } from '../../../lib/use-project.ts'

type Outcome = (typeof IMPORT_OUTCOMES)[number]

interface ImportSummaryProps {
  projectId: string
  result: ImportResult
  onNavigate?: () => void
}

/** Issues that stay open show no change above, however many of their hosts were patched. */
function PlaceCounts({ counts }: { counts: OccurrenceCounts }) {
  const figures: [number, string][] = [
    [counts.created, t('New places')],
    [counts.fixed, t('Fixed places')],
    [counts.reopened, t('Reopened places')],
    [counts.notScanned, t('Places not scanned')],
  ]
  if (figures.every(([count]) => count === 0)) return null
  return (
    <Group component="dl" gap="2px 20px" m={0} fz="sm">
      {figures.map(([count, label]) => (
        <Group key={label} gap={6}>
          <Text component="dt" inherit c="dimmed">
            {label}
          </Text>
          <Text component="dd" inherit fw={600} c={count === 0 ? 'dimmed' : undefined} data-figures>
            {formatNumber(count)}
          </Text>
        </Group>
      ))}
    </Group>
  )
}

/** An import's counts. Once it is stored, each leads to its issues. */
export function ImportSummary({ projectId, result, onNavigate }: ImportSummaryProps) {
  const { id, findings, records, source, skipped, scannedAt, target, adopted, tags } = result
  const origin = [
    scannedAt && t('Scanned {time}', { time: formatInstant(scannedAt) }),
    target && t('Target: {target}', { target }),
    tags.length > 0 && t('Tags: {tags}', { tags: tags.join(', ') }),
  ].filter(Boolean)
  const warnings = [...new Set(result.warningPhrases.map(translatePhrase))]
  const opensDrafts = useProject().can.viewInternal && result.draft
  const figures: [Outcome | 'skipped', string][] = [
    ['created', result.draft ? t('Drafts') : t('New')],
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
                    to={`/projects/${projectId}/issues?imported=${id}:${outcome}${opensDrafts && outcome === 'created' ? '&draft=true' : ''}`}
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
      <PlaceCounts counts={result.occurrences} />
      {adopted > 0 && (
        <Text size="sm">
          {t(
            'Adopted from another tracker, with their age and decisions: {count, plural, one {# issue} other {# issues}}',
            { count: adopted },
          )}
        </Text>
      )}
      {origin.length > 0 && (
        <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
          {origin.join(' · ')}
        </Text>
      )}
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
