import { expect, test } from 'vitest'
import { outgoingContent } from '../../apps/server/src/modules/issues/core/index.ts'
import { useTwoInstances } from '../../apps/server/test/support/connected.ts'
import { readSample } from '../support/samples.ts'

const two = useTwoInstances()

/** What the testers own of each finding, as stored. */
const findingsOf = ({ ctx }, { id }) => ctx.sql.query`
  SELECT i.name, i."totalScore", i."cvssScore", i."cvssVector", c.data, c.assets, i.source, i."ruleId"
  FROM issues i JOIN issue_contents c ON c."issueId" = i.id
  WHERE i."projectId" = ${id}::uuid ORDER BY i.number`

test('the findings of every report reach a customer unchanged but for their credentials', async () => {
  const { testers, customer } = await two.sides()
  for (const { file } of JSON.parse(readSample('scans', 'manifest.json'))) {
    const content = readSample('scans', file)
    if (content.length > 0) await testers.import(content, { source: file.slice(-60) })
  }
  await two.connect({ testers, customer })

  expect(await testers.status()).toMatchObject({ failures: [], delivery: { status: 'delivered' } })
  const sent = await findingsOf(two.testers, testers)
  expect(sent.length).toBeGreaterThan(100)
  expect(await findingsOf(two.customer, customer)).toEqual(
    sent.map((finding) => ({
      ...finding,
      ...outgoingContent(finding, finding),
      source: null,
      ruleId: null,
    })),
  )
}, 300_000)
