import { report, sample } from '../measure.mjs'

export async function download(client, route, body) {
  let bytes = 0
  for await (const chunk of await client.send('POST', route, body)) bytes += chunk.length
  return bytes
}

export async function csv({ admin, server, cast: { large, largest } }) {
  const exports = [
    ['CSV of 10,000', large, 600],
    ['CSV of the largest project', largest, 6_000],
  ]
  for (const [name, { id }, atMost] of exports) {
    const { median } = await sample(3, () => download(admin, '/issues/export/', { projectID: id }))
    report(name, median, 'ms', { atMost })
    report(`${name}, peak memory so far`, server.peakMegabytes(), 'MB')
  }
}
