export { lockTeam, removeMembers, requireActiveUsers, setMembers } from './members.ts'
export { teamHandlers } from './handlers.ts'
export { byLevelThenLogin } from './read-team.ts'
