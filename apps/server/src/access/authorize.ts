import type { Access, IssueAbilities, Permission, ProjectAbilities } from '@drydock/contracts'
import { userIdOf, type Actor, type Context } from '../platform/context.ts'
import { AppError, forbidden, unauthenticated } from '../platform/errors.ts'
import { hasPermission, isUnrestricted, projectAbilities } from './policy.ts'
import { isProjectToken, type TokenActor } from './project-tokens.ts'
import {
  loadIssueScope,
  loadProjectScope,
  projectNotFound,
  type IssueScope,
  type ProjectScope,
} from './scopes.ts'

export type PathIds = Partial<Record<'projectID' | 'issueID' | 'userID', string>>

export interface Scopes {
  project?: ProjectScope
  issue?: IssueScope
}

const PROJECT_REFUSALS: Record<keyof ProjectAbilities, string> = {
  manage: "Only the project's owner or an admin can do this.",
  writeIssues: 'This takes the editor role and the owner or editor level in the project.',
  viewInternal: "Only the project's owner and editors can see this.",
  viewImports: "Only the project's owner and editors can see this.",
  makeReports:
    'Guests and auditors can fetch the delivered versions of a report, but cannot make one.',
}

const ISSUE_REFUSALS: Record<keyof IssueAbilities, string> = {
  edit: "Only the project's owner and editors can change an issue's text, scores and assets.",
  respond: 'You can read this issue, but not change it.',
  progress: 'You can read this issue, but not change it.',
  decide:
    'In this project, only the owner and editors can complete an issue or change its deadline.',
}

export function requireIssueAbility(issue: IssueScope, ability: keyof IssueAbilities) {
  if (!issue.can[ability]) throw forbidden(ISSUE_REFUSALS[ability])
}

export function requireProjectAbility(project: ProjectScope, ability: keyof ProjectAbilities) {
  if (!project.can[ability]) throw forbidden(PROJECT_REFUSALS[ability])
}

export function requirePermission(actor: Actor, permission: Permission) {
  if (hasPermission(actor, permission)) return
  if (permission === 'AUDIT_READ') throw forbidden('Only an admin or an auditor can do this.')
  const isAdminOnly = permission === 'ALL' || permission === 'ADMIN_ASSIGN_ANYONE'
  throw forbidden(
    isAdminOnly ? 'Only an admin can do this.' : 'This takes the editor or admin role.',
  )
}

export const passwordChangeOwed = () =>
  new AppError(403, 'password_change_required', 'Change your password first.')

const OPEN_TO_TOKENS: Access[] = ['project:import', 'project:importResults', 'importer']

/** What those rules ask of any other caller. */
const IMPORT_ABILITIES = { import: 'writeIssues', importResults: 'viewImports' } as const

/** The checks that need no input, and so run before a request's body is read. */
export function requireCaller(actor: Actor, access: Access) {
  if (access === 'public') return
  if (actor.kind !== 'user') throw unauthenticated('Sign in, or send a valid bot token.')
  if (isProjectToken(actor) && !OPEN_TO_TOKENS.includes(access))
    throw forbidden("A project's token can only import, and read the results of its imports.")
  if (actor.passwordChangeRequired && access !== 'session' && access !== 'selfOrAdmin:owing')
    throw passwordChangeOwed()
}

function requireSelfOrAdmin(actor: Actor, userId: string) {
  if (userIdOf(actor) === userId) return
  requireCaller(actor, 'signedIn')
  if (!isUnrestricted(actor)) throw forbidden('Only an admin can do this for another user.')
}

function required(id: string | undefined): string {
  if (!id) throw new Error('An access rule needs an id that the path does not have')
  return id
}

type Rule =
  | ['public' | 'session' | 'signedIn' | 'importer' | 'self', undefined]
  | ['selfOrAdmin', 'owing' | undefined]
  | ['permission', Permission]
  | ['project', 'view' | keyof ProjectAbilities | keyof typeof IMPORT_ABILITIES]
  | ['issue', 'view' | keyof IssueAbilities]

function scopeOfToken(actor: TokenActor, access: Access, id: string): ProjectScope {
  requireCaller(actor, access)
  if (id !== actor.tokenProjectId) throw projectNotFound()
  return { id, level: null, can: projectAbilities(actor, null) }
}

/** Loads what the operation is about, and refuses a caller who may not do it. */
export async function authorize(ctx: Context, access: Access, ids: PathIds): Promise<Scopes> {
  const [subject, ability] = access.split(':') as Rule
  switch (subject) {
    case 'public':
    case 'session':
    case 'signedIn':
    case 'importer':
      return {}
    case 'self':
      if (userIdOf(ctx.actor) !== required(ids.userID))
        throw forbidden('Nobody can do this for another user.')
      return {}
    case 'selfOrAdmin':
      requireSelfOrAdmin(ctx.actor, required(ids.userID))
      return {}
    case 'permission':
      requirePermission(ctx.actor, ability)
      return {}
    case 'project': {
      const id = required(ids.projectID)
      if (isProjectToken(ctx.actor)) return { project: scopeOfToken(ctx.actor, access, id) }
      const project = await loadProjectScope(ctx, id)
      if (ability === 'import' || ability === 'importResults')
        requireProjectAbility(project, IMPORT_ABILITIES[ability])
      else if (ability !== 'view') requireProjectAbility(project, ability)
      return { project }
    }
    case 'issue': {
      const issue = await loadIssueScope(ctx, required(ids.issueID))
      if (ability !== 'view') requireIssueAbility(issue, ability)
      return { issue }
    }
  }
}
