// Plants credentials and hidden text in a project, and searches every way out of Drydock for them.
import { gunzipSync } from 'node:zlib'
import { beforeAll, describe, expect, test } from 'vitest'
import { loadSecretKey } from '../../src/platform/secrets.ts'
import { useTwoInstances } from '../support/connected.ts'
import { readableText } from '../support/documents.ts'
import { PASSWORD } from '../support/drydock.ts'
import { attach, download, PNG, say } from '../support/files.ts'
import { addIntegration, addJira } from '../support/jira/connect.ts'
import { hostsNamed, placesFor } from '../support/places.ts'
import { grant, newProject } from '../support/projects.ts'
import { startReceiver } from '../support/receiver.ts'
import { sarifReport } from '../support/reports.ts'
import { useSmtp } from '../support/smtp.ts'

const two = useTwoInstances()
const drydock = two.testers

/** Each planted value starts with one of these, and goes on with the name of its place. */
const CREDENTIAL = 'Cr3d3nt1al'
const HIDDEN = 'hiddenword'
const leaksIn = (text) => [
  ...new Set(text.match(new RegExp(`(${CREDENTIAL}|${HIDDEN})\\w*`, 'gi'))),
]

const MARKED = 'Mark3dByAnEditor'

const SCHEMA = {
  additionalFieldsSettings: [
    { name: 'Login', type: 'request' },
    { name: 'Test password', type: 'text' },
    { name: 'Effort', type: 'text', hidden: true, allowedValues: [`${HIDDEN}Field`] },
  ],
  predefinedFieldsSettings: [{ name: 'description', hidden: true }],
}

const FINDING = {
  name: `Open redirect at /go?token=${CREDENTIAL}Name`,
  totalScore: 3,
  tags: [`pwd=${CREDENTIAL}Tag`],
  assets: [
    {
      hostname: 'shop.example.com',
      path: `/cb?access_token=${CREDENTIAL}Path&state=kept`,
      evidence: `Set-Cookie: sid=${CREDENTIAL}Evidence; Path=/`,
    },
    { hostname: 'shop.example.com', path: `/reset?token=${MARKED}Asset`, showAsIs: true },
  ],
  data: {
    impact: `Run \`curl -H 'Authorization: Bearer ${CREDENTIAL}Section' https://example.com\`.`,
    references: [`https://example.com/doc?api_key=${CREDENTIAL}Reference`],
    Login: `GET / HTTP/1.1\nX-Amz-Security-Token: ${CREDENTIAL}CustomField`,
    'Test password': `${CREDENTIAL}NamedField`,
    Effort: `${HIDDEN}Field`,
    requests: [
      {
        request: `POST /login HTTP/1.1\nCookie: sid=${CREDENTIAL}Cookie\nPRIVATE-TOKEN: ${CREDENTIAL}Header\n\nuser=ann&password=${CREDENTIAL}Form`,
        response: `HTTP/1.1 200 OK\n\n{"refresh_token":"${CREDENTIAL}Json"}`,
      },
      { request: `POST /login HTTP/1.1\n\npassword=${MARKED}Request`, showAsIs: true },
    ],
  },
}

const GITLEAKS = sarifReport(
  [{ rule: 'github-pat', code: `${CREDENTIAL}Gitleaks`, message: { text: 'A secret' } }],
  { tool: { driver: { name: 'Gitleaks' } } },
)

const NUCLEI = JSON.stringify({
  'template-id': 'exposed-settings',
  info: { name: 'Exposed settings', severity: 'high', tags: ['exposure', 'token'] },
  'matched-at': 'https://shop.example.com/settings.js',
  'extracted-results': [`${CREDENTIAL}Extracted`],
  request: `GET /settings.js HTTP/1.1\r\nX-Vault-Token: ${CREDENTIAL}ScanHeader\r\n\r\n`,
  response: `HTTP/1.1 200 OK\r\n\r\nvar a = "${CREDENTIAL}Extracted", b = "${CREDENTIAL}ScanHeader"`,
  'curl-command': `curl -H 'X-Vault-Token: ${CREDENTIAL}ScanHeader' https://shop.example.com`,
})

