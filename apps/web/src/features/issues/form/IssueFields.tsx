import { SCORES, SECTIONS } from '@drydock/contracts'
import { Grid, Select, TagsInput, Textarea, TextInput } from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { t } from '../../../lib/i18n.ts'
import { severityLabel, severityOf } from '../../../ui/Severity.tsx'
import { sectionLabel } from '../sections.ts'
import type { IssueValues } from './issue-values.ts'

export function IssueFields({ form }: { form: UseFormReturnType<IssueValues> }) {
  const severities = [
    { value: '', label: t('From the CVSS score') },
    ...SCORES.toReversed().map((score) => ({
      value: String(score),
      label: severityLabel(severityOf(score)),
    })),
  ]
  return (
    <>
      <TextInput label={t('Name')} required autoFocus {...form.getInputProps('name')} />
      <Grid>
        <Grid.Col span={{ base: 12, sm: 4 }}>
          <Select
            label={t('Severity')}
            allowDeselect={false}
            data={severities}
            {...form.getInputProps('totalScore')}
          />
        </Grid.Col>
        <Grid.Col span={{ base: 12, sm: 8 }}>
          <TextInput
            label={t('CVSS vector')}
            placeholder="CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N"
            spellCheck={false}
            {...form.getInputProps('cvssVector')}
          />
        </Grid.Col>
      </Grid>
      <Textarea
        label={t('Assets')}
        description={t('One a line: a URL, a host, ip:port or path/to/file:line.')}
        autosize
        minRows={2}
        maxRows={10}
        spellCheck={false}
        {...form.getInputProps('assets')}
      />
      {SECTIONS.map((section) => (
        <Textarea
          key={section}
          label={sectionLabel(section)}
          placeholder={t('Markdown')}
          autosize
          minRows={section === 'description' ? 4 : 2}
          {...form.getInputProps(section)}
        />
      ))}
      <TagsInput label={t('Tags')} {...form.getInputProps('tags')} />
    </>
  )
}
