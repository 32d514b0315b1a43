import { expect, test } from 'vitest'
import { comparableDn, isDn, isLdapFilter } from '../src/index.ts'

test.each([
  ['CN=Red  Team , DC=Example', 'cn=red team,dc=example'],
  ['cn=Doe\\, J,dc=a', 'cn=doe\\2C j,dc=a'],
  ['cn=Zo\\c3\\ab,dc=a', 'cn=ZOË,dc=a'],
  ['cn=a+uid=b,dc=a', 'uid=b+cn=a,dc=a'],
])('%s and %s are the same DN', (one, other) => {
  expect(isDn(one)).toBe(true)
  expect(comparableDn(one)).toBe(comparableDn(other))
})

test('an escaped comma does not split a DN', () => {
  expect(comparableDn('cn=a\\,ou=b,dc=c')).not.toBe(comparableDn('cn=a,ou=b,dc=c'))
})

test.each(['', 'example.com', 'cn=', 'cn= ,dc=a', 'cn=a,', 'cn=a,,dc=b', '=a', 'cn=a\\', 'cn=a;b'])(
  '"%s" is no DN',
  (text) => expect(isDn(text)).toBe(false),
)

test.each([
  ['(uid=*)', true],
  ['objectClass=person', true],
  ['(&(a=1)(|(b>=2)(c~=x*y))(!(d=\\28)))', true],
  ['(memberOf:1.2.840.113556.1.4.1941:=cn=a,dc=b)', true],
  ['', false],
  ['(uid=*', false],
  ['(a=1)(b=2)', false],
  ['(&)', false],
  ['(&())', false],
  ['(!(a=1)(b=2))', false],
  ['(a=\\zz)', false],
  ['(uid)', false],
])('"%s" as a filter: %s', (filter, isValid) => expect(isLdapFilter(filter)).toBe(isValid))
