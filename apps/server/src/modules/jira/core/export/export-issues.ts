import {
  inEnglish,
  JIRA_LIMITS,
  type IssueSelection,
  type JiraExport,
  type JiraExportResult,
  type JiraFieldValues,
  type JiraIssueOrder,
  type JiraPreview,
  type Phrase,
} from '@drydock/contracts'
import { loadIssueScope } from '../../../../access/scopes.ts'
import type { Context } from '../../../../platform/context.ts'
import { AppError, conflict } from '../../../../platform/errors.ts'
import { selectIssues } from '../../../issues/core/index.ts'
import { ISSUES } from '../../../issues/relation/index.ts'
import {
  describeField,
  isEditable,
  JiraError,
  listFields,
  type JiraClient,
  type RemoteField,
} from '../../client/index.ts'
import { destinationOf, withJira, type Integration } from '../integration.ts'
import { isLinked, readRecord, type LinkedRecord } from '../record.ts'
import { refreshTask } from '../sync/status.ts'
import { composeTask } from './compose.ts'
import { createOnce, recoverTask, withClaimedRecord } from './create-once.ts'
import { sendScreenshots } from './screenshots.ts'
import { checkValues, onScreen, writeValues } from './task-fields.ts'

export const draftRefused = () => conflict('A draft stays in Drydock. Publish it first.')

function readScreen(jira: JiraClient, integration: Integration) {
  const { projectKey, issueTypeID } = destinationOf(integration)
  return listFields(jira, projectKey, issueTypeID)
}

/** Where Jira wants a reporter and the admin has chosen none, it is the integration's account. */
function defaultsOf({ account, settings: { fields } }: Integration, screen: RemoteField[]) {
  const needsReporter = screen
    .map(describeField)
    .some(({ id, required }) => id === 'reporter' && required)
  const reporter = fields.reporter || (needsReporter && account)
  return onScreen(screen, { ...fields, ...(reporter && { reporter }) })
}

export async function previewExport(
  ctx: Context,
  integration: Integration,
  selection: IssueSelection,
): Promise<JiraPreview> {
  const ids = (await selectIssues(ctx, selection, integration.projectId)).flatMap(
    (group) => group.ids,
  )
  const screen = await withJira(ctx, integration, (jira) => readScreen(jira, integration))
  // Those that are still to be exported come first, so that a large selection can be worked through.
  const first = await ctx.sql.query<{ issueID: string; jiraIssueKey: string | null }[]>`
    SELECT i.id AS "issueID", r."taskKey" AS "jiraIssueKey" FROM ${ISSUES} i
    LEFT JOIN jira_export_records r ON r."issueId" = i.id AND r."integrationId" = ${integration.id}::uuid
    WHERE i.id = ANY(${ids}::uuid[])
    ORDER BY i.draft OR r."taskKey" IS NOT NULL, i.number LIMIT ${JIRA_LIMITS.issuesInExport}`

  const issues: JiraPreview['issues'] = []
  for (const row of first) {
    const { issue, fields, ...task } = await composeTask(ctx, integration, row)
    const { number, draft } = issue
    issues.push({ ...row, ...task, number, draft, fields: onScreen(screen, fields) })
  }
  return {
    fields: screen.filter(isEditable).map(describeField),
    defaults: defaultsOf(integration, screen),
    total: ids.length,
    issues,
  }
}

interface Run {
  jira: JiraClient
  integration: Integration
  screen: () => Promise<RemoteField[]>
  common: JiraFieldValues
}

async function fieldsOf(ctx: Context, run: Run, order: JiraIssueOrder) {
  const { jira, integration } = run
  const { issue, summary, description, fields } = await composeTask(ctx, integration, order)
  if (issue.draft) throw draftRefused()
  const screen = await run.screen()
  const entered = { ...run.common, ...order.fields }
  checkValues(jira, screen, entered)
  const { projectKey, issueTypeID } = destinationOf(integration)
  return {
    ...writeValues(jira, screen, { ...defaultsOf(integration, screen), ...fields, ...entered }),
    ...onScreen(screen, { summary, description }),
    project: { key: projectKey },
    issuetype: { id: issueTypeID },
  }
}

/**
 * Runs once the task exists, so a failure does not undo the export. Returns the reason if a
 * screenshot is still missing.
 */
export async function finishExport(
  ctx: Context,
  jira: JiraClient,
  integration: Integration,
  record: LinkedRecord,
) {
  let isOwed = record.attachmentsOwed
  let failure: Phrase | undefined
  try {
    if (isOwed) failure = await sendScreenshots(ctx, jira, record)
    isOwed = false
    if (!record.seenAt) await refreshTask(ctx, jira, integration, record)
  } catch (error) {
    if (!(error instanceof JiraError)) throw error
    if (isOwed) failure = error.phrase
  }
  return failure
}

async function exportIssue(
  ctx: Context,
  run: Run,
  order: JiraIssueOrder,
): Promise<JiraExportResult> {
  const { jira, integration } = run
  const { issueID } = order
  try {
    const issue = await loadIssueScope(ctx, issueID)
    const { id, reason } = await withClaimedRecord(ctx, integration, issueID, async (claimed) => {
      const record = isLinked(claimed)
        ? claimed
        : ((await recoverTask(ctx, jira, integration, claimed)) ??
          (await createOnce(ctx, jira, integration, claimed, await fieldsOf(ctx, run, order))))
      if (record.missing) {
        throw conflict('{key} is no longer found in Jira. Unlink it to export the issue anew.', {
          key: record.taskKey,
        })
      }
      return { id: record.id, reason: (await finishExport(ctx, jira, integration, record)) ?? null }
    })
    const exportRecord = (await readRecord(ctx, issue, id)) ?? null
    return {
      issueID,
      state: reason ? 'ATTACHMENT_FAILED' : 'SUCCESS',
      reason: reason && inEnglish(reason),
      reasonPhrase: reason,
      exportRecord,
    }
  } catch (error) {
    if (!(error instanceof AppError)) throw error
    return {
      issueID,
      state: 'FAILED',
      reason: error.message,
      reasonPhrase: error.phrase,
      exportRecord: null,
    }
  }
}

export async function exportIssues(ctx: Context, integration: Integration, body: JiraExport) {
  const orders = body.issues.map((issueID) => (typeof issueID === 'string' ? { issueID } : issueID))
  await selectIssues(ctx, { issues: orders.map(({ issueID }) => issueID) }, integration.projectId)
  destinationOf(integration)

  return withJira(ctx, integration, async (jira) => {
    let reading: Promise<RemoteField[]> | undefined
    const screen = () => (reading ??= readScreen(jira, integration))
    const run = { jira, integration, screen, common: body.fields ?? {} }
    const results: JiraExportResult[] = []
    for (const order of orders) results.push(await exportIssue(ctx, run, order))
    return results
  })
}
