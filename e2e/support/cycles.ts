// Changes that can be taken back. Each moves a project of its own between two states, and whatever
// happens to the server, the project must be in one of them.
import { setTimeout } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { expect } from 'vitest'
import { attach, PNG } from '../../apps/server/test/support/files.ts'
import { hostsNamed, placesFor } from '../../apps/server/test/support/places.ts'
import { newProject } from '../../apps/server/test/support/projects.ts'
import { nessusReport } from '../../apps/server/test/support/reports.ts'

const PAUSE_MS = 100
const HOSTS = Array.from({ length: 20 }, (_, at) => `host-${at}`)

async function rescanAndUndo(admin, project) {
  const { params } = project
  const found = (plugin, hosts) => hosts.map((host) => ({ host, plugin }))
  const scan = (...items) =>
    project.import(nessusReport(items.flat()), { source: 'weekly', closeMissing: true })
  await scan(found(1, HOSTS), found(2, HOSTS))
  return [
    () => scan(found(2, HOSTS.slice(10)), found(3, HOSTS)),
    async () => {
      const { id } = (await admin.ok('listImports', { params })).find(({ canUndo }) => canUndo)
      await admin.ok('undoImport', { params: { ...params, importID: id } })
    },
  ]
}

async function trashAndRestore(admin, project) {
  const { params } = project
  const issues = []
  for (const name of ['First', 'Second', 'Third']) {
    const issue = await project.write({ name, assets: hostsNamed(...HOSTS) })
    await attach(admin, issue, PNG)
    issues.push(issue.id)
  }
  return [
    () => admin.ok('deleteProjectIssues', { params, body: { issues } }),
    () => admin.ok('restoreFromProjectTrash', { params, body: { issues } }),
  ]
}

async function splitAndMerge(admin, project) {
  const places = placesFor(admin)
  const issue = await project.write({ assets: hostsNamed(...HOSTS) })
  return [
    () => places.split(issue, HOSTS.slice(10)),
    async () =>
      places.merge(issue, ...(await project.issues()).filter(({ id }) => id !== issue.id)),
  ]
}

async function stateOf(admin, project) {
  const { total, items } = await project.page({ sort: 'number' })
  const issues = []
  for (const issue of items) {
    const { name, status, attachments } = await project.read(issue)
    const places = (await placesFor(admin).list(issue)).map((one) => `${one.hostname} ${one.state}`)
    issues.push({
      name,
      status,
      files: attachments.map(({ sha256 }) => sha256),
      places: new Set(places),
    })
  }
  return { total, issues }
}

async function createCycle(admin, setUp) {
  const project = await newProject(admin)
  const steps = await setUp(admin, project)
  const states = []
  for (const step of steps) {
    states.push(await stateOf(admin, project))
    await step()
  }
  expect(states[0]).not.toEqual(states[1])
  let [at, isInDoubt] = [0, false]

  const cycle = {
    name: setUp.name,
    acknowledged: 0,

    /** Goes on until the server is gone. */
    async run() {
      try {
        for (; ; cycle.acknowledged++) {
          isInDoubt = true
          await steps[at]()
          ;[at, isInDoubt] = [1 - at, false]
          await setTimeout(PAUSE_MS)
        }
      } catch (error) {
        // A request that found no server has done nothing.
        if (error.message.includes('ECONNREFUSED')) isInDoubt = false
        else if (!/ECONNRESET|EPIPE/.test(error.code ?? error.message)) throw error
      }
    },

    /** Only a step that was cut off may or may not have been done. */
    async expectWhole() {
      const state = await stateOf(admin, project)
      expect(isInDoubt ? states : [states[at]], cycle.name).toContainEqual(state)
      at = isDeepStrictEqual(state, states[0]) ? 0 : 1
    },
  }
  return cycle
}

export const createCycles = (admin) =>
  Promise.all(
    [rescanAndUndo, trashAndRestore, splitAndMerge].map((setUp) => createCycle(admin, setUp)),
  )