async function plant(owner, project) {
  const { params } = project
  await owner.ok('setIssueSchema', { params, body: SCHEMA })
  const earlier = { ...FINDING.data, impact: `${HIDDEN}Draft` }
  const issue = await project.write({ ...FINDING, data: earlier, draft: true })
  await project.change(issue, { data: { impact: `${HIDDEN}Earlier` }, draft: false })
  await project.change(issue, { data: FINDING.data })
  await owner.ok('keepUnsavedText', {
    query: { form: 'issue', subjectID: issue.id },
    body: { values: { impact: `${HIDDEN}Unsaved` }, base: {} },
  })
  const picture = await attach(owner, issue, PNG, `${HIDDEN}Picture.png`)
  const description = `${HIDDEN}Section\n\n![](/api/files/${picture.id}/)`
  await project.change(issue, { data: { description } })
  const places = placesFor(owner)
  const closed = {
    hostname: 'old',
    path: `/?token=${CREDENTIAL}FixedPath`,
    evidence: `pwd=${CREDENTIAL}FixedEvidence`,
  }
  const assets = [closed, ...hostsNamed('merged')]
  await places.merge(issue, await project.write({ name: `At ?sid=${CREDENTIAL}Merged`, assets }))
  await places.set(issue, ['old'], { state: 'fixed', comment: `pwd=${CREDENTIAL}PlaceComment` })
  await places.add(issue, 'accepted')
  await places.set(issue, ['accepted'], {
    state: 'dismissed',
    comment: `pwd=${CREDENTIAL}Acceptance`,
  })
  await project.import(GITLEAKS)
  await project.import(NUCLEI)
  return { issue, picture }
}

