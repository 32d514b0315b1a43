import { expect, test } from 'vitest'
import { useDrydock } from '../../apps/server/test/support/drydock.ts'
import { newProject } from '../../apps/server/test/support/projects.ts'
import { readSample } from '../support/samples.ts'

const drydock = useDrydock()

const reports = JSON.parse(readSample('scans', 'manifest.json')).filter(
  ({ format, file }) => ['sarif', 'nessus'].includes(format) && !file.endsWith('.csv'),
)

test.each(reports)(
  '$file imports whole, and only once',
  async ({ file, format, records, mustMention = [] }) => {
    const project = await newProject(await drydock.bot())
    const content = readSample('scans', file)
    const result = await project.import(content)
    expect(result).toMatchObject({ format, records })

    const issues = await project.issues()
    const text = JSON.stringify(await Promise.all(issues.map(project.read)))
    expect(issues).toHaveLength(result.findings)
    for (const mention of mustMention) expect(text).toContain(mention)

    expect(await project.import(content)).toMatchObject({
      unchanged: result.findings,
      created: 0,
      updated: 0,
    })
    expect(await project.issues()).toEqual(issues)
  },
)
