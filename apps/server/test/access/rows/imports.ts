import { sarifReport } from '../../support/reports.ts'
import { MARKER } from '../world.ts'

const report = sarifReport([{ rule: MARKER }])

const withImportOf = async (world, project) =>
  world.inProject({ params: { importID: (await project.import(report, { source: MARKER })).id } })

const readsOneImport = {
  rule: 'importReaders',
  input: (world) => withImportOf(world, world.project),
  wrongParent: async (world) => withImportOf(world, await world.otherProject()),
}

const TOKEN = { name: MARKER, scope: 'import' }

async function withTokenOf(world, { params }) {
  const { id } = await world.callers.owner.ok('createProjectToken', { params, body: TOKEN })
  return world.inProject({ params: { tokenID: id } })
}

const REPOSITORY = { url: `https://github.com/example/${MARKER}`, branch: 'main' }

async function withSource(world) {
  await withImportOf(world, world.project)
  return world.inProject({ body: { name: MARKER, expectedDays: 7, repository: REPOSITORY } })
}

export const importRows = {
  listImportFormats: { rule: 'signedIn' },
  listImportProjects: { rule: 'signedIn' },
  updateSource: { rule: 'projectEditors', input: withSource },
  listIssueRepositories: {
    rule: 'issueReaders',
    input: async (world) => {
      await world.callers.owner.ok('updateSource', await withSource(world))
      return world.onIssue()
    },
  },
  createProjectToken: {
    rule: 'projectOwner',
    status: 201,
    input: (world) => world.inProject({ body: TOKEN }),
  },
  listProjectTokens: {
    rule: 'projectOwner',
    input: async (world) => {
      await withTokenOf(world, world.project)
      return world.inProject()
    },
  },
  revokeProjectToken: {
    rule: 'projectOwner',
    status: 204,
    input: (world) => withTokenOf(world, world.project),
    wrongParent: async (world) => withTokenOf(world, await world.otherProject()),
  },
  importScan: {
    rule: 'projectEditors',
    input: (world) => world.inProject({ file: { content: report } }),
  },
  previewImport: {
    rule: 'projectEditors',
    reads: true,
    input: (world) => world.inProject({ file: { content: 'Title,Status\nWeak login,Open\n' } }),
  },
  listImports: { rule: 'importReaders', input: (world) => withImportOf(world, world.project) },
  listSources: { rule: 'importReaders', input: (world) => withImportOf(world, world.project) },
  undoImport: { ...readsOneImport, rule: 'projectEditors' },
  getImport: readsOneImport,
  compareImport: readsOneImport,
}
