import { SECTIONS, type Issue } from '@drydock/contracts'
import { Badge, Group, Stack, Text, Title } from '@mantine/core'
import { t } from '../../../lib/i18n.ts'
import { CodeBlock } from '../../../ui/CodeBlock.tsx'
import { Markdown } from '../../../ui/Markdown.tsx'
import { SeverityBadge } from '../../../ui/Severity.tsx'
import { Deadline } from '../Deadline.tsx'
import { sectionLabel } from '../sections.ts'
import { AssetList } from './AssetList.tsx'
import { DraftNotice } from './DraftNotice.tsx'
import { Facts } from './Facts.tsx'
import { History } from './History.tsx'
import { References } from './References.tsx'
import { ReportSection } from './ReportSection.tsx'
import { StatusButtons } from './StatusButtons.tsx'

/** An issue, laid out like a page of a report. */
export function IssueReport({ issue }: { issue: Issue }) {
  const { data, assets } = issue
  return (
    <Stack component="article" gap="xl">
      <Stack component="header" gap="sm">
        <Title order={2} size="h1" dir="auto" style={{ overflowWrap: 'anywhere' }}>
          <Text span inherit c="dimmed" fw={400}>
            #{issue.number}
          </Text>{' '}
          {issue.name}
        </Title>
        <Group gap="xs">
          <SeverityBadge score={issue.totalScore} />
          <Deadline issue={issue} />
          {issue.tags.map((tag) => (
            <Badge key={tag} variant="default" tt="none" fw={500}>
              {tag}
            </Badge>
          ))}
        </Group>
        {issue.draft ? <DraftNotice issue={issue} /> : <StatusButtons issue={issue} />}
        <Facts issue={issue} />
      </Stack>

      {SECTIONS.map((section) => {
        const text = data[section]
        return (
          text && (
            <ReportSection key={section} title={sectionLabel(section)}>
              <Markdown text={text} />
            </ReportSection>
          )
        )
      })}
      {data.requests && (
        <ReportSection title={t('Requests')}>
          {data.requests.map(({ request, response }, index) => (
            <div key={index}>
              <CodeBlock code={request} />
              {response && <CodeBlock code={response} />}
            </div>
          ))}
        </ReportSection>
      )}
      {assets.length > 0 && <AssetList assets={assets} />}
      <References data={data} />
      <History issue={issue} />
    </Stack>
  )
}
