import { expect, test } from 'vitest'
import published from '../../../../package.json'
import server from '../../package.json'

// npm reads the root's list when it installs the tarball or the repository.
test('the package depends on what the server leaves out of its bundle, at exact versions', () => {
  expect(published.dependencies).toEqual(server.dependencies)
  for (const version of Object.values(published.dependencies))
    expect(version).toMatch(/^\d+\.\d+\.\d+$/)
})