describe('in one project', () => {
  let owner, reader, assignee, guest, auditor, project, issue, picture

  beforeAll(async () => {
    owner = await drydock.user()
    reader = await drydock.user()
    assignee = await drydock.user()
    guest = await drydock.user({ role: 'guest' })
    auditor = await drydock.user({ role: 'auditor' })
    project = await newProject(owner, [
      [reader, 'READONLY'],
      [assignee, 'LIMITED'],
      [guest, 'READONLY'],
    ])
    ;({ issue, picture } = await plant(owner, project))
    await grant(drydock, issue, assignee, 'EDIT')
    await project.change(issue, { comment: `Retested with ?token=${CREDENTIAL}Comment` })
    for (const methodology of [`${HIDDEN}EarlierText`, `Password: ${CREDENTIAL}ReportText`])
      await owner.ok('updateReportTexts', { params: project.params, body: { methodology } })
    const body = {
      fields: [{ name: 'Password', value: `${CREDENTIAL}ReportField` }],
      sections: [{ title: 'Accounts', text: `Password: ${CREDENTIAL}ReportSection` }],
    }
    await owner.ok('updateReportTexts', { params: project.params, body })
  })

  test('an editor sees what was written whole, and the database has nothing of what was scanned', async () => {
    expect(await project.read(issue)).toMatchObject({
      name: FINDING.name,
      assets: [...FINDING.assets, { hostname: 'merged' }],
      data: { ...FINDING.data, description: expect.stringContaining(HIDDEN) },
      attachments: [picture],
    })
    const imported = await drydock.ctx.db.issue.findMany({
      where: { projectId: project.id, source: { not: null } },
      include: { content: true, occurrences: true },
    })
    expect(imported.map(({ occurrences }) => occurrences[0].evidence)).toEqual([
      'Cr3d…[hidden]',
      'Cr3d…[hidden]',
    ])
    expect(leaksIn(JSON.stringify(imported))).toEqual([])
  })

  test.each([
    ['Word', 'createWordReport', {}],
    ['HTML', 'createReport', {}],
    ['JSON', 'createReport', { format: 'json' }],
    ['a preview', 'previewReport', { label: '1.0', note: `Password: ${CREDENTIAL}Note` }],
  ])('a report in %s has only what an editor has marked', async (_, operation, body) => {
    const text = readableText(await owner.call(operation, { params: project.params, body }))
    expect(leaksIn(text)).toEqual([])
    for (const kept of [
      `${MARKED}Asset`,
      `${MARKED}Request`,
      'state=kept',
      'password=[hidden]',
      'At ?sid=[hidden]',
    ])
      expect(text).toContain(kept)
  })

  test.each([
    ['exportIssues', 'ISSUES'],
    ['previewExport', 'ISSUES'],
    ['exportIssues', 'OCCURRENCES'],
    ['previewExport', 'OCCURRENCES'],
  ])('%s of %s has nothing, in any column', async (name, rows) => {
    const scope = { projectID: project.id, rows }
    const { columns } = await owner.ok('getExportMeta', { body: scope })
    const body = { ...scope, columns: columns.map(({ key }) => key) }
    const { text } = await owner.call(name, { body })
    expect(leaksIn(text)).toEqual([])
    expect(text).toContain(`${MARKED}Asset`)
    const hidden = await owner.call(name, { body: { ...scope, columns: ['custom:Effort'] } })
    expect(hidden.status).toBe(400)
  })

  test('the register of risks has nothing', async () => {
    const params = { issueID: issue.id }
    const { id } = await assignee.ok('requestAcceptance', {
      params,
      body: { reason: `pwd=${CREDENTIAL}Request` },
    })
    await owner.ok('refuseAcceptance', {
      params: { ...params, acceptanceID: id },
      body: { reason: `pwd=${CREDENTIAL}Refusal` },
    })
    const { text } = await owner.call('exportAcceptances', { body: { projectID: project.id } })
    expect(text.match(/pwd=\[hidden]/g)).toHaveLength(3)
    expect(leaksIn(text)).toEqual([])
  })

  test("a pipeline's token learns no credential from the gate, or from what its scan adopts", async () => {
    const { params, import: importFile } = await newProject(owner)
    const url = `https://shop.example.com/cb?token=${CREDENTIAL}Adopted`
    await importFile(`title,vuln_id_from_tool,endpoints,found_by\nAt ${url},a,${url},ZAP\n`)
    const { token } = await owner.ok('createProjectToken', {
      params,
      body: { name: 'CI', scope: 'import' },
    })
    const file = { content: sarifReport([{ rule: 'a', path: url }]) }
    const reply = await drydock
      .caller({ authorization: `Bearer ${token}` })
      .ok('importScan', { params, file, body: { failOn: 'info' } })
    expect(reply).toMatchObject({ adoptions: [{ number: 1 }], gate: { open: 1 } })
    expect(leaksIn(JSON.stringify(reply))).toEqual([])
  })

  test('a secret that an earlier release stored whole does not leave either', async () => {
    const old = await newProject(owner)
    await old.import(GITLEAKS)
    const [{ id: issueId }] = await old.issues()
    const data = { evidence: `${CREDENTIAL}Stored` }
    await drydock.ctx.db.occurrence.updateMany({ where: { issueId }, data })
    async function expectShortened() {
      for (const [name, input] of [
        ['exportIssues', { body: { projectID: old.id } }],
        [
          'exportIssues',
          { body: { projectID: old.id, rows: 'OCCURRENCES', columns: ['place.evidence'] } },
        ],
        ['createReport', { params: old.params }],
      ]) {
        const { text } = await owner.call(name, input)
        expect(text).toContain('Cr3d…[hidden]')
        expect(leaksIn(text)).toEqual([])
      }
    }
    await expectShortened()
    await placesFor(owner).merge(await old.write(), { id: issueId })
    await expectShortened()
  })

  test('a task in Jira and its comments have only what an editor has marked', async () => {
    const admin = await drydock.bot('admin')
    const standIn = await addJira(drydock, admin, 'CLOUD')
    const params = { integrationID: (await addIntegration(admin, project, standIn)).id }
    const issues = (await project.issues()).map(({ id }) => id)
    const results = await admin.ok('exportToJira', { params, body: { issues } })
    const records = results.map(({ exportRecord }) => exportRecord)
    await admin.ok('createJiraComment', {
      params: { exportRecordID: records[0].id },
      body: { body: `Try \`Cookie: sid=${CREDENTIAL}JiraComment\`` },
    })
    const tasks = records.map(({ metaData }) => standIn.jira.task(metaData.jiraIssueKey))
    expect(tasks[0].comments).toHaveLength(1)
    expect(leaksIn(JSON.stringify(tasks))).toEqual([])
    expect(JSON.stringify(tasks)).toContain(`${MARKED}Request`)
  })

  test("a pipeline's gate names its offenders with nothing", async () => {
    const report = `Title,Severity,URL\nAt ?sid=${CREDENTIAL}Title,High,https://example.com/?token=${CREDENTIAL}Url`
    const { gate } = await (await newProject(owner)).import(report, { failOn: 'high' })
    expect(gate.offenders).toMatchObject([
      { name: 'At ?sid=[hidden]', place: 'example.com:443/?token=[hidden]' },
    ])
    expect(leaksIn(JSON.stringify(gate))).toEqual([])
  })

  test('channels have nothing', async () => {
    const receiver = await startReceiver()
    const posting = await newProject(owner)
    for (const type of ['webhook', 'slack', 'teams'])
      await owner.ok('createChannel', {
        params: posting.params,
        body: { name: type, type, url: receiver.url },
      })
    await plant(owner, posting)
    await posting.write({ name: `${HIDDEN}Draft`, draft: true })
    await drydock.drainJobs()
    const told = receiver.posts.filter(({ body }) => body.includes('/go?token=[hidden]'))
    expect(told).toHaveLength(3)
    expect(leaksIn(JSON.stringify(receiver.posts))).toEqual([])
    expect(JSON.stringify(receiver.posts)).not.toContain(MARKED)
  })

  test('mail has nothing', async () => {
    const { mails } = await useSmtp(drydock)
    const member = await drydock.user({ email: 'member@example.com' })
    await plant(owner, await newProject(owner, [[member, 'READONLY']]))
    await drydock.drainJobs()
    expect(JSON.stringify(mails)).toContain('Open redirect')
    expect(leaksIn(JSON.stringify(mails))).toEqual([])
  })

  test('those who cannot edit get nothing hidden, and cannot search or count by it', async () => {
    const { params } = project
    // The same field is shown in another of their projects, so its name is known to them.
    const other = await newProject(owner, [
      [reader, 'READONLY'],
      [assignee, 'READONLY'],
      [guest, 'READONLY'],
    ])
    const shown = { additionalFieldsSettings: [{ name: 'Effort', type: 'text' }] }
    await owner.ok('setIssueSchema', { params: other.params, body: shown })
    const filter = { customFields: `Effort:${HIDDEN}Field` }
    const values = { query: { field: 'customFields', name: 'Effort' }, body: {} }
    expect((await project.page(filter)).total).toBe(1)
    expect((await project.page({ q: HIDDEN })).total).toBe(1)

    for (const caller of [reader, assignee, guest, auditor]) {
      const replies = [
        await caller.ok('getIssue', { params: { issueID: issue.id } }),
        await caller.ok('listIssueHistory', { params: { issueID: issue.id } }),
        (await caller.call('listIssueRevisions', { params: { issueID: issue.id } })).body,
        await caller.ok('getIssueSchema', { params }),
        await caller.ok('listCustomFields'),
        await caller.ok('listFilterValues', values),
        await caller.ok('listProjectFixes', { params, query: { by: 'patch' }, body: {} }),
        await caller.ok('listMyIssues'),
        await caller.ok('listWaitingMessages'),
      ]
      expect(JSON.stringify(replies)).not.toContain(HIDDEN)
      expect(replies[0].data.requests).toMatchObject(FINDING.data.requests)
      expect((await download(caller, picture)).status).toBe(404)
      expect((await caller.call('filterProjectIssues', { params, body: filter })).status).toBe(400)
      for (const body of [filter, { q: HIDDEN }, { q: `redirect ${HIDDEN}`, status: 'new_issue' }])
        expect((await caller.ok('filterIssues', { body })).total).toBe(0)
      expect((await project.page({ q: 'redirect state=kept' }, caller)).total).toBe(1)
    }
  })

  test('the audit log and the imports give an auditor nothing of drafts, notes or secrets', async () => {
    const { params } = project
    const draft = await project.write({
      name: `${HIDDEN}Draft`,
      tags: [`${HIDDEN}Tag`],
      draft: true,
    })
    await project.change(draft, { name: `${HIDDEN}Renamed`, tags: [`${HIDDEN}Retagged`] })
    const renamed = await project.write({ name: `${HIDDEN}FormerName` })
    await project.change(renamed, { name: 'Renamed', tags: [`pwd=${CREDENTIAL}Tag`] })
    await project.change(renamed, { tags: [] })
    await say(owner, issue, { text: `${HIDDEN}Note`, internal: true })
    const scan = await project.import(`Title,Severity\n${HIDDEN}Row,${HIDDEN}Cell\n`, {
      draft: true,
    })
    expect(leaksIn(scan.warnings.join())).not.toEqual([])

    const ofScan = { params: { ...params, importID: scan.id } }
    const texts = []
    for (const [name, input] of [
      ['listAuditRecords', { query: { limit: 500 } }],
      ['exportAuditRecords', { query: { format: 'csv' } }],
      ['exportAuditRecords', { query: { format: 'jsonl' } }],
      ['listImports', { params }],
      ['getImport', ofScan],
      ['compareImport', ofScan],
      ['listMessages', { params: { issueID: issue.id } }],
      ['exportIssues', { body: {} }],
    ]) {
      const { status, text } = await auditor.call(name, input)
      expect([name, status, leaksIn(text)]).toEqual([name, 200, []])
      texts.push(text)
    }
    for (const text of texts.slice(0, 3))
      expect(text).toContain('Open redirect at /go?token=[hidden]')
    expect(await auditor.ok('listAuditRecords', { query: { q: HIDDEN } })).toEqual([])
  })
})

