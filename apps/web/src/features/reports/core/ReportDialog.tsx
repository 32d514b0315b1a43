import {
  BUILT_IN_TEMPLATE,
  REPORT_LANGUAGES,
  reportLanguageOf,
  type CallInput,
} from '@drydock/contracts'
import { Anchor, Checkbox, SegmentedControl, Select, SimpleGrid, Stack, Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { Link } from 'react-router-dom'
import { api, apiQuery } from '../../../lib/api/api.ts'
import { useDownload } from '../../../lib/api/use-download.ts'
import { locale, t } from '../../../lib/i18n/i18n.ts'
import { useFeature } from '../../../lib/session/use-feature.ts'
import { useProject } from '../../../lib/use-project.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { DownloadFooter } from '../../../ui/DownloadFooter.tsx'
import { Loaded, SkeletonRows } from '../../../ui/Loaded.tsx'

const OWN_TIME_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone
const TIME_ZONES = [...new Set(['UTC', OWN_TIME_ZONE, ...Intl.supportedValuesOf('timeZone')])]

const languageOptions = () =>
  REPORT_LANGUAGES.map((value) => {
    const name = new Intl.DisplayNames(value, { type: 'language' }).of(value) ?? value
    return { value, label: name.charAt(0).toUpperCase() + name.slice(1) }
  })

/** With the browser's region, if it has one for this language, so that dates have their usual form. */
const withRegion = (language: string) =>
  navigator.languages.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag)) ?? language

interface ReportDialogProps {
  /** The issues that a list's ticks or filter chose. Without them, the dialog offers statuses. */
  chosen?: { count: number; body: NonNullable<CallInput<'createWordReport'>['body']> }
  onClose: () => void
}

export function ReportDialog({ chosen, onClose }: ReportDialogProps) {
  const project = useProject()
  const params = { projectID: project.id }
  const statistic = useQuery({ ...apiQuery('getReportStatistic', { params }), enabled: !chosen })
  const { data: uploaded = [] } = useQuery(apiQuery('listReportTemplates'))
  const templates = useFeature('reportTemplateService') ? uploaded : []

  const [format, setFormat] = useState('docx')
  const [templateId, setTemplateId] = useState(BUILT_IN_TEMPLATE)
  const [language, setLanguage] = useState<string>(reportLanguageOf(locale()) ?? 'en')
  const [timezone, setTimezone] = useState(OWN_TIME_ZONE)
  const [debug, setDebug] = useState(false)
  const [leftOut, setLeftOut] = useState<string[]>([])

  const statuses = statistic.data?.byStatus.filter(({ name }) => !leftOut.includes(name))
  const count = chosen?.count ?? statuses?.reduce((sum, status) => sum + status.count, 0)
  const isNarrowed = leftOut.length > 0

  const download = useDownload((signal) => {
    const status = isNarrowed ? statuses?.map(({ name }) => name) : undefined
    const query = { status, timezone, locale: withRegion(language) }
    const input = { params, body: chosen?.body, signal }
    return format === 'docx'
      ? api.createWordReport({ ...input, query: { ...query, templateId, debug } })
      : api.createReport({ ...input, query })
  }, onClose)

  return (
    <Dialog title={t('Download report')} size={520} onClose={onClose}>
      <Stack>
        <SegmentedControl
          aria-label={t('Format')}
          value={format}
          onChange={setFormat}
          data={[
            { value: 'docx', label: t('Word') },
            { value: 'html', label: t('HTML, to print as PDF') },
          ]}
        />
        {format === 'docx' && (
          <Select
            label={t('Template')}
            allowDeselect={false}
            value={templateId}
            onChange={(value) => value && setTemplateId(value)}
            data={[
              { value: BUILT_IN_TEMPLATE, label: t('Built-in template') },
              ...templates.map(({ uuid, fileName }) => ({ value: uuid, label: fileName })),
            ]}
          />
        )}
        {!chosen && (
          <Loaded
            query={statistic}
            failure={t('Failed fetching issues count')}
            skeleton={<SkeletonRows rows={2} />}
          >
            {({ byStatus }) =>
              byStatus.length > 0 && (
                <Checkbox.Group
                  label={t('Statuses')}
                  value={statuses?.map(({ name }) => name)}
                  onChange={(names) =>
                    setLeftOut(
                      byStatus.map(({ name }) => name).filter((name) => !names.includes(name)),
                    )
                  }
                >
                  <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" mt={6}>
                    {byStatus.map((status) => (
                      <Checkbox
                        key={status.name}
                        value={status.name}
                        label={t('{name} ({count, number})', {
                          name: t(status.displayName),
                          count: status.count,
                        })}
                      />
                    ))}
                  </SimpleGrid>
                </Checkbox.Group>
              )
            }
          </Loaded>
        )}
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <Select
            label={t('Language')}
            allowDeselect={false}
            data={languageOptions()}
            value={language}
            onChange={(value) => value && setLanguage(value)}
          />
          <Select
            label={t('Time zone')}
            searchable
            allowDeselect={false}
            data={TIME_ZONES}
            value={timezone}
            onChange={(value) => value && setTimezone(value)}
          />
        </SimpleGrid>
        {format === 'docx' && (
          <Checkbox
            label={t('Mark empty tags')}
            description={t('For debugging a template: tags without a value stay visible.')}
            checked={debug}
            onChange={({ target }) => setDebug(target.checked)}
          />
        )}
        <Text size="sm" c="dimmed">
          {t('Drafts and the chat are never in a report.')}{' '}
          {project.can.writeIssues && (
            <Anchor
              component={Link}
              to={`/projects/${project.id}/report-texts`}
              inherit
              underline="always"
            >
              {t('Write the executive summary')}
            </Anchor>
          )}
        </Text>
        <DownloadFooter
          download={download}
          count={count}
          disabled={isNarrowed && count === 0}
          onClose={onClose}
        />
      </Stack>
    </Dialog>
  )
}
