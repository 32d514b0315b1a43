import {
  RepositoryInput,
  repositoryTypeOf,
  SourcePatch,
  type RepositoryType,
  type Source,
} from '@drydock/contracts'
import { Checkbox, NativeSelect, SimpleGrid, TextInput } from '@mantine/core'
import { useState } from 'react'
import { z } from 'zod'
import { api } from '../../../../lib/api/api.ts'
import { useApiForm } from '../../../../lib/forms/use-api-form.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { FormDialog } from '../../../../ui/forms/FormDialog.tsx'
import { WholeNumberInput } from '../../../../ui/WholeNumberInput.tsx'

const SERVERS: Record<RepositoryType, string> = {
  github: 'GitHub',
  gitlab: 'GitLab',
  bitbucket: 'Bitbucket',
  azure: 'Azure DevOps',
}

const valuesOf = ({ expectedDays, repository }: Source) => ({
  expectedDays,
  url: repository?.url ?? '',
  type: (repository?.type ?? '') as RepositoryType | '',
  branch: repository?.branch ?? 'main',
  root: repository?.root ?? '',
  keepsMapping: true,
})

type Values = ReturnType<typeof valuesOf>

const daysIn = ({ expectedDays }: Values) => expectedDays

const repositoryIn = ({ url, type, branch, root }: Values) =>
  url.trim() ? { url, type: type || undefined, branch, root } : null

const Settings = z.intersection(
  z.preprocess(
    (values: Values) => ({ expectedDays: daysIn(values) }),
    SourcePatch.pick({ expectedDays: true }),
  ),
  z
    .preprocess((values: Values) => repositoryIn(values) ?? undefined, RepositoryInput.optional())
    .transform(() => ({})),
)

/** Only what has changed, each with what it was when the dialog opened. */
function changesOf(values: Values, source: Source) {
  const before = valuesOf(source)
  const differs = (read: (of: Values) => unknown) =>
    JSON.stringify(read(values)) !== JSON.stringify(read(before))
  const changes = {
    ...(differs(daysIn) && { expectedDays: daysIn(values) }),
    ...(differs(repositoryIn) && { repository: repositoryIn(values) }),
    ...(!values.keepsMapping && { mapping: null }),
  }
  const expected = Object.entries(source).filter(([field]) => field in changes)
  return { name: source.name, ...changes, expected: Object.fromEntries(expected) }
}

interface SourceDialogProps {
  projectId: string
  source: Source
  onClose: () => void
}

export function SourceDialog({ projectId, source: current, onClose }: SourceDialogProps) {
  const [source] = useState(current)
  const state = useApiForm({
    initialValues: valuesOf(source),
    schema: Settings,
    submit: (values) =>
      api.updateSource({ params: { projectID: projectId }, body: changesOf(values, source) }),
    onSuccess: onClose,
  })
  const { form } = state
  form.watch('url', ({ value }) => {
    const type = repositoryTypeOf(value.trim())
    if (type) form.setFieldValue('type', type)
  })

  return (
    <FormDialog
      title={t('Settings of {name}', { name: source.name })}
      submitLabel={t('Save')}
      size={540}
      state={state}
      onClose={onClose}
    >
      <WholeNumberInput
        label={t('Days between scans')}
        description={t(
          'The owner and editors hear once when a scan is late. Empty turns that off.',
        )}
        data-autofocus
        {...form.getInputProps('expectedDays')}
      />
      <TextInput
        label={t('Repository address')}
        description={t('Files and lines then link to the code, for everyone who sees the issue.')}
        placeholder="https://github.com/example/shop"
        {...form.getInputProps('url')}
      />
      {form.values.url.trim() && (
        <>
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <NativeSelect
              label={t('Kind of server')}
              data={[
                { value: '', label: t('Choose…') },
                ...Object.entries(SERVERS).map(([value, label]) => ({ value, label })),
              ]}
              {...form.getInputProps('type')}
            />
            <TextInput label={t('Branch')} {...form.getInputProps('branch')} />
          </SimpleGrid>
          <TextInput
            label={t('Folder of the checkout')}
            description={t("Only if the scanner's paths start with it.")}
            placeholder="/builds/shop"
            {...form.getInputProps('root')}
          />
        </>
      )}
      {source.mapping && (
        <Checkbox
          label={t('Keep the saved mapping')}
          description={t(
            'It says how to read the files of this source. Change it in the import dialog.',
          )}
          {...form.getInputProps('keepsMapping', { type: 'checkbox' })}
        />
      )}
    </FormDialog>
  )
}
