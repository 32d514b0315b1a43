export { removeMembers, setMembers } from './members.ts'