test('what is in the trash leaves by no road, and the audit log names it without a secret', async () => {
  const { mails } = await useSmtp(drydock)
  const sides = await two.sides({ role: 'admin' })
  const { testers, customer } = sides
  const { user: owner, params } = testers
  const member = await drydock.user({ email: 'reader@example.com' })
  await testers.ok('addMember', { body: { userID: member.id, level: 'READONLY' } })
  const assets = hostsNamed(`${HIDDEN}host`)
  const data = { description: `${HIDDEN}Text` }
  const issue = await testers.write({
    name: `Gone ?token=${CREDENTIAL}Name`,
    tags: [HIDDEN],
    assets,
    data,
  })
  const draft = await testers.write({ name: `${HIDDEN}Draft`, draft: true })
  const file = await attach(owner, issue, PNG)
  const checklist = await testers.ok('createChecklist', { body: { name: `${HIDDEN}List` } })
  await testers.ok('deleteProjectIssues', { body: { issues: [issue.id, draft.id] } })
  await testers.ok('deleteChecklist', { params: { checklistID: checklist.id } })
  await testers.write({ name: 'Stays' })
  await two.connect(sides)
  await drydock.drainJobs()

  const roads = [JSON.stringify([mails, two.line.passed, await member.ok('listNotifications')])]
  for (const [name, input] of [
    ['filterProjectIssues', { params, body: {} }],
    ['filterProjectIssues', { params, body: { draft: true } }],
    ['filterIssues', { body: { q: `${HIDDEN}Text` } }],
    ['listProjectFilterValues', { params, query: { field: 'tags' }, body: {} }],
    ['listHosts', { params }],
    ['listChecklists', { params }],
    ['createReport', { params, body: {} }],
    ['exportIssues', { body: { projectID: testers.id } }],
  ]) {
    const response = await owner.call(name, input)
    expect(response.status).toBe(200)
    roads.push(response.text)
  }
  expect(leaksIn(roads.join())).toEqual([])
  expect(roads.join()).not.toContain('Gone ?')
  expect(await customer.names()).toEqual(['Stays'])
  expect((await download(owner, file)).status).toBe(404)
  expect((await owner.call('getIssue', { params: { issueID: issue.id } })).status).toBe(404)
  const where = { projectId: testers.id, type: 'issues.deleted' }
  expect(await drydock.ctx.db.auditRecord.findMany({ where })).toMatchObject([
    { details: { names: ['#1 Gone ?token=[hidden]', '#2'] } },
  ])
})

