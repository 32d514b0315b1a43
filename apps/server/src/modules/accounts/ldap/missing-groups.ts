// A group that was moved or renamed seems to have no members, so the admins are told of it.
import type { LdapSettings } from '@drydock/contracts'
import { z } from 'zod'
import type { Context } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { emit } from '../../../platform/events.ts'
import { storedSetting } from '../../../platform/settings.ts'
import { groupDnsOf } from './roles.ts'

const lastMissing = storedSetting('ldapMissingGroups', z.array(z.string()))

const readLastMissing = async (ctx: Context) => (await lastMissing.read(ctx)) ?? []

/** Leaves out those that the settings no longer name. */
export const readMissingGroups = async (ctx: Context, settings: LdapSettings) =>
  (await readLastMissing(ctx)).filter((dn) => groupDnsOf(settings).includes(dn))

export const forgetMissingGroups = (ctx: Context) => lastMissing.clear(ctx)

/** Tells of a group once, until it has been found again. */
export async function noteMissingGroups(
  caller: Context,
  settings: LdapSettings,
  missing: string[],
) {
  if (missing.length === 0 && (await readLastMissing(caller)).length === 0) return
  // Whoever happened to sign in did not cause it, and may be an admin who must hear of it.
  const ctx: Context = { ...caller, actor: { kind: 'system' } }
  await ctx.transaction(async () => {
    await takeLock(ctx, 'ldap missing groups')
    const known = await readLastMissing(ctx)
    await lastMissing.write(ctx, missing)
    for (const dn of missing.filter((each) => !known.includes(each)))
      await emit(ctx, 'ldap.group_missing', { dn, stopsSignIn: dn === settings.blockedGroupDN })
  })
}
