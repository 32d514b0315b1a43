import { operations } from '@drydock/contracts'
import { beforeAll, describe, expect, test } from 'vitest'
import { buildApp } from '../../src/app.ts'
import { useDrydock } from '../support/drydock.ts'
import { newProject, PROJECT_DATA } from '../support/projects.ts'

const drydock = useDrydock({ PUBLIC_URL: 'https://drydock.example.com' })
let user, project

beforeAll(async () => {
  user = await drydock.user()
  project = await newProject(user)
})

const postIssue = (text) =>
  user.request('POST', `/api/projects/${project.id}/issues/`).type('json').send(text)

test('a path works with and without its trailing slash', async () => {
  for (const path of ['/api/service/ping', '/api/service/ping/', '/api/service/health']) {
    expect((await drydock.anonymous.request('GET', path)).body).toEqual({ status: 'ok' })
  }
})

test('an error names its fields, and has the request id of the log', async () => {
  const { status, body } = await postIssue({ name: ' ', colour: 'red' })
  expect(status).toBe(400)
  expect(body).toEqual({
    detail: 'name: Value is required; colour: Unknown field',
    detailPhrase: {
      message: '{problems}',
      values: {
        problems: [
          {
            message: '{name}: {problem}',
            values: { name: 'name', problem: { message: 'Value is required' } },
          },
          {
            message: '{name}: {problem}',
            values: { name: 'colour', problem: { message: 'Unknown field' } },
          },
        ],
      },
    },
    code: 'invalid',
    fields: { name: 'Value is required', colour: 'Unknown field' },
    fieldPhrases: { name: { message: 'Value is required' }, colour: { message: 'Unknown field' } },
    requestId: expect.any(String),
  })
  expect(drydock.logs.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ requestId: body.requestId, status: 400, userId: user.id }),
  )
})

test.each([
  ['broken JSON', '{"name":', 400, /not valid JSON/],
  ['an array', '[]', 400, /expected object/],
  ['a NUL', '{"name":"a\\u0000b"}', 400, /name holds a NUL/],
  ['a lone surrogate', '{"name":"a","tags":["\\ud800"]}', 400, /tags.0 holds .* broken Unicode/],
  ['deep nesting', `{"name":${'['.repeat(5000)}${']'.repeat(5000)}}`, 400, /nested more than 100/],
  ['an impossible date', '{"name":"a","discoveredAt":"2026-02-30"}', 400, /discoveredAt/],
  ['the year 0', '{"name":"a","discoveredAt":"0000-01-01T00:00:00Z"}', 400, /1970/],
  ['a huge number', '{"name":"a","assets":[{"port":1e99}]}', 400, /port/],
  ['more than 2 MB', JSON.stringify({ name: 'a'.repeat(2_200_000) }), 413, /larger than 2 MB/],
])('a body with %s is refused with the cause', async (_, text, status, detail) => {
  const response = await postIssue(text)
  expect([response.status, response.body.detail]).toEqual([status, expect.stringMatching(detail)])
  expect(await project.issues()).toEqual([])
})

test.each([
  ['/api/issues/42/', 404],
  ['/api/issues/%00/', 404],
  ['/api/issues/%E0%A4%A/', 400],
  ['/api/nothing', 404],
])('%s answers %i in the error shape', async (path, status) => {
  const response = await user.request('GET', path)
  expect([response.status, Object.keys(response.body)]).toEqual([
    status,
    ['detail', 'detailPhrase', 'code', 'requestId'],
  ])
})

test('a write with a cookie must come from this site', async () => {
  const create = (origin, host) =>
    user.call('createProject', { body: { projectData: PROJECT_DATA } }).set({ origin, host })
  const foreign = await create('https://other.example.com', 'drydock.internal')
  expect([foreign.status, foreign.body.detail]).toEqual([
    403,
    expect.stringContaining('PUBLIC_URL'),
  ])
  expect((await create('null', 'drydock.internal')).status).toBe(403)
  expect((await create('https://drydock.example.com', 'drydock.internal')).status).toBe(201)
  expect((await create('http://drydock.internal', 'drydock.internal')).status).toBe(201)
})

test('replies carry a strict content security policy, and are not cached', async () => {
  const { headers } = await user.call('listProjects')
  expect(headers['content-security-policy']).toMatch(/default-src 'none'.*frame-ancestors 'none'/)
  expect(headers['content-security-policy']).not.toMatch(/unsafe|https?:|\*/)
  expect(headers).toMatchObject({
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  })
})

test('an https address makes the cookie Secure', async () => {
  expect((await drydock.anonymous.call('signOut')).headers['set-cookie'][0]).toContain('Secure')
})

test('the log holds no search text', async () => {
  await user.ok('queryProjectIssues', { params: project.params, query: { q: 'confidential' } })
  expect(drydock.logs.join()).toContain('/issues/filter/')
  expect(drydock.logs.join()).not.toContain('confidential')
})

test('the OpenAPI description has every operation, and every reference in it resolves', async () => {
  const { body, text } = await drydock.anonymous.request('GET', '/api/openapi.json')
  const ids = Object.values(body.paths).flatMap((path) =>
    Object.values(path).map(({ operationId }) => operationId),
  )
  const references = [...text.matchAll(/"\$ref":"#\/components\/schemas\/([^"]+)"/g)].map(
    ([, name]) => name,
  )
  expect(new Set(ids)).toEqual(new Set(Object.keys(operations)))
  expect(Object.keys(body.components.schemas)).toEqual(
    expect.arrayContaining(['Issue', ...references]),
  )
})

describe('another server on the same database', () => {
  async function pings(config, services, headersOfEach) {
    const app = await buildApp(
      { ...drydock.ctx.config, ...config },
      drydock.ctx.log,
      () => services,
    )
    const responses = []
    for (const headers of headersOfEach)
      responses.push(await app.inject({ url: '/api/service/ping/', headers }))
    await app.close()
    return responses
  }

  test('answers 425 until it is ready', async () => {
    const [response] = await pings({}, undefined, [{}])
    expect([response.statusCode, response.json().code]).toEqual([425, 'starting'])
  })

  test('limits the rate of each caller apart', async () => {
    const responses = await pings({ rateLimit: 2 }, drydock.ctx, [{}, {}, {}, user.headers])
    expect(responses.map(({ statusCode }) => statusCode)).toEqual([200, 200, 429, 200])
    expect(Number(responses[2].headers['retry-after'])).toBeGreaterThan(0)
  })

  test('believes X-Forwarded-For only with TRUST_PROXY, and only its last entry', async () => {
    const forwarded = ['192.0.2.1', '192.0.2.2', '192.0.2.9, 192.0.2.2'].map((value) => ({
      'x-forwarded-for': value,
    }))
    const statuses = async (trustProxy) =>
      (await pings({ rateLimit: 1, trustProxy }, drydock.ctx, forwarded)).map(
        ({ statusCode }) => statusCode,
      )
    expect(await statuses(false)).toEqual([200, 429, 429])
    expect(await statuses(true)).toEqual([200, 200, 429])
  })
})
