import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { inserts, runAll, together } from '../../src/platform/database/bulk.ts'
import { createDatabase } from '../../src/platform/database/client.ts'
import { newId } from '../../src/platform/ids.ts'
import { describeError } from '../../src/platform/logger.ts'
import { openTestDatabase } from '../support/database.ts'
import { useDrydock } from '../support/drydock.ts'

const drydock = useDrydock()
let db, transaction

beforeAll(async () => {
  ;({ db, transaction } = drydock.ctx)
  await drydock.ctx.sql.execute`CREATE TABLE parents (id int PRIMARY KEY, text text)`
  await drydock.ctx.sql.execute`CREATE TABLE children (parent int REFERENCES parents)`
})

const parentIds = async () =>
  (await drydock.ctx.sql.query`SELECT id FROM parents ORDER BY id`).map(({ id }) => id)

test('plain SQL and Prisma share a transaction, and transactions at the same moment stay apart', async () => {
  const write = (id) =>
    transaction(async () => {
      await db.setting.create({ data: { key: `mark ${id}`, value: id } })
      await drydock.ctx.sql
        .execute`INSERT INTO parents SELECT value::int FROM settings WHERE key = ${`mark ${id}`}`
      if (id % 2 === 1) throw new Error('Rolled back')
    })
  await Promise.allSettled(Array.from({ length: 24 }, (_, id) => write(id)))

  expect(await parentIds()).toEqual(Array.from({ length: 12 }, (_, half) => half * 2))
  expect(await db.setting.count({ where: { key: { startsWith: 'mark' } } })).toBe(12)
  await drydock.ctx.sql.execute`DELETE FROM parents`
})

test('writes too large for one statement keep their order, and a failure among them undoes all', async () => {
  const parents = [1, 2, 3].map((id) => ({ id, text: String(id).repeat(4_500_000) }))
  const statementsFor = (children) =>
    together(inserts('parents', parents), inserts('children', children))
  const statements = []
  for await (const statement of statementsFor([{ parent: 3 }])) statements.push(statement)
  expect(statements).toHaveLength(2)

  await expect(
    transaction(() => runAll(drydock.ctx, statementsFor([{ parent: 4 }]))),
  ).rejects.toMatchObject({
    code: '23503',
  })
  expect(await parentIds()).toEqual([])

  await transaction(() => runAll(drydock.ctx, statementsFor([{ parent: 3 }])))
  expect(await parentIds()).toEqual([1, 2, 3])
})

test('a transaction that runs out of time writes nothing, not even afterwards', async () => {
  const { pool, close } = await openTestDatabase(drydock.ctx.log)
  onTestFinished(close)
  await pool.query('CREATE TABLE marks (id int)')
  const hasty = createDatabase(pool, 100)
  const late = hasty.transaction(async () => {
    await hasty.sql.execute`INSERT INTO marks VALUES (1)`
    await hasty.sql.execute`SELECT pg_sleep(0.4)`
    await hasty.sql.execute`INSERT INTO marks VALUES (2)`
  })
  await expect(late).rejects.toThrow('timed out')
  expect(await hasty.sql.query`SELECT id FROM marks`).toEqual([])
})

test("the log has a refused statement's code, and not the value that it quotes", async () => {
  const error = await drydock.ctx.sql.query`SELECT ${'a secret finding'}::uuid`.catch(
    (thrown) => thrown,
  )
  expect(error.message).toContain('a secret finding')
  expect(describeError(error).code).toBe('22P02')
  expect(JSON.stringify(describeError(error))).not.toContain('secret finding')
})

test('ids of one moment are valid, and sort in the order in which they were made', () => {
  const now = new Date()
  const ids = Array.from({ length: 5_000 }, () => newId(now))
  expect(ids.toSorted()).toEqual(ids)
  for (const id of ids)
    expect(id).toMatch(/^[\da-f]{8}-[\da-f]{4}-7[\da-f]{3}-8[\da-f]{3}-[\da-f]{12}$/)
})

test('ids of different moments do not tell how many were made between them', () => {
  const countIn = (id) => parseInt(id.slice(15, 18) + id.slice(20, 23), 16)
  const counts = Array.from({ length: 50 }, (_, moment) => countIn(newId(new Date(moment + 1))))
  expect(counts).not.toEqual(counts.toSorted((a, b) => a - b))
})
