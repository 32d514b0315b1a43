import { SLA_KEYS } from '../../packages/contracts/src/index.ts'
import { expectCount, report, reportTimes, sample, timed } from '../measure.mjs'
import { inTurn } from './reads.mjs'

/** Walks the member's issues, and gives them the other status on each round. */
export function changeStatus(client, { issueIds }, run) {
  const status = inTurn(['retest_required', 'new_issue'], Math.floor(run / issueIds.length))
  return client.patch(`/issues/${inTurn(issueIds, run)}/`, { status })
}

export async function changes({ admin, as, settle, cast: { large, largest, editor } }) {
  const client = as(editor)
  const single = await sample(200, (run) => changeStatus(client, editor, run))
  reportTimes('A status change', single, { median: 15 })

  const setStatus = (status) =>
    admin.post(`/projects/${large.id}/issues/bulk/`, { filter: {}, change: { status } })
  await setStatus('fix_confirmed')
  await settle()
  const reopening = await timed(async () =>
    expectCount('Changed', (await setStatus('new_issue')).changed, large.size),
  )
  report('Status change of 10,000', reopening, 'ms', { atMost: 1_500 })

  const days = Object.fromEntries(SLA_KEYS.map((key) => [key, 11]))
  async function timeRecalculation({ id, size }) {
    await settle()
    return timed(async () => {
      const body = { ...days, recalculateSLAForIssues: true }
      const { recalculated } = await admin.post(`/projects/${id}/sla/`, body)
      expectCount('Recalculated', recalculated, size)
    })
  }
  const recalculation = await timeRecalculation(large)
  report('SLA recalculation of 10,000', recalculation, 'ms', { atMost: 1_500 })

  await settle()
  const change = { filter: {}, change: { status: 'retest_required' } }
  const tenfold = await timed(() => admin.post(`/projects/${largest.id}/issues/bulk/`, change))
  const growth = (1.2 * largest.size) / large.size
  report('Status change of the largest project', tenfold, 'ms', { atMost: growth * reopening })
  report('SLA recalculation of the largest project', await timeRecalculation(largest), 'ms', {
    atMost: growth * recalculation,
  })
}