test('a connected instance gets only what an editor has marked, and the rest once it is shown', async () => {
  const sides = await two.sides()
  const { testers, customer } = sides
  const { issue } = await plant(testers.user, testers)
  await two.connect(sides)
  await say(testers.user, issue, { text: `Use ?token=${CREDENTIAL}Chat` })
  await testers.change(issue, { status: 'fix_unconfirmed', comment: `pwd=${CREDENTIAL}Retest` })
  await two.sync()
  const passed = JSON.stringify(two.line.passed)
  expect(leaksIn(passed)).toEqual([])
  for (const kept of [
    `${MARKED}Request`,
    'Use ?token=[hidden]',
    'pwd=[hidden]',
    'At ?sid=[hidden]',
  ])
    expect(passed).toContain(kept)

  await testers.ok('setIssueSchema', { body: { ...SCHEMA, predefinedFieldsSettings: [] } })
  await two.sync()
  expect(await customer.find('Open redirect at /go?token=[hidden]')).toMatchObject({
    data: { description: expect.stringContaining(HIDDEN), requests: [{}, { showAsIs: true }] },
    attachments: [{ name: `${HIDDEN}Picture.png` }],
  })
  // The customer cannot edit this text, so keeps no earlier version of it.
  expect(await two.customer.ctx.db.revision.count()).toBe(0)
})

