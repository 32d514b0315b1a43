export interface ProjectEvents {
  'project.created': { name: string; members: { userId: string; level: string }[] }
  'project.members_set': { members: { userId: string; level: string }[] }
  'project.members_removed': { userIds: string[] }
  'project.changed': { fields: string[] }
}
