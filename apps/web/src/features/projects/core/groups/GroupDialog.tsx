import { ProjectGroupCreate, type ProjectGroup } from '@drydock/contracts'
import { MultiSelect, Textarea, TextInput } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { api, apiQuery } from '../../../../lib/api/api.ts'
import { namedOption } from '../../../../lib/forms/options.ts'
import { useApiForm } from '../../../../lib/forms/use-api-form.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { FormDialog } from '../../../../ui/forms/FormDialog.tsx'
import { GroupSelect } from './GroupSelect.tsx'

export function GroupDialog({ group, onClose }: { group?: ProjectGroup; onClose: () => void }) {
  const { data: projects = [] } = useQuery(apiQuery('listProjects'))
  const movable = projects.filter(({ can }) => can.manage)
  const state = useApiForm({
    initialValues: {
      name: group?.name ?? '',
      description: group?.description ?? '',
      parentID: group?.parentID ?? null,
      projectsBatch: movable.filter(({ groupID }) => groupID === group?.id).map(({ id }) => id),
    },
    schema: ProjectGroupCreate,
    submit: (body) =>
      group
        ? api.updateProjectGroup({ params: { projectGroupID: group.id }, body })
        : api.createProjectGroup({ body }),
    onSuccess: onClose,
  })
  const { form } = state

  return (
    <FormDialog
      title={group ? t('Edit group') : t('New group')}
      submitLabel={group ? t('Save') : t('Create group')}
      state={state}
      onClose={onClose}
    >
      <TextInput label={t('Name')} required data-autofocus {...form.getInputProps('name')} />
      <Textarea label={t('Description')} autosize {...form.getInputProps('description')} />
      <GroupSelect label={t('Inside')} except={group?.id} {...form.getInputProps('parentID')} />
      <MultiSelect
        label={t('Projects')}
        description={t('You can move the projects that you own.')}
        searchable
        data={movable.map(namedOption)}
        {...form.getInputProps('projectsBatch')}
      />
    </FormDialog>
  )
}
