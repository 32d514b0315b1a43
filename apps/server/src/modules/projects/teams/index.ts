export {
  followGroupInTeams,
  holdGroup,
  lockGroupLevel,
  removeGroupFromTeams,
  setTeamGroup,
  type NamedGroup,
} from './groups.ts'
export {
  isReadOnlyMember,
  lockTeam,
  removeMembers,
  requireActiveUsers,
  requireFitForLevel,
  setMembers,
} from './members.ts'
export { lockAsManager, readMember, teamHandlers } from './handlers.ts'
export { byLevelThenLogin } from './read-team.ts'
