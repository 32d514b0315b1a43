import { report, reportTimes, sample } from '../measure.mjs'
import { timeImports } from './imports.mjs'
import { filteredPage } from './reads.mjs'

export async function embedded(stage) {
  const { admin, cast } = stage
  const page = await sample(100, (run) => filteredPage(admin, cast.typical.id, run))
  reportTimes('Embedded: filtered page in a project of 5,000', page, { p95: 50 })
  const dashboard = await sample(20, () => admin.get('/dashboard/'))
  reportTimes('Embedded: dashboard of all projects', dashboard, { p95: 200 })
  report('Embedded: import of 10,000', (await timeImports(stage)).first, 'ms', { atMost: 6_000 })
}
