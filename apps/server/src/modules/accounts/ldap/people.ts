// Finds people in the directory. Filters are built as objects, so a login is never read as syntax.
import { comparableDn, decodeFilterText, isEmail } from '@drydock/contracts'
import {
  AndFilter,
  EqualityFilter,
  FilterParser,
  PresenceFilter,
  type Entry,
  type Filter,
} from 'ldapts'
import { loginKeyOf } from '../users/index.ts'
import { accountStateOf, STATE_ATTRIBUTES, type AccountState } from './account-state.ts'
import type { DirectoryConfig } from './config.ts'
import type { Directory } from './connection.ts'
import { rawValuesOf, valuesOf } from './entries.ts'
import { during } from './failure.ts'

export interface Person extends AccountState {
  /** Survives a move or a new name, where the directory has such an id. */
  directoryId: string
  dn: string
  logins: string[]
  profile: { login: string; firstName: string; lastName: string; email: string | null }
  /** What a `memberUid` would call them. */
  uids: string[]
  memberOf: string[]
  /** Active Directory lists nobody in their primary group, which is mostly Domain Users. */
  primaryGroupSid: Buffer | undefined
}

const GUID = 'objectGUID'
export const SID = 'objectSid'
const UUID = 'entryUUID'
const NAME_LENGTH = 64

function directoryIdOf(entry: Entry): string {
  const [guid] = rawValuesOf(entry, GUID)
  if (guid) return `${GUID}:${Buffer.from(guid).toString('hex')}`
  const [uuid] = valuesOf(entry, UUID)
  return uuid ? `${UUID}:${uuid}` : `dn:${comparableDn(entry.dn) ?? entry.dn}`
}

function filterForId(directoryId: string): Filter | undefined {
  const [attribute, value = ''] = directoryId.split(':')
  if (attribute === GUID) return new EqualityFilter({ attribute, value: Buffer.from(value, 'hex') })
  return attribute === UUID ? new EqualityFilter({ attribute, value }) : undefined
}

/** A SID is that of the domain, and then a number of four bytes. */
function primaryGroupSidOf(entry: Entry): Buffer | undefined {
  const [own] = rawValuesOf(entry, SID)
  const [number] = valuesOf(entry, 'primaryGroupID')
  if (!own || !number) return undefined
  const sid = Buffer.from(own)
  sid.writeUInt32LE(Number(number), sid.length - 4)
  return sid
}

function personOf(config: DirectoryConfig, entry: Entry): Person {
  const first = (attribute: string) => valuesOf(entry, attribute)[0] ?? ''
  const name = (attribute: string) => first(attribute).slice(0, NAME_LENGTH).toWellFormed()
  const logins = valuesOf(entry, config.loginAttribute)
  const uids = valuesOf(entry, 'uid')
  return {
    directoryId: directoryIdOf(entry),
    dn: entry.dn,
    logins,
    profile: {
      login: first(config.loginAttribute),
      firstName: name(config.firstNameAttribute),
      lastName: name(config.lastNameAttribute),
      email: valuesOf(entry, config.emailAttribute).find(isEmail) ?? null,
    },
    uids: uids.length > 0 ? uids : logins,
    memberOf: valuesOf(entry, 'memberOf'),
    primaryGroupSid: primaryGroupSidOf(entry),
    ...accountStateOf(entry),
  }
}

export function findPeople(directory: Directory, narrowing?: Filter): Promise<Person[]> {
  const { config } = directory
  const { loginAttribute, firstNameAttribute, lastNameAttribute, emailAttribute } = config
  return during('search', async () => {
    const filters = [
      new EqualityFilter({ attribute: 'objectClass', value: config.objectClass }),
      FilterParser.parseString(decodeFilterText(config.userFilter)),
      narrowing ?? new PresenceFilter({ attribute: loginAttribute }),
    ]
    const profile = [loginAttribute, firstNameAttribute, lastNameAttribute, emailAttribute]
    const entries = await directory.search(config.baseDN, {
      filter: new AndFilter({ filters }),
      attributes: [
        ...profile,
        ...STATE_ATTRIBUTES,
        'uid',
        'memberOf',
        'primaryGroupID',
        UUID,
        GUID,
        SID,
      ],
      explicitBufferAttributes: [GUID, SID],
    })
    return entries.map((entry) => personOf(config, entry)).filter(({ profile }) => profile.login)
  })
}

/** Nobody, if two entries have this login. */
export async function findByLogin(directory: Directory, login: string) {
  const filter = new EqualityFilter({ attribute: directory.config.loginAttribute, value: login })
  // A directory matches more spellings than we do, and each would be throttled apart.
  const people = (await findPeople(directory, filter)).filter(({ logins }) =>
    logins.some((each) => loginKeyOf(each) === loginKeyOf(login)),
  )
  return people.length === 1 ? people[0] : undefined
}

/** `login` is the last known one, for a directory that has no stable ids. */
export async function findById(directory: Directory, directoryId: string, login: string) {
  const filter = filterForId(directoryId)
  const [person] = filter
    ? await findPeople(directory, filter)
    : [await findByLogin(directory, login)]
  return person?.directoryId === directoryId ? person : undefined
}
