import { PROJECT_TYPES, ProjectData, type FormKey, type Project } from '@drydock/contracts'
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
import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Link, useNavigate } from 'react-router-dom'
import { apiQuery } from '../../../lib/api/api.ts'
import { useEditForm, type Save } from '../../../lib/forms/use-edit-form.ts'
import { pick } from '../../../lib/forms/values.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { exposureOptions } from '../../../ui/exposure-labels.ts'
import { prose } from '../../../ui/forms/ConflictNotice.tsx'
import { EditNotices } from '../../../ui/forms/EditNotices.tsx'
import { FormError } from '../../../ui/forms/FormError.tsx'
import { AFTER_SAVE, useUnsavedWarning } from '../../../ui/forms/use-unsaved-warning.ts'
import { GroupSelect } from './groups/GroupSelect.tsx'
import { WholeNumberInput } from '../../../ui/WholeNumberInput.tsx'

export const projectValuesOf = (project: Project) =>
  pick(project, [
    'name',
    'projectType',
    'startDate',
    'completionDate',
    'description',
    'scope',
    'restrictVerdicts',
    'importAsDrafts',
    'reviewRequired',
    'riskApprovalRequired',
    'longestAcceptanceDays',
    'groupID',
    'exposure',
  ])

export type ProjectValues = ReturnType<typeof projectValuesOf>

interface ProjectFormProps {
  values: ProjectValues
  formKey: FormKey
  submitLabel: string
  cancelTo: string
  save: Save<ProjectValues, Project, Project>
  /** More fields, below the project's own. */
  children?: ReactNode
}

export function ProjectForm({
  values,
  formKey,
  submitLabel,
  cancelTo,
  save,
  children,
}: ProjectFormProps) {
  const navigate = useNavigate()
  const { data: groups } = useQuery(apiQuery('listProjectGroups'))
  const state = useEditForm({
    values,
    schema: ProjectData,
    key: formKey,
    save,
    onSuccess: ({ id }) => void navigate(`/projects/${id}/issues`, { state: AFTER_SAVE }),
  })
  const { form, onSubmit, error, isPending } = state
  useUnsavedWarning(form.isDirty(), state.unsaved.discard)
  const fields = {
    name: t('Name'),
    projectType: t('Type'),
    startDate: t('Start date'),
    completionDate: t('Completion date'),
    groupID: {
      label: t('Project group'),
      show: (groupId: unknown) => groups?.find(({ id }) => id === groupId)?.name ?? '',
    },
    exposure: {
      label: t('Exposure'),
      show: (exposure: unknown) =>
        exposureOptions().find(({ value }) => value === exposure)?.label ?? '',
    },
    longestAcceptanceDays: t('Longest acceptance, in days'),
    description: prose(t('Description')),
    scope: prose(t('Scope')),
  }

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
        {formKey.form === 'project' && (
          <Select
            label={t('Exposure')}
            description={t('Part of what gives an issue its priority. A host can have its own.')}
            placeholder={t('Unknown, which counts as exposed')}
            clearable
            data={exposureOptions()}
            {...form.getInputProps('exposure')}
          />
        )}
        <Switch
          label={t('Only editors and the owner complete issues')}
          description={t(
            'Assignees can ask for a retest, but cannot confirm their own fix or move a deadline.',
          )}
          {...form.getInputProps('restrictVerdicts', { type: 'checkbox' })}
        />
        <Switch
          label={t('Issues need a review')}
          description={t(
            'Every new issue is a draft until someone other than its author has approved it.',
          )}
          {...form.getInputProps('reviewRequired', { type: 'checkbox' })}
        />
        {formKey.form === 'project' && !form.values.reviewRequired && (
          <Switch
            label={t('Imports arrive as drafts')}
            description={t('Editors merge, rewrite or discard them before anyone else sees them.')}
            {...form.getInputProps('importAsDrafts', { type: 'checkbox' })}
          />
        )}
        {formKey.form === 'project' && (
          <>
            <Switch
              label={t('A second person approves accepted risks')}
              description={t(
                'Everyone asks, and another editor or the owner answers. Bots and rules never do.',
              )}
              {...form.getInputProps('riskApprovalRequired', { type: 'checkbox' })}
            />
            <WholeNumberInput
              label={t('Longest acceptance, in days')}
              description={t('Risks that are accepted already keep their end.')}
              placeholder={t('No limit')}
              {...form.getInputProps('longestAcceptanceDays')}
            />
          </>
        )}
        {children}
        <EditNotices state={state} fields={fields} />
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
