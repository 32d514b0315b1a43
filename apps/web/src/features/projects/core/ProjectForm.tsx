import { PROJECT_TYPES, ProjectData, type Project } from '@drydock/contracts'
import {
  Button,
  Group,
  Select,
  SimpleGrid,
  Stack,
  Switch,
  Textarea,
  TextInput,
} from '@mantine/core'
import type { ReactNode } from 'react'
import { Link, useNavigate } from 'react-router-dom'
import { useApiForm } from '../../../lib/forms/use-api-form.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { FormError } from '../../../ui/forms/FormError.tsx'
import { AFTER_SAVE, useUnsavedWarning } from '../../../ui/forms/use-unsaved-warning.ts'
import { GroupSelect } from './groups/GroupSelect.tsx'

export type ProjectValues = Pick<
  Project,
  | 'name'
  | 'projectType'
  | 'startDate'
  | 'completionDate'
  | 'description'
  | 'scope'
  | 'restrictVerdicts'
  | 'groupID'
>

interface ProjectFormProps {
  initialValues: ProjectValues
  submitLabel: string
  cancelTo: string
  save: (values: ProjectValues) => Promise<Project>
  /** More fields, below the project's own. */
  children?: ReactNode
}

export function ProjectForm({
  initialValues,
  submitLabel,
  cancelTo,
  save,
  children,
}: ProjectFormProps) {
  const navigate = useNavigate()
  const { form, onSubmit, error, isPending } = useApiForm({
    initialValues,
    schema: ProjectData,
    submit: save,
    onSuccess: ({ id }) => void navigate(`/projects/${id}/issues`, { state: AFTER_SAVE }),
  })
  useUnsavedWarning(form.isDirty())

  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack>
        <TextInput label={t('Name')} required autoFocus {...form.getInputProps('name')} />
        <SimpleGrid cols={{ base: 1, sm: 3 }}>
          <Select
            label={t('Type')}
            allowDeselect={false}
            data={PROJECT_TYPES.map((value) => ({ value, label: t(value) }))}
            {...form.getInputProps('projectType')}
          />
          <TextInput
            type="date"
            label={t('Start date')}
            required
            {...form.getInputProps('startDate')}
          />
          <TextInput
            type="date"
            label={t('Completion date')}
            required
            {...form.getInputProps('completionDate')}
          />
        </SimpleGrid>
        <GroupSelect label={t('Project group')} {...form.getInputProps('groupID')} />
        <Textarea
          label={t('Description')}
          autosize
          minRows={2}
          {...form.getInputProps('description')}
        />
        <Textarea
          label={t('Scope')}
          description={t('What may be tested, and what may not.')}
          autosize
          minRows={3}
          {...form.getInputProps('scope')}
        />
        <Switch
          label={t('Only editors and the owner complete issues')}
          description={t(
            'Assignees can ask for a retest, but cannot confirm their own fix or move a deadline.',
          )}
          {...form.getInputProps('restrictVerdicts', { type: 'checkbox' })}
        />
        {children}
        <FormError>{error}</FormError>
        <Group gap="xs" mt="xs">
          <Button type="submit" loading={isPending}>
            {submitLabel}
          </Button>
          <Button component={Link} to={cancelTo} variant="default">
            {t('Cancel')}
          </Button>
        </Group>
      </Stack>
    </form>
  )
}
