import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest'
import { runCli } from '../../src/cli/index.ts'
import { useDrydock } from '../support/drydock.ts'
import { newProject } from '../support/projects.ts'
import { sarifReport } from '../support/reports.ts'

const drydock = useDrydock()
let bot, project, url

beforeAll(async () => {
  bot = await drydock.bot()
  url = bot.request('GET', '/').url
})

beforeEach(async () => {
  project = await newProject(bot)
  vi.stubEnv('DRYDOCK_TOKEN', bot.token)
})

afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

function saved(name, content) {
  const path = join(drydock.ctx.config.dataDir, name)
  writeFileSync(path, content)
  return path
}

const high = () => saved('high.sarif', sarifReport([{ rule: 'a' }]))
const low = () => saved('low.sarif', sarifReport([{ rule: 'b', level: 'note' }]))

async function run(...args) {
  const printed = { log: '', error: '' }
  for (const stream of ['log', 'error'] as const)
    vi.spyOn(console, stream).mockImplementation((line) => (printed[stream] += `${line}\n`))
  await runCli(['import', '--url', url, '--project', project.id, ...args])
  const code = process.exitCode ?? 0
  process.exitCode = undefined
  return { code, ...printed }
}

test('each file is imported and summed up', async () => {
  expect(await run(high(), low(), '--source', 'repo')).toEqual({
    code: 0,
    log: expect.stringMatching(
      /^\S*high.sarif \(repo\): 1 new, .*\n\S*low.sarif \(repo\): 1 new, .*\n$/,
    ),
    error: '',
  })
  expect((await run(low(), '--source', 'repo', '--close-missing')).log).toContain('1 closed')
})

test('the gate fails while a severe finding is open, and passes once it is dismissed', async () => {
  expect((await run(low(), '--fail-on', 'medium')).code).toBe(0)
  expect(await run(high(), '--fail-on', 'medium')).toMatchObject({
    code: 2,
    error: expect.stringContaining('gate failed'),
  })
  expect((await run(high(), '--fail-on', 'high')).code).toBe(2)
  await project.change((await project.issues())[0], { status: 'accepted_risk' })
  expect((await run(high(), '--fail-on', 'high')).code).toBe(0)
})

test('the gate prints each offender on one line, with its place and link', async () => {
  const results = [
    { rule: 'a', path: 'src/orders.js', line: 42 },
    { rule: 'b', path: 'https://shop.example.com/cart?access_token=hunter2' },
    { rule: 'c', level: 'note' },
  ]
  const file = saved('three.sarif', sarifReport(results))
  expect((await run(file, '--fail-on', 'high', '--dry-run')).error).toContain(
    'src/orders.js:42 (not stored)',
  )

  const { error } = await run(file, '--fail-on', 'high')
  const { id } = (await project.issues()).find(({ name }) => name === 'Problem a')
  const link = `${drydock.ctx.config.publicUrl}/projects/${project.id}/issues/${id}`
  expect(error).toContain(`\n  [high] Problem a, at src/orders.js:42 ${link}\n`)
  expect(error).toMatch(/Problem b, at .*shop.example.com.*cart\?access_token=\[hidden\] http/)
  expect(error).not.toMatch(/Problem c|hunter2/)
})

test('a finding with no severity fails the gate until someone scores it', async () => {
  const file = saved('sheet.csv', 'Title,Severity,Description\nWeak login,,Guessable\n')
  expect(await run(file, '--fail-on', 'critical')).toMatchObject({
    code: 2,
    error: expect.stringContaining('[no severity] Weak login'),
  })
  await project.change((await project.issues())[0], { totalScore: 1 })
  expect((await run(file, '--fail-on', 'critical')).code).toBe(0)
})

test('calling a finding fixed does not get the same report through the gate', async () => {
  await run(high())
  await project.change((await project.issues())[0], { status: 'fix_confirmed' })
  expect((await run(high(), '--fail-on', 'high')).code).toBe(2)
})

