import type { IssueData } from '@drydock/contracts'
import { Anchor, Group, Stack, Text } from '@mantine/core'
import { t } from '../../../../lib/i18n/i18n.ts'
import { ReportSection } from './ReportSection.tsx'

function ExternalLink({ href, label }: { href: string; label: string }) {
  const style = { overflowWrap: 'anywhere' } as const
  if (!/^https?:\/\//i.test(href))
    return (
      <Text size="sm" style={style}>
        {label}
      </Text>
    )
  return (
    <Anchor href={href} size="sm" target="_blank" rel="noopener noreferrer" style={style}>
      {label}
    </Anchor>
  )
}

export function References({ data: { cve = [], cwe = [], references = [] } }: { data: IssueData }) {
  if (cve.length + cwe.length + references.length === 0) return null
  return (
    <ReportSection title={t('References')}>
      <Stack gap={4} align="start">
        <Group gap="2px 14px">
          {cve.map((id) => (
            <ExternalLink key={id} label={id} href={`https://www.cve.org/CVERecord?id=${id}`} />
          ))}
          {cwe.map((id) => (
            <ExternalLink
              key={id}
              label={id}
              href={`https://cwe.mitre.org/data/definitions/${id.replace('CWE-', '')}.html`}
            />
          ))}
        </Group>
        {references.map((reference) => (
          <ExternalLink key={reference} label={reference} href={reference} />
        ))}
      </Stack>
    </ReportSection>
  )
}
