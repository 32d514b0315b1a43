// Who may do what. Who may see which issue is in visibility.ts.
import type { IssueAbilities, Level, Permission, ProjectAbilities, Role } from '@drydock/contracts'
import type { Actor } from '../platform/context.ts'

export const PERMISSIONS_BY_ROLE: Record<Role, Permission[]> = {
  admin: ['ALL'],
  editor: ['PROJECT_CREATE', 'PROJECT_GROUP_CREATE', 'PROJECT_GROUP_EDIT'],
  auditor: ['AUDIT_READ'],
  readonly: [],
  guest: [],
}

export function hasPermission(actor: Actor, permission: Permission): boolean {
  if (actor.kind !== 'user') return actor.kind === 'system'
  const held = PERMISSIONS_BY_ROLE[actor.role]
  return held.includes('ALL') || held.includes(permission)
}

export const isUnrestricted = (actor: Actor) => hasPermission(actor, 'ALL')

/** The other roles edit nothing in a project, whatever their level there. */
export const isWritingRole = (role: Role) => role === 'admin' || role === 'editor'

export const mayWrite = (actor: Actor) => actor.kind === 'user' && isWritingRole(actor.role)

export const isGuest = (actor: Actor) => actor.kind === 'user' && actor.role === 'guest'

/** Reads every project as a read-only member does, whether a member or not. */
export const isAuditor = (actor: Actor) => actor.kind === 'user' && actor.role === 'auditor'

/** Never staff, even where a group or an earlier role has left them such a level. */
export const NEVER_STAFF: Role[] = ['guest', 'auditor']

export const mayBeStaff = (actor: Actor) =>
  actor.kind !== 'user' || !NEVER_STAFF.includes(actor.role)

/** The levels that see drafts, internal notes and imports. Admins see them too. */
export const STAFF_LEVELS: Level[] = ['OWNER', 'EDITOR']

export function projectAbilities(actor: Actor, level: Level | null): ProjectAbilities {
  const unrestricted = isUnrestricted(actor)
  const isStaff = level !== null && STAFF_LEVELS.includes(level) && mayBeStaff(actor)
  return {
    manage: unrestricted || (mayWrite(actor) && level === 'OWNER'),
    writeIssues: unrestricted || (mayWrite(actor) && isStaff),
    viewInternal: unrestricted || isStaff,
    viewImports: unrestricted || isStaff || isAuditor(actor),
    makeReports: mayBeStaff(actor),
  }
}

export interface IssueStanding {
  level: Level | null
  grant: 'READ' | 'EDIT' | null
  restrictVerdicts: boolean
}

export function issueAbilities(
  actor: Actor,
  { level, grant, restrictVerdicts }: IssueStanding,
): IssueAbilities {
  const edit = projectAbilities(actor, level).writeIssues
  const isAssignedToEdit = mayWrite(actor) && level === 'LIMITED' && grant === 'EDIT'
  return {
    edit,
    respond: edit || isAssignedToEdit || isGuest(actor),
    progress: edit || isAssignedToEdit,
    decide: edit || (isAssignedToEdit && !restrictVerdicts),
  }
}
