import { sarifReport } from '../../support/reports.ts'
import { MARKER } from '../world.ts'

const report = sarifReport([{ rule: MARKER }])

const withImportOf = async (world, project) =>
  world.inProject({ params: { importID: (await project.import(report, { source: MARKER })).id } })

export const importRows = {
  importScan: {
    rule: 'projectEditors',
    input: (world) => world.inProject({ file: { content: report } }),
  },
  listImports: { rule: 'projectStaff', input: (world) => withImportOf(world, world.project) },
  getImport: {
    rule: 'projectStaff',
    input: (world) => withImportOf(world, world.project),
    wrongParent: async (world) => withImportOf(world, await world.otherProject()),
  },
}
