// Works out a person's role from their groups, and from the groups that those are in.
import { comparableDn, ROLES, type LdapSettings, type Role } from '@drydock/contracts'
import { EqualityFilter, OrFilter } from 'ldapts'
import { distinct } from '../../../platform/collections.ts'
import type { Directory } from './connection.ts'
import { valuesOf } from './entries.ts'
import { during, groupIsMissing } from './failure.ts'
import { SID, type Person } from './people.ts'

export type Standing =
  { role: Role; refusal: null } | { role: null; refusal: 'blocked' | 'noGroup' }

export interface Roles {
  /** The configured groups that the directory does not show. */
  missingGroups: string[]
  /** Fails while the blocked group is missing, since anyone might be in it. */
  standingOf(person: Person): Promise<Standing>
  /** Whether they are in each of the groups that user groups follow. */
  followedGroupsOf(person: Person): Promise<Map<string, boolean>>
}

export const groupDnsOf = (settings: LdapSettings) =>
  distinct(
    [settings.blockedGroupDN, ...ROLES.map((role) => settings[`${role}GroupDN`])].filter(Boolean),
  )

const keyOf = (dn: string) => comparableDn(dn) ?? dn

/** A `uniqueMember` may end in a serial number, and then no search for the bare DN finds it. */
const withoutSerial = (member: string) => member.replace(/#'[01]*'B$/, '')

/** Groups often lie outside the users' base DN, so the whole tree that holds a DN is searched. */
async function readTrees(directory: Directory) {
  const root = await directory.read('', ['namingContexts'])
  const trees = root ? valuesOf(root, 'namingContexts') : []
  return (dn: string) => trees.find((tree) => keyOf(dn).endsWith(`,${keyOf(tree)}`))
}

async function loadRoles(directory: Directory, now: Date, followed: string[]): Promise<Roles> {
  const { config } = directory
  const groupOf = (role: Role) => config[`${role}GroupDN`]
  const configured = distinct([...groupDnsOf(config), ...followed])

  const uniqueMembers = new Map<string, Set<string>>()
  for (const dn of configured) {
    const group = await directory.read(dn, ['uniqueMember'])
    if (!group) continue
    uniqueMembers.set(dn, new Set(valuesOf(group, 'uniqueMember').map(withoutSerial).map(keyOf)))
  }
  const missingGroups = configured.filter((dn) => !uniqueMembers.has(dn))
  const treeOf = await readTrees(directory)
  const bases = distinct([...uniqueMembers.keys()].map((dn) => treeOf(dn) ?? dn))

  async function groupsListing(dn: string, uids: string[] = []): Promise<string[]> {
    const filters = [
      ...['member', 'uniqueMember'].map(
        (attribute) => new EqualityFilter({ attribute, value: dn }),
      ),
      ...uids.map((value) => new EqualityFilter({ attribute: 'memberUid', value })),
    ]
    const groups = configured.filter((group) => uniqueMembers.get(group)?.has(keyOf(dn)))
    for (const base of bases) {
      const found = await directory.search(base, {
        filter: new OrFilter({ filters }),
        attributes: ['1.1'],
      })
      groups.push(...found.map((group) => group.dn))
    }
    return groups
  }

  const knownParents = new Map<string, string[]>()

  async function parentsOf(groupDn: string): Promise<string[]> {
    let parents = knownParents.get(keyOf(groupDn))
    if (!parents) {
      const group = await directory.read(groupDn, ['memberOf'])
      parents = [...(group ? valuesOf(group, 'memberOf') : []), ...(await groupsListing(groupDn))]
      knownParents.set(keyOf(groupDn), parents)
    }
    return parents
  }

  async function withAncestors(groups: string[]): Promise<Set<string>> {
    const seen = new Set<string>()
    // The loop also visits what it appends.
    const queue = [...groups]
    for (const group of queue) {
      if (seen.has(keyOf(group))) continue
      seen.add(keyOf(group))
      queue.push(...(await parentsOf(group)))
    }
    return seen
  }

  const knownPrimaryGroups = new Map<string, string[]>()

  /** One DN, or none. */
  async function primaryGroupOf({ dn, primaryGroupSid: value }: Person): Promise<string[]> {
    if (!value) return []
    let groups = knownPrimaryGroups.get(value.toString('hex'))
    if (!groups) {
      const found = await directory.search(treeOf(dn) ?? config.baseDN, {
        filter: new EqualityFilter({ attribute: SID, value }),
        attributes: ['1.1'],
      })
      groups = found.map((group) => group.dn)
      knownPrimaryGroups.set(value.toString('hex'), groups)
    }
    return groups
  }

  /**
   * A primary group usually holds the whole company. So it gives access only where it is named
   * itself, while it blocks through nested groups too.
   */
  async function allGroupsOf(person: Person): Promise<Set<string>> {
    if (configured.length === 0) return new Set()
    const listing = await groupsListing(person.dn, person.uids)
    const groups = await withAncestors([...person.memberOf, ...listing])
    const primary = await primaryGroupOf(person)
    for (const dn of primary) groups.add(keyOf(dn))
    const blocked = keyOf(config.blockedGroupDN)
    if (blocked && (await withAncestors(primary)).has(blocked)) groups.add(blocked)
    return groups
  }

  return {
    missingGroups,
    async standingOf(person) {
      if (missingGroups.includes(config.blockedGroupDN)) throw groupIsMissing(config.blockedGroupDN)
      const groups = await during('groups', () => allGroupsOf(person))
      const isIn = (dn: string) => dn !== '' && groups.has(keyOf(dn))
      const isExpired = person.expires !== null && person.expires <= now
      if (person.isDisabled || isExpired || isIn(config.blockedGroupDN))
        return { role: null, refusal: 'blocked' }
      if (!ROLES.some(groupOf)) return { role: 'readonly', refusal: null }
      const role = ROLES.find((each) => isIn(groupOf(each)))
      return role ? { role, refusal: null } : { role: null, refusal: 'noGroup' }
    },
    async followedGroupsOf(person) {
      if (followed.length === 0) return new Map()
      const groups = await during('groups', () => allGroupsOf(person))
      return new Map(followed.map((dn) => [dn, groups.has(keyOf(dn))]))
    },
  }
}

export const readRoles = (directory: Directory, now: Date, followed: string[] = []) =>
  during('groups', () => loadRoles(directory, now, followed))
