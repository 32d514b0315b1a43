// A 150 MB Nessus file, and then the worst rescan: every host's evidence differs.
import { setTimeout as sleep } from 'node:timers/promises'
import { createProject, formWith } from '../client.mjs'
import { nessusFile } from '../files/nessus.mjs'
import { probed, report } from '../measure.mjs'

const BYTES = 150 * 2 ** 20

async function importFile(admin, projectId, form) {
  let result = await admin.upload(`/projects/${projectId}/imports/`, form)
  while (result.state === 'queued') {
    await sleep(500)
    result = await admin.get(`/projects/${projectId}/imports/${result.id}/`)
  }
  if (result.error) throw new Error(result.error)
}

export const largeFile =
  (shape, { wait }) =>
  async ({ admin, server }) => {
    const name = `150 MB Nessus file, ${shape}${wait ? '' : ', queued'}`
    const id = await createProject(admin, name)
    const runs = []
    for (const edition of [1, 2]) {
      const content = new Blob([...nessusFile(shape, BYTES, edition)])
      const form = await formWith(content, 'large.nessus', { wait: String(wait) })
      runs.push(
        await probed(
          () => importFile(admin, id, form),
          () => admin.get(`/projects/${id}/`),
        ),
      )
    }
    report(name, Math.max(...runs.map(({ ms }) => ms)), 'ms')
    report(
      `${name}, slowest other request`,
      Math.max(...runs.map(({ probe }) => probe.slowest)),
      'ms',
    )
    report(`${name}, peak memory`, server.peakMegabytes(), 'MB', { atMost: 600 })
    await admin.send('DELETE', `/projects/${id}/`)
  }
