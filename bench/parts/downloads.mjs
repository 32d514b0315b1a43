// Ten downloads at once of each kind of stored file, of 24 MB.
import { createHash, randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import sharp from 'sharp'
import { p, wordFile } from '../../apps/server/test/support/documents.ts'
import { createProject, formWith } from '../client.mjs'
import { expectCount, report, timed } from '../measure.mjs'

const BYTES = 24 * 2 ** 20
const AT_ONCE = 10
const IDLE_MS = 3_000

const digestOf = (content) => createHash('sha256').update(content).digest('hex')

/** By kind: its route and its checksum. */
const stored = {}

async function prepare({ admin }) {
  const id = await createProject(admin, 'Large files')
  const issue = await admin.post(`/projects/${id}/issues/`, { name: 'With a large picture' })
  // Noise, which nothing can compress.
  const raw = { width: 4_096, height: BYTES / 4_096 / 3, channels: 3 }
  const picture = await sharp(randomBytes(BYTES), { raw }).png({ compressionLevel: 0 }).toBuffer()
  const file = await admin.upload(
    `/issues/${issue.id}/attachments/`,
    await formWith(picture, 'noise.png'),
  )
  stored.attachment = [`/files/${file.id}/`, digestOf(picture)]

  const version = await admin.post(`/report/${id}/versions/`, { label: '1.0', format: 'docx' })
  stored['report version'] = [`/report/${id}/versions/${version.id}/file/`, version.sha256]

  const template = wordFile(p('{{project.name}}'), {
    more: { 'filler.txt': randomBytes(BYTES).toString('base64') },
  })
  const { templateId } = await admin.upload(
    '/report_template/',
    await formWith(template, 'Large.docx', {}, 'template'),
  )
  stored.template = [`/report_template/${templateId}/`, digestOf(template)]
}

const measure =
  (kind) =>
  async ({ admin, server }) => {
    const [route, sha256] = stored[kind]
    async function download() {
      const hash = createHash('sha256')
      for await (const chunk of await admin.send('GET', route)) hash.update(chunk)
      expectCount(`The ${kind}'s checksum`, hash.digest('hex'), sha256)
    }
    await sleep(IDLE_MS)
    const idle = server.megabytes()
    server.forgetPeak()
    const name = `Ten downloads of 24 MB (${kind})`
    report(name, await timed(() => Promise.all(Array.from({ length: AT_ONCE }, download))), 'ms')
    report(`${name}, memory above idle`, server.peakMegabytes() - idle, 'MB', { atMost: 100 })
  }

/** Each step gets a server of its own. */
export const downloads = [prepare, ...['attachment', 'report version', 'template'].map(measure)]
