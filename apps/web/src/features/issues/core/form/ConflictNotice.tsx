import { SECTIONS, type CustomField, type Issue } from '@drydock/contracts'
import { Alert, ScrollArea, Text } from '@mantine/core'
import { GitMerge } from 'lucide-react'
import { t } from '../../../../lib/i18n/i18n.ts'
import { CodeBlock } from '../../../../ui/CodeBlock.tsx'
import { sectionLabel } from '../../../../ui/section-label.ts'
import { formatCustomValue } from '../../custom-fields/index.ts'
import { valuesOf, type IssueValues } from './issue-values.ts'

type Reading = [label: string, text: string]

/** Each field that a save replaces, as its label and its text. */
function readingsOf(values: IssueValues): Reading[] {
  const score = (text: string) => formatCustomValue('base_score', text, [])
  return [
    [t('Name'), values.name],
    [t('Severity'), score(values.totalScore)],
    [t('Criticality'), score(values.criticalityScore)],
    [t('Probability'), score(values.probabilityScore)],
    [t('CVSS vector'), values.cvssVector],
    [t('Assets'), values.assets],
    ...SECTIONS.map((section): Reading => [sectionLabel(section), values[section]]),
    [
      t('Requests'),
      values.requests.flatMap(({ request, response }) => [request, response]).join('\n\n'),
    ],
    ['CVE', values.cve.join(', ')],
    ['CWE', values.cwe.join(', ')],
    [t('References'), values.references],
    [t('Tags'), values.tags.join(', ')],
    [t('Found on'), values.discoveredAt],
    ...Object.entries(values.custom),
  ]
}

interface ConflictNoticeProps {
  original: Issue
  theirs: Issue
  mine: IssueValues
  customFields: CustomField[]
}

/** Shows the other person's text of each field that both have changed, so that it can be worked in. */
export function ConflictNotice({ original, theirs, mine, customFields }: ConflictNoticeProps) {
  const before = readingsOf(valuesOf(original, customFields))
  const typed = readingsOf(mine)
  const contested = readingsOf(valuesOf(theirs, customFields)).filter(
    ([, text], index) => new Set([text, before[index]?.[1], typed[index]?.[1]]).size === 3,
  )
  return (
    <Alert color="yellow" p="sm" icon={<GitMerge size={16} />}>
      <Text size="sm" fw={600}>
        {t('Someone changed this issue while you were editing.')}
      </Text>
      <Text size="sm">
        {contested.length > 0
          ? t(
              'Your text is still in the form. Saving again replaces their version of these fields:',
            )
          : t('They changed none of the fields that you did. Save again to keep both.')}
      </Text>
      <ScrollArea.Autosize mah="28dvh" type="auto">
        {contested.map(([label, text], index) => (
          <div key={index}>
            <Text size="xs" fw={600} mt="xs">
              {label}
            </Text>
            <CodeBlock code={text || t('(empty)')} />
          </div>
        ))}
      </ScrollArea.Autosize>
    </Alert>
  )
}
