import { grant, newProject } from '../support/projects.ts'

/** In the text, tags and assets of what the assignees must never see. */
export const MARKER = 'hiddenmarker'

/** In the draft and the hidden field, which auditors must not see either. */
export const STAFF_MARKER = 'staffmarker'

export async function createCallers(drydock) {
  const callers = { signedOut: drydock.anonymous }
  for (const name of ['outsider', 'limited', 'watcher', 'assignee', 'reader', 'editor', 'owner'])
    callers[name] = await drydock.user()
  callers.owing = await drydock.user({ role: 'admin', passwordChangeRequired: true })
  callers.demoted = await drydock.user({ role: 'readonly' })
  callers.guest = await drydock.user({ role: 'guest' })
  callers.auditor = await drydock.user({ role: 'auditor' })
  callers.auditingMember = await drydock.user({ role: 'auditor' })
  callers.bot = await drydock.bot()
  callers.admin = await drydock.user({ role: 'admin' })
  callers.blocked = await drydock.user({ role: 'admin', state: 'BLOCKED' })
  return callers
}

const secret = (name) => ({
  name: `${name} ${MARKER}`,
  tags: [MARKER],
  assets: [{ hostname: `${MARKER}.example.com` }],
  data: { description: MARKER },
})

/** A project with a member of every kind, an issue that is assigned, one that is not, and a draft. */
export async function createWorld(drydock, callers) {
  const { limited, watcher, assignee, guest, reader, demoted, bot, editor, owner } = callers
  const project = await newProject(owner, [
    [limited, 'LIMITED'],
    [watcher, 'LIMITED'],
    [assignee, 'LIMITED'],
    [guest, 'LIMITED'],
    [reader, 'READONLY'],
    [demoted, 'EDITOR'],
    [bot, 'EDITOR'],
    [editor, 'EDITOR'],
  ])
  const { auditingMember } = callers
  await drydock.ctx.db.member.create({
    data: { projectId: project.id, userId: auditingMember.id, level: 'EDITOR' },
  })
  await owner.ok('setIssueSchema', {
    params: project.params,
    body: { additionalFieldsSettings: [{ name: 'Notes', type: 'text', hidden: true }] },
  })
  const issue = await project.write({
    name: 'Assigned',
    totalScore: 2,
    data: { Notes: `${MARKER} ${STAFF_MARKER}` },
  })
  const unassigned = await project.write(secret('Unassigned'))
  const draft = await project.write({
    ...secret('Draft'),
    tags: [MARKER, STAFF_MARKER],
    draft: true,
  })
  await grant(drydock, issue, watcher, 'READ')
  await drydock.ctx.db.grant.createMany({
    data: [issue, draft].flatMap(({ id: issueId }) =>
      [assignee, guest, auditingMember].map(({ id: userId }) => ({
        issueId,
        userId,
        projectId: project.id,
        level: 'EDIT',
      })),
    ),
  })

  return {
    drydock,
    callers,
    project,
    issue,
    unassigned,
    draft,
    inProject: (rest = {}) => ({ ...rest, params: { ...project.params, ...rest.params } }),
    onIssue: (rest = {}) => ({ ...rest, params: { issueID: issue.id, ...rest.params } }),
    /** Another project of the same owner, for a child under the wrong parent. */
    otherProject: () => newProject(owner),
  }
}