const invoked = (invocation) =>
  sarifReport([], { invocations: [{ executionSuccessful: true, ...invocation }] })
const zap = (fields) => JSON.stringify({ '@version': '2.17.0', site: [], ...fields })

test.each([
  ['SARIF that was unsuccessful', invoked({ executionSuccessful: false })],
  ['SARIF with an error', invoked({ toolExecutionNotifications: [{ level: 'error' }] })],
  ['SARIF with a bad rule', invoked({ toolConfigurationNotifications: [{ level: 'error' }] })],
  ['SARIF without results', sarifReport([], { results: null })],
  ['Semgrep', JSON.stringify({ results: [], errors: [{ level: 'error' }] })],
  ['Nmap', '<nmaprun><runstats><finished exit="error"/></runstats></nmaprun>'],
  ['OpenVAS', '<report><scan_run_status>Interrupted</scan_run_status><results/></report>'],
  [
    'Trivy',
    JSON.stringify({
      ClusterName: 'shop',
      Resources: [{ Kind: 'Pod', Name: 'web', Error: 'timeout' }],
    }),
  ],
  ['ZAP that was stopped', zap({ stoppingInsight: { key: 'insight.auth.failure' } })],
  ['ZAP whose plan failed', zap({ afPlanErrors: ['The spider failed'] })],
  [
    'ZAP in XML',
    '<OWASPZAPReport><stoppingInsight><key>insight.auth.failure</key></stoppingInsight></OWASPZAPReport>',
  ],
])('a crashed scan fails the gate, also when it comes again: %s', async (_, content) => {
  const file = saved('crashed', content)
  expect((await run(file)).code).toBe(0)
  expect(await run(file, '--fail-on', 'critical')).toMatchObject({
    code: 2,
    error: expect.stringContaining('its scan failed'),
  })
})

test.each([
  ['SARIF', invoked({ toolExecutionNotifications: [{ level: 'warning' }, {}] })],
  [
    'ZAP',
    zap({ insights: [{ key: 'insight.code.4xx' }], afPlanErrors: [], afPlanWarns: ['Slow'] }),
  ],
])('a mere warning in %s passes the gate', async (_, content) => {
  expect(await run(saved('warned', content), '--fail-on', 'info')).toMatchObject({
    code: 0,
    error: '',
  })
})

test('a file that cannot be imported outranks the gate, and the others still go in', async () => {
  const { code, log } = await run(
    saved('cut.json', '{"runs":'),
    'absent.json',
    high(),
    '--fail-on',
    'high',
    '--json',
  )
  expect([code, JSON.parse(log)]).toMatchObject([
    1,
    {
      imports: [
        { error: expect.stringContaining('cut short') },
        { file: 'absent.json', error: expect.stringContaining('cannot be read') },
        { result: { created: 1 } },
      ],
      gate: { failOn: 'high', open: 1, passed: false },
    },
  ])
})

test.each([
  ['no token', '', [], 'Set DRYDOCK_TOKEN'],
  ['a wrong token', 'wrong', [], 'valid bot token'],
  ['a name for a project', undefined, ['--project', 'Shop'], "project's id"],
  ['an address without a scheme', undefined, ['--url', 'drydock'], '--url takes'],
  [
    '--min-score above --fail-on',
    undefined,
    ['--min-score', 'critical', '--fail-on', 'high'],
    'would hide findings',
  ],
  ['--close-missing without a source', undefined, ['--close-missing'], 'needs --source'],
  [
    '--close-missing with two files',
    undefined,
    ['--close-missing', '--source', 'a', 'b.json'],
    'takes one file',
  ],
])('%s imports nothing, and says why', async (_, token, args, message) => {
  vi.stubEnv('DRYDOCK_TOKEN', token ?? bot.token)
  expect(await run(high(), ...args)).toMatchObject({
    code: 1,
    error: expect.stringContaining(message),
  })
  expect(await project.issues()).toEqual([])
})
