import { displayName, GRANT_LEVELS, type GrantLevel, type Issue } from '@drydock/contracts'
import { Button, CloseButton, Group, Select, Stack, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { api } from '../../../../lib/api/api.ts'
import { messageOf } from '../../../../lib/api/errors.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { FormError } from '../../../../ui/forms/FormError.tsx'
import { AssigneePicker, grantExplanation, grantLabels, groupLabel } from './AssigneePicker.tsx'
import { assigneeOf, groupValue } from './assignees.ts'

function LevelSelect({
  label,
  value,
  onChange,
}: {
  label: string
  value: GrantLevel
  onChange: (level: GrantLevel) => void
}) {
  return (
    <Select
      aria-label={label}
      w={140}
      allowDeselect={false}
      data={GRANT_LEVELS.toReversed().map((level) => ({
        value: level,
        label: grantLabels()[level],
      }))}
      value={value}
      onChange={(level) => level && onChange(level)}
    />
  )
}

export function AssigneesDialog({ issue, onClose }: { issue: Issue; onClose: () => void }) {
  const issueID = issue.id
  const [newcomer, setNewcomer] = useState<string | null>(null)
  const [newLevel, setNewLevel] = useState<GrantLevel>('EDIT')
  const change = useMutation({
    meta: { showsErrors: true },
    async mutationFn({ value, level }: { value: string; level?: GrantLevel }) {
      const assignee = assigneeOf(value)
      if (level) await api.addGrant({ params: { issueID }, body: { ...assignee, level } })
      else if ('userID' in assignee) await api.removeGrant({ params: { issueID, ...assignee } })
      else await api.removeGroupGrant({ params: { issueID, ...assignee } })
      if (value === newcomer) setNewcomer(null)
    },
  })
  const assigned = [
    ...issue.assignedGroups.map(({ group, level }) => ({
      value: groupValue(group),
      name: groupLabel(group),
      level,
    })),
    ...issue.assignees.map(({ user, level }) => ({
      value: user.id,
      name: displayName(user),
      level,
    })),
  ]

  return (
    <Dialog
      title={t('Assignees of #{number}', { number: issue.number })}
      size={540}
      onClose={onClose}
    >
      <Stack gap="sm">
        {assigned.map(({ value, name, level }) => (
          <Group key={value} gap="xs" wrap="nowrap">
            <Text size="sm" flex={1} truncate>
              {name}
            </Text>
            <LevelSelect
              label={t('Access of {name}', { name })}
              value={level}
              onChange={(chosen) => change.mutate({ value, level: chosen })}
            />
            <CloseButton
              aria-label={t('Unassign {name}', { name })}
              onClick={() => change.mutate({ value })}
            />
          </Group>
        ))}
        <Group gap="xs" align="end">
          <AssigneePicker
            // A new one each time, since it keeps the text that was searched for.
            key={assigned.length}
            label={t('Person or group')}
            flex="1 1 12rem"
            data-autofocus
            without={assigned.map(({ value }) => value)}
            value={newcomer}
            onChange={setNewcomer}
          />
          <LevelSelect label={t('Access')} value={newLevel} onChange={setNewLevel} />
          <Button
            disabled={!newcomer}
            loading={change.isPending}
            onClick={() => newcomer && change.mutate({ value: newcomer, level: newLevel })}
          >
            {t('Assign')}
          </Button>
        </Group>
        <FormError>{change.error && messageOf(change.error)}</FormError>
        <Text size="xs" c="dimmed">
          {grantExplanation()} {issue.draft && t('Assignees see a draft once it is published.')}
        </Text>
      </Stack>
    </Dialog>
  )
}
