import { DEFAULT_PAGE_SIZE, displayName, type ImportResult } from '@drydock/contracts'
import { Button, Tabs, Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { FileUp } from 'lucide-react'
import { Link } from 'react-router-dom'
import { apiQuery } from '../../../../lib/api/api.ts'
import { t, translatePhrase } from '../../../../lib/i18n/i18n.ts'
import { useAddressQuery, useOffset } from '../../../../lib/use-address-query.ts'
import { useProject } from '../../../../lib/use-project.ts'
import { EmptyState } from '../../../../ui/EmptyState.tsx'
import { Loaded } from '../../../../ui/Loaded.tsx'
import { Page } from '../../../../ui/Page.tsx'
import { Time } from '../../../../ui/Time.tsx'
import { ToneLabel } from '../../../../ui/ToneLabel.tsx'
import { Sources } from '../sources/Sources.tsx'
import { Tokens } from '../tokens/Tokens.tsx'
import { useScanImport } from '../use-scan-import.tsx'
import { useSources } from '../use-sources.ts'
import { Discarded, discardedQuery } from './Discarded.tsx'
import classes from './History.module.css'
import { Paging } from './Paging.tsx'
import { whileQueued } from './while-queued.ts'

function changesOf({ created, updated, reopened, closed, occurrences }: ImportResult): string {
  const changes = [
    created > 0 && t('{count, number} new', { count: created }),
    updated > 0 && t('{count, number} updated', { count: updated }),
    reopened > 0 && t('{count, number} reopened', { count: reopened }),
    closed > 0 && t('{count, number} closed', { count: closed }),
    occurrences.fixed > closed &&
      t('{count, plural, one {# place} other {# places}} fixed', { count: occurrences.fixed }),
  ]
  return changes.filter(Boolean).join(' · ') || t('No changes')
}

function Outcome({ record }: { record: ImportResult }) {
  const { state, errorPhrase, findings, warnings } = record
  if (state === 'queued') return <Text size="sm">{t('Waiting to be imported…')}</Text>
  if (state === 'undone')
    return (
      <Text size="sm" c="dimmed">
        {t('Undone')}
      </Text>
    )
  if (state === 'failed')
    return (
      <Text size="sm" c="var(--tone-bad)" lineClamp={2}>
        {t('Not imported: {error}', { error: errorPhrase ? translatePhrase(errorPhrase) : '' })}
      </Text>
    )
  return (
    <div>
      <Text size="sm">{changesOf(record)}</Text>
      <Text size="sm" c="dimmed">
        {t('{findings, plural, one {# finding} other {# findings}}', { findings })}
        {warnings.length > 0 &&
          ` · ${t('{count, plural, one {# warning} other {# warnings}}', { count: warnings.length })}`}
      </Text>
    </div>
  )
}

function ImportRow({ record }: { record: ImportResult }) {
  return (
    <Link to={record.id ?? ''} className={classes.import}>
      <div>
        <Text fw={560} truncate>
          {record.fileName}
        </Text>
        <Text size="sm" c="dimmed" truncate>
          {record.source}
        </Text>
      </div>
      <Outcome record={record} />
      <div>
        <Text size="sm">
          <Time instant={record.importedAt} />
        </Text>
        <Text size="sm" c="dimmed" truncate>
          {record.author && displayName(record.author)}
        </Text>
      </div>
    </Link>
  )
}

export function ImportsPage() {
  const project = useProject()
  const scanImport = useScanImport(project)
  const offset = useOffset()
  const query = useQuery({
    // One more than is shown tells whether there is a next page.
    ...apiQuery('listImports', {
      params: { projectID: project.id },
      query: { offset, limit: DEFAULT_PAGE_SIZE + 1 },
    }),
    refetchInterval: ({ state }) => whileQueued(state.data ?? []),
  })
  const { query: address, change } = useAddressQuery()
  const { manage, viewInternal } = project.can
  const tabs = ['sources', viewInternal && 'discarded', manage && 'tokens']
  const tab = tabs.find((name) => name === address.get('tab')) || 'scans'
  const late = useSources(project.id).data?.filter(({ isLate }) => isLate).length ?? 0
  const discarded = useQuery({ ...discardedQuery(project.id), enabled: viewInternal })
  const hasDiscarded = Boolean(discarded.data?.total)
  const isBlank = tab === 'scans' && query.data?.length === 0 && offset === 0
  const importButton = project.can.writeIssues && (
    <Button
      size={isBlank ? 'sm' : 'xs'}
      leftSection={<FileUp size={14} />}
      onClick={scanImport.open}
    >
      {t('Import')}
    </Button>
  )

  return (
    <Page
      title={t('Imports')}
      description={t('Open a scan to compare it with the one before it.')}
      actions={!isBlank && importButton}
    >
      <Tabs
        value={tab}
        keepMounted={false}
        onChange={(chosen) => change({ tab: chosen === 'scans' ? null : chosen, offset: null })}
      >
        <Tabs.List mb="md">
          <Tabs.Tab value="scans">{t('Scans')}</Tabs.Tab>
          <Tabs.Tab value="sources">
            {t('Sources')}{' '}
            {late > 0 && (
              <ToneLabel tone="bad">{t('{count, number} late', { count: late })}</ToneLabel>
            )}
          </Tabs.Tab>
          {(hasDiscarded || tab === 'discarded') && (
            <Tabs.Tab value="discarded">{t('Discarded')}</Tabs.Tab>
          )}
          {project.can.manage && <Tabs.Tab value="tokens">{t('Tokens')}</Tabs.Tab>}
        </Tabs.List>
        <Tabs.Panel value="scans">
          <Loaded query={query} failure={t('Failed loading imports')}>
            {(records) =>
              isBlank ? (
                <EmptyState
                  icon={FileUp}
                  title={t('No imports yet')}
                  text={t("Scanners' reports and spreadsheets appear here once they are imported.")}
                >
                  {importButton}
                </EmptyState>
              ) : (
                <>
                  <ul className={classes.rows} aria-label={t('Imports')}>
                    {records.slice(0, DEFAULT_PAGE_SIZE).map((record) => (
                      <li key={record.id}>
                        <ImportRow record={record} />
                      </li>
                    ))}
                  </ul>
                  <Paging hasNext={records.length > DEFAULT_PAGE_SIZE} />
                </>
              )
            }
          </Loaded>
        </Tabs.Panel>
        <Tabs.Panel value="sources">
          <Sources project={project} />
        </Tabs.Panel>
        <Tabs.Panel value="discarded">
          <Discarded project={project} />
        </Tabs.Panel>
        <Tabs.Panel value="tokens">
          <Tokens projectId={project.id} />
        </Tabs.Panel>
      </Tabs>
      {scanImport.dialog}
    </Page>
  )
}
