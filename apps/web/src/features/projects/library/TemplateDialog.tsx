import {
  FindingTemplateInput,
  SCORES,
  SECTIONS,
  type FindingTemplate,
  type Section,
} from '@drydock/contracts'
import { Alert, Select, SimpleGrid, TagsInput, Textarea, TextInput } from '@mantine/core'
import { z } from 'zod'
import { api } from '../../../lib/api/api.ts'
import { showSuccess } from '../../../lib/api/errors.ts'
import { useApiForm } from '../../../lib/forms/use-api-form.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { FormDialog } from '../../../ui/forms/FormDialog.tsx'
import { sectionLabel } from '../../../ui/section-label.ts'
import { severityLabel, severityOf } from '../../../ui/Severity.tsx'

/** What a template and an issue have in common. */
type Finding = Omit<FindingTemplate, 'id' | 'author' | 'updated' | 'can'>

interface TemplateDialogProps {
  /** The template to rewrite; without it a new one is made. */
  templateId?: string
  from?: Finding
  /** The text comes from a project, and may name the customer. */
  needsReview?: boolean
  onClose: () => void
}

function valuesOf(from: Finding | undefined) {
  const { cwe = [], cve = [], references = [] } = from?.data ?? {}
  const sections = Object.fromEntries(
    SECTIONS.map((section) => [section, from?.data[section] ?? '']),
  ) as Record<Section, string>
  return {
    name: from?.name ?? '',
    totalScore: String(from?.givenScore ?? ''),
    cvssVector: from?.cvssVector ?? '',
    tags: from?.tags ?? [],
    cwe,
    cve,
    references: references.join('\n'),
    ...sections,
  }
}

function bodyOf(
  { name, totalScore, cvssVector, tags, references, ...data }: ReturnType<typeof valuesOf>,
  from: Finding | undefined,
) {
  const vector = cvssVector.trim() || null
  return {
    name,
    tags,
    totalScore: totalScore || null,
    cvssVector: vector,
    cvssScore: vector === from?.cvssVector ? from.cvssScore : undefined,
    criticalityScore: from?.criticalityScore,
    probabilityScore: from?.probabilityScore,
    data: { ...data, references: references.split('\n').filter((line) => line.trim()) },
  }
}

export function TemplateDialog({ templateId, from, needsReview, onClose }: TemplateDialogProps) {
  const state = useApiForm({
    initialValues: valuesOf(from),
    schema: z.object({ name: FindingTemplateInput.shape.name }),
    submit(values) {
      const body = bodyOf(values, from)
      return templateId
        ? api.replaceFindingTemplate({ params: { templateID: templateId }, body })
        : api.createFindingTemplate({ body })
    },
    onSuccess({ name }) {
      showSuccess(t('{name} is in the library.', { name }))
      onClose()
    },
  })
  const { form } = state
  const severities = [
    { value: '', label: t('From the other scores') },
    ...SCORES.toReversed().map((score) => ({
      value: String(score),
      label: severityLabel(severityOf(score)),
    })),
  ]

  return (
    <FormDialog
      title={templateId ? t('Edit template') : t('New template')}
      submitLabel={t('Save to library')}
      size={760}
      state={state}
      onClose={onClose}
    >
      {needsReview && (
        <Alert color="accent" p="sm">
          {t(
            'Every editor can read the library. Take out what names this customer or its systems. Assets, requests and files are left behind.',
          )}
        </Alert>
      )}
      <TextInput label={t('Name')} required data-autofocus {...form.getInputProps('name')} />
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Select
          label={t('Severity')}
          allowDeselect={false}
          data={severities}
          {...form.getInputProps('totalScore')}
        />
        <TextInput
          label={t('CVSS vector')}
          spellCheck={false}
          {...form.getInputProps('cvssVector')}
        />
      </SimpleGrid>
      {SECTIONS.map((section) => (
        <Textarea
          key={section}
          label={sectionLabel(section)}
          autosize
          maxRows={12}
          {...form.getInputProps(section)}
        />
      ))}
      <SimpleGrid cols={{ base: 1, sm: 3 }}>
        <TagsInput label="CWE" {...form.getInputProps('cwe')} />
        <TagsInput label="CVE" {...form.getInputProps('cve')} />
        <TagsInput label={t('Tags')} {...form.getInputProps('tags')} />
      </SimpleGrid>
      <Textarea
        label={t('References')}
        description={t('One a line.')}
        autosize
        {...form.getInputProps('references')}
      />
    </FormDialog>
  )
}
