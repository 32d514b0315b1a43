import { randomUUID } from 'node:crypto'
import type { Role } from '@drydock/contracts'
import type { User } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { unavailable } from '../../../platform/errors.ts'
import { readFollowedDns } from '../groups/index.ts'
import { readConfig } from './config.ts'
import { withDirectory, type Directory } from './connection.ts'
import { DirectoryFailure, during } from './failure.ts'
import { noteMissingGroups } from './missing-groups.ts'
import { findByLogin, type Person } from './people.ts'
import { readRoles } from './roles.ts'

/** A person, with the role that their groups give them; null if they are kept out. */
export type PersonWithRole = Person & { role: Role | null; followedGroups: Map<string, boolean> }

async function authenticate(
  ctx: Context,
  directory: Directory,
  login: string,
  password: string | undefined,
): Promise<PersonWithRole | undefined> {
  const person = await findByLogin(directory, login)
  const accepts = (dn: string, guess: string) =>
    during('signIn', async () => (await directory.checkPassword(dn, guess)).isAccepted)
  if (!person || password === undefined) {
    // The same round trips as for a wrong password.
    await accepts(`cn=${randomUUID()},${directory.config.baseDN}`, randomUUID())
    return undefined
  }
  if (!(await accepts(person.dn, password))) return undefined
  // The right password has just cleared a lock that had run out.
  if (person.isLocked && (await findByLogin(directory, login))?.isLocked !== false) return undefined

  const roles = await readRoles(directory, ctx.clock.now(), await readFollowedDns(ctx))
  await noteMissingGroups(ctx, directory.config, roles.missingGroups)
  if (roles.missingGroups.includes(directory.config.blockedGroupDN)) {
    throw unavailable(
      'Nobody can sign in through the directory until an admin corrects the LDAP settings. The admins have been told.',
    )
  }
  const { role } = await roles.standingOf(person)
  return { ...person, isLocked: false, role, followedGroups: await roles.followedGroupsOf(person) }
}

/** Who has this login and password, if there is a directory. With no password it only goes through the motions. */
export async function askDirectory(ctx: Context, login: string, password: string | undefined) {
  const config = await readConfig(ctx)
  try {
    return (
      config &&
      (await withDirectory(config, (directory) => authenticate(ctx, directory, login, password)))
    )
  } catch (err) {
    if (!(err instanceof DirectoryFailure)) throw err
    ctx.log.warn({ err, step: err.step }, 'The directory could not check a password')
    throw unavailable(
      'The directory cannot be reached, and no local account has this login and password. Try again later.',
    )
  }
}

export const directoryAccepts = async (ctx: Context, user: User, password: string) =>
  (await askDirectory(ctx, user.login, password))?.directoryId === user.directoryId
