import {
  displayName,
  GUEST_LEVELS,
  LEVELS,
  type Level,
  type Project,
  type TeamMember,
} from '@drydock/contracts'
import { Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { LogOut, UserRoundMinus } from 'lucide-react'
import { useState } from 'react'
import { useNavigate } from 'react-router-dom'
import { api } from '../../../lib/api/api.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useCurrentUser } from '../../../lib/session/session.ts'
import { confirm } from '../../../ui/confirm.tsx'
import { Row, RowAction } from '../../../ui/RowList.tsx'
import { LeaverDialog } from './LeaverDialog.tsx'
import { levelLabel } from './levels.ts'
import { LevelSelect } from './LevelSelect.tsx'

export function MemberRow({ project, member }: { project: Project; member: TeamMember }) {
  const { userID, user, level, ownLevel, groups, issues } = member
  const navigate = useNavigate()
  const isMe = useCurrentUser().id === userID
  const names = {
    name: displayName(user),
    project: project.name,
    owner: displayName(project.owner),
  }

  const change = useMutation({
    mutationFn: (next: Level) =>
      api.updateMember({ params: { projectID: project.id }, body: { userID, level: next } }),
  })
  const remove = () => api.removeMember({ params: { projectID: project.id, userID } })
  const leave = useMutation({ mutationFn: remove, onSuccess: () => navigate('/projects') })
  const [isRemoving, setRemoving] = useState(false)

  async function setLevel(next: Level) {
    const handOver = {
      title: t('Make {name} the owner?', names),
      text: t('{owner} becomes an editor. Only the new owner, or an admin, can undo this.', names),
      consent: t('Hand over'),
    }
    if (next !== 'OWNER' || (await confirm(handOver))) change.mutate(next)
  }

  const staysText = groups.length > 0 && t('What was given by name ends. What a group gives stays.')

  async function askToLeave() {
    const question = {
      title: t('Leave {project}?', names),
      text: staysText || t('You lose your place in its team, and your assignments.'),
      consent: t('Leave project'),
      danger: true,
    }
    if (await confirm(question)) leave.mutate()
  }

  const departure = {
    userID,
    projectID: project.id,
    title: t('Remove {name}?', names),
    text:
      staysText ||
      t('They lose their place in the team, and their assignments. What they wrote stays.'),
    consent: t('Remove'),
    act: remove,
  }

  const isChangeable = project.can.manage && ownLevel !== null && level !== 'OWNER'
  const through = { groups: groups.map(({ name }) => name).join(', '), level: levelLabel(level) }
  const notes = [
    user.userLogin,
    user.isBot && t('bot'),
    member.isGuest && t('guest'),
    member.isAuditor && t('auditor'),
    isMe && t('you'),
    groups.length > 0 &&
      (level === ownLevel
        ? t('also in {groups}', through)
        : t('{level} through {groups}', through)),
    issues.length > 0 &&
      t('{count, plural, one {# issue} other {# issues}} assigned', { count: issues.length }),
  ]
  const actions = (
    <>
      {isChangeable ? (
        <LevelSelect
          label={t('Level of {name}', names)}
          size="xs"
          levels={
            member.isGuest || member.isAuditor
              ? LEVELS.filter((each) => [ownLevel, ...GUEST_LEVELS].includes(each))
              : LEVELS
          }
          value={ownLevel}
          onChange={(next) => void setLevel(next)}
        />
      ) : (
        <Text size="sm" c="dimmed">
          {levelLabel(level)}
        </Text>
      )}
      {ownLevel && level !== 'OWNER' && (isMe || isChangeable) && (
        <RowAction
          icon={isMe ? LogOut : UserRoundMinus}
          label={isMe ? t('Leave project') : t('Remove {name}', names)}
          onClick={() => (isMe ? void askToLeave() : setRemoving(true))}
        />
      )}
      {isRemoving && <LeaverDialog departure={departure} onClose={() => setRemoving(false)} />}
    </>
  )
  return (
    <Row actions={actions}>
      <Text size="sm" fw={540} truncate>
        {names.name}
      </Text>
      <Text size="xs" c="dimmed" truncate>
        {notes.filter(Boolean).join(' · ')}
      </Text>
    </Row>
  )
}
