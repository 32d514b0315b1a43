import { describe, expect, test } from 'vitest'
import { storedLdap } from '../../src/platform/ldap-setting.ts'
import { about, statusOf } from '../support/accounts.ts'
import { useLdap } from '../support/ldap.ts'
import { newProject } from '../support/projects.ts'
import { canRunSlapd, groupDn, personDn } from '../support/slapd.ts'
import { useSmtp } from '../support/smtp.ts'

describe.runIf(canRunSlapd())('with a directory', () => {
  const { drydock, slapd, signIn, roleOf, configure, join, leave, recheck, addReader, admin } =
    useLdap({ PUBLIC_URL: 'https://drydock.example.com' })

  test('a user moves from readonly to editor to blocked, and back', async () => {
    await addReader('mover')
    expect(await roleOf('mover')).toBe('readonly')
    await join('mover', 'editors')
    const { body, caller } = await signIn('mover')
    expect(body.role).toBe('editor')
    await join('mover', 'blocked')
    expect([await roleOf('mover'), await statusOf(caller)]).toEqual(['blocked', 401])
    await leave('mover', 'blocked')
    expect(await roleOf('mover')).toBe('editor')

    await admin().ok('updateUser', about(caller, { state: 'BLOCKED' }))
    expect(await roleOf('mover')).toBe('blocked')
  })

  test('someone in no group is refused, unless no role has a group', async () => {
    await slapd.addPerson('loner')
    expect(await roleOf('loner')).toBe('blocked')
    await configure({ adminGroupDN: '', editorGroupDN: '', readonlyGroupDN: '' })
    expect(await roleOf('loner')).toBe('readonly')
  })

  test('groups make guests and auditors, also in settings that were stored without them', async () => {
    const { settings, sealedPassword } = await storedLdap.read(drydock.ctx)
    const { guestGroupDN: _, auditorGroupDN: __, ...earlier } = settings
    await storedLdap.write(drydock.ctx, { settings: earlier, sealedPassword })
    await slapd.addPerson('client')
    await slapd.addGroup('clients', personDn('client'))
    await configure({ guestGroupDN: groupDn('clients') })
    expect(await roleOf('client')).toBe('guest')
    await configure({ auditorGroupDN: groupDn('clients') })
    expect(await roleOf('client')).toBe('auditor')
  })

  test('every kind of membership counts, nested and in a cycle too', async () => {
    const unique = (cn, uniqueMember) =>
      slapd.add(groupDn(cn), { objectClass: 'groupOfUniqueNames', cn, uniqueMember })
    for (const uid of ['posix', 'unique', 'serial', 'nested', 'overlay']) await slapd.addPerson(uid)
    await slapd.add(groupDn('posix'), {
      objectClass: 'posixGroup',
      cn: 'posix',
      gidNumber: '1',
      memberUid: ['posix', 'SERIAL'],
    })
    await unique('unique', personDn('unique'))
    await unique('serial', `${personDn('serial')}#'0101'B`)
    // Its members cannot be read, so only `memberOf` tells.
    await slapd.addGroup('unlisted', personDn('overlay'))
    await slapd.addGroup('inner', personDn('nested'))
    await unique('outer', ['inner', 'posix', 'unique', 'unlisted'].map(groupDn))
    await slapd.change(groupDn('inner'), 'add', 'member', groupDn('outer'))
    await configure({ editorGroupDN: groupDn('outer'), readonlyGroupDN: groupDn('serial') })

    for (const uid of ['posix', 'unique', 'nested', 'overlay'])
      expect(await roleOf(uid), uid).toBe('editor')
    expect(await roleOf('serial')).toBe('readonly')
  })

  describe('a group that is renamed', () => {
    const rename = (from, to) =>
      slapd.asRoot((client) => client.modifyDN(groupDn(from), `cn=${to}`))
    const missingGroups = async () => (await admin().ok('getLdapConfig')).missingGroups

    async function newsOf(user, group) {
      await drydock.drainJobs()
      return (await user.ok('listNotifications')).filter(({ message }) =>
        message.includes(groupDn(group)),
      )
    }

    test('lets nobody in if it is the blocked one, and the admins are told once', async () => {
      const editor = await drydock.user({ role: 'editor' })
      await addReader('leaver')
      await slapd.addGroup('leavers', personDn('leaver'))
      await configure({ blockedGroupDN: groupDn('leavers') })
      const { caller } = await signIn('reader')
      await rename('leavers', 'former')

      for (const uid of ['leaver', 'reader'])
        expect(await signIn(uid)).toMatchObject({
          status: 503,
          body: { detail: expect.stringMatching('The admins have been told') },
        })
      drydock.setTime('2026-03-01T12:50:00Z')
      await recheck()
      expect(await statusOf(caller)).toBe(401)
      expect(await missingGroups()).toEqual([groupDn('leavers')])
      expect(await newsOf(admin(), 'leavers')).toMatchObject([
        {
          message: `LDAP users cannot sign in: the blocked group ${groupDn('leavers')} is not found`,
          path: '/admin/ldap-config',
        },
      ])
      expect(await newsOf(editor, 'leavers')).toEqual([])

      await configure({ blockedGroupDN: groupDn('former') })
      expect(await missingGroups()).toEqual([])
      expect([await roleOf('leaver'), await roleOf('reader')]).toEqual(['blocked', 'readonly'])
    })

    test('is mailed once to the admins, and to nobody else', async () => {
      await drydock.user({ role: 'admin', email: 'keeper@example.com' })
      await drydock.user({ role: 'editor', email: 'tester@example.com' })
      await slapd.addGroup('suspended')
      await configure({ blockedGroupDN: groupDn('suspended') })
      await signIn('reader')
      const { mails } = await useSmtp(drydock)
      await rename('suspended', 'paused')

      for (const time of ['12:10', '13:10']) {
        await recheck()
        await drydock.drainJobs()
        drydock.setTime(`2026-03-01T${time}:00Z`)
        await drydock.ctx.jobs.runSoon('send-mail')
        await drydock.drainJobs()
      }
      expect(mails.map(({ to }) => to)).toEqual(['keeper@example.com'])
      expect(mails[0].text).toContain(`the blocked group ${groupDn('suspended')} is not found`)
      expect(mails[0].text).toContain('https://drydock.example.com/admin/ldap-config')
    })

    test("is told of by the recheck, and keeps nobody else out if it is a role's", async () => {
      await slapd.addGroup('writers')
      await configure({ editorGroupDN: groupDn('writers') })
      await signIn('reader')
      await rename('writers', 'authors')
      await recheck()
      expect(await newsOf(admin(), 'writers')).toMatchObject([
        { message: expect.stringMatching('its members lose their role') },
      ])
      expect(await roleOf('reader')).toBe('readonly')
      await rename('authors', 'writers')
      await recheck()
      expect(await missingGroups()).toEqual([])
    })
  })

  test('a user group follows a directory group, and its projects follow too', async () => {
    for (const uid of ['early', 'newcomer', 'outsider']) await addReader(uid)
    await slapd.addGroup('oncall', personDn('newcomer'))
    await slapd.addGroup('dba', personDn('early'), groupDn('oncall'))
    const early = (await signIn('early')).caller
    const outsider = (await signIn('outsider')).caller
    const local = await drydock.user()
    const { id } = await admin().ok('createUserGroup', {
      body: { name: 'DBA', users: [local.id, outsider.id] },
    })
    const params = { userGroupID: id }
    const project = await newProject(admin())
    await admin().ok('setTeamGroup', {
      params: project.params,
      body: { groupID: id, level: 'READONLY' },
    })
    const haveIt = (...callers) =>
      Promise.all(callers.map(async (caller) => (await caller.ok('listProjects')).length > 0))

    await admin().ok('updateUserGroup', { params, body: { directoryDN: groupDn('dba') } })
    await drydock.drainJobs()
    const newcomer = (await signIn('newcomer')).caller
    expect(await haveIt(early, newcomer, outsider, local)).toEqual([true, true, false, false])
    expect(
      (await admin().call('addGroupUsers', { params, body: { users: [local.id] } })).status,
    ).toBe(409)

    await leave('early', 'dba')
    await join('outsider', 'dba')
    await recheck()
    expect(await haveIt(early, newcomer, outsider)).toEqual([false, true, true])

    await slapd.asRoot((client) => client.del(groupDn('dba')))
    await recheck()
    expect(await haveIt(newcomer, outsider)).toEqual([false, false])
    await drydock.drainJobs()
    expect(JSON.stringify(await admin().ok('listNotifications'))).toContain(groupDn('dba'))
    await admin().ok('deleteUserGroup', { params })
  })
})
