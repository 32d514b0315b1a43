import { scoreCvssVector } from '@drydock/contracts/cvss'
import { beforeAll, describe, expect, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'

const drydock = useDrydock()
let admin

beforeAll(async () => {
  admin = await drydock.bot('admin')
})

describe('the finding library', () => {
  const search = (q) => admin.ok('listFindingTemplates', { query: { q } })

  test('starts with common findings, whose scores are those of their vectors', async () => {
    const templates = await search('')
    expect(templates.length).toBeGreaterThanOrEqual(20)
    expect(
      templates.filter(
        ({ cvssVector, cvssScore }) =>
          cvssVector && scoreCvssVector(cvssVector).score !== cvssScore,
      ),
    ).toEqual([])
    expect(await search('cwe-89 QUERY')).toMatchObject([
      { name: 'SQL injection', totalScore: 4, author: null },
    ])
  })

  test('keeps text and scores, but no attachment, asset or request', async () => {
    const description = `Seen ![shot](/api/files/${crypto.randomUUID()}/)here, see [advice](https://example.com).`
    const saved = await admin.ok('createFindingTemplate', {
      body: {
        name: 'Own finding',
        criticalityScore: 3,
        probabilityScore: 2,
        data: { description },
      },
    })
    expect(saved).toMatchObject({
      totalScore: 3,
      data: { description: 'Seen here, see [advice](https://example.com).' },
    })
    for (const extra of [
      { assets: [{ ip: '192.0.2.1' }] },
      { data: { requests: [{ request: 'GET /' }] } },
    ]) {
      expect(
        (await admin.call('createFindingTemplate', { body: { name: 'x', ...extra } })).status,
      ).toBe(400)
    }

    const params = { templateID: saved.id }
    expect(
      await admin.ok('replaceFindingTemplate', { params, body: { name: 'Own finding' } }),
    ).toMatchObject({ totalScore: null })
    await admin.ok('deleteFindingTemplate', { params })
    expect(await search('own finding')).toEqual([])
  })

  test('lets only the author or an admin rewrite or delete a template', async () => {
    const author = await drydock.user({ role: 'editor' })
    const other = await drydock.user({ role: 'editor' })
    const own = await author.ok('createFindingTemplate', { body: { name: 'Guarded' } })
    const [builtIn] = await search('cwe-89 query')
    const body = { name: 'Guarded, reworded' }
    for (const { id: templateID } of [own, builtIn]) {
      const params = { templateID }
      expect((await other.call('replaceFindingTemplate', { params, body })).status).toBe(403)
      expect((await other.call('deleteFindingTemplate', { params })).status).toBe(403)
    }
    const seenBy = (user) => user.ok('listFindingTemplates', { query: { q: 'guarded' } })
    expect(await seenBy(other)).toMatchObject([
      { name: 'Guarded', can: { edit: false, delete: false } },
    ])

    // An admin's correction does not take it from its author.
    const params = { templateID: own.id }
    await admin.ok('replaceFindingTemplate', { params, body })
    expect(await seenBy(author)).toMatchObject([
      { ...body, author: { id: author.id }, can: { edit: true, delete: true } },
    ])
    await author.ok('replaceFindingTemplate', { params, body })
    await author.ok('deleteFindingTemplate', { params })
    expect(await seenBy(admin)).toEqual([])
  })

  test('takes the longest text that is full of unfinished links', async () => {
    const data = {
      impact: '\\['.repeat(100_000),
      description: `[](${'/api/files/'.repeat(18_000)}`,
    }
    const saved = await admin.ok('createFindingTemplate', { body: { name: 'Brackets', data } })
    expect(saved.data).toMatchObject(data)
  })

  test('can be read, but not added to, without its licence', async () => {
    await drydock.usePlan('community')
    expect((await admin.call('createFindingTemplate', { body: { name: 'x' } })).status).toBe(461)
    expect(await search('redirect')).not.toEqual([])
  })
})
