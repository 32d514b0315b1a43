import { operations } from '@drydock/contracts'
import { beforeAll, expect, test } from 'vitest'
import { z } from 'zod'
import { protocol } from '../../src/modules/connections/area.ts'
import { countValues } from '../../src/modules/connections/transport/count-values.ts'
import {
  MessageReply,
  MessageRequest,
  ReportRequest,
} from '../../src/modules/connections/transport/wire.ts'
import { p, wordFile } from '../support/documents.ts'
import { useDrydock } from '../support/drydock.ts'
import { newProject } from '../support/projects.ts'

const drydock = useDrydock()
let admin, project

beforeAll(async () => {
  admin = await drydock.user({ role: 'admin' })
  project = await newProject(admin)
})

const times = (length, make) => Array.from({ length }, (_, index) => make(index))

const answerTo = (pending) => pending.then(({ status, body }) => [status, body.detail])
const refusal = (status, words) => [status, expect.stringContaining(words)]

/** The paths of the arrays and open objects that have no limit, on both sides of every transform. */
function* unlimitedIn(schema, at) {
  const { def } = schema._zod
  const isOpenObject = def.catchall && def.catchall._zod.def.type !== 'never'
  const isRecord = def.type === 'record' && def.keyType._zod.def.type !== 'enum'
  const hasMax = def.checks?.some((check) => check._zod.def.check === 'max_length')
  if ((def.type === 'array' && !hasMax) || def.rest) yield at
  if ((isOpenObject || isRecord) && !schema.meta()?.maxProperties) yield at
  for (const [name, field] of Object.entries(def.shape ?? {}))
    yield* unlimitedIn(field, `${at}.${name}`)
  const inner = Object.values(def).flat()
  for (const part of inner.filter((value) => value instanceof z.ZodType))
    yield* unlimitedIn(part, at)
}

test('every array and record in a request or in a message of a connection has a limit', () => {
  const unlimited = z.object({
    list: z.union([z.string(), z.array(z.int())]).optional(),
    map: z.string().transform(JSON.parse).pipe(z.record(z.string(), z.int())),
    open: z.array(z.looseObject({})).max(1),
  })
  expect([...unlimitedIn(unlimited, '')]).toEqual(['.list', '.map', '.open'])

  const inputs = [
    ...Object.entries(operations).flatMap(([name, { params, query, body }]) =>
      [params, query, body].filter(Boolean).map((schema) => [name, schema]),
    ),
    ...Object.values(protocol).flatMap((actions) =>
      Object.entries(actions).map(([name, { payload }]) => [name, payload]),
    ),
    ...Object.entries({ MessageRequest, MessageReply, ReportRequest }),
  ]
  expect(inputs.length).toBeGreaterThan(200)
  expect(inputs.flatMap(([name, schema]) => [...unlimitedIn(schema, name)])).toEqual([])
})

test('an issue with 600,000 empty assets is refused for their number, with none of them read', async () => {
  const body = { name: 'Wide', assets: times(600_000, () => ({})) }
  const response = await admin.call('createIssue', { params: project.params, body })
  expect([response.status, response.body.fields]).toEqual([
    400,
    { assets: 'The maximum number of entries allowed is 50000' },
  ])
})

test('endless keys and filter values are refused for their number', async () => {
  const { params } = project
  const keys = (count) => Object.fromEntries(times(count, (index) => [`k${index}`, 1]))
  await expect(
    answerTo(admin.call('createIssue', { params, body: keys(100_000) })),
  ).resolves.toEqual(refusal(400, '10,000 keys'))
  const body = { name: 'Keys', data: keys(1_001) }
  await expect(answerTo(admin.call('createIssue', { params, body }))).resolves.toEqual(
    refusal(400, 'allowed is 1000'),
  )
  const words = times(100_000, (index) => `x${index}`)
  for (const ports of [words, words.join()])
    await expect(answerTo(admin.call('filterIssues', { body: { ports } }))).resolves.toEqual(
      refusal(400, '10000 values'),
    )
})

test("a message's values are counted outside its texts", () => {
  expect(countValues(Buffer.from(JSON.stringify([{}, { a: '\\",{[,' }, '\\', []])))).toBe(7)
})

const uploadChecklist = (content) =>
  admin.call('importChecklist', { params: project.params, body: { name: 'L' }, file: { content } })

const pasteChecklist = (markdown, { params } = project) =>
  admin.call('createChecklist', { params, body: { name: 'L', markdown } })

test.each([
  ['60,000 keys', `groups: []\n${times(60_000, (index) => `key${index}: 1\n`).join('')}`],
  ['60,000 keys in braces', `groups: {${times(60_000, (index) => `key${index}`).join()}}`],
  ['many aliases', `groups: []\nx:\n${times(200, (n) => `- &a${n} 1\n- *a${n}\n`).join('')}`],
])('a YAML checklist with %s is refused', async (_, content) => {
  await expect(answerTo(uploadChecklist(content))).resolves.toEqual(
    refusal(400, 'at most 12,000 keys and 100 aliases'),
  )
})

