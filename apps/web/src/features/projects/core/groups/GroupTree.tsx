import type { Project, ProjectGroup } from '@drydock/contracts'
import { Box, Group, Stack, Text, Title } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { Folder, Pencil, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { api, apiQuery } from '../../../../lib/api/api.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { hasPermission } from '../../../../lib/session/permissions.ts'
import { useCurrentUser } from '../../../../lib/session/session.ts'
import { Loaded } from '../../../../ui/Loaded.tsx'
import { RowAction } from '../../../../ui/RowList.tsx'
import { useConfirmedAction } from '../../../../ui/use-confirmed-action.ts'
import { ProjectList } from '../ProjectList.tsx'
import { LazyGroupDialog } from './LazyGroupDialog.tsx'

function GroupActions({ group }: { group: ProjectGroup }) {
  const [isEditing, setIsEditing] = useState(false)
  const { name } = group
  const run = useConfirmedAction()

  const remove = () =>
    run(() => api.deleteProjectGroup({ params: { projectGroupID: group.id } }), {
      title: t('Delete the group {name}?', { name }),
      text: t('Its projects and subgroups are kept, and move up a level.'),
      consent: t('Delete group'),
    })

  return (
    <Group gap={2} ms="auto" wrap="nowrap">
      <RowAction
        icon={Pencil}
        label={t('Edit {name}', { name })}
        onClick={() => setIsEditing(true)}
      />
      <RowAction icon={Trash2} label={t('Delete {name}', { name })} onClick={remove} />
      {isEditing && <LazyGroupDialog group={group} onClose={() => setIsEditing(false)} />}
    </Group>
  )
}

interface LevelProps {
  parentId: string | null
  groups: ProjectGroup[]
  projects: Project[]
}

function Level({ parentId, groups, projects }: LevelProps) {
  const canEdit = hasPermission(useCurrentUser(), 'PROJECT_GROUP_EDIT')
  const knownGroup = (id: string | null) => (groups.some((group) => group.id === id) ? id : null)
  const own = projects.filter(({ groupID }) => knownGroup(groupID) === parentId)
  const subgroups = groups.filter(({ parentID }) => parentID === parentId)
  if (own.length + subgroups.length === 0)
    return (
      <Text size="sm" c="dimmed">
        {t('No projects in this group.')}
      </Text>
    )

  return (
    <Stack gap="lg">
      <ProjectList projects={own} />
      {subgroups.map((group) => (
        <section key={group.id} aria-label={group.name}>
          <Group gap="xs" mb={6} mih={28} wrap="nowrap">
            <Folder size={16} color="var(--mantine-color-dimmed)" />
            <Title order={2} size="h3" flex="none" maw="60%" lineClamp={1}>
              {group.name}
            </Title>
            <Text size="sm" c="dimmed" truncate>
              {group.description}
            </Text>
            {canEdit && <GroupActions group={group} />}
          </Group>
          <Box ms={7} ps="md" style={{ borderInlineStart: '1px solid var(--line)' }}>
            <Level parentId={group.id} groups={groups} projects={projects} />
          </Box>
        </section>
      ))}
    </Stack>
  )
}

export function GroupTree({ projects }: { projects: Project[] }) {
  return (
    <Loaded
      query={useQuery(apiQuery('listProjectGroups'))}
      failure={t('Failed fetching project group and its tree')}
    >
      {(groups) => <Level parentId={null} groups={groups} projects={projects} />}
    </Loaded>
  )
}
