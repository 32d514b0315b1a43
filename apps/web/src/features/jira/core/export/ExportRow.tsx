import {
  JIRA_LIMITS,
  type JiraExportResult,
  type JiraField,
  type JiraFieldValues,
  type JiraIssueOrder,
  type JiraPreview,
} from '@drydock/contracts'
import { Accordion, Stack, Text, Textarea, TextInput } from '@mantine/core'
import { t, translatePhrase } from '../../../../lib/i18n/i18n.ts'
import { ToneLabel } from '../../../../ui/ToneLabel.tsx'
import { FieldValues } from '../fields/FieldValues.tsx'
import type { SearchSource } from '../fields/values.ts'
import { TaskLink } from '../TaskLink.tsx'

interface ExportRowProps {
  source: SearchSource
  issue: JiraPreview['issues'][number]
  fields: JiraField[]
  inherited: JiraFieldValues
  order: JiraIssueOrder
  result: JiraExportResult | undefined
  onChange: (order: JiraIssueOrder) => void
}

function Result({ result: { state, reasonPhrase, exportRecord } }: { result: JiraExportResult }) {
  const outcomes = {
    SUCCESS: <ToneLabel tone="good">{t('Exported')}</ToneLabel>,
    ATTACHMENT_FAILED: (
      <ToneLabel tone="warning">{t('Exported, but a screenshot failed')}</ToneLabel>
    ),
    FAILED: <ToneLabel tone="bad">{t('Failed')}</ToneLabel>,
  }
  return (
    <Text role="status" size="sm" px="md" pb="sm" mt={-6}>
      {outcomes[state]} {exportRecord && <TaskLink record={exportRecord} />}{' '}
      {reasonPhrase && `· ${translatePhrase(reasonPhrase)}`}
    </Text>
  )
}

function Editor({ source, issue, fields, inherited, order, onChange }: ExportRowProps) {
  return (
    <Stack gap="xs">
      <TextInput
        label={t('Summary')}
        maxLength={JIRA_LIMITS.summary}
        placeholder={issue.summary}
        defaultValue={order.summary ?? issue.summary}
        onChange={({ currentTarget }) =>
          onChange({ ...order, summary: currentTarget.value.trim() || undefined })
        }
      />
      <Textarea
        label={t('Description')}
        description={
          issue.isCut ? t("In Jira's wiki markup, cut to its limits.") : t("In Jira's wiki markup.")
        }
        rows={8}
        resize="vertical"
        spellCheck={false}
        styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)', fontSize: 12 } }}
        value={order.description ?? issue.description}
        onChange={({ currentTarget }) => onChange({ ...order, description: currentTarget.value })}
      />
      <FieldValues
        source={source}
        fields={fields}
        inherited={inherited}
        values={order.fields ?? {}}
        onChange={(values) => onChange({ ...order, fields: values })}
      />
      {issue.attachments.length > 0 && (
        <Text size="sm" c="dimmed">
          {t('Screenshots: {names}', { names: issue.attachments.join(', ') })}
        </Text>
      )}
    </Stack>
  )
}

export function ExportRow(props: ExportRowProps) {
  const { issue, order, result } = props
  const { draft, jiraIssueKey: key } = issue
  const title = (
    <Text span size="sm" fw={520} dir="auto" style={{ overflowWrap: 'anywhere' }}>
      <Text span inherit c="dimmed" fw={400}>
        #{issue.number}
      </Text>{' '}
      {order.summary ?? issue.summary}
    </Text>
  )
  const isSettled = draft || key || result?.exportRecord
  return (
    <Accordion.Item value={issue.issueID}>
      {isSettled ? (
        <Text px="md" py="sm">
          {title}{' '}
          <Text span size="sm" c="dimmed">
            {draft && t('(a draft stays in Drydock)')}
            {key && t('(already {key})', { key })}
          </Text>
        </Text>
      ) : (
        <Accordion.Control>{title}</Accordion.Control>
      )}
      {result && <Result result={result} />}
      {!isSettled && (
        <Accordion.Panel keepMounted={false}>
          <Editor {...props} />
        </Accordion.Panel>
      )}
    </Accordion.Item>
  )
}
