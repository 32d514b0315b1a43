// What a client would find fault with, in the words and in the file.
import { beforeAll, expect, test } from 'vitest'
import { canValidateDocuments, problemsOf } from '../../../../e2e/support/office.ts'
import { p, paragraphsOf, partsOf, wordFile } from '../support/documents.ts'
import { useDrydock } from '../support/drydock.ts'
import { attach, PNG } from '../support/files.ts'
import { hostsNamed, placesFor } from '../support/places.ts'
import { grant, newProject } from '../support/projects.ts'

const drydock = useDrydock()
let owner, project, params

const LINKS = ['https://example.com/a|b^c?q={x}[1]&p=100%#one#two', 'https://[2001:db8::1]/é?a=%41']

const EXACT_LINES = '<w:spacing w:before="40" w:line="240" w:lineRule="exact"/>'
const TEMPLATE = wordFile(
  p('{{contents}}') +
    p('{{severityChart}}') +
    p('{{#findings}}') +
    `<w:p><w:pPr><w:keepLines/>${EXACT_LINES}<w:jc w:val="both"/><w:rPr><w:spacing w:val="10"/></w:rPr></w:pPr><w:r><w:t>{{description}}</w:t></w:r></w:p>` +
    ['{{#screenshots}}{{picture}}{{/screenshots}}', '{{/findings}}']
      .map((text) => p(text))
      .join(''),
)

const wordOf = (query) => owner.ok('createWordReport', { params, query })

beforeAll(async () => {
  owner = await drydock.user({ role: 'admin', firstName: 'Tess', lastName: 'Tester' })
  const customer = await drydock.user()
  project = await newProject(owner, [[customer, 'LIMITED']])
  params = project.params
  const issue = await project.write({ name: 'Retested', cvssScore: 9 })
  const shown = async (name) =>
    `![${name}](/api/files/${(await attach(owner, issue, PNG, name)).id}/)`
  const description = [
    '# Heading',
    `Before ${await shown('inline.png')} after`,
    `1. ${await shown('step.png')}\n   - [x] **done**\n\n   ~~~\n   ${'code\n   '.repeat(30)}~~~`,
    `| A | B |\n| --- | --: |\n| \`a\` | ${await shown('cell.png')} |`,
    '> Quote\n\n---',
  ].join('\n\n')
  const requests = [{ request: 'GET / HTTP/1.1', response: 'HTTP/1.1 200 OK\n'.repeat(25) }]
  await project.change(issue, { data: { description, references: LINKS, requests } })
  await attach(owner, issue, PNG, 'loose.png')
  await grant(drydock, issue, customer, 'EDIT')
  const chatter = (body) => customer.ok('updateIssue', { params: { issueID: issue.id }, body })
  await chatter({ status: 'retest_required', comment: 'chatter: should be ok now' })
  await project.change(issue, { status: 'fix_unconfirmed', comment: await shown('retest.png') })
  await chatter({ comment: 'chatter: oh no' })

  const partly = await project.write({ totalScore: 3, assets: hostsNamed('a', 'b') })
  await placesFor(owner).set(partly, ['a'], { state: 'fixed', comment: 'Patched' })
  await project.write({ totalScore: 2, status: 'retest_required' })
  await project.change(await project.write({ totalScore: 1 }), { status: 'fix_confirmed' })
})

test("it prints the testers' verdicts with their authors, and each picture once", async () => {
  const { findings } = await owner.ok('createReport', { params, body: { format: 'json' } })
  expect(findings.map(({ verdict }) => verdict)).toEqual([
    'Not fixed',
    'Partly fixed',
    'Open',
    'Fixed',
  ])
  const file = await wordOf()
  const { text: html } = await owner.call('createReport', { params })
  expect(paragraphsOf(file)).toContain('Not fixed – March 1, 2026, Tess Tester')
  for (const text of [paragraphsOf(file).join(), html])
    expect(text).not.toMatch(/chatter|Retest required|Fix unconfirmed/)
  expect(partsOf(file)['word/document.xml'].match(/<w:drawing>/g)).toHaveLength(5)
  expect(html.match(/<img /g)).toHaveLength(5)
})

let builtIn, own

// The next test uses these files.
test('link targets are escaped, and no line cuts a picture', async () => {
  const upload = { file: { content: TEMPLATE, name: 'Exact.docx' } }
  own = await wordOf({ templateId: (await owner.ok('uploadReportTemplate', upload)).uuid })
  await owner.ok('createReportVersion', { params, body: { label: '1.0', format: 'html' } })
  const { id } = await owner.ok('createReportVersion', { params, body: { label: '1.1' } })
  builtIn = await owner.ok('downloadReportVersion', { params: { ...params, versionID: id } })

  expect(
    partsOf(builtIn)['word/_rels/document.xml.rels'].match(/(?<=Target=")https[^"]*/g),
  ).toEqual([
    'https://example.com/a%7Cb%5Ec?q=%7Bx%7D%5B1%5D&amp;p=100%25#one%23two',
    'https://[2001:db8::1]/%C3%A9?a=%41',
  ])
  const paragraphs = partsOf(own)['word/document.xml'].split('</w:p>')
  expect(
    paragraphs
      .filter((xml) => xml.includes('<w:drawing>'))
      .map((xml) => /lineRule="(\w+)/.exec(xml)[1]),
  ).toEqual(Array(4).fill('auto'))
}, 120_000)

test.runIf(canValidateDocuments())('every part of those files is valid', async () => {
  expect(await problemsOf(wordFile('<w:p><w:r/><w:pPr/></w:p>'))).not.toEqual([])
  for (const file of [builtIn, own]) expect(await problemsOf(file)).toEqual([])
})

test('reviewers are named, and the check lists what lacks an approval', async () => {
  const reviewer = await drydock.user({
    firstName: 'Ray',
    lastName: 'Reviewer',
    email: 'ray@example.com',
  })
  const reviewed = await newProject(owner, [[reviewer, 'EDITOR']])
  const input = { params: reviewed.params }
  const data = { recommendation: 'Mend it.' }
  const [approved, waiting] = [
    await reviewed.write({ data, draft: true }),
    await reviewed.write({ data, draft: true }),
  ]
  const step = (caller, { id }, action) =>
    caller.ok('reviewIssue', { params: { issueID: id }, body: { action } })
  await step(reviewer, approved, 'approve')
  await step(owner, waiting, 'request')
  await reviewed.change(approved, { draft: false })

  expect(await owner.ok('createReport', { ...input, body: { format: 'json' } })).toMatchObject({
    reviewers: [{ name: 'Ray Reviewer', email: 'ray@example.com' }],
    findings: [{ reviewer: 'Ray Reviewer' }],
  })
  expect((await owner.ok('checkReport', input)).problems).toMatchObject([
    { kind: 'unapproved', issue: { id: waiting.id, draft: true } },
  ])
})
