import type { LdapTestResult } from '@drydock/contracts'
import type { Context } from '../../../platform/context.ts'
import { findByLogin as findAccount } from '../users/index.ts'
import type { DirectoryConfig } from './config.ts'
import { withDirectory, type Directory } from './connection.ts'
import { valuesOf } from './entries.ts'
import { DirectoryFailure, during, groupIsMissing } from './failure.ts'
import { findByLogin, findPeople, type Person } from './people.ts'
import { groupDnsOf, readRoles } from './roles.ts'

const LISTED = 50
const FOLDER_CLASSES = /^(organizationalUnit|container|domain)$/i

interface Trial {
  username?: string
  password?: string
}

async function findCandidates(directory: Directory, username?: string): Promise<Person[]> {
  if (username === undefined) {
    const people = await findPeople(directory)
    if (people.length > 0)
      return people.toSorted((a, b) => a.profile.login.localeCompare(b.profile.login))
    throw new DirectoryFailure(
      'search',
      'No entry below the base DN has the object class, the login attribute and a match for the user filter.',
    )
  }
  const person = await findByLogin(directory, username)
  if (person) return [person]
  throw new DirectoryFailure('search', 'No single user has the login {username}.', { username })
}

/** One named as the blocked group, such as `OU=Leavers`, would block nobody. */
async function refuseFolders(directory: Directory) {
  for (const dn of groupDnsOf(directory.config)) {
    const entry = await directory.read(dn, ['objectClass'])
    if (entry && valuesOf(entry, 'objectClass').some((name) => FOLDER_CLASSES.test(name))) {
      throw new DirectoryFailure(
        'groups',
        '{dn} is a folder of the directory and has no members. Name a group.',
        { dn },
      )
    }
  }
}

/** Takes the steps of a sign-in, and reports the first that fails along with what was found so far. */
export async function tryConfig(
  ctx: Context,
  config: DirectoryConfig,
  { username, password }: Trial,
): Promise<LdapTestResult> {
  const found: Pick<LdapTestResult, 'total' | 'users'> = { total: 0, users: [] }

  async function takeSteps(directory: Directory) {
    const people = await findCandidates(directory, username)
    found.total = people.length
    const roles = await readRoles(directory, ctx.clock.now())
    for (const person of people.slice(0, LISTED)) {
      const { login: userLogin, email: userEmail, ...names } = person.profile
      const isLocal = (await findAccount(ctx, userLogin))?.directoryId === null
      const standing = isLocal
        ? ({ role: null, refusal: 'localAccount' } as const)
        : await roles.standingOf(person)
      found.users.push({ dn: person.dn, userLogin, userEmail, ...names, ...standing })
    }
    const [dn] = roles.missingGroups
    if (dn) throw groupIsMissing(dn)
    await during('groups', () => refuseFolders(directory))
    const [person] = people
    if (!person || username === undefined || password === undefined) return
    const { isAccepted, cause } = await during('signIn', () =>
      directory.checkPassword(person.dn, password),
    )
    if (isAccepted) return
    throw new DirectoryFailure(
      'signIn',
      cause ?? 'The directory refused the password of {username}.',
      { username },
    )
  }

  try {
    await withDirectory(config, takeSteps)
    return { ok: true, failedStep: null, detail: null, detailPhrase: null, ...found }
  } catch (error) {
    if (!(error instanceof DirectoryFailure)) throw error
    return {
      ok: false,
      failedStep: error.step,
      detail: error.message,
      detailPhrase: error.phrase,
      ...found,
    }
  }
}