test('a YAML checklist with as many items as a checklist holds is read', async () => {
  const control = (n) => `  - id: C${n}\n    statement: Check, twice\n    description: Why\n`
  const { body } = await uploadChecklist(
    `groups:\n- title: All\n  controls:\n${times(1_999, control).join('')}`,
  )
  expect(body.items).toHaveLength(2_000)
})

test.each([uploadChecklist, pasteChecklist])('Markdown checklists: %o', async (send) => {
  const dashes = '-'.repeat(2_000_000)
  await expect(answerTo(send(dashes))).resolves.toEqual(refusal(400, 'No items were found'))
  await expect(answerTo(send(`- One\n${dashes}x`))).resolves.toEqual(refusal(400, 'is too long'))
  await expect(answerTo(send(`- One${'\n'.repeat(200_000)}`))).resolves.toEqual(
    refusal(400, '100,000 lines'),
  )
})

test('a project holds 100 checklists', async () => {
  const full = await newProject(admin)
  const row = { projectId: full.id, name: 'L', created: drydock.ctx.clock.now() }
  await drydock.ctx.db.checklist.createMany({ data: times(99, () => row) })
  expect((await pasteChecklist('- One', full)).status).toBe(201)
  await expect(answerTo(pasteChecklist('- One', full))).resolves.toEqual(
    refusal(400, 'at most 100 checklists'),
  )
})

test("a project's checklists hold 50 MB", async () => {
  const full = await newProject(admin)
  const { id } = (await pasteChecklist('- One', full)).body
  await drydock.ctx.sql.execute`
    UPDATE checklist_items SET note = repeat('x', 53000000) WHERE "checklistId" = ${id}::uuid`
  await expect(answerTo(pasteChecklist('- Two', full))).resolves.toEqual(
    refusal(413, 'at most 50 MB'),
  )
})

test("an issue's chat and comments have an end, but its status can always change", async () => {
  const issue = await project.write()
  const params = { issueID: issue.id }
  await drydock.ctx.sql.execute`
    INSERT INTO messages (id, "issueId", text, created)
    SELECT gen_random_uuid(), ${issue.id}::uuid, 'x', now() FROM generate_series(1, 4999)`
  await drydock.ctx.sql.execute`
    INSERT INTO issue_changes ("issueId", at, field, "oldValue", "newValue", comment, origin)
    SELECT id, created, 'status', status, status, 'x', 'user'
    FROM issues, generate_series(1, 4999) WHERE id = ${issue.id}::uuid`

  const say = () => admin.call('createMessage', { params, body: { text: 'More' } })
  const comment = () => admin.call('updateIssue', { params, body: { comment: 'More' } })
  expect([(await say()).status, (await comment()).status]).toEqual([201, 200])
  await expect(answerTo(say())).resolves.toEqual(refusal(413, '5,000 messages'))
  await expect(answerTo(comment())).resolves.toEqual(refusal(413, '5,000 comments'))
  expect((await project.change(issue, { status: 'fix_confirmed' })).status).toBe('fix_confirmed')
})

test('the library has a size', async () => {
  const { db } = drydock.ctx
  const create = (name) => admin.call('createFindingTemplate', { body: { name } })
  const { id } = (await create('Large')).body
  await drydock.ctx.sql.execute`
    UPDATE finding_templates SET data = jsonb_build_object('impact', repeat('x', 53000000))
    WHERE id = ${id}::uuid`
  await expect(answerTo(create('One more'))).resolves.toEqual(refusal(413, 'at most 50 MB'))
  expect(await db.findingTemplate.count({ where: { name: 'One more' } })).toBe(0)
})

test('a template is refused for its elements, and a report for what loops within loops make', async () => {
  const upload = (body) => admin.call('uploadReportTemplate', { file: { content: wordFile(body) } })
  await expect(answerTo(upload('<w:p/>'.repeat(500_001)))).resolves.toEqual(
    refusal(413, '500,000 XML elements'),
  )

  const looped = await newProject(admin)
  await looped.import(`Title,Severity\n${times(50, (n) => `Issue ${n},High\n`).join('')}`)
  async function nested(depth, text) {
    const body = p('{{#findings}}').repeat(depth) + text + p('{{/findings}}').repeat(depth)
    const uploaded = await upload(body)
    expect(uploaded.body).toHaveProperty('uuid')
    const query = { templateId: uploaded.body.uuid }
    return admin.call('createWordReport', { params: looped.params, query })
  }
  await expect(answerTo(nested(6, ''))).resolves.toEqual(refusal(413, 'more than 2,000,000 times'))
  await expect(answerTo(nested(3, p('x'.repeat(100_000))))).resolves.toEqual(
    refusal(413, 'more than 200 MB'),
  )
})
