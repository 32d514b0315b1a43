// The feeds know only the demo's made-up CVEs. They have no date, so any real file may replace them.
import type { FeedKind } from '@drydock/contracts'
import { feedContentOf, storeFeed } from '../modules/issues/intelligence/index.ts'
import type { Act } from './seed-project.ts'

export async function seedFeeds(act: Act) {
  const load = (kind: FeedKind, rows: Record<string, object>) =>
    storeFeed(act('admin', 4), {
      kind,
      date: undefined,
      isProvablyWhole: true,
      ...feedContentOf(new Map(Object.entries(rows))),
    })
  await load('epss', { 'CVE-2099-10002': { score: 0.06 }, 'CVE-2099-10004': { score: 0.003 } })
  await load('assessments', { 'CVE-2099-10004': { isAutomatable: false, isTotal: true } })
}