test('a backup has what is hidden, but no password, token, secret or key that would let its holder in', async () => {
  const admin = await drydock.user({ role: 'admin' })
  const project = await newProject(admin)
  const { params } = project
  await project.write({ name: `${HIDDEN}InBackup`, draft: true })
  const { token } = await admin
    .call('createProjectToken', { params, body: { name: 'CI', scope: 'import' } })
    .set('idempotency-key', 'its reply is stored')
    .then(({ body }) => body)
  const url = `${(await startReceiver()).url}/${CREDENTIAL}Channel`
  await admin.ok('createChannel', { params, body: { name: 'Chat', type: 'slack', url } })
  const { secret } = await admin.ok('connectProject', { params, body: { connection_type: 'new' } })
  const { token: botToken } = await drydock.bot()

  const file = await admin.ok('downloadBackup', { body: { currentPassword: PASSWORD } })
  const text = String(gunzipSync(file))
  expect(text).toContain(`${HIDDEN}InBackup`)
  const [cookie, key] = [admin.headers.cookie.split('=')[1], loadSecretKey(drydock.ctx.config)]
  const secrets = [PASSWORD, cookie, key, token, botToken, secret, `${CREDENTIAL}Channel`]
  expect(secrets.filter((value) => !value || text.includes(value))).toEqual([])
})
