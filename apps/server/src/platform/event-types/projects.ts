import type { SlaDays } from '@drydock/contracts'

export interface ProjectEvents {
  'project.created': { name: string; members: { userId: string; level: string }[] }
  'project.members_set': { members: { userId: string; level: string }[] }
  'project.members_removed': { userIds: string[] }
  'project.changed': { fields: string[] }
  'project.deleted': { name: string; issues: number }

  'project_group.created': { groupId: string; name: string }
  'project_group.changed': { groupId: string; fields: string[] }
  'project_group.deleted': { groupId: string; name: string }

  'status.created': { name: string }
  'status.changed': { name: string; fields: string[] }
  'status.deleted': { name: string }
  'status_template.created': { name: string }
  'status_template.changed': { name: string; fields: string[] }
  'status_template.deleted': { name: string }

  'sla.changed': { days: SlaDays; recalculated: number }

  'checklist.created': { checklistId: string; name: string }
  'checklist.changed': { checklistId: string; itemId?: string; fields: string[] }
  'checklist.deleted': { checklistId: string; name: string }

  'finding_template.created': { templateId: string; name: string }
  'finding_template.changed': { templateId: string; name: string }
  'finding_template.deleted': { templateId: string; name: string }
}
