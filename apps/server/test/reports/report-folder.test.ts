import { randomBytes } from 'node:crypto'
import { expect, test } from 'vitest'
import { spoolReport, unspoolReport } from '../../src/modules/reports/render/report-folder.ts'
import { inTemporaryFolder } from '../../src/platform/temporary-folders.ts'

const throughFiles = (pictures) =>
  inTemporaryFolder('report', async (folder) => {
    const { report } = await spoolReport(
      { frame: {}, findings: [], hostNames: () => [], pictures },
      folder,
    )
    return unspoolReport(report).pictures
  })

test('each picture reaches the worker with its own bytes', async () => {
  const pictures = [7, 0, 3_000_000, 1].map((size) => ({
    id: `${size}`,
    content: randomBytes(size),
  }))
  const read = await throughFiles(pictures)
  expect(read.size).toBe(pictures.length)
  for (const { id, content } of pictures) expect(content.equals(read.get(id)), id).toBe(true)
})

test('a failure to read a picture fails the report', async () => {
  async function* pictures() {
    yield { id: 'first', content: randomBytes(7) }
    throw new Error('The database is gone')
  }
  await expect(throughFiles(pictures())).rejects.toThrow('The database is gone')
})
