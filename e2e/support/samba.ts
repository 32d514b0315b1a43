import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { Attribute, Change, Client } from 'ldapts'
import { afterAll, beforeAll, vi } from 'vitest'
import { useNetworkNamespace } from './network-namespace.ts'
import { useAuthority } from '../../apps/server/test/support/authority.ts'

export const DOMAIN = 'DC=corp,DC=example,DC=test'
export const REALM = 'corp.example.test'

export const passwordOf = (login) => `The password, no. ${login.length}`
export const personDn = (name) => `CN=${name},OU=Staff,${DOMAIN}`
export const groupDn = (name) => `CN=${name},OU=Groups,${DOMAIN}`

/** The value of `unicodePwd` that sets a password. */
export const quoted = (password) => Buffer.from(`"${password}"`, 'utf16le')

const PORTS = { ldap: 389, ldaps: 636, globalCatalog: 3269 }
const NORMAL_ACCOUNT = '512'

/** Runs Samba as the controller of a new Active Directory domain, for the tests of one file. */
export function useSamba() {
  const folder = mkdtempSync(join(tmpdir(), 'drydock-samba-'))
  const configFile = join(folder, 'etc', 'smb.conf')
  afterAll(() => rmSync(folder, { recursive: true }))
  const network = useNetworkNamespace()
  const authority = useAuthority()
  const caCertificate = readFileSync(authority.file, 'utf8')

  function tool(...args) {
    const [program, ...rest] = [...network.enter, 'samba-tool', ...args]
    return promisify(execFile)(program, rest)
  }

  async function provision() {
    const { keyFile, certFile } = authority.issue('dc', 'IP:127.0.0.1')
    chmodSync(keyFile, 0o600)
    const options = {
      'server services': 'ldap',
      interfaces: '127.0.0.1',
      'bind interfaces only': 'yes',
      'tls keyfile': keyFile,
      'tls certfile': certFile,
      'tls cafile': authority.file,
      'pid directory': folder,
      'ncalrpc dir': join(folder, 'ncalrpc'),
      'log file': join(folder, 'log'),
    }
    // Without a file of its own, it reads the machine's.
    const empty = join(folder, 'empty.conf')
    writeFileSync(empty, '')
    await tool(
      ...'domain provision --server-role=dc --dns-backend=SAMBA_INTERNAL --host-name=dc'.split(' '),
      `--configfile=${empty}`,
      `--targetdir=${folder}`,
      `--realm=${REALM}`,
      '--domain=CORP',
      `--adminpass=${passwordOf('Administrator')}`,
      ...Object.entries(options).map(([name, value]) => `--option=${name}=${value}`),
    )
  }

  async function asAdministrator(work) {
    const url = `ldaps://127.0.0.1:${samba.ports.ldaps}`
    const client = new Client({ url, tlsOptions: { ca: caCertificate } })
    try {
      await client.bind(`Administrator@${REALM}`, passwordOf('Administrator'))
      return await work(client)
    } finally {
      await client.unbind()
    }
  }

  const samba = {
    ports: {},
    server: undefined,
    asAdministrator,
    add: (dn, attributes) => asAdministrator((client) => client.add(dn, attributes)),
    change: (dn, operation, type, ...values) =>
      asAdministrator((client) =>
        client.modify(dn, new Change({ operation, modification: new Attribute({ type, values }) })),
      ),
    read: (dn, attribute) =>
      asAdministrator(async (client) => {
        const found = await client.search(dn, { scope: 'base', attributes: [attribute] })
        return found.searchEntries[0][attribute]
      }),

    addPerson: (login, attributes = {}, dn = personDn(login)) =>
      samba.add(
        dn,
        Object.entries({
          objectClass: 'user',
          sAMAccountName: login,
          userPrincipalName: `${login}@${REALM}`,
          unicodePwd: quoted(passwordOf(login)),
          userAccountControl: NORMAL_ACCOUNT,
          ...attributes,
        }).map(([type, value]) => new Attribute({ type, values: [value] })),
      ),

    addGroup: (name, ...member) =>
      samba.add(groupDn(name), { objectClass: 'group', ...(member.length > 0 && { member }) }),

    /** Drydock's settings for this domain, with an ordinary account to search it. */
    settings: () => ({
      protocol: 'ldaps',
      host: '127.0.0.1',
      port: samba.ports.ldaps,
      caCertificate,
      adminLogin: `drydock@${REALM}`,
      adminPassword: passwordOf('drydock'),
      baseDN: DOMAIN,
      objectClass: 'user',
      userFilter: '(objectCategory=person)',
      loginAttribute: 'sAMAccountName',
      firstNameAttribute: 'givenName',
      lastNameAttribute: 'sn',
      emailAttribute: 'mail',
    }),

    async start() {
      // It ends when its input closes, so it cannot outlive the tests.
      samba.server = network.start(['samba', '--interactive', '--model=single', '-s', configFile], {
        stdio: ['pipe', 'ignore', 'inherit'],
      })
      await vi.waitFor(() => asAdministrator(() => {}), { timeout: 60_000, interval: 250 })
    },

    async stop() {
      if (samba.server.kill()) await once(samba.server, 'exit')
    },
  }

  beforeAll(async () => {
    await provision()
    for (const [name, port] of Object.entries(PORTS))
      samba.ports[name] = await network.publish('127.0.0.1', port)
    await samba.start()
    for (const name of ['Staff', 'Groups'])
      await samba.add(`OU=${name},${DOMAIN}`, { objectClass: 'organizationalUnit' })
    await samba.addPerson('drydock', {}, `CN=drydock,CN=Users,${DOMAIN}`)
  })

  return samba
}
