import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Attribute, Change, Client } from 'ldapts'
import { afterAll, beforeAll, vi } from 'vitest'

const SLAPD = '/usr/sbin/slapd'
export const SUFFIX = 'dc=example,dc=test'
const ROOT = { dn: `cn=root,${SUFFIX}`, password: 'root password' }
const READER = { dn: `cn=reader,${SUFFIX}`, password: 'reader password' }

export const personDn = (uid) => `uid=${uid},ou=people,${SUFFIX}`
export const groupDn = (cn) => `cn=${cn},ou=groups,${SUFFIX}`

/** In CI the tests run regardless, so that a missing slapd fails them. */
export function canRunSlapd() {
  if (existsSync(SLAPD) || process.env.CI) return true
  process.stderr.write(`Skipped the LDAP tests: ${SLAPD} is missing (Debian package slapd).\n`)
  return false
}

const POLICY = `cn=policy,${SUFFIX}`

/** Active Directory's, by the last number of their OID. */
const NUMBER_ATTRIBUTES = {
  8: 'userAccountControl',
  96: 'pwdLastSet',
  159: 'accountExpires',
  662: 'lockoutTime',
}

const declareNumber = ([number, name]) =>
  `attributetype (1.2.840.113556.1.4.${number} NAME '${name}' SYNTAX 1.3.6.1.4.1.1466.115.121.1.27)`

// Only a paged search gets more than five entries. `objectGUID` is Active Directory's too.
const configIn = (folder) => `
${['core', 'cosine', 'nis', 'inetorgperson'].map((name) => `include /etc/ldap/schema/${name}.schema`).join('\n')}
${Object.entries(NUMBER_ATTRIBUTES).map(declareNumber).join('\n')}
attributetype (1.2.840.113556.1.4.2 NAME 'objectGUID' EQUALITY octetStringMatch SYNTAX 1.3.6.1.4.1.1466.115.121.1.40)
modulepath /usr/lib/ldap
moduleload back_mdb
moduleload memberof
moduleload ppolicy
TLSCertificateFile ${folder}/cert.pem
TLSCertificateKeyFile ${folder}/key.pem
allow bind_anon_dn
sizelimit size.soft=5 size.hard=5 size.prtotal=unlimited
database mdb
dbnosync
suffix "${SUFFIX}"
rootdn "${ROOT.dn}"
rootpw "${ROOT.password}"
directory ${folder}
overlay memberof
overlay ppolicy
ppolicy_default "${POLICY}"
access to attrs=userPassword by anonymous auth by * none
access to dn.exact="${groupDn('unlisted')}" attrs=member by * none
access to * by dn.exact="${READER.dn}" read by * none
`

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => server.address().port)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}

function makeCertificate(folder) {
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=slapd'
  const output = '-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem'
  execFileSync('openssl', `${request} ${output}`.split(' '), { cwd: folder, stdio: 'ignore' })
  return readFileSync(join(folder, 'cert.pem'), 'utf8')
}

/** Runs a real OpenLDAP server for the tests of one suite, with people and groups in separate branches. */
export function useSlapd() {
  let folder, server

  async function asRoot(work) {
    const client = new Client({ url: `ldap://127.0.0.1:${slapd.port}` })
    try {
      await client.bind(ROOT.dn, ROOT.password)
      return await work(client)
    } finally {
      await client.unbind()
    }
  }

  const slapd = {
    port: 0,
    tlsPort: 0,
    certificate: '',
    asRoot,
    add: (dn, attributes) => asRoot((client) => client.add(dn, attributes)),
    change: (dn, operation, type, ...values) =>
      asRoot((client) =>
        client.modify(dn, new Change({ operation, modification: new Attribute({ type, values }) })),
      ),

    /** Their password is their uid and " password". */
    addPerson: (uid, attributes = {}, dn = personDn(uid)) =>
      slapd.add(dn, {
        objectClass: ['inetOrgPerson', 'extensibleObject'],
        uid,
        cn: uid,
        givenName: 'Directory',
        sn: uid,
        userPassword: `${uid} password`,
        ...attributes,
      }),

    /** A group must always have a member, so the root is in each. */
    addGroup: (cn, ...members) =>
      slapd.add(groupDn(cn), { objectClass: 'groupOfNames', cn, member: [ROOT.dn, ...members] }),

    /** Drydock's settings for this server. */
    settings: () => ({
      protocol: 'ldap',
      host: '127.0.0.1',
      port: slapd.port,
      adminLogin: READER.dn,
      adminPassword: READER.password,
      baseDN: `ou=people,${SUFFIX}`,
      objectClass: 'inetOrgPerson',
      userFilter: '(uid=*)',
      loginAttribute: 'uid',
      firstNameAttribute: 'givenname',
      lastNameAttribute: 'sn',
      emailAttribute: 'mail',
    }),

    async start() {
      const urls = `ldap://127.0.0.1:${slapd.port} ldaps://127.0.0.1:${slapd.tlsPort}`
      // A debug level keeps it in the foreground.
      server = spawn(SLAPD, ['-d', '0', '-f', join(folder, 'slapd.conf'), '-h', urls], {
        stdio: ['ignore', 'ignore', 'inherit'],
      })
      await once(server, 'spawn')
      await vi.waitFor(() => asRoot(() => {}), { timeout: 20_000 })
    },

    async stop() {
      if (server?.kill()) await once(server, 'close')
    },
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'drydock-slapd-'))
    slapd.certificate = makeCertificate(folder)
    writeFileSync(join(folder, 'slapd.conf'), configIn(folder))
    ;[slapd.port, slapd.tlsPort] = await freePorts(2)
    await slapd.start()
    await slapd.add(SUFFIX, {
      objectClass: ['dcObject', 'organization'],
      o: 'Example',
      dc: 'example',
    })
    await slapd.add(POLICY, {
      objectClass: ['device', 'pwdPolicy'],
      cn: 'policy',
      pwdAttribute: 'userPassword',
      pwdLockout: 'TRUE',
      pwdMaxFailure: '5',
      pwdLockoutDuration: '900',
      // Without an age, the time of a password's change may not be kept.
      pwdMaxAge: '31536000',
    })
    await slapd.add(READER.dn, {
      objectClass: 'person',
      cn: 'reader',
      sn: 'reader',
      userPassword: READER.password,
    })
    for (const ou of ['people', 'groups'])
      await slapd.add(`ou=${ou},${SUFFIX}`, { objectClass: 'organizationalUnit', ou })
  })

  afterAll(async () => {
    await slapd.stop()
    if (folder) rmSync(folder, { recursive: true })
  })

  return slapd
}
