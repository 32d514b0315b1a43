import { displayName, GRANT_LEVELS, type GrantLevel, type Issue } from '@drydock/contracts'
import { Button, CloseButton, Group, Select, Stack, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { api } from '../../../../lib/api/api.ts'
import { messageOf } from '../../../../lib/api/errors.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { FormError } from '../../../../ui/forms/FormError.tsx'
import { AssigneePicker, grantExplanation, grantLabels } from './AssigneePicker.tsx'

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
      w={116}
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
    async mutationFn({ userID, level }: { userID: string; level?: GrantLevel }) {
      if (level) await api.addGrant({ params: { issueID }, body: { userID, level } })
      else await api.removeGrant({ params: { issueID, userID } })
      if (userID === newcomer) setNewcomer(null)
    },
  })

  return (
    <Dialog
      title={t('Assignees of #{number}', { number: issue.number })}
      size={540}
      onClose={onClose}
    >
      <Stack gap="sm">
        {issue.assignees.map(({ userId: userID, user, level }) => {
          const name = displayName(user)
          return (
            <Group key={userID} gap="xs" wrap="nowrap">
              <Text size="sm" flex={1} truncate>
                {name}
              </Text>
              <LevelSelect
                label={t('Access of {name}', { name })}
                value={level}
                onChange={(chosen) => change.mutate({ userID, level: chosen })}
              />
              <CloseButton
                aria-label={t('Unassign {name}', { name })}
                onClick={() => change.mutate({ userID })}
              />
            </Group>
          )
        })}
        <Group gap="xs" align="end">
          <AssigneePicker
            // A new one each time, since it keeps the text that was searched for.
            key={issue.assignees.length}
            label={t('Person')}
            flex="1 1 12rem"
            data-autofocus
            without={issue.assignees.map(({ userId }) => userId)}
            value={newcomer}
            onChange={setNewcomer}
          />
          <LevelSelect label={t('Access')} value={newLevel} onChange={setNewLevel} />
          <Button
            disabled={!newcomer}
            loading={change.isPending}
            onClick={() => newcomer && change.mutate({ userID: newcomer, level: newLevel })}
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
