// Loads what a request is about. What the caller cannot see gets the same 404 as what does not exist.
import type { IssueAbilities, Level, ProjectAbilities } from '@drydock/contracts'
import { ISSUES } from '../modules/issues/relation/index.ts'
import { userIdOf, type Context } from '../platform/context.ts'
import { PREPARED } from '../platform/database/prepared.ts'
import { takeLock } from '../platform/database/sql.ts'
import { notFound } from '../platform/errors.ts'
import {
  isAuditor,
  isUnrestricted,
  issueAbilities,
  projectAbilities,
  type IssueStanding,
} from './policy.ts'
import { visibleIssues } from './visibility.ts'

export interface ProjectScope {
  id: string
  level: Level | null
  can: ProjectAbilities
}

export interface IssueScope {
  id: string
  project: ProjectScope
  can: IssueAbilities
}

export const projectNotFound = () =>
  notFound('This project does not exist, or you have no access to it.')
export const issueNotFound = () =>
  notFound('This issue does not exist, or you have no access to it.')

function projectScopeOf({ actor }: Context, id: string, ownLevel: Level | null): ProjectScope {
  const level = isAuditor(actor) ? 'READONLY' : ownLevel
  return { id, level, can: projectAbilities(actor, level) }
}

export async function loadProjectScope(ctx: Context, id: string): Promise<ProjectScope> {
  const [row] = await ctx.sql.query<{ level: Level | null }[]>`
    ${PREPARED} SELECT m.level FROM projects p
    LEFT JOIN members m ON m."projectId" = p.id AND m."userId" = ${userIdOf(ctx.actor)}::uuid
    WHERE p.id = ${id}::uuid`
  const project = row && projectScopeOf(ctx, id, row.level)
  if (!project || (project.level === null && !isUnrestricted(ctx.actor))) throw projectNotFound()
  return project
}

export async function loadIssueScope(ctx: Context, id: string): Promise<IssueScope> {
  const userId = userIdOf(ctx.actor)
  const [row] = await ctx.sql.query<(IssueStanding & { projectId: string })[]>`
    ${PREPARED} SELECT i."projectId", p."restrictVerdicts", m.level, g.level AS "grant"
    FROM ${ISSUES} i
    JOIN projects p ON p.id = i."projectId"
    LEFT JOIN members m ON m."projectId" = i."projectId" AND m."userId" = ${userId}::uuid
    LEFT JOIN grants g ON g."issueId" = i.id AND g."userId" = ${userId}::uuid
    WHERE i.id = ${id}::uuid AND ${visibleIssues(ctx.actor)}`
  if (!row) throw issueNotFound()
  return {
    id,
    project: projectScopeOf(ctx, row.projectId, row.level),
    can: issueAbilities(ctx.actor, row),
  }
}

/** Keeps an issue from being deleted until this transaction has added to it. */
export async function holdIssue(ctx: Context, { id }: IssueScope) {
  const [row] = await ctx.sql.query<{ draft: boolean }[]>`
    SELECT draft FROM ${ISSUES} issue WHERE id = ${id}::uuid FOR KEY SHARE`
  if (!row) throw issueNotFound()
  return row
}

/** Keeps a project's settings as they are, and whoever calls `lockProject` waiting. Many can hold it at once. */
export async function holdProject(ctx: Context, id: string) {
  const rows = await ctx.sql
    .query`${PREPARED} SELECT FROM projects WHERE id = ${id}::uuid FOR SHARE`
  if (rows.length === 0) throw projectNotFound()
}

/** Imports take turns with each other and with `lockProject`, while people go on writing issues. */
export async function lockImports(ctx: Context, projectId: string) {
  await takeLock(ctx, `imports ${projectId}`)
  await holdProject(ctx, projectId)
}

/** Imports, merges and splits in one project take turns, so that each sees where its findings are. */
export async function lockProject(ctx: Context, id: string) {
  const rows = await ctx.sql.query`SELECT FROM projects WHERE id = ${id}::uuid FOR NO KEY UPDATE`
  if (rows.length === 0) throw projectNotFound()
}
