import { z } from 'zod'

export const CHANNELS = ['web', 'email'] as const
export type Channel = (typeof CHANNELS)[number]

export const NOTIFICATION_TOPICS = [
  'NewIssue',
  'IssueStatusChange',
  'IssueAssigned',
  'IssueExploited',
  'NewIssueChatMessage',
  'Mention',
  'Review',
  'SlaDigest',
  'AcceptanceRequested',
  'AcceptanceAnswered',
  'AcceptanceEnding',
  'RuleNeedsAttention',
  'UserPending',
  'LdapGroupMissing',
  'BackupFailed',
  'LinkedProjectRefused',
  'SourceLate',
  'ReportDelivered',
  'CreatedJiraComment',
  'UpdatedJiraComment',
  'DeletedJiraComment',
] as const
export type NotificationTopic = (typeof NOTIFICATION_TOPICS)[number]

type SwitchName = `${Channel}${'Enabled' | NotificationTopic}`

const subSwitchesOf = (channel: Channel) =>
  NOTIFICATION_TOPICS.map((topic) => `${channel}${topic}` as const)

function everySwitch<Value>(value: Value) {
  const names = CHANNELS.flatMap((channel) => [`${channel}Enabled`, ...subSwitchesOf(channel)])
  return Object.fromEntries(names.map((name) => [name, value])) as Record<SwitchName, Value>
}

export const NotificationSettings = z.object(everySwitch(z.boolean()))
export type NotificationSettings = z.output<typeof NotificationSettings>

export const NotificationSettingsPatch = z.strictObject(NotificationSettings.shape).partial()
export type NotificationSettingsPatch = z.output<typeof NotificationSettingsPatch>

export const DEFAULT_NOTIFICATION_SETTINGS: NotificationSettings = everySwitch(true)

/**
 * A main switch that changes takes its sub-switches along, and a sub-switch that is turned on turns
 * on its main one. Only what differs counts, so a client may send back the whole record.
 */
export function applySwitches(current: NotificationSettings, patch: NotificationSettingsPatch) {
  const next = { ...current }
  const changeOf = (name: SwitchName) => (patch[name] === current[name] ? undefined : patch[name])
  for (const channel of CHANNELS) {
    const main = `${channel}Enabled` as const
    const subSwitches = subSwitchesOf(channel)
    for (const name of subSwitches) next[name] = changeOf(name) ?? changeOf(main) ?? current[name]
    next[main] = subSwitches.some(changeOf) || (changeOf(main) ?? current[main])
  }
  return next
}
