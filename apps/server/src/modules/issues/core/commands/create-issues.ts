import { NEW_ISSUE } from '@drydock/contracts'
import { holdProject } from '../../../../access/scopes.ts'
import { slicesByWeight } from '../../../../platform/collections.ts'
import { userIdOf, type Context } from '../../../../platform/context.ts'
import { inserts, runAll, together } from '../../../../platform/database/bulk.ts'
import { emit } from '../../../../platform/events.ts'
import { mapGivingWay } from '../../../../platform/give-way.ts'
import { newId } from '../../../../platform/ids.ts'
import { addToRollups } from '../../rollups/index.ts'
import { editUnderPolicy } from '../acceptances/edit-under-policy.ts'
import {
  copyAcceptances,
  storeAcceptances,
  takeOverAcceptances,
  type AcceptanceCopy,
  type NewAcceptance,
} from '../acceptances/storage.ts'
import type { HistoryEntry, IssueEdit, IssueRow, IssueText } from '../model.ts'
import { firstDryRunNumber, takeNumbers } from '../numbers.ts'
import { occurrenceStatements } from '../occurrences/storage.ts'
import { occurrenceColumns } from '../occurrences/summary.ts'
import { readThreats } from '../priority/threats.ts'
import { contentRow, historyInserts, type Cause } from '../storage.ts'
import { startsAsDraft } from './approval.ts'
import { notesAsHistory } from './differences.ts'
import { textColumns } from './edit-content.ts'
import { readProjectRules } from './project-rules.ts'

export type NewIssue = IssueEdit & {
  name: string
  /** The issue of another project that it is a copy of. It keeps that number, author and custom values. */
  previous?: Pick<IssueRow, 'id' | 'number' | 'authorId'>
}

/** The database stores this many issues and places while the next are built. */
const SLICE_ROWS = 1_000

const rowsOf = ({ occurrences }: NewIssue) => 1 + (occurrences?.add?.length ?? 1)

const BLANK_TEXT: Omit<IssueText, 'issueId'> = { data: {}, searchText: '', editedFields: [] }

const BLANK_SUMMARY = { ...textColumns(BLANK_TEXT), ...occurrenceColumns([]) }

type Identity = Pick<
  IssueRow,
  'id' | 'projectId' | 'number' | 'authorId' | 'previousId' | 'importId'
>

/** A new issue is this unpublished blank with an edit applied, so both follow the same rules. */
const blankRow = (identity: Identity, now: Date): IssueRow => ({
  name: '',
  draft: true,
  tags: [],
  version: 1,
  published: null,
  review: null,
  created: now,
  updated: now,
  status: NEW_ISSUE,
  resolution: null,
  completed: null,
  completedDay: null,
  reopenOn: null,
  dismissScope: null,
  acceptanceId: null,
  totalScore: null,
  givenScore: null,
  criticalityScore: null,
  probabilityScore: null,
  cvssScore: null,
  cvssVector: null,
  priority: 3,
  kev: false,
  exposure: null,
  cves: [],
  discoveredAt: null,
  slaStart: null,
  sla: null,
  slaManualSet: false,
  past: null,
  source: null,
  ruleId: null,
  fingerprint: null,
  scanDigest: null,
  reportedKev: false,
  reportedEpss: null,
  firstSeen: null,
  lastSeen: null,
  merged: false,
  decisionId: null,
  ...BLANK_SUMMARY,
  ...identity,
})

/** Creates issues in a few statements, however many they are. Returns their ids in order. */
export async function createIssues(
  ctx: Context,
  projectId: string,
  newIssues: NewIssue[],
  cause: Cause = {},
): Promise<string[]> {
  if (newIssues.length === 0) return []
  await holdProject(ctx, projectId)
  const firstNumber = cause.isDryRun
    ? await firstDryRunNumber(ctx, projectId)
    : await takeNumbers(ctx, projectId, newIssues.length)
  const rules = await readProjectRules(ctx, projectId)
  const cves = newIssues.flatMap(({ data }) => data?.cve ?? [])
  const threats = await readThreats(ctx, projectId, cves)
  // Otherwise a draft's author could approve their own text, once someone else has split it.
  const authorId = cause.splitFrom?.draft ? cause.splitFrom.authorId : userIdOf(ctx.actor)

  const issueIds: string[] = []
  const acceptances: NewAcceptance[] = []
  const copies: AcceptanceCopy[] = []
  function build(edit: NewIssue) {
    const id = newId(rules.now)
    const { previous, editedFields = [] } = edit
    const blankText = {
      ...BLANK_TEXT,
      issueId: id,
      editedFields,
      data: { ...(previous && edit.data) },
    }
    const identity = {
      id,
      projectId,
      number: previous?.number ?? firstNumber + issueIds.length,
      authorId: previous?.authorId ?? authorId,
      previousId: previous?.id ?? null,
      importId: cause.importId ?? null,
    }
    const edited = editUnderPolicy(
      ctx,
      { row: blankRow(identity, rules.now), occurrences: [], text: blankText },
      { ...edit, draft: startsAsDraft(ctx, edit, rules, cause) },
      rules,
      threats,
    )
    const { row, text = blankText, writes } = edited
    issueIds.push(id)
    acceptances.push(...edited.acceptances)
    copies.push(...takeOverAcceptances(ctx, edited, edited.acceptances))
    const history: HistoryEntry[] = [{ field: 'created', oldValue: null, newValue: row.status }]
    history.push(...notesAsHistory(edit.occurrences?.note ? [edit.occurrences.note] : []))
    return { row, history, text, writes }
  }

  async function* statements() {
    for (const slice of slicesByWeight(newIssues, SLICE_ROWS, rowsOf)) {
      const issues = await mapGivingWay(slice, build)
      const rows = issues.map(({ row }) => row)
      const contents = issues.map(({ text, row }) => contentRow(text, row))
      yield* together(
        inserts('issues', rows),
        inserts('issue_contents', contents),
        historyInserts(ctx, issues, cause),
        occurrenceStatements(issues.flatMap(({ writes }) => writes ?? [])),
      )
    }
  }

  await runAll(ctx, statements())
  await addToRollups(ctx, issueIds)
  await copyAcceptances(ctx, copies)
  await storeAcceptances(ctx, acceptances, cause)
  await emit(ctx, 'issues.created', { issueIds }, projectId)
  return issueIds
}
