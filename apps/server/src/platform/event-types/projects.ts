export interface ProjectEvents {
  'project.created': { name: string; members: { userId: string; level: string }[] }
  'project.changed': { fields: string[] }
}
